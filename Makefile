# Needs only Python 3.11+ and make: uv is installed into .tools and builds .venv from uv.lock.
PYTHON ?= python3
UV := .tools/bin/uv
BIN := .venv/bin

.PHONY: run demo test test-all soak bench docs lint format setup

run: setup
	@$(BIN)/facedown run --or-demo

demo: setup
	@$(BIN)/facedown demo

test: lint
	$(BIN)/pytest -q -n auto --dist worksteal

# Also the slow tests and those for PostgreSQL, and then every feature's tests on PostgreSQL.
# The slow ones mostly wait, so they get more workers than there are cores.
test-all: setup
	.ci/postgres $(BIN)/pytest -q -n 4 --dist worksteal --slow
	.ci/postgres $(BIN)/pytest -q -n auto --database postgresql tests/bot

# On SQLite, or as `.ci/postgres make soak` on PostgreSQL. KILLS=25 sets the number of kills.
soak: setup
	$(BIN)/python -m tests.tools.soak $(if $(KILLS),--kills $(KILLS))

# It takes half an hour, and wants a machine with nothing else to do.
bench: setup
	@$(UV) sync --quiet --frozen --all-extras --group bench
	@$(BIN)/python -m tests.tools.benchmarks $(ONLY)

# The command reference, the snapshots of names and stored types, and the screenshots (Chromium).
docs: setup
	$(BIN)/python -m tests.tools.reference
	$(BIN)/python -m tests.tools.public_names
	$(BIN)/python -m tests.tools.stored_types
	$(BIN)/python -m tests.tools.screenshots

lint: setup
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

format: setup
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

setup: $(UV)
	@$(UV) sync --quiet --frozen --all-extras --python $(PYTHON)

$(UV):
	$(PYTHON) -m venv .tools
	.tools/bin/python -m pip install --quiet uv
