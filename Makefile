# Each target works alone on a machine that has only Python 3.11 or later, and make.
PYTHON ?= python3
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: demo test lint bench

demo: .venv/product
	$(BIN)/littoral demo --out demo --replace

test: .venv/tests
	$(BIN)/python -m pytest -n 2

lint: .venv/linters
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# The peers in R and Java come from Debian: r-cran-ipred, r-cran-vegan, weka and a JDK.
bench: .venv/peers
	$(BIN)/python benchmarks/run.py $(ONLY)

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
