PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal
INSTALL := $(BIN)/pip install --quiet --constraint constraints.txt
WITH_POSTGRES := $(BIN)/python -m tests.postgres

# Which Python this is, or nothing if it is too old. An upgrade leaves a .venv without its pip.
IDENTIFY := import os, sys; v = sys.version_info[:2]; \
	v >= (3, 11) and print(os.path.realpath(sys.base_prefix), v)
WANTED := $(shell $(PYTHON) -c '$(IDENTIFY)' 2>/dev/null)
BUILT := $(shell $(BIN)/python -c 'import pip; $(IDENTIFY)' 2>/dev/null)

.PHONY: run demo quick test test-postgres lint bench soak odds economy catalogues constraints

run: .venv/has-bot .env
	$(BIN)/blackjack-bot

demo: .venv/has-demo
	$(BIN)/blackjack-bot demo

# Where there is a folder in memory, the tests' databases go there, and no commit waits for a disk.
quick: .venv/has-dev
	$(if $(wildcard /dev/shm),TMPDIR=/dev/shm) $(PYTEST) --quick -o tmp_path_retention_policy=failed

test: .venv/has-dev
	$(PYTEST)

test-postgres: .venv/has-dev
	$(WITH_POSTGRES) $(PYTEST) tests/storage tests/casino tests/cogs tests/test_simulation.py tests/postgres_process

lint: .venv/has-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/has-dev
	$(BIN)/python -m tests.bench

soak: .venv/has-dev
	$(BIN)/python -m tests.kills 200
	$(WITH_POSTGRES) $(BIN)/python -m tests.kills 200

odds: .venv/has-dev
	$(BIN)/python -m tests.odds

economy: .venv/has-dev
	$(BIN)/python -m tests.economy

catalogues: .venv/has-dev
	$(BIN)/python -m tests.catalogues $(NEW)

# pip can resolve only for the Python and the system that it runs on, and uv can for all of them.
constraints: .venv/pyvenv.cfg
	$(BIN)/pip install --quiet uv
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 --quiet \
		--no-annotate --custom-compile-command "make constraints" --output-file constraints.txt \
		$(if $(filter all,$(UPGRADE)),--upgrade,$(addprefix --upgrade-package=,$(UPGRADE)))

.env:
	install -m 600 .env.example .env

ifneq ($(BUILT),$(or $(WANTED),$(BUILT),none))
.PHONY: .venv/pyvenv.cfg
endif
.venv/pyvenv.cfg:
	$(if $(WANTED),,$(error $(PYTHON) is not Python 3.11 or later: try make PYTHON=python3.11))
	$(PYTHON) -m venv --clear .venv

.venv/has-bot: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) --editable .
	touch $@

.venv/has-demo .venv/has-dev: .venv/has-%: pyproject.toml constraints.txt .venv/pyvenv.cfg
	$(INSTALL) --editable ".[$*]"
	touch $@
