# make            builds the command and the libraries under build/, and installs nothing
# make demo       installs what is missing, lists the devices and runs a kernel
# make test       installs what is missing and runs all tests
# make bench      installs what is missing and compares HIP with OpenCL; takes CASES, RUNTIMES and BENCH_FLAGS
# make lint       installs what is missing and runs the linters
# make test-deps  only installs what the tests need
# make clean      removes build/; what was installed stays in .deps/

GO ?= go

.DEFAULT_GOAL := all
.PHONY: all demo test test-deps bench lint clean FORCE

# Defines LIBS, SHIM_OBJECTS and the rules that build them.
-include internal/shim/shim.mk

all: build/bin/hipicd $(LIBS)

# Go knows best what is out of date.
build/bin/hipicd: FORCE
	$(GO) build -o $@ ./cmd/hipicd

demo: all
	@scripts/demo.sh

test-deps: build/bin/hipicd
	@scripts/test-deps.sh

# The tests run what is in build/, so Go's cached results do not apply.
test: all test-deps
	$(GO) test -count=1 -timeout 18m ./...
	$(GO) test -count=1 -race ./internal/drivers/runtime ./internal/drivers/levelzero ./internal/handles ./internal/icd/...

bench: all test-deps
	@$(GO) run ./bench -cases '$(CASES)' -runtimes '$(RUNTIMES)' $(BENCH_FLAGS)

lint: test-deps
	@scripts/lint.sh
	$(MAKE) --silent --always-make CFLAGS='$(CFLAGS) -Werror' $(SHIM_OBJECTS)

clean:
	rm -rf build
