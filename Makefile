PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check --editable
PYTEST := $(BIN)/pytest --numprocesses=2 --dist=loadgroup --no-loadscope-reorder

.PHONY: serve demo lint check test openapi

serve: .venv/.server
	$(BIN)/factlayer serve $(ARGS)

demo: .venv/.server
	$(BIN)/factlayer demo $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file clients/python/pyproject.toml
	$(BIN)/lint-imports

check: lint
	$(PYTEST) --quick $(ARGS)

test: lint
	$(PYTEST) $(ARGS)

openapi: .venv/.server
	$(BIN)/python -m api.spec > openapi.yaml.new && mv openapi.yaml.new openapi.yaml

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Factlayer needs Python 3.11 or newer: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.server: pyproject.toml | $(BIN)/pip
	@echo "Installing Factlayer into .venv"
	$(INSTALL) .
	@touch $@

.venv/.dev: pyproject.toml clients/python/pyproject.toml | $(BIN)/pip
	@echo "Installing Factlayer and its test tools into .venv"
	$(INSTALL) '.[dev]' --editable clients/python --no-compile
	@touch $@ .venv/.server
