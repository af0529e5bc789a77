# Needs only Python 3.11 or later. Everything else is set up on first use.

PYTHON ?= python3
UV := $(or $(shell command -v uv),.tools/bin/uv)
LOCAL_UV := $(filter .tools/%,$(UV))
RUN := $(UV) run --frozen
PYTEST := $(RUN) pytest --numprocesses auto --maxprocesses 8 --dist worksteal
NPM = $(RUN) $(patsubst %,--with '%',$(shell $(PYTHON) scripts/npm.py --needs)) python scripts/npm.py
BROWSERS := chromium-headless-shell chromium chromium-browser google-chrome
QUICK_TESTS := tests/rules tests/words tests/stomp tests/fuzz tests/secrecy tests/test_manual.py

.PHONY: run setup test quick lint bench browser

# Options go in ARGS, as in: make run ARGS="--port 9000"
run: $(LOCAL_UV)
	$(RUN) --no-dev wordtrail serve $(ARGS)

# The other targets do this when they need to. Two that run at once need it done first.
setup: $(LOCAL_UV)
	$(UV) sync --frozen
	$(NPM) run schema

test: browser
	$(PYTEST) $(PYTEST_ARGS)
	$(NPM) test -- $(VITEST_ARGS)

# Rules, words, parsers and the client's logic. It needs no browser and no database server.
quick: $(LOCAL_UV)
	$(PYTEST) $(QUICK_TESTS)
	$(NPM) test

lint: $(LOCAL_UV)
	$(RUN) ruff check
	$(RUN) ruff format --check
	$(RUN) mypy
	$(RUN) lint-imports
	$(RUN) python scripts/build_solver.py --check
	$(NPM) run lint

bench: browser
	npm ci --prefix benchmarks/node --ignore-scripts --no-audit --no-fund
	set -e; for name in solver server stall live cluster history rooms bots client; do \
		$(RUN) --group bench python -m benchmarks.$$name; \
	done

browser: $(LOCAL_UV)
ifeq ($(strip $(foreach name,$(BROWSERS),$(shell command -v $(name)))),)
	$(RUN) playwright install chromium || echo "Found no Chromium, so the browser tests will skip."
endif

.tools/bin/uv:
	$(PYTHON) scripts/get_uv.py
