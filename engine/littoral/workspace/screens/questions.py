"""The screen for questions."""

from littoral.workspace.screen import GET, Route, Screen


class Questions(Screen):
    """The screen for questions."""

    section = "questions"

    def routes(self) -> list[Route]:
        return [("questions/", self.show, GET)]

    def show(self) -> str:
        return self.render("app.html")
