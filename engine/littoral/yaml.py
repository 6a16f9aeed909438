"""Strict YAML: every scalar is text until a model says otherwise, and every value has a place."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar, get_args

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError

from littoral.files import SETTINGS, decode, read_bytes
from littoral.problems import Problem, Refusal, choose_from

LIMIT_MB = 32
LIMIT_DEPTH = 100
_SHORT = 85
# Text pasted from a document or an email brings spaces that only look ordinary.
_ODD_SPACE = re.compile("[\u00a0\u2007\u202f]")


# PyYAML may be built without libyaml. Its own parser gives the same events, more slowly.
LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader

KeyPath = tuple[str | int, ...]


class Model(BaseModel):
    """The base of all that is read from YAML: frozen, and with no unknown keys."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


M = TypeVar("M", bound=BaseModel)


class Fault(ValueError):
    """Raised by a model's validator: what is wrong, its cure, and where within the model."""

    def __init__(self, what: str, cure: str = "", *key_path: str | int) -> None:
        super().__init__(what)
        self.what, self.cure, self.key_path = what, cure, key_path


class NewerFormat(Refusal):
    """A file was written for a later littoral."""


class Document:
    """A file's text, its data, and the line and column of each value. `parse_yaml` fills it in."""

    def __init__(self, file: str, text: str) -> None:
        self.file, self.text, self.lines = file, text, text.split("\n")
        self.data: dict[str, Any] = {}
        self.places: dict[KeyPath, tuple[int, int]] = {}
        self.repeats: list[Problem] = []
        # The editor joins the same files into a rulebook again after each edit.
        self._parsed: dict[object, Any] = {}

    def nearest(self, key_path: KeyPath) -> KeyPath:
        """Keep the steps that exist in the file: pydantic adds steps of its own."""
        found: KeyPath = ()
        for step in key_path:
            if (*found, step) in self.places:
                found = (*found, step)
        return found

    def problem(self, key_path: KeyPath, what: str, cure: str = "") -> Problem:
        return self.problem_at(*self.places.get(self.nearest(key_path), (1, 1)), what, cure)

    def problem_at(self, line: int, column: int, what: str, cure: str) -> Problem:
        line = min(line, len(self.lines))
        return Problem(what, cure, self.file, line, column, self.lines[line - 1][:200])

    def parse(self, model: type[M], *key_path: str) -> M:
        """Build a model from the part of the file at `key_path`, or refuse with every fault."""
        data = self.data
        for step in key_path:
            data = data[step]
        # Repeated keys are reported once, with the whole file.
        repeats = () if key_path else self.repeats
        try:
            parsed: M = self._parsed.get((model, key_path)) or model.model_validate(data)
        except ValidationError as error:
            faults = [self._explain(model, key_path, item) for item in error.errors()]
            raise Refusal(*repeats, *faults) from None
        if repeats:
            raise Refusal(*repeats)
        self._parsed[model, key_path] = parsed
        return parsed

    def _explain(
        self, model: type[BaseModel], key_path: KeyPath, error: Mapping[str, Any]
    ) -> Problem:
        at: KeyPath = (*key_path, *error["loc"])
        key = next((step for step in reversed(self.nearest(at)) if isinstance(step, str)), "")
        subject = f"'{key}'" if key else "This file"
        if isinstance(fault := error.get("ctx", {}).get("error"), Fault):
            return self.problem((*at, *fault.key_path), fault.what, fault.cure)
        if error["type"] == "extra_forbidden":
            cure = choose_from(key, _keys_at(model, error["loc"][:-1]))
            if error["input"] is None:
                cure += " If this is the rest of some text with a comma, put the text in quotes."
            return self.problem(at, f"'{key}' is not a key that belongs here.", cure)
        if error["type"] == "missing":
            return self.problem(at, f"{subject} has no '{at[-1]}'.", f"Add '{at[-1]}:' to it.")
        wanted = _WANTED.get(error["type"].split("_")[0])
        wanted = wanted or error["msg"].removeprefix("Input should be ")
        given = f", not '{error['input']}'" if isinstance(error["input"], str) else ""
        return self.problem(at, f"{subject} cannot be read.", f"It should be {wanted}{given}.")


_WANTED = {
    "bool": "yes or no",
    "date": "a date such as 2027-04-01",
    "dict": "a set of 'key: value' lines",
    "finite": "a number",
    "float": "a number, with a point for any decimals",
    "int": "a whole number",
    "model": "a set of 'key: value' lines",
    "string": "text (put it in quotes if it holds a colon or a bracket)",
    "too": "a list with the right number of items",
    "tuple": "a list in square brackets, such as [a, b]",
}


def _models_in(annotation: Any) -> Iterator[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        yield annotation
    for part in get_args(annotation):
        yield from _models_in(part)


def _keys_at(model: type[BaseModel], key_path: KeyPath) -> list[str]:
    for step in key_path:
        for name, field in model.model_fields.items():
            if step == (field.alias or name):
                model = next(_models_in(field.annotation), model)
                break
    return [field.alias or name for name, field in model.model_fields.items()]


class _Builder:
    """Turn parser events into plain data, without YAML's guesses about types."""

    def __init__(self, document: Document) -> None:
        self.document, self.places = document, document.places
        self.events = yaml.parse(document.text, Loader=LOADER)

    def problem(self, mark: Any, what: str, cure: str) -> Problem:
        return self.document.problem_at(mark.line + 1, mark.column + 1, what, cure)

    def broken_layout(self, error: yaml.MarkedYAMLError) -> Problem:
        mark, what = error.problem_mark, f"The layout is broken here: {error.problem}."
        cure = (
            "Indent with ordinary spaces, never tabs, and line up with the lines around it. "
            "Close each bracket, and put text that holds a colon in quotes."
        )
        line = self.problem(mark, what, cure).excerpt
        if re.match(r" *\t", line):
            what = "The layout is broken here: the line is indented with a tab."
        elif line.startswith("```"):
            what, cure = "The layout is broken here: ``` is not YAML.", "Take this line out."
        elif re.search("flow (sequence|mapping)|quoted scalar", error.context or ""):
            # The parser may notice only some lines later.
            mark = error.context_mark
            what = "The layout is broken here: this bracket or quotation mark is not closed."
            cure = "Close it. Inside brackets, put commas between items, and quote other brackets."
        return self.problem(mark, what, cure)

    def build(self, event: Any, key_path: KeyPath) -> Any:
        if isinstance(event, yaml.AliasEvent) or event.tag:
            what = "Aliases (*name) and tags (!name) are not allowed."
            raise Refusal(self.problem(event.start_mark, what, "Write the value out, or quote it."))
        if isinstance(event, yaml.ScalarEvent):
            return None if not event.style and event.value in ("", "~", "null") else event.value
        if len(key_path) >= LIMIT_DEPTH:
            what = f"This is nested more than {LIMIT_DEPTH} deep."
            raise Refusal(self.problem(event.start_mark, what, "Split it into several values."))
        if isinstance(event, yaml.MappingStartEvent):
            return self.mapping(key_path)
        items: list[Any] = []
        while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
            items.append(self.build(item, self.place((*key_path, len(items)), item)))
        return items

    def mapping(self, key_path: KeyPath) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while not isinstance(key := next(self.events), yaml.MappingEndEvent):
            if not isinstance(key, yaml.ScalarEvent):
                what = "A key must be plain text."
                raise Refusal(self.problem(key.start_mark, what, "Write it as 'key: value'."))
            here = (*key_path, key.value)
            if key.value in entries:
                what = f"'{key.value}' is repeated: it is also on line {self.places[here][0]}."
                self.document.repeats.append(self.problem(key.start_mark, what, "Keep only one."))
            entries[key.value] = self.build(next(self.events), self.place(here, key))
        return entries

    def place(self, key_path: KeyPath, event: Any) -> KeyPath:
        self.places[key_path] = (event.start_mark.line + 1, event.start_mark.column + 1)
        return key_path


def parse_yaml(text: str, file: str) -> Document:
    text = _ODD_SPACE.sub(" ", text.replace("\r\n", "\n").replace("\r", "\n"))
    document = Document(file, text)
    if found := yaml.reader.Reader.NON_PRINTABLE.search(text):
        before = text[: found.start()].split("\n")
        what, cure = "There is an invisible control character here.", "Retype the line."
        raise Refusal(document.problem_at(len(before), len(before[-1]) + 1, what, cure))
    builder = _Builder(document)
    try:
        for event in builder.events:
            data = builder.build(event, ()) if isinstance(event, yaml.NodeEvent) else None
            if data is None:
                continue
            if document.data or not isinstance(data, dict):
                what = "The file must be one set of 'key: value' lines."
                cure = "Take out any '---' line, and start each key at the margin."
                raise Refusal(builder.problem(event.start_mark, what, cure))
            document.data = data
    except yaml.MarkedYAMLError as error:
        raise Refusal(builder.broken_layout(error)) from None
    return document


def read_yaml(path: Path) -> Document:
    return parse_yaml(decode(read_bytes(path, LIMIT_MB), str(path)), str(path))


def require_format(document: Document, known: int) -> None:
    """Refuse a newer format before its unfamiliar keys are reported as faults."""
    found = str(document.data.get("format") or "")
    if found.isdecimal() and (len(found) > 9 or int(found) > known):
        what = f"This file is in format {found}, and this littoral reads formats up to {known}."
        raise NewerFormat(document.problem(("format",), what, "Install a newer littoral."))


def pieces(item: Any, key_path: KeyPath = ()) -> Iterator[tuple[Any, KeyPath]]:
    """Yield everything inside a model, with its place in the file."""
    yield item, key_path
    if isinstance(item, BaseModel):
        for name, field in type(item).model_fields.items():
            if name in item.model_fields_set:
                yield from pieces(getattr(item, name), (*key_path, field.alias or name))
    elif isinstance(item, dict):
        for key, inner in item.items():
            yield from pieces(inner, (*key_path, key))
    elif isinstance(item, tuple):
        for i, inner in enumerate(item):
            yield from pieces(inner, (*key_path, i))


def plain_data(model: BaseModel, **options: Any) -> dict[str, Any]:
    return model.model_dump(mode="json", by_alias=True, exclude_defaults=True, **options)


class _Dumper(yaml.SafeDumper):
    """Write as a person would: short things on one line, and long text as a paragraph."""

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_data(self, data: Any) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(data, bool):
            node.value = "yes" if data else "no"
        elif isinstance(node, yaml.ScalarNode):
            node.style = ">" if len(node.value) > _SHORT else None
        elif isinstance(node, yaml.CollectionNode):
            items = data.values() if isinstance(data, dict) else data
            flat = not any(isinstance(item, dict | list) for item in items)
            node.flow_style = flat and len(str(data)) <= _SHORT
        return node


def dump_yaml(data: Any) -> str:
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=90)


def read_settings(model: type[M], name: str, own: Path | None, known: int, seed: int | None) -> M:
    """Read a file of data/, with whatever keys the user's own file changes."""
    document = read_yaml(SETTINGS / name)
    if own:
        ours, document = document.data, read_yaml(own)
        require_format(document, known)
        document.data = _overlaid(model, ours, document.data)
    if seed is not None:
        document.data["seed"] = seed
    return document.parse(model)


def write_settings(settings: BaseModel, folder: Path) -> None:
    text = dump_yaml(plain_data(settings))
    (folder / "settings.yaml").write_text(text, encoding="utf-8", newline="\n")


def _overlaid(model: type[BaseModel], ours: dict[str, Any], theirs: dict[str, Any]) -> Any:
    """Sections are merged key by key. A list or a table is replaced whole."""
    merged = ours | theirs
    for key, field in model.model_fields.items():
        inner = next(_models_in(field.annotation), None)
        if inner is field.annotation and inner and isinstance(theirs.get(key), dict):
            merged[key] = _overlaid(inner, ours[key], theirs[key])
    return merged
