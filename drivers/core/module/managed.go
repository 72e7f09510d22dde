package module

import (
	"encoding/binary"
	"strings"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/pages"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/kernel/abi"
)

// managedVariable is a __managed__ variable of a library.
type managedVariable struct {
	address hip.Address
	size    uint64
}

// placeManaged moves the module's __managed__ variables to managed memory, if the device has that. No kernel has run yet.
func (m *module) placeManaged() error {
	m.managed = map[string]managedVariable{}
	for _, storage := range m.program.Data.Variables {
		if name, is := strings.CutSuffix(storage.Name, abi.ManagedSuffix); is && m.registry.Info.HasManaged {
			if err := m.moveToManaged(name, storage.Span); err != nil {
				return err
			}
		}
	}
	return nil
}

func (m *module) moveToManaged(name string, storage abi.Span) error {
	data, err := m.needData()
	if err != nil {
		return err
	}
	size := uint64(storage.Size)
	address, err := m.registry.Allocate(memory.Request{Kind: pointers.Managed, Size: size, Align: pages.Size, Owner: memory.ByRuntime})
	if err != nil {
		return err
	}
	m.managed[name] = managedVariable{address, size}
	word := binary.NativeEndian.AppendUint64(nil, uint64(address))
	return m.registry.RunInternal(func(q device.Queue) error {
		pointer := m.variableAt(name)
		if err := q.Copy(address, data+hip.Address(storage.Offset), size); err != nil || pointer == 0 {
			return err
		}
		return q.Copy(pointer, hip.Address(unsafe.Pointer(&word[0])), pointerSize)
	}, word)
}

func (m *module) freeManaged() {
	for _, v := range m.managed {
		_ = m.registry.Free(v.address) // the program's call has returned
	}
}
