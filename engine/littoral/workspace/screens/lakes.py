"""The screen for lakes."""

from littoral.workspace.screen import GET, Route, Screen


class Lakes(Screen):
    """The screen for lakes."""

    section = "lakes"

    def routes(self) -> list[Route]:
        return [("lakes/", self.show, GET)]

    def show(self) -> str:
        return self.render("app.html")
