"""What `rules list` says about a library: what each name means, and what needs attention."""

from collections.abc import Iterator

from littoral.options import Options
from littoral.problems import Refusal
from littoral.rulebook.ancestry import corrections_lacked
from littoral.rulebook.library import Library


class VersionList:
    """The versions that a job can see."""

    def __init__(self, options: Options) -> None:
        self.library, self.day = Library(options), options.on or options.today
        self.versions = self.library.versions()
        names = {version.cover.name for version in self.versions if version.is_released}
        self.names = sorted(names | {label.rpartition("@")[0] for label in options.releases_used})

    @property
    def is_faulty(self) -> bool:
        """Say whether a release is altered, or has gone."""
        try:
            for name in self.names:
                self.library.named(name)
        except Refusal:
            return True
        return False

    def meanings(self) -> Iterator[str]:
        labels = {version.folder: version.cover.label for version in self.versions}
        for name in self.names:
            try:
                yield f"On {self.day}, {name} means {labels[self.library.find(name)]}."
            except Refusal as refusal:
                yield f"{name}: {refusal}"

    def corrections(self) -> Iterator[str]:
        for version in self.versions:
            if version.is_shipped:
                continue
            for base, correction in corrections_lacked(version, self.library):
                folder = "NEW-FOLDER" if version.is_released else f'"{version.folder}"'
                start = "start a draft from it, and " if version.is_released else ""
                yield (
                    f"{version.cover.label} lacks the correction {correction.cover.label} to "
                    f"{base.cover.label}. To take it up, {start}run: littoral rules update {folder}"
                )
