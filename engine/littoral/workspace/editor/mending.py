"""A draft that cannot be read as rules. Its faulty lines can still be shown, and retyped."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from littoral.files import decode, replace_files
from littoral.kinds.common.evidence import digest
from littoral.problems import Problem, Refusal, refuse
from littoral.rulebook.seal import SEAL
from littoral.workspace.editor.snapshot import contents, encoded_like

LINES_AROUND = 2


@dataclass(frozen=True)
class Passage:
    """Some lines of a file, and the faults in them."""

    folder: Path
    file: str
    start: int
    stop: int
    text: str
    problems: list[Problem]

    @property
    def id(self) -> str:
        """This changes with the lines and the draft, so that no others are overwritten."""
        return f"lines-{digest([str(self.folder), self.file, self.start, self.text])[:12]}"


class FaultyDraft(Refusal):
    """The faults that stop a folder from being read, with the passages that hold them."""

    def __init__(self, folder: Path, *problems: Problem) -> None:
        super().__init__(*problems)
        self.folder, self._contents, self.passages = folder, contents(folder), list[Passage]()
        self.elsewhere = []
        for problem in problems:
            file = Path(problem.file)
            is_own = file.parent == folder and file.name in self._contents
            if is_own and problem.line and not (folder / SEAL).exists():
                self._add(file.name, problem.line, problem)
            else:
                self.elsewhere.append(problem)

    def _lines(self, file: str) -> list[str]:
        text = decode(self._contents[file], file)
        return text.replace("\r\n", "\n").replace("\r", "\n").split("\n")

    def _add(self, file: str, line: int, problem: Problem) -> None:
        start, stop, problems = max(line - 1 - LINES_AROUND, 0), line + LINES_AROUND, [problem]
        if self.passages and self.passages[-1].file == file and self.passages[-1].stop > start:
            last = self.passages.pop()
            start, problems = last.start, [*last.problems, problem]
        text = "\n".join(self._lines(file)[start:stop])
        self.passages.append(Passage(self.folder, file, start, stop, text, problems))

    def mend(self, typed: Mapping[str, str]) -> None:
        if {key for key in typed if key.startswith("lines-")} - {p.id for p in self.passages}:
            what = "The draft changed on disk after this page was opened, or another was opened."
            raise refuse(what, "Nothing was overwritten. Open it again from Rules.")
        files: dict[str, list[str]] = {}
        for own in reversed(self.passages):
            if (text := typed.get(own.id, own.text).replace("\r\n", "\n")) != own.text:
                files.setdefault(own.file, self._lines(own.file))[own.start : own.stop] = [text]
        replace_files(
            {
                self.folder / file: encoded_like(self._contents[file], "\n".join(lines))
                for file, lines in files.items()
            }
        )
