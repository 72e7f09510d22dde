package emit

import (
	"fmt"

	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
)

// RejectKernels marks as unsupported each kernel that reaches a function that was rejected, that has
// no body, or in whose body problem finds something that the device lacks.
func RejectKernels(u *front.Unit, problem func(*spirv.Function) string) {
	why := map[*spirv.Function]string{}
	callers := map[*spirv.Function][]*spirv.Function{}
	var rejected []*spirv.Function
	for _, f := range u.Reached() {
		if why[f] = whyUnsupported(f, problem); why[f] != "" {
			rejected = append(rejected, f)
		}
		for _, callee := range f.Callees() {
			callers[callee] = append(callers[callee], f)
		}
	}
	for ; len(rejected) > 0; rejected = rejected[1:] {
		for _, caller := range callers[rejected[0]] {
			if why[caller] == "" {
				why[caller] = why[rejected[0]]
				rejected = append(rejected, caller)
			}
		}
	}
	for _, k := range u.Live() {
		k.Unsupported = why[k.Func]
	}
}

// whyUnsupported returns why a function cannot run, leaving its callees aside, or "".
func whyUnsupported(f *spirv.Function, problem func(*spirv.Function) string) string {
	switch {
	case f.Unsupported != "":
		return f.Unsupported
	case len(f.Blocks) == 0 && !f.Provided:
		return fmt.Sprintf("the function %s is not supported", front.Demangle(f.Name))
	}
	if what := problem(f); what != "" {
		return fmt.Sprintf("%s, in %s, is not supported", what, front.Demangle(f.Name))
	}
	return ""
}
