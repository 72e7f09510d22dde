package emit

import (
	"fmt"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// MeasurePrivateMemory records how many bytes of variables a thread of each kernel can have at once.
func MeasurePrivateMemory(u *front.Unit) {
	deepest := map[*spirv.Function]int{}
	for _, f := range u.Reached() {
		bytes := 0
		for _, callee := range f.Callees() {
			bytes = max(bytes, deepest[callee])
		}
		for _, v := range f.Locals {
			bytes += v.Type.Elem.Size
		}
		deepest[f] = bytes
	}
	for _, k := range u.Live() {
		k.PrivateBytes = deepest[k.Func]
	}
}

// LimitPrivateMemory leaves out each kernel whose private variables exceed a limit, unless that is 0.
// A driver would refuse the whole module.
func LimitPrivateMemory(u *front.Unit, limit int) {
	for _, k := range u.Live() {
		if limit > 0 && k.PrivateBytes > limit {
			k.Unsupported = fmt.Sprintf("each thread has %d bytes of private variables, and the device has room for %d", k.PrivateBytes, limit)
		}
	}
}

// LaneBytes is the distance between copies of a local variable that lie side by side.
func LaneBytes(local *spirv.Value) int {
	return spirv.AlignUp(max(local.Type.Elem.Size, 1), local.Alignment())
}
