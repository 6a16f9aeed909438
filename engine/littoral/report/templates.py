"""The Jinja environment that every page and explanation shares."""

import jinja2

from littoral.files import shipped
from littoral.problems import counted, sentence
from littoral.report.charts import scale


def environment() -> jinja2.Environment:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(shipped("reports")),
        autoescape=jinja2.select_autoescape(["html"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    templates.filters |= {
        "counted": counted,
        "sentence": lambda text: sentence([text]),
        "thousands": "{:,}".format,
    }
    templates.globals["scale"] = scale
    return templates
