PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest -n auto --dist worksteal
WITH_POSTGRES := $(BIN)/python -m tests.postgres

.PHONY: run demo test test-postgres lint bench soak odds

run: .venv/has-bot .env
	$(BIN)/blackjack-bot

demo: .venv/has-demo
	$(BIN)/blackjack-bot demo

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

.env:
	install -m 600 .env.example .env

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/has-bot: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

.venv/has-demo .venv/has-dev: .venv/has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable ".[$*]"
	touch $@
