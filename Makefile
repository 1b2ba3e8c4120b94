PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run site test test-long test-site test-hosting lint api engine check-installs benchmarks chromium

run: $(VENV)/.has-app
	$(BIN)/oddtrick $(ARGS)

site: $(VENV)/.has-site node_modules/.package-lock.json
	$(BIN)/python -m tools.site $(ARGS)

test: $(VENV)/.has-dev chromium
	$(BIN)/pytest -q -n auto --dist worksteal -m 'not long' $(ARGS)

test-long: $(VENV)/.has-dev chromium
	$(BIN)/pytest -q -n auto --dist worksteal -m long $(ARGS)

# It needs Firefox, WebKitGTK's driver and Xvfb too.
test-site: $(VENV)/.has-dev node_modules/.package-lock.json chromium
	$(BIN)/python -m tools.site
	$(BIN)/pytest -q -n auto --dist worksteal --static $(ARGS)

# It needs PostgreSQL's programs, and starts its own servers.
test-hosting: $(VENV)/.has-dev
	$(BIN)/pytest -q -n auto --dist worksteal --hosting $(ARGS)

lint: $(VENV)/.has-dev node_modules/.package-lock.json
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npx biome ci --error-on-warnings
	npx tsc
	npx tsc -p tools/site

api: $(VENV)/.has-dev
	$(BIN)/python -m tools.describe_api

# It needs wasm-ld, from LLVM's lld.
engine: $(VENV)/.has-dev
	$(BIN)/python -m tools.build_engine

check-installs: $(VENV)/.has-dev
	$(BIN)/python -m tests.check_installs

benchmarks: $(VENV)/.has-benchmarks node_modules/.package-lock.json chromium
	for script in $(or $(ONLY),rules_speed move_speed env_speed server_speed solver_speed review_latency many_tables drive_speed site_speed table_frames); do \
		$(BIN)/python -m benchmarks.$$script || exit; \
	done

# The browser tests need Chromium: the system's if there is one, or else Playwright's own.
# The headless shell comes first, because it does the same work in less time.
chromium: $(VENV)/.has-dev
	@test -n "$$CHROMIUM" || command -v chromium-headless-shell || \
	{ test "$$(id -u)" = 0 && apt-get update -qq && apt-get install -y -qq chromium-headless-shell; } || \
	command -v chromium || command -v chromium-browser || command -v google-chrome || \
	$(BIN)/playwright install --only-shell chromium

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	{ echo "Oddtrick needs Python 3.11 or later. Name one: make run PYTHON=python3.12"; exit 1; }
	$(PYTHON) -m venv $(VENV)

$(VENV)/.has-app: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable .
	touch $@

$(VENV)/.has-dev $(VENV)/.has-site $(VENV)/.has-benchmarks: $(VENV)/.has-%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --editable '.[$*]'
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci
