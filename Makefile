PYTHON ?= python3
BIN := .venv/bin
TOOLS := src/docsite
PIP := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c $(TOOLS)/constraints.txt
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site lint test test-all bench pins

serve: .venv/site.ready
	$(BIN)/mkdocs serve

site: .venv/site.ready
	$(BIN)/mkdocs build --strict

lint: .venv/test.ready $(TOOLS)/node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(TOOLS)/node_modules/.bin/eslint --config $(TOOLS)/eslint.config.js .
	$(TOOLS)/node_modules/.bin/tsc --project $(TOOLS)

test: lint
	$(BIN)/python -m tests.programs chromium
	$(BIN)/pytest -n auto --maxprocesses 4 -m "not slow"
	@echo "Left for 'make test-all': the spreadsheet in LibreOffice, and every fence in Pyodide."

test-all: test
	$(BIN)/python -m tests.programs libreoffice
	$(BIN)/pytest -n 2 -m slow

bench: .venv/bench.ready
	$(BIN)/python -m tests.programs chromium
	$(BIN)/python -m tests.benchmarks $(ONLY)

# Moves every pin to the newest release that fits.
pins:
	$(PYTHON) -m venv --clear --upgrade-deps .cache/pins
	.cache/pins/bin/pip install --quiet -e . --group bench
	.cache/pins/bin/pip freeze --all --exclude-editable > $(TOOLS)/constraints.txt

.venv/%.ready: pyproject.toml $(TOOLS)/constraints.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Python 3.11 or later is needed. Name it like this: make PYTHON=python3.12 serve"; exit 1; }
	@echo "Installing the '$*' tools into .venv; the first time takes a minute or two."
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(PIP) pip
	$(PIP) -e . --group $*
	touch $@

$(TOOLS)/node_modules/.package-lock.json: $(TOOLS)/package-lock.json | .venv/test.ready
	$(BIN)/python -m tests.programs node
	cd $(TOOLS) && npm ci
