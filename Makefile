PYTHON ?= python3
BIN := .venv/bin
UV_VERSION := 0.13.15
INSTALL := $(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode
# Many tests start the bot as a process, which would otherwise compile it each time.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest --numprocesses auto --maxprocesses 8 --dist worksteal
PACKS_PYTHON := $(BIN)/uv run --quiet --no-project --isolated --python $(BIN)/python \
	--with-requirements scripts/packs/requirements.txt python

.PHONY: run test test-all language lint bench screenshot packs cross-check alphabets names lock check-install

run: .venv/.runnable  ## Start the bot; with no token, the sandbox
	@$(BIN)/hangman-bot

test: .venv/.installed  ## Play every feature, on SQLite
	$(PYTEST) -m "not slow" $(ARGS)

test-all: .venv/.installed  ## The rest: PostgreSQL, the command line, hosts, long simulations, crowds and the browser
	$(PYTEST) -m slow $(ARGS)

language: .venv/.installed  ## Check one language's messages and words: make language CODE=hi
	$(BIN)/pytest --quiet -k "([$(CODE)] or -$(CODE)]) and not postgresql and not second_player" tests/bot/base tests/game/test_core.py tests/game/test_packs.py

lint: .venv/.installed  ## Check style, types and the imports between packages
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-install: .venv/.installed  ## Play whole games on copies installed from a wheel and from git
	scripts/check_install.sh

bench: .venv/.installed  ## Measure an installed copy; ARGS="speed latency" picks measures
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python build/bench
	$(BIN)/uv pip install --quiet --python build/bench --compile-bytecode \
		--constraint requirements.lock --reinstall-package hangman-bot ".[postgres]" aiogram
	$(BIN)/python -m scripts.bench --environment build/bench $(ARGS)

screenshot: .venv/.installed  ## Make docs/sandbox.png again; needs Chromium and an emoji font
	$(BIN)/python -m scripts.screenshot

packs: $(BIN)/uv  ## Build the word packs again; run scripts/packs/fetch.sh first
	$(PACKS_PYTHON) -m scripts.packs $(ARGS)
	$(PACKS_PYTHON) -m scripts.packs.obscenities

cross-check: $(BIN)/uv  ## Print the core words that no outside source confirms; ARGS="es" for one
	@$(PACKS_PYTHON) -m scripts.packs.cross_check $(ARGS)

alphabets: .venv/.installed  ## Write the alphabets again; ARGS=check plays CLDR's emoji names
	scripts/fetch_cldr.sh
	$(BIN)/python -m scripts.alphabets $(ARGS)

names: .venv/.installed  ## Write the names of languages and places again
	$(BIN)/python -m scripts.names

lock: $(BIN)/uv  ## Bring requirements.lock in line with pyproject.toml
	$(BIN)/uv pip compile pyproject.toml --quiet --all-extras --group dev --universal \
		--python-version 3.11 --generate-hashes --no-header -o requirements.lock $(ARGS)

$(BIN)/uv:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Python 3.11 or newer is needed: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv==$(UV_VERSION)

.venv/.runnable: pyproject.toml requirements.lock | $(BIN)/uv
	$(INSTALL) --constraint requirements.lock --editable ".[postgres]"
	@touch $@

.venv/.installed: .venv/.runnable
	$(INSTALL) --require-hashes -r requirements.lock
	@touch $@
