# Builds the libraries. They hold the same code and differ in their exports and their soname, from which
# they take their ABI. Go is compiled to an archive, so that this file controls the link.

HIP_LIBS := $(addprefix build/lib/libamdhip64.so.,5 6 7)
RTC_LIBS := $(addprefix build/lib/libhiprtc.so.,5 6 7)
CHIP_LIB := build/lib/libCHIP.so
LIBS := $(HIP_LIBS) $(RTC_LIBS) $(CHIP_LIB) build/lib/libamdhip64.so build/lib/libhiprtc.so

SHIM_SOURCES := $(wildcard $(patsubst %,%/*.c,shim icd/router icd/composite icd/across handles/fatbin internal/process drivers/core/thunks drivers/forward/wrappers))
SHIM_OBJECTS := $(SHIM_SOURCES:%.c=build/obj/%.o)
SHIM_CPPFLAGS := -D_GNU_SOURCE -I. -Idispatch/include
CFLAGS ?= -O2 -g
OBJCOPY ?= objcopy

# nodelete: Go cannot be unloaded. Bsymbolic: copies of this library must not bind to one another.
# build-id: it is part of every key in the kernel cache.
SHIM_LDFLAGS := -shared -pthread -static-libgcc -Wl,-T,internal/process/golang.ld,--wrap=pthread_create \
	-Wl,--build-id,-Bsymbolic,--exclude-libs=ALL,--no-undefined,-z,now,-z,relro,-z,nodelete,-z,noexecstack

build/obj/%.o: %.c
	@mkdir -p $(@D)
	@echo compile $<
	@$(CC) -std=gnu11 -Wall -Wextra -fPIC -fvisibility=hidden -MMD -MP $(SHIM_CPPFLAGS) $(CFLAGS) -c $< -o $@

# Go leaves the archive alone when nothing in it has changed.
build/obj/go.a: FORCE
	@$(GO) build -buildmode=c-archive -trimpath -ldflags=-w -o $@.new ./shim/goside
	@cmp -s $@.new $@ || cp $@.new $@

build/obj/postlink: $(wildcard internal/process/postlink/*.go)
	@$(GO) build -trimpath -o $@ ./$(<D)

# Some releases of gdb look for the list of compiled kernels only among global symbols. objcopy makes it one, and does not export it.
$(HIP_LIBS): shim/libamdhip64.gen.map
$(RTC_LIBS): shim/libhiprtc.gen.map
$(CHIP_LIB): build/obj/shim/chipstar/interop.o
$(HIP_LIBS) $(RTC_LIBS) $(CHIP_LIB): internal/process/golang.ld $(SHIM_OBJECTS) build/obj/go.a build/obj/postlink
	@mkdir -p $(@D)
	@echo link $@
	@$(CC) $(SHIM_LDFLAGS) $(LDFLAGS) -Wl,-soname,$(@F) $(addprefix -Xlinker --version-script=,$(filter %.map,$^)) \
		$(filter %.o %.a,$^) -ldl -lm -o $@.new
	@$(OBJCOPY) --globalize-symbol=__jit_debug_descriptor $@.new
	@build/obj/postlink $@.new
	@mv $@.new $@

build/lib/libamdhip64.so build/lib/libhiprtc.so: %: %.5
	ln -sf $(<F) $@

-include $(SHIM_OBJECTS:.o=.d)
