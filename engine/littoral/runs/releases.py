"""The list in which a project remembers its releases, so that none can go missing unseen."""

from collections.abc import Iterable

from littoral.files import whole_file
from littoral.options import Options
from littoral.rulebook.book import Book
from littoral.rulebook.library import Library
from littoral.rulebook.versions import shipped_versions
from littoral.runs.manifest import Manifest
from littoral.runs.project import Project
from littoral.yaml import Model, dump_yaml, read_yaml, require_format

FORMAT = 1
RELEASES = "releases-used.yaml"
_HEADING = "# littoral keeps this list. It refuses to choose a version if one of these has gone.\n"


class _ReleasesUsed(Model):
    """What the list's file holds."""

    format: int
    seals: dict[str, str] = {}


def _listed(project: Project) -> dict[str, str]:
    if (path := project.path.parent / RELEASES).is_file():
        document = read_yaml(path)
        require_format(document, FORMAT)
        return document.parse(_ReleasesUsed).seals
    # A project that has no list yet is known by its runs.
    used = (rules for run in project.runs() for rules in Manifest.rules_of(run))
    shipped = {version.cover.label for version in shipped_versions()}
    return {rules.label: rules.seal for rules in used if rules.seal and rules.label not in shipped}


def releases_used(project: Project) -> dict[str, str]:
    """Give the seal of each release that the project has made or run, and not withdrawn."""
    return {
        label: seal for label, seal in _listed(project).items() if label not in project.withdrawn
    }


def remember(books: Iterable[Book], options: Options) -> None:
    """List any of these that a name can mean. One that is outside the libraries cannot go."""
    if options.project is None:
        return
    project, library = Project(options.project), Library(options)
    path, known = project.path.parent / RELEASES, _listed(project)
    own = (book.seal for book in books if library.holds(book.layers[-1].folder))
    seals = known | {seal.label: seal.sha256 for seal in own if seal}
    if seals != known or not path.exists():
        with whole_file(path) as scratch:
            scratch.write_text(
                _HEADING + dump_yaml({"format": FORMAT, "seals": seals}), "utf-8", newline="\n"
            )
