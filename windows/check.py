"""The Windows zip, tried under Wine. Run by `make windows-check WRAPPER=...`."""

import os
import re
import shutil
import signal
import subprocess
import sys
import urllib.request
from contextlib import contextmanager
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement

CHECKOUT = Path(__file__).resolve().parents[1]
# Windows' western code page has no ŵ, and a command prompt gives brackets and & a meaning.
AWKWARD = "Dŵr & lochan mòr (2)"
SUITES = ("tables", "survey", "runs", "rulebook", "rules")
# These record when the run was made.
DATED = {"run.json", "results.xlsx"}
# Each word is quoted, as Explorer does for a double click.
THROUGH_CMD = """
import subprocess, sys
line = " ".join(f'"{word}"' if " " in word else word for word in sys.argv[1:])
sys.exit(subprocess.call(line, shell=True))
"""
IMPORT_EVERYTHING = """
import importlib, pkgutil, littoral
for module in pkgutil.walk_packages(littoral.__path__, "littoral."):
    importlib.import_module(module.name)
import pyproj, ssl
print(pyproj.Transformer.from_crs(27700, 4326).transform(400000, 500000))
"""


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


class Bundle:
    """The extracted zip, on a computer whose settings point to another, broken Python."""

    def __init__(self, root):
        self.wrapper = Path(os.environ["WRAPPER"]).resolve()
        self.folder, other = root / AWKWARD / "littoral", root / "other"
        version = metadata.version("littoral")
        shutil.unpack_archive(CHECKOUT / "dist" / f"littoral-{version}-windows.zip", self.folder)
        other.mkdir()
        for name in ("littoral", "pandas", "sitecustomize"):
            (other / f"{name}.py").write_text("raise SystemExit('The wrong Python was used.')")
        self.plain = {key: value for key, value in os.environ.items() if key != "PYTHON"}
        self.plain["LC_ALL"] = "C.UTF-8"
        self.settings = self.plain | {
            "PYTHON": str(self.folder / "python" / "python.exe"),
            "PYTHONPATH": on_windows(other),
            "PYTHONHOME": on_windows(other),
        }
        # The wrapper sets itself up on its first call, which must not meet those settings.
        where = "import pytest, pathlib; print(pathlib.Path(pytest.__file__).parents[1])"
        self.test_tools = self.python("-c", where, env=self.plain).splitlines()[-1]

    def python(self, *words, cwd=CHECKOUT, env=None, status=0):
        options = {"capture_output": True, "encoding": "utf-8", "errors": "replace"}
        done = subprocess.run([self.wrapper, *words], cwd=cwd, env=env or self.settings, **options)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout

    def launch(self, launcher, *words, **options):
        return self.python("-c", THROUGH_CMD, on_windows(launcher), *words, **options)

    def littoral(self, *words, **options):
        return self.launch(self.folder / "littoral.bat", *words, **options)

    @contextmanager
    def serving(self, launcher, *words):
        """Start a launcher, and give the address that it prints."""
        command = self.wrapper, "-c", THROUGH_CMD, on_windows(launcher), *words, "--no-browser"
        options = {"stdout": subprocess.PIPE, "encoding": "utf-8", "start_new_session": True}
        with subprocess.Popen(command, cwd=self.folder, env=self.settings, **options) as process:
            try:
                said = ""
                while not (address := re.search(r"http://127\.0\.0\.1:\S+", said)):
                    line = process.stdout.readline()
                    assert line, said
                    said += line
                yield address[0]
            finally:
                os.killpg(process.pid, signal.SIGKILL)


def first_screen(address):
    """Name the screen that an address leads to."""
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as reply:
        assert b"<main" in reply.read()
        return reply.url.removeprefix(address).strip("/")


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    if not os.environ.get("WRAPPER"):
        pytest.exit("Give WRAPPER, a script that runs Python under Wine. See docs/windows.md.")
    return Bundle(tmp_path_factory.mktemp("zip"))


@pytest.fixture
def work(tmp_path):
    (tmp_path / AWKWARD).mkdir()
    return tmp_path / AWKWARD


def test_it_holds_all_that_its_packages_need_on_windows(bundle):
    windows = {"os_name": "nt", "sys_platform": "win32", "platform_system": "Windows", "extra": ""}
    library = [str(bundle.folder / "python" / "lib")]
    for package in metadata.distributions(path=library):
        for need in map(Requirement, package.requires or []):
            if not need.marker or need.marker.evaluate(windows):
                assert list(metadata.distributions(name=need.name, path=library)), need
    bundle.python("-c", IMPORT_EVERYTHING)


def test_the_demo_has_the_same_bytes_as_here(bundle, work):
    subprocess.run([sys.executable, "-m", "littoral", "demo", "--out", work / "here"], check=True)
    bundle.littoral("demo", "--out", "there", cwd=work)
    here, there = (
        {p.relative_to(run).as_posix(): p.read_bytes() for p in run.rglob("*") if p.is_file()}
        for run in (work / "here", work / "there")
    )
    assert here.keys() == there.keys() >= {"results.csv", "status.csv"}
    assert [name for name in sorted(here.keys() - DATED) if here[name] != there[name]] == []
    bundle.littoral("verify", "here", cwd=work)


@pytest.mark.parametrize(
    "words",
    [
        "fit --table sites.csv --target found",
        "compare --table sites.csv --target found",
        "explore --invertebrates invented-invertebrates.csv --chemistry invented-chemistry.csv",
    ],
)
def test_the_analyses_have_all_that_they_need(bundle, work, words):
    shutil.copytree(CHECKOUT / "examples" / "survey", work, dirs_exist_ok=True)
    invented = (f"{n},{n * 7 % 11},{'yes' if n + n % 5 > 32 else 'no'}\n" for n in range(60))
    (work / "sites.csv").write_text("depth,slope,found\n" + "".join(invented))
    bundle.littoral(*words.split(), "--out", "out", cwd=work)
    assert (work / "out" / "index.html").is_file()


def test_a_refusal_reaches_the_command_prompt(bundle, work):
    assert "absent.csv" in bundle.littoral(
        "classify", "--chemistry", "absent.csv", "--out", "run", cwd=work, status=2
    )


def test_the_launcher_offers_to_start_a_project(bundle):
    with bundle.serving(bundle.folder / "Open littoral.bat") as address:
        assert first_screen(address) == "start"


def test_a_project_opens_by_its_own_launcher_or_when_dropped_on_the_zips(bundle, work):
    project = work / "our lakes"
    # A project's launcher holds littoral's path, and Wine, ignoring `chcp`, misreads accents there.
    plain = work.parent / "tools & more (2)"
    plain.symlink_to(bundle.folder)
    bundle.launch(plain / "littoral.bat", "init", project.name, cwd=work)
    dropped = bundle.folder / "Open littoral.bat", on_windows(project)
    for words in ([project / "Open littoral.bat"], dropped):
        with bundle.serving(*words) as address:
            assert first_screen(address) == "home"


def test_a_projects_launcher_says_what_to_do_if_littoral_has_moved(bundle, work):
    bundle.littoral("init", "lakes", cwd=work)
    launcher = work / "lakes" / "Open littoral.bat"
    launcher.write_bytes(launcher.read_bytes().replace(b"python.exe", b"moved.exe"))
    assert "drop this project's folder" in bundle.launch(launcher, status=1)


@pytest.mark.parametrize("name", ["Open littoral.bat", "littoral.bat"])
def test_a_launcher_inside_the_zip_says_to_extract_it(bundle, work, name):
    # For a double click inside a zip, Explorer extracts that one file.
    assert "Extract All" in bundle.launch(shutil.copy(bundle.folder / name, work), status=1)


def test_the_tests_of_reading_runs_and_rules_pass(bundle):
    """The wrapper's own Python lends pytest, and what else the zip does not need."""
    (paths,) = bundle.folder.glob("python/*._pth")
    own = paths.read_text("utf-8")
    paths.write_text(f"{own}{bundle.test_tools}\n", "utf-8")
    try:
        suites = (f"tests/{name}" for name in SUITES)
        print(bundle.python("-m", "pytest", "-q", "-p", "no:cacheprovider", *suites))
    finally:
        paths.write_text(own, "utf-8")
