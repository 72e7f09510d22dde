package cuda

/*
#include "api.h"

// With max_registers at 0, the compiler chooses.
static CUresult load_ptx(const cuda_api* api, CUmodule* module, const char* ptx, unsigned max_registers, char* log, size_t log_size) {
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES, CU_JIT_MAX_REGISTERS};
  void* values[] = {log, (void*)log_size, (void*)(uintptr_t)max_registers};
  return cuModuleLoadDataEx(api, module, ptx, max_registers ? 3 : 2, options, values);
}
*/
import "C"

import (
	"bytes"
	"fmt"
	"strings"
	"sync"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/drivers/device"
)

// module implements device.Module. Its binary is PTX: NVIDIA's driver keeps what it makes of that in a cache of its own.
type module struct {
	*context
	ptx []byte

	mu sync.Mutex
	// loaded holds a copy for each limit on the registers of a thread. That for anyRegisters is there from the start.
	loaded map[uint32]C.CUmodule
}

const anyRegisters = 0

func (c *context) Build(ir []byte) (device.Module, error) {
	ptx, err := compilePTX(ir)
	if err != nil {
		return nil, err
	}
	return c.Load(ptx)
}

func (c *context) Load(ptx []byte) (device.Module, error) {
	m := &module{context: c, ptx: bytes.Clone(ptx), loaded: map[uint32]C.CUmodule{}}
	if _, err := m.withRegisters(anyRegisters); err != nil {
		return nil, err
	}
	return m, nil
}

func cString(text string) *C.char { return (*C.char)(unsafe.Pointer(&append([]byte(text), 0)[0])) }

// withRegisters loads a copy of the module, once.
func (m *module) withRegisters(most uint32) (C.CUmodule, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if handle, found := m.loaded[most]; found {
		return handle, nil
	}
	var handle C.CUmodule
	messages := make([]byte, 4096)
	if err := m.makingRoom(func() error {
		return m.check("cuModuleLoadDataEx",
			C.load_ptx(m.api, &handle, cString(string(m.ptx)), C.uint(most), (*C.char)(unsafe.Pointer(&messages[0])), C.size_t(len(messages))))
	}); err != nil {
		if text := strings.TrimSpace(unix.ByteSliceToString(messages)); text != "" {
			err = fmt.Errorf("%w: %s", err, text)
		}
		return nil, err
	}
	m.loaded[most] = handle
	return handle, nil
}

func (m *module) Binary() ([]byte, error) { return m.ptx, nil }

func (m *module) Release() {
	for _, handle := range m.loaded {
		m.releaseWhenIdle(uint64(len(m.ptx)), func() { m.warn("cuModuleUnload", C.cuModuleUnload(m.api, handle)) })
	}
}
