# `make run` and `make test` do all of their own set-up, in .venv and web/node_modules.
# Flags for the server go in ARGS: make run ARGS="--host 0.0.0.0"

PYTHON ?= $(shell for python in python3 python3.14 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)
BIN := .venv/bin
PIP := $(BIN)/python -m pip --quiet --disable-pip-version-check
SOURCES := pyproject.toml hatch_build.py tools/compile_engine.py $(shell find src web \
	\( -name node_modules -o -name __pycache__ -o -name static -o -name schema.d.ts \) -prune \
	-o -type f -print)

.PHONY: run test check types web lock

run: .venv/installed
	@$(BIN)/stube --version
	@$(BIN)/stube serve $(ARGS)

# The tests run against the installed wheel, so they see what users get. They start many
# servers, which would each compile every import anew if Python kept no bytecode.
test: | $(BIN)/python
	@$(MAKE) --no-print-directory --jobs=3 .venv/wheel .venv/tools web/node_modules/.package-lock.json
	@$(MAKE) --no-print-directory check
	$(BIN)/python tests/browser/chromium.py
	$(BIN)/python tests/hosting/nginx.py
	PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -q -n 3 --dist worksteal $(ARGS)

check: types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	PYTHONPATH=src $(BIN)/lint-imports
	cd web && npm run --silent check

types: .venv/tools .venv/installed web/node_modules/.package-lock.json
	$(BIN)/python -m stube.server.shapes | (cd web && npm run --silent types)

# For working on the source: PYTHONPATH=src .venv/bin/stube serve
web: web/node_modules/.package-lock.json
	cd web && npm run build

lock: .venv/tools
	$(BIN)/uv pip compile --quiet --universal --python-version 3.11 --all-extras --group test \
		--no-header --no-annotate pyproject.toml -o requirements.lock

$(BIN)/python:
	@test -n "$(PYTHON)" || { echo "Stube needs Python 3.11 or later." >&2; exit 1; }
	$(PYTHON) -m venv .venv

# Building changes nothing that is installed, so the tools can be installed meanwhile.
.venv/wheel: $(SOURCES) | $(BIN)/python
	@echo "Building Stube. This takes a minute or two, and only after a change."
	@rm -rf $@ .venv/dist
	$(PIP) wheel --no-deps --wheel-dir .venv/dist .
	@touch $@

.venv/installed: .venv/wheel requirements.lock
	$(PIP) install --no-deps --force-reinstall .venv/dist/*.whl
	$(PIP) install --constraint requirements.lock .venv/dist/*.whl
	@touch $@

.venv/tools: requirements.lock | $(BIN)/python
	$(PIP) install --no-compile --no-deps --requirement requirements.lock
	@touch $@

web/node_modules/.package-lock.json: web/package-lock.json
	cd web && npm ci --prefer-offline
