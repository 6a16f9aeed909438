"""The package, installed outside the checkout, with its rules, taxa, templates and examples."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).parents[1]
SHIPPED = ("rules", "taxonomy", "reports", "examples")
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
WHERE = f"""
import littoral
from littoral.files import shipped
print(littoral.__file__, *map(shipped, {SHIPPED}), sep="\\n")
"""


def call(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_source(folder):
    """Build from a copy, so that no build leaves anything in the checkout."""
    litter = shutil.ignore_patterns("__pycache__", "*.egg-info")
    for name in ("engine", *SHIPPED):
        shutil.copytree(CHECKOUT / name, folder / name, ignore=litter)
    for name in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(CHECKOUT / name, folder)
    return folder


def wheel(folder):
    call(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, copy_source(folder / "source"))
    return next(folder.glob("*.whl"))


def git_url(folder):
    source = copy_source(folder / "source")
    # A git hook that runs the tests would otherwise point these commands at the checkout.
    env = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    git = ("git", "-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in ("init", "add .", "commit --no-gpg-sign --no-verify -m Copy"):
        call(*git, *command.split(), cwd=source, env=env)
    return f"git+{source.as_uri()}"


def install(route, folder):
    call(*PIP, "install", "--no-deps", "--no-compile", "--target", folder / "site", route(folder))
    shutil.rmtree(folder / "source", ignore_errors=True)
    return folder


@pytest.fixture(scope="module")
def installs(tmp_path_factory):
    routes = [wheel, git_url] if shutil.which("git") else [wheel]
    with ThreadPoolExecutor() as pool:
        return {r: pool.submit(install, r, tmp_path_factory.mktemp(r.__name__)) for r in routes}


@pytest.mark.parametrize("route", [wheel, git_url])
def test_the_demo_runs_outside_the_checkout(installs, route):
    if route not in installs:
        pytest.skip("git is not installed")
    folder = installs[route].result()
    site = folder / "site"
    elsewhere = {"cwd": folder, "env": os.environ | {"PYTHONPATH": str(site)}}
    places = call(sys.executable, "-c", WHERE, **elsewhere).splitlines()
    assert [Path(place).is_relative_to(site) for place in places] == [True] * (len(SHIPPED) + 1)
    script = shutil.which("littoral", path=site / "bin")
    assert "classified" in call(script, "demo", "--out", "out", **elsewhere)
    assert (folder / "out" / "index.html").is_file()
