"""Build a zip of littoral with its own Python, for Windows. It needs pip and micromamba.

The zip's Python has the same minor version as this one, which compiles its modules.
"""

import json
import py_compile
import shutil
import subprocess
import sys
import tomllib
import warnings
from collections.abc import Iterable
from importlib.metadata import distributions
from pathlib import Path
from tempfile import TemporaryDirectory

CHECKOUT = Path(__file__).resolve().parents[1]
PROJECT = tomllib.loads((CHECKOUT / "pyproject.toml").read_text("utf-8"))
ZIP = CHECKOUT / "dist" / f"littoral-{PROJECT['project']['version']}-windows.zip"
VERSION = f"{sys.version_info.major}.{sys.version_info.minor}"
STEM = f"python{VERSION.replace('.', '')}"

# pip judges which dependencies are needed by the system that it runs on.
ONLY_ON_WINDOWS = ("colorama", "tzdata")
# Explorer cannot extract to a path of 260 characters. This leaves 140 for the user's own folder.
LONGEST_PATH = 119

INTERPRETER = ("python.exe", "*.dll", "DLLs/*.pyd", "Library/bin/*.dll")
# Windows 10 has the first of these. The others are for tests, Tk and compilers.
UNUSED_BINARIES = (
    "api-ms-*", "*_test*", "xxlimited*", "_tkinter*", "tcl*", "tk*", "zlib1*", "vcamp*",
    "vccorlib*",
)  # fmt: skip
UNUSED_STANDARD_LIBRARY = (
    "site-packages", "test", "ensurepip", "venv", "idlelib", "tkinter", "turtle*", "lib2to3",
    "distutils", "pydoc_data", "**/__pycache__",
)  # fmt: skip
UNUSED_IN_PACKAGES = (
    "bin", "include", "share", "*.whl", "*/**/tests", "*/**/include", "joblib/test", "pyarrow/src",
    "pyarrow/*flight*", "PIL/_avif*", "matplotlib/mpl-data/sample_data", "*.dist-info/sboms",
    *(f"*.dist-info/{name}" for name in ("RECORD", "INSTALLER", "REQUESTED", "direct_url.json")),
    *(f"**/*.{kind}" for kind in ("a", "c", "cpp", "h", "lib", "pxd", "pxi", "pyi", "pyx", "tp")),
)  # fmt: skip
LICENCE_FILES = ("licenses", "LICEN[CS]E*", "COPYING*", "NOTICE*", "AUTHORS*")


def run(*words: object) -> None:
    subprocess.run([str(word) for word in words], check=True)


def matching(folder: Path, patterns: Iterable[str]) -> list[Path]:
    return [path for pattern in patterns for path in sorted(folder.glob(pattern))]


def remove(folder: Path, patterns: Iterable[str]) -> None:
    for path in matching(folder, patterns):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def compile_modules(folder: Path, keep_source: str = "") -> None:
    """Put compiled files in place of sources, which halves the files that Windows must extract."""
    for source in sorted(folder.rglob("*.py")):
        name = source.relative_to(folder).as_posix()
        is_kept = bool(keep_source) and name.startswith(keep_source)
        cached = source.parent / "__pycache__" / f"{source.stem}.{sys.implementation.cache_tag}.pyc"
        with warnings.catch_warnings(action="ignore"):
            py_compile.compile(
                str(source),
                str(cached if is_kept else source.with_suffix(".pyc")),
                dfile=name,
                doraise=True,
                optimize=0,
                # Extracting changes the time of each file, so a time cannot show what is current.
                invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH,
            )
        if not is_kept:
            source.unlink()


def add_python(python: Path, licences: Path, prefix: Path) -> None:
    channel = "--override-channels", "--channel", "conda-forge", "--platform", "win-64"
    run("micromamba", "create", "-qy", "--no-pyc", "-p", prefix, *channel, f"python={VERSION}")
    python.mkdir(parents=True)
    for binary in matching(prefix, INTERPRETER):
        shutil.copyfile(binary, python / binary.name)
    remove(python, UNUSED_BINARIES)
    library = shutil.copytree(prefix / "Lib", prefix / "library-to-zip")
    remove(library, UNUSED_STANDARD_LIBRARY)
    compile_modules(library)
    shutil.make_archive(str(python / STEM), "zip", library)
    # With this file, Python looks nowhere else: not in PYTHONPATH, the registry or a user's folder.
    (python / f"{STEM}._pth").write_text(f"{STEM}.zip\n.\nlib\n", "utf-8")

    shipped = {path.name for path in python.iterdir()}
    for record in prefix.glob("conda-meta/*.json"):
        package = json.loads(record.read_text("utf-8"))
        if shipped.intersection(Path(file).name for file in package["files"]):
            found = matching(Path(package["link"]["source"]), ["info/licenses"])
            add_licence(licences, package["name"], package["version"], package["license"], found)


def add_littoral(packages: Path, licences: Path, source: Path) -> None:
    # A copy is built, since setuptools would add whatever an earlier build left in the checkout.
    for folder in PROJECT["tool"]["setuptools"]["package-dir"].values():
        shutil.copytree(CHECKOUT / folder, source / folder)
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(CHECKOUT / name, source)
    pip = sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
    wheels = "--platform", "win_amd64", "--only-binary", ":all:", "--no-compile"
    run(*pip, *wheels, "--target", packages, source, *ONLY_ON_WINDOWS)
    remove(packages, UNUSED_IN_PACKAGES)
    compile_modules(packages, keep_source="littoral")

    for folder in sorted(packages.glob("*.dist-info")):
        (package,) = distributions(name=folder.name.partition("-")[0], path=[str(packages)])
        facts = package.metadata
        if package.name != "littoral":
            terms = facts.get("License-Expression") or facts.get("License") or ""
            found = matching(folder, LICENCE_FILES)
            add_licence(licences, package.name, package.version, terms, found)
        remove(folder, LICENCE_FILES)
        kept = "Metadata-Version", "Name", "Version", "Requires-Dist"
        lines = [f"{key}: {value}\n" for key in kept for value in facts.get_all(key, [])]
        (folder / "METADATA").write_text("".join(lines), "utf-8")


def add_licence(licences: Path, name: str, version: str, terms: str, found: list[Path]) -> None:
    """Keep a package's own licence files or, if it has none, the terms that it declares."""
    folder = licences / f"{name}-{version}"
    folder.mkdir(parents=True)
    for path in found:
        if path.is_dir():
            shutil.copytree(path, folder, dirs_exist_ok=True)
        else:
            shutil.copy(path, folder)
    if not found:
        if not terms:
            sys.exit(f"{name} gives no licence, so it cannot be passed on.")
        (folder / "LICENCE.txt").write_text(f"{name} declares this licence: {terms}\n", "utf-8")


def add_launchers(bundle: Path) -> None:
    for path in (CHECKOUT / "windows" / "launchers").iterdir():
        (bundle / path.name).write_text(path.read_text("ascii"), "ascii", newline="\r\n")
    shutil.copy(CHECKOUT / "docs" / "sources.md", bundle / "licences" / "Sources and credits.txt")


def faults(bundle: Path, private: Iterable[Path]) -> list[str]:
    """Find what Windows could not extract, and any mention of the folders of this build."""
    found, seen = [], set()
    folders = [f"{folder.as_posix()}/".encode() for folder in private]
    for path in sorted(bundle.rglob("*")):
        name = path.relative_to(bundle).as_posix()
        if len(name) > LONGEST_PATH:
            found.append(f"{name} is too long a path.")
        if name.lower() in seen:
            found.append(f"{name} differs from another name only in case.")
        seen.add(name.lower())
        data = path.read_bytes() if path.is_file() else b""
        if any(folder in data for folder in folders):
            found.append(f"{name} names a folder of this computer.")
    return found


def main() -> None:
    if not shutil.which("micromamba"):
        sys.exit("Install micromamba first. It fetches Python for Windows.")
    with TemporaryDirectory() as temporary:
        scratch = Path(temporary)
        bundle = scratch / "bundle"
        add_python(bundle / "python", bundle / "licences", scratch / "conda")
        add_littoral(bundle / "python" / "lib", bundle / "licences", scratch / "source")
        add_launchers(bundle)
        if found := faults(bundle, [scratch, CHECKOUT]):
            sys.exit("\n".join(found))
        ZIP.parent.mkdir(exist_ok=True)
        shutil.move(shutil.make_archive(str(bundle), "zip", bundle), ZIP)
    print(f"Made {ZIP.relative_to(CHECKOUT)} ({ZIP.stat().st_size / 1e6:.0f} MB).")


if __name__ == "__main__":
    main()
