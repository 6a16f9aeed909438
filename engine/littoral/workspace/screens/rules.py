"""The screen for rules."""

from littoral.workspace.screen import GET, Route, Screen


class Rules(Screen):
    """The screen for rules."""

    section = "rules"

    def routes(self) -> list[Route]:
        return [("rules/", self.show, GET)]

    def show(self) -> str:
        return self.render("app.html")
