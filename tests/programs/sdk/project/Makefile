HIP_PATH ?= $(shell hipconfig --path)
HIPCC := "$(HIP_PATH)/bin/hipcc"
FLAGS := -Wall -Werror --offload-arch=gfx90a:xnack- --amdgpu-target=gfx942 -munsafe-fp-atomics -parallel-jobs=4

test: app device.co
	./app device.co

app: main.o libscale.a
	$(HIPCC) $(FLAGS) -fgpu-rdc $^ -o $@

main.o: main.cpp
	g++ $(shell hipconfig --cpp_config) -c $< -o $@

libscale.a: scale.cpp device.hip
	$(HIPCC) $(FLAGS) -fgpu-rdc -c $^
	ar rc $@ scale.o device.o

device.co: device.hip
	$(HIPCC) $(FLAGS) --genco $< -o $@
