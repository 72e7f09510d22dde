# Builds the shipped layers. The libraries find them in the folder layer.d beside themselves.

LAYER_NAMES := trace validate
LAYERS := $(foreach name,$(LAYER_NAMES),build/lib/layer.d/libhipicd_$(name).so build/lib/layer.d/$(name).yaml)

layer_objects = $(patsubst %.c,build/obj/%.o,$(wildcard layers/$(1)/*.c))
LAYER_OBJECTS := $(foreach name,calls $(LAYER_NAMES),$(call layer_objects,$(name)))

# Each of its hundreds of functions only passes its arguments on, and optimising them takes long.
build/obj/layers/calls/calls.gen.o: override CFLAGS += -O0 -g0

build/lib/layer.d/libhipicd_trace.so: $(call layer_objects,trace)
build/lib/layer.d/libhipicd_validate.so: $(call layer_objects,validate) build/obj/internal/ranges/ranges.o
$(filter %.so,$(LAYERS)): $(call layer_objects,calls) build/obj/internal/process/log.o
	@mkdir -p $(@D)
	@echo link $@
	@$(CC) -shared -pthread -static-libgcc -Wl,--build-id,--exclude-libs=ALL,--no-undefined,-z,now,-z,relro,-z,nodelete,-z,noexecstack \
		$(LDFLAGS) $^ -ldl -o $@.new
	@mv $@.new $@

build/lib/layer.d/%.yaml: layers/%/layer.yaml
	@install -D -m 644 $< $@

-include $(LAYER_OBJECTS:.o=.d) build/obj/internal/ranges/ranges.d
