PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-oldest lint bench faults screenshot

demo: .venv/.demo
	$(BIN)/hoshi demo $(ARGS)

test: .venv/.dev
	$(BIN)/pytest -n auto $(ARGS)

# The tests on the lowest version that pyproject.toml allows of each dependency.
test-oldest: .venv/.dev
	$(BIN)/uv venv --quiet --clear --python $(BIN)/python .venv/oldest
	$(BIN)/uv pip install --quiet --python .venv/oldest --resolution lowest-direct --editable ".[dev]"
	.venv/oldest/bin/pytest -n auto $(ARGS)

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: .venv/.dev .venv/.bench
	$(BIN)/python -m tests.benchmarks $(ARGS)

faults: .venv/.dev
	$(BIN)/python -m tests.deployed.kills $(ARGS)
	$(BIN)/python -m tests.deployed.soak

screenshot: .venv/.dev
	$(BIN)/python -m tests.browser.screenshot docs/images

# One stamp for each extra: .venv/.demo, .venv/.dev and .venv/.bench.
.venv/.%: pyproject.toml constraints.txt
	test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[$*]"
	touch $@
