package ptx

import (
	"cmp"
	"strings"

	"hipicd/kernel/emit"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/warp"
)

const nvvmPrefix = "llvm.nvvm."

// queries maps the device library's questions about the GPU to the intrinsics that answer them.
var queries = map[string]string{
	emit.ClockName:        "nvvm.read.ptx.sreg.clock64",
	emit.WallClockName:    "nvvm.read.ptx.sreg.globaltimer",
	"__hipicd_is_shared":  "nvvm.isspacep.shared",
	"__hipicd_is_private": "nvvm.isspacep.local",
}

// truncations maps the device library's conversions to integers to theirs.
var truncations = map[string]string{
	"__hipicd_truncate_s32_f32": "nvvm.f2i.rz", "__hipicd_truncate_u32_f32": "nvvm.f2ui.rz",
	"__hipicd_truncate_s64_f32": "nvvm.f2ll.rz", "__hipicd_truncate_u64_f32": "nvvm.f2ull.rz",
	"__hipicd_truncate_s32_f64": "nvvm.d2i.rz", "__hipicd_truncate_u32_f64": "nvvm.d2ui.rz",
	"__hipicd_truncate_s64_f64": "nvvm.d2ll.rz", "__hipicd_truncate_u64_f64": "nvvm.d2ull.rz",
}

// callIntrinsic adds a call of one of NVVM's to the graph.
func callIntrinsic(b *spirv.Builder, result *spirv.Type, name string, args ...*spirv.Value) *spirv.Value {
	return b.Call(b.NewFunction(nvvmPrefix+name, result), args...)
}

// intrinsicOf returns the intrinsic that a function with no body stands for, without "llvm.", or "".
func intrinsicOf(f *spirv.Function) string {
	if strings.HasPrefix(f.Name, nvvmPrefix) {
		return strings.TrimPrefix(f.Name, "llvm.")
	}
	return cmp.Or(queries[f.Name], truncations[f.Name], approximations[f.Name])
}

// rejectUnsupported leaves out each kernel that reaches something for which there is no code.
func rejectUnsupported(u *front.Unit) {
	for _, f := range u.Reached() {
		for v := range f.Insts() {
			if v.Op == spirv.OpFunctionCall && (intrinsicOf(v.Func) != "" || warp.KindOf(v) == warp.Fence || v.Calls(warp.RetireName) || v.Calls(moveName)) {
				v.Func.Provided = true
			}
		}
	}
	emit.RejectKernels(u, llvm.Problem)
}
