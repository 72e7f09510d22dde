package spirv

import (
	"slices"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// helpers adds calls of the device library's functions to one function, and inlines them afterwards.
type helpers struct {
	*front.Unit
	called []*spirv.Function
}

func (h *helpers) call(b *spirv.Builder, name string, args ...*spirv.Value) *spirv.Value {
	helper := h.Library(name)
	if !slices.Contains(h.called, helper) {
		h.called = append(h.called, helper)
	}
	return b.Call(helper, args...)
}

func (h *helpers) inline(f *spirv.Function) {
	ssa.Inline(f, func(call *spirv.Value) bool { return slices.Contains(h.called, call.Func) })
	ssa.SimplifyCFG(f)
}
