package module

import (
	"encoding/binary"
	"slices"
	"unsafe"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/core/reply"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/kernel/abi"
)

// needData returns the address of the module's variables, which it places if this is their first use.
func (m *module) needData() (hip.Address, error) {
	m = m.original
	m.placing.Lock()
	defer m.placing.Unlock()
	if m.data != 0 {
		return m.data, nil
	}
	err := m.placeData()
	if err == nil {
		err = m.connect()
	}
	if err != nil {
		m.freeData()
	}
	return m.data, err
}

func (m *module) freeData() {
	m.registry.resettable.remove(m)
	if m.data != 0 {
		m.registry.hostcalls.Disconnect(m.variableAt(abi.StoppedVariable))
		_ = m.registry.Free(m.data) // the program's call has returned, or has another error
		m.data = 0
	}
}

// placeData allocates and initialises the module's variables, on a queue of its own.
func (m *module) placeData() (err error) {
	data, c := &m.program.Data, m.registry
	if data.Size == 0 {
		return nil
	}
	m.data, err = c.Allocate(memory.Request{Kind: pointers.Module, Size: uint64(data.Size), Align: uint64(data.Align), Owner: memory.ByRuntime})
	if err != nil {
		return err
	}
	for _, v := range data.Variables {
		err := c.Track(nil, device.Allocation{Base: m.data + hip.Address(v.Span.Offset), Size: uint64(v.Span.Size), Use: device.Variable, Name: v.Name})
		if err != nil {
			return err
		}
	}
	if data.Resets {
		c.resettable.add(m)
	}
	return m.fillData()
}

func (m *module) fillData() error {
	data, c := &m.program.Data, m.registry
	initial := slices.Clone(data.Init)
	for _, at := range data.Pointers {
		binary.NativeEndian.PutUint64(initial[at:], binary.NativeEndian.Uint64(initial[at:])+uint64(m.data))
	}
	return c.RunInternal(func(q device.Queue) error {
		if err := q.Fill(m.data, []byte{0}, uint64(data.Size)); err != nil || len(initial) == 0 {
			return err
		}
		return q.Copy(m.data, hip.Address(unsafe.Pointer(&initial[0])), uint64(len(initial)))
	}, initial)
}

func (c call) HipModuleGetGlobal(address *hip.Address, size *uint64, handle hip.Module, cName *byte) error {
	name := unix.BytePtrToString(cName)
	if name == "" {
		return hip.ErrorInvalidValue
	}
	m, err := moduleHandles.Find(handle)
	if err != nil {
		return err
	}
	for _, v := range m.program.Data.Variables {
		if v.Name == name {
			data, err := m.needData()
			if err != nil {
				return err
			}
			reply.StoreIfAsked(address, data+hip.Address(v.Span.Offset))
			reply.StoreIfAsked(size, uint64(v.Span.Size))
			return nil
		}
	}
	return hip.ErrorNotFound
}

// variableAt returns the address of one of the module's variables, or 0.
func (m *module) variableAt(name string) hip.Address {
	variables := m.program.Data.Variables
	if i := slices.IndexFunc(variables, func(v abi.Variable) bool { return v.Name == name }); i >= 0 {
		return m.data + hip.Address(variables[i].Span.Offset)
	}
	return 0
}

// connect gives a module that calls the host the address of the buffer for that.
func (m *module) connect() error {
	variable := m.variableAt(abi.HostcallVariable)
	if variable == 0 {
		return nil
	}
	return m.registry.hostcalls.Connect(variable, m.variableAt(abi.StoppedVariable))
}
