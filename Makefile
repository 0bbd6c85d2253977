PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: app test lint checkpoints

app: .venv/.app
	$(BIN)/absa app

test: .venv/.dev
	$(BIN)/python -m pytest

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

# LABELS=file skips the teacher, which needs a GPU. See docs/recipes.md.
checkpoints: .venv/.dev
	$(BIN)/python -m recipes $(if $(LABELS),--labels "$(LABELS)")

.venv/.app: requirements.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -r requirements.txt -e .
	touch $@

.venv/.dev: .venv/.app
	$(BIN)/python -m pip install -r requirements.txt -e ".[dev]"
	touch $@
