"""Starting a project, and the home screen."""

from littoral.workspace.screen import GET, Route, Screen


class Start(Screen):
    """Offers to start a project."""

    section, needs_a_project = "home", False

    def routes(self) -> list[Route]:
        return [("start/", self.show, GET)]

    def show(self) -> str:
        return self.render("app.html")


class Home(Screen):
    """Where the return stands."""

    section = "home"

    def routes(self) -> list[Route]:
        return [("home/", self.show, GET)]

    def show(self) -> str:
        return self.render("app.html")
