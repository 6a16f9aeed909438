"""The screen for returns."""

from littoral.workspace.screen import GET, Route, Screen


class Returns(Screen):
    """The screen for returns."""

    section = "returns"

    def routes(self) -> list[Route]:
        return [("returns/", self.show, GET)]

    def show(self) -> str:
        return self.render("app.html")
