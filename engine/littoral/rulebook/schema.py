"""JSON Schema for rule files, so that a text editor can complete and check them."""

import json
from typing import Any

from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema

from littoral.kinds.value import value_model
from littoral.rulebook.cover import Cover

SCHEMA = "rules.schema.json"


class _AsEditorsRead(GenerateJsonSchema):
    """An editor takes `2007` for a number and `yes` for text. Our loader accepts both."""

    def str_schema(self, schema: Any) -> JsonSchemaValue:
        return {"type": ["string", "number"]}

    def bool_schema(self, schema: Any) -> JsonSchemaValue:
        return {"enum": ["yes", "no", True, False]}

    def dict_schema(self, schema: Any) -> JsonSchemaValue:
        return {
            "type": "object",
            "additionalProperties": self.generate_inner(schema["values_schema"]),
        }

    def tagged_union_schema(self, schema: Any) -> JsonSchemaValue:
        return {"anyOf": [self.generate_inner(choice) for choice in schema["choices"].values()]}

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


def schema_text() -> str:
    _, schema = models_json_schema(
        [(Cover, "validation"), (value_model(), "validation")], schema_generator=_AsEditorsRead
    )
    whole = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A file of a littoral rulebook",
        "type": "object",
        "if": {"required": ["format"]},
        "then": {"$ref": "#/$defs/Cover"},
        "else": {"additionalProperties": {"$ref": "#/$defs/Value"}},
    }
    return json.dumps(whole | schema, indent=1, ensure_ascii=False) + "\n"
