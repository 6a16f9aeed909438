# Each target works alone on a machine that has only Python 3.11 or later, and make.
PYTHON ?= python3
BIN = .venv/bin
OLDEST = .venv/oldest
PIP_INSTALL = python -m pip install --quiet --disable-pip-version-check --editable
INSTALL = $(BIN)/$(PIP_INSTALL)

.PHONY: demo test lint bench oldest screenshots windows windows-check

demo: .venv/product
	$(BIN)/littoral demo --out demo --replace

test: .venv/tests
	@sh tests/install-browser.sh
	$(BIN)/python -m pytest -n 2

# The tests, with each dependency at its lower bound in pyproject.toml. Old libraries warn about
# the new ones beneath them, so here a warning is no error.
oldest:
	$(PYTHON) -m venv --clear $(OLDEST)
	sed -n '/^dependencies/,/^]/s/ *"\(.*\)>=\(.*\)",/\1==\2/p' pyproject.toml > $(OLDEST)/pins.txt
	$(OLDEST)/bin/$(PIP_INSTALL) '.[test]' --constraint $(OLDEST)/pins.txt
	$(OLDEST)/bin/python -m pytest -n 2 -o filterwarnings=default

lint: .venv/linters
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The peers in R and Java come from Debian: r-cran-ipred, r-cran-vegan, weka and a JDK.
bench: .venv/peers
	$(BIN)/python benchmarks/run.py $(ONLY)

# The pictures of the manual, in docs/images.
screenshots: .venv/tests
	@sh tests/install-browser.sh
	$(BIN)/python docs/screenshots.py

# A zip for Windows, in dist. This also needs micromamba.
windows:
	$(PYTHON) windows/build.py

# Tries that zip under Wine. docs/windows.md says what WRAPPER must do.
windows-check: windows .venv/tests
	WRAPPER="$(WRAPPER)" $(BIN)/python -m pytest windows/check.py

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/product: pyproject.toml | $(BIN)/python
	$(INSTALL) .
	touch $@

.venv/tests: pyproject.toml | $(BIN)/python
	$(INSTALL) '.[test]'
	touch $@

.venv/peers: pyproject.toml | $(BIN)/python
	$(INSTALL) '.[bench]'
	touch $@

.venv/linters: pyproject.toml | $(BIN)/python
	$(INSTALL) '.[lint]'
	touch $@
