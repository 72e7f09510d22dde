package module

import (
	"cmp"
	"encoding/binary"
	"sync"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/memory"
	"hipicd/drivers/device"
	"hipicd/handles/pointers"
	"hipicd/kernel/abi"
)

// scratchShare is the part of a device's memory beyond which a table gets no more rows.
const scratchShare = 8

// scratchTables holds a device's scratch memory. Kernels that need the same kind share a table, which lasts until exit.
type scratchTables struct {
	mu     sync.Mutex
	tables map[abi.Scratch]hip.Address
}

// scratchFor returns the address of a table of that kind, or 0 for a kernel that needs none.
func (c *Registry) scratchFor(kind abi.Scratch) (table hip.Address, err error) {
	c.scratch.mu.Lock()
	defer c.scratch.mu.Unlock()
	if table = c.scratch.tables[kind]; table != 0 || kind.Stride == 0 {
		return table, nil
	}
	shape := abi.ScratchTable{Stride: uint64(kind.Stride), Columns: 1}
	if kind.ForEachThread {
		shape.Columns = uint32(c.MaxBlock())
	}
	// With fewer rows than cores, some blocks wait for others. A thread of the program may run blocks too.
	shape.Rows = uint32(max(1, min(uint64(c.Info.ComputeUnits)+1, c.Info.Memory/scratchShare/shape.Stride/uint64(shape.Columns))))
	for ; shape.Rows > 0; shape.Rows /= 2 {
		if table, err = c.newScratchTable(shape); err == nil {
			c.scratch.tables[kind] = table
			break
		}
	}
	return table, err
}

func (c *Registry) newScratchTable(shape abi.ScratchTable) (hip.Address, error) {
	slots, align := uint64(shape.Rows)*uint64(shape.Columns), shape.Stride&-shape.Stride
	head := uint64(unsafe.Sizeof(shape)) + slots*uint64(unsafe.Sizeof(abi.ScratchLock{}))
	head = (head + align - 1) / align * align
	table, err := c.Allocate(memory.Request{Kind: pointers.Device, Size: head + slots*shape.Stride, Align: align, Owner: memory.ByRuntime})
	if err != nil {
		return 0, err
	}
	shape.Slots = uint64(table) + head
	start := make([]byte, head)
	if _, err = binary.Encode(start, binary.NativeEndian, shape); err == nil {
		err = c.RunInternal(func(q device.Queue) error { return q.Copy(table, hip.Address(unsafe.Pointer(&start[0])), head) }, start)
	}
	if err != nil {
		return 0, cmp.Or(c.Free(table), err)
	}
	return table, nil
}
