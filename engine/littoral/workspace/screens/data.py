"""The screen for data."""

from littoral.workspace.screen import GET, Route, Screen


class Data(Screen):
    """The screen for data."""

    section = "data"

    def routes(self) -> list[Route]:
        return [("data/", self.show, GET)]

    def show(self) -> str:
        return self.render("app.html")
