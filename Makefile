# Run "make help" for the targets.

export CGO_ENABLED := 0

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null)
STATICCHECK := dist/tools/staticcheck
WEB := GOOS=js GOARCH=wasm
# The end-to-end tests and the build tools are a module of their own.
DEV := -C internal/dev
SITE = go run $(DEV) ./cmd/site -version '$(VERSION)' -url '$(URL)'
SHOT := go run $(DEV) ./cmd/shot -still

# Windows and macOS always have a display; other systems name theirs.
HAS_DISPLAY = $(or $(DISPLAY),$(filter Windows_NT,$(OS)),$(filter Darwin,$(shell uname)))

NODE = $(shell node -p process.execPath 2>/dev/null)
C_COMPILER = $(shell command -v $(shell go env CC))
# A wasm program has room for only a small environment, hence "env -i".
UNDER_NODE = -exec 'env -i "$(NODE)" "$(shell go env GOROOT)/lib/wasm/wasm_exec_node.js"'
DEV_PACKAGES = $(filter-out milligan/internal/dev/e2e,$(shell go list $(DEV) ./...))
RACE_PACKAGES = ./internal/coach/offloop ./internal/coach/advisor

# The reference deals and games are kept outside the project.
export MILLIGAN_CASES ?= $(abspath $(wildcard ../shared/cases))

# These end-to-end tests need large installs, and would not fit CI's time.
PORTS = ^Test(WebKit|Wine)

.PHONY: run help web serve deps test unit race unit-wasm e2e e2e-ports lint lint-go lint-js bench bench-wasm bench-e2e verify sound calibrate puzzles ratings techniques tune deals languages screenshots dist clean

run: ## Open the window or, with no display, serve the page
	$(if $(HAS_DISPLAY),go run .,@$(MAKE) --no-print-directory serve)

help: ## List these targets
	@sed -n 's/^\([a-z0-9-]*\):.*## /\1|/p' Makefile | awk -F'|' '{ printf "%-12s %s\n", $$1, $$2 }'

web: ## Build the site in dist/web (URL=https://... says where it will be; QUICK=1 compresses less)
	$(SITE) $(if $(QUICK),-quick)

serve: ## Build the site quickly, and serve it on loopback (ADDR=:8080 lets a phone in)
	$(SITE) -quick -serve -addr '$(ADDR)'

deps: ## Install, or name, what the end-to-end tests need
	@sh .ci/deps all

test: unit race unit-wasm e2e e2e-ports ## Run every test

unit: ## Run the tests that need only Go
	@go test ./...
	@go test $(DEV) $(DEV_PACKAGES)
	$(if $(MILLIGAN_CASES),,@echo "MILLIGAN_CASES names no folder: skipped the tests against the reference cases.")

race: ## Run the tests of the packages with goroutines under the race detector (needs a C compiler)
	$(if $(or $(CI),$(C_COMPILER)),CGO_ENABLED=1 go test -race $(RACE_PACKAGES) && CGO_ENABLED=1 go test -race -run Survey ./internal/cli,\
		@echo "No C compiler is installed: skipped the race detector.")

unit-wasm: ## Run the tests of the page's worker client and endings, under Node.js
	$(if $(or $(CI),$(NODE)),$(WEB) go test $(UNDER_NODE) ./internal/coach/offloop ./internal/coach/endings,\
		@echo "Node.js is not installed: skipped the wasm unit tests.")

e2e: ## Play the built game in a window, Chromium and Firefox
	@sh .ci/deps
	go test $(DEV) -count=1 -timeout=30m -v -skip '$(PORTS)' ./e2e

e2e-ports: deps ## Play the page in WebKit and the Windows archive under Wine, and vet the macOS build
	GOOS=darwin go vet .
	go test $(DEV) -count=1 -timeout=30m -v -run '$(PORTS)' ./e2e

lint: lint-go lint-js ## Run gofmt, go vet, staticcheck and ESLint

lint-go: $(STATICCHECK)
	@unformatted=$$(gofmt -l *.go */); test -z "$$unformatted" || { echo "Not formatted:" $$unformatted; exit 1; }
	go vet ./...
	go vet $(DEV) ./...
	$(WEB) go vet ./...
	GOOS=windows go vet .
	$(STATICCHECK) ./...
	cd internal/dev && ../../$(STATICCHECK) ./...
	$(WEB) $(STATICCHECK) ./...

lint-js: .ci/node_modules
	.ci/node_modules/.bin/eslint --config .ci/eslint.config.mjs --max-warnings 0 wasm

$(STATICCHECK):
	GOBIN='$(CURDIR)/$(@D)' go install honnef.co/go/tools/cmd/staticcheck@v0.8.2

.ci/node_modules: .ci/package-lock.json
	npm ci --prefix .ci --no-audit --no-fund
	@touch $@

bench: ## Measure the solver on casual games, then run the Go benchmarks
	go run ./solve/internal/cmd/bench casual
	go run ./solve/internal/cmd/bench chance
	@go test -run '^$$' -bench . ./...

bench-wasm: ## Measure the solver as WebAssembly, under Node.js
	$(WEB) go test $(UNDER_NODE) -run '^$$' -bench Deals ./solve

bench-e2e: ## Measure the start, idle CPU and the coach in the built game
	@sh .ci/deps
	go test $(DEV) -run '^$$' -bench . -benchtime=1x -timeout=30m ./e2e

verify: ## Prove every listed deal, daily and puzzle again
	go run ./solve/internal/cmd/deals verify
	go run $(DEV) ./cmd/puzzles verify

puzzles: ## Make and prove more puzzles, after the frozen ones, until each technique has EACH=300
	go run $(DEV) ./cmd/puzzles fill $(or $(EACH),300)

ratings: ## Tag and rate every puzzle afresh
	go run $(DEV) ./cmd/puzzles rate

techniques: ## Measure what each technique is worth, and check the figures that the game states
	go run $(DEV) ./cmd/techniques

sound: ## Test the solver's proofs of loss at length
	go test -count=1 -timeout=60m -v -run 'Lost|RecallNothing' ./solve -scale 100

calibrate: ## Fit the chance of winning to the fair player afresh
	go run ./solve/internal/cmd/calibrate

tune: ## Tune the solver's weights afresh
	go run ./solve/internal/cmd/tune

deals: ## Make the Winnable list afresh (never the daily, which is frozen)
	go run ./solve/internal/cmd/deals winnable

languages: ## Bring the language files into step with the messages, and say what each lacks
	go run $(DEV) ./cmd/languages

screenshots: QUICK = 1
screenshots: web ## Retake the pictures in docs/
	@sh .ci/deps
	$(SHOT) -size 1280x800 -hash deal=8500006 -do 'casual:999,review,wait:3000,reveal,better,shot:docs/review.png'
	$(SHOT) -size 1280x800 -hash deal=700002 -do 'casual:60,shot:docs/desktop.png'
	$(SHOT) -size 390x844 -scale 2 -touch -hash deal=700002 -do 'casual:999,shot:docs/phone-portrait.png'
	$(SHOT) -size 844x390 -scale 2 -touch -hash deal=700002 -do 'casual:40,hint,wait:3000,shot:docs/phone-landscape.png'

dist: e2e-ports ## Run e2e-ports, then build every archive in dist/release
	go run $(DEV) ./cmd/dist -version '$(VERSION)'

clean: ## Remove all that was built
	rm -rf dist .ci/node_modules
