# Every target sets up what it needs from pinned versions, given Python 3.11+, Node 20+ and make.

PYTHON ?= python3
WEB := site_demos/web
BIN := $(CURDIR)/.venv/bin
PIP := "$(BIN)/python" -m pip install --quiet --disable-pip-version-check --no-deps --no-compile
LOCK := "$(BIN)/uv" pip compile --quiet --universal --python-version 3.11 --no-header --no-annotate
SET_UP := .venv/.installed $(WEB)/node_modules/.installed

# Modules are compiled when they are first used, so their bytecode must be kept.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: serve site zensical anchors outputs publish test lint bench format lock browser

serve: $(SET_UP)
	"$(BIN)/mkdocs" serve

site: $(SET_UP)
	"$(BIN)/mkdocs" build --strict

zensical: $(SET_UP)
	rm -rf site
	"$(BIN)/python" -m site_demos.bundle.with_zensical site

# Adds new pages and anchors to the list of those that must never disappear.
anchors: site
	"$(BIN)/python" -m site_demos.bundle.anchors

# Puts what each example of the docs prints under it.
outputs: .venv/.installed
	"$(BIN)/python" -m tests.examples

# `make publish EDITION=0.1.0` adds a release to the gh-pages branch. It pushes nothing.
publish: $(SET_UP)
	"$(BIN)/python" -m site_demos.bundle.publish "$${EDITION:-dev}"

# The tests build the site themselves, strictly.
test:
	$(MAKE) --jobs 2 browser lint
	"$(BIN)/pytest" --numprocesses 2 --doctest-modules -m "not long" --ignore tests/benchmarks lcs tests

lint: $(SET_UP)
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports"
	npm --prefix $(WEB) run --silent check

# The long tests, and then the benchmarks. `make bench ONLY=startup` runs just one benchmark.
bench: .venv/.peers browser
	$(if $(ONLY),,"$(BIN)/pytest" -m long --ignore tests/benchmarks)
	OMP_NUM_THREADS=1 "$(BIN)/python" -m tests.benchmarks $(ONLY)

format: $(SET_UP)
	"$(BIN)/ruff" check --fix-only
	"$(BIN)/ruff" format
	npm --prefix $(WEB) run --silent format

# Run after changing dependencies. Versions that are already pinned stay where they can.
lock: .venv/.installed
	$(LOCK) pyproject.toml --group dev --output-file .ci/requirements.txt
	$(LOCK) --group peers --constraints .ci/requirements.txt --output-file .ci/peers.txt
	npm --prefix $(WEB) install

browser: $(SET_UP)
	"$(BIN)/python" -m tests.browser.chromium

.venv/pyvenv.cfg:
	$(PYTHON) -m venv .venv

.venv/.installed: .ci/requirements.txt pyproject.toml | .venv/pyvenv.cfg
	$(PIP) --requirement .ci/requirements.txt
	$(PIP) --no-build-isolation --editable .
	touch $@

.venv/.peers: .ci/peers.txt .venv/.installed
	$(PIP) --requirement .ci/peers.txt
	touch $@

$(WEB)/node_modules/.installed: $(WEB)/package-lock.json
	npm --prefix $(WEB) ci --loglevel error
	touch $@
