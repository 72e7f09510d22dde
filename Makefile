# make            builds the command and the libraries under build/, and installs nothing
# make demo       installs what is missing, lists the devices and runs a kernel
# make test       installs what is missing, and runs every test on the CPU driver, PoCL and CUDA, and a sample on the others
# make test-full  the same, with every test on every driver
# make bench      installs what is missing and compares HIP with OpenCL; takes CASES, RUNTIMES and BENCH_FLAGS
# make gpu-kit    packs the tests and the benchmark for a machine with an NVIDIA GPU; takes KIT_PROGRAMS and KIT_FLAGS
# make lint       installs what is missing and runs the linters
# make format     formats the C, HIP and OpenCL C with clang-format
# make test-deps  only installs what the tests need
# make translator only fetches llvm-spirv, which `hipicd cc` and hipRTC prefer to clang's SPIR-V back end
# make install    copies the build to $(DESTDIR)$(PREFIX), by default /usr/local; make uninstall removes it
# make package    builds a .deb and a tarball in build/dist
# make clean      removes build/; what was installed stays in .deps/

GO ?= go

.DEFAULT_GOAL := all
.PHONY: all demo test test-full test-deps translator bench gpu-kit lint format clean FORCE

# Defines LIBS, SHIM_OBJECTS and the rules that build them.
-include shim/shim.mk
# The same for LAYERS and LAYER_OBJECTS.
-include layers/layers.mk

CHECK_OBJECT := build/obj/cmd/hipicd/doctor/check/check.o

# What `hipicd cc` and hipRTC look for beside the libraries.
CC_HEADERS := $(patsubst internal/clang/%,build/lib/%,$(shell find internal/clang -name "*.h"))

all: build/bin/hipicd build/lib/hipicd-check $(CC_HEADERS) build/lib/translator $(LIBS) $(LAYERS)

# Go knows best what is out of date.
build/bin/hipicd: FORCE
	$(GO) build -trimpath -o $@ ./cmd/hipicd

build/lib/hipicd-check: $(CHECK_OBJECT)
	@mkdir -p $(@D)
	@$(CC) $(LDFLAGS) $< -ldl -o $@

$(CC_HEADERS): build/lib/%: internal/clang/%
	@install -D -m 644 $< $@

# The link leads nowhere until the translator has been fetched.
build/lib/translator:
	@mkdir -p $(@D)
	@test -L $@ || ln -s ../../.deps/translator $@

include packaging/install.mk

demo: all
	@scripts/demo.sh

test-deps: all
	@scripts/test-deps.sh

translator: build/bin/hipicd
	@scripts/translator.sh

# tests/harness/sample.go holds the sample.
test: export HIPICD_TEST_SAMPLE := 1
test: TEST_LIMIT := 60m
test-full: export HIPICD_TEST_SAMPLE := 0
test-full: TEST_LIMIT := 180m

# The tests run what is in build/, so Go's cached results do not apply.
test test-full: all test-deps
	$(GO) test -count=1 -timeout $(TEST_LIMIT) ./...
	$(GO) test -count=1 -race ./drivers/core/... ./drivers/device/... ./tests/core ./drivers/cpu/... ./drivers/levelzero ./drivers/cuda ./handles ./icd/...

bench: all test-deps
	@$(GO) run ./tests/bench -cases '$(CASES)' -runtimes '$(RUNTIMES)' $(BENCH_FLAGS)

gpu-kit: all test-deps
	@$(GO) run ./tests/kit/pack $(KIT_FLAGS) $(KIT_PROGRAMS)

lint: test-deps
	@scripts/lint.sh
	$(MAKE) --silent --always-make CFLAGS='$(CFLAGS) -Werror' $(SHIM_OBJECTS) $(LAYER_OBJECTS) $(CHECK_OBJECT)

format:
	@scripts/format.sh

clean:
	rm -rf build
