package cpu

import (
	"strings"

	"hipicd/kernel/emit"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// vectorAlign keeps a vector access within as few cache lines as it can be.
const vectorAlign = 64

// sharedLayout places a kernel's shared variables in the memory of its block.
type sharedLayout struct {
	offsets  map[*spirv.Value]int
	declared int // the bytes of the source's own variables
	dynamic  int // the offset of dynamic shared memory
}

func layOutShared(u *front.Unit, kernel *spirv.Function) sharedLayout {
	l := sharedLayout{offsets: map[*spirv.Value]int{}}
	var dynamic []*spirv.Value
	align := vectorAlign
	for _, f := range spirv.Reachable(kernel) {
		for v := range f.Insts() {
			for _, arg := range v.Args {
				if _, placed := l.offsets[arg]; placed || !emit.IsShared(arg) {
					continue
				}
				if emit.IsDynamicShared(u, arg) {
					dynamic, align = append(dynamic, arg), max(align, arg.Alignment())
					continue
				}
				size := arg.Type.Elem.Size
				l.offsets[arg] = spirv.AlignUp(l.dynamic, arg.Alignment())
				if size >= vectorAlign {
					l.offsets[arg] = spirv.AlignUp(l.offsets[arg], vectorAlign)
				}
				if l.dynamic = l.offsets[arg] + size; !strings.HasPrefix(arg.Var.Name, emit.ScratchPrefix) {
					l.declared += size
				}
			}
		}
	}
	l.dynamic = spirv.AlignUp(l.dynamic, align)
	for _, v := range dynamic {
		l.offsets[v] = l.dynamic
	}
	return l
}
