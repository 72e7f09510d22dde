package front

import (
	"cmp"
	"regexp"
	"strings"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// overloaded matches the name of an OCML function or an LLVM intrinsic that ends in its types.
var overloaded = regexp.MustCompile(`^(?:__ocml_|__llvm_|spirv\.llvm_)(\w+?)(?:_(?:v\d+|2)?(?:bf|f|i)\d+)+$`)

// overloadPrefixes start the names that the device library gives them.
var overloadPrefixes = []string{"__ocml_", "__llvm_"}

// synonyms gives the device library's word for an operation that has several.
var synonyms = map[string]string{
	"maxnum": "fmax", "minnum": "fmin", "maximumnum": "fmax", "minimumnum": "fmin",
	"nearbyint": "rint", "roundeven": "rint", "llrint": "lrint", "llround": "lround",
	"powi": "pown", "scalbn": "ldexp", "fmuladd": "fma",
	"amdgcn_class": "is_fpclass", "amdgcn_exp2": "native_exp2", "amdgcn_log": "native_log2",
	"amdgcn_ldexp": "ldexp", "amdgcn_rsq": "rsqrt", "amdgcn_sqrt": "sqrt",
}

// lowerIntrinsics rewrites arithmetic that is overloaded on its type as calls of the device library,
// which defines it for scalars: vectors go lane by lane, and 16-bit floats through float.
func lowerIntrinsics(u *Unit, f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		name := u.operation(v)
		if name == "" {
			return v
		}
		t := v.Args[0].Type.Scalar()
		callee := u.overload(name, t)
		widen := callee == nil && IsNarrowFloat(t)
		if widen {
			callee = u.overload(name, u.F32)
		}
		c := scalarCall{b, callee, widen}
		if callee == nil || !c.fits(v) {
			return v
		}
		return c.emit(v.Type, v.Args)
	})
}

// operation returns the name, without types, of what an instruction may ask of the library, or "".
func (u *Unit) operation(v *spirv.Value) string {
	switch {
	case v.Op == spirv.OpFRem:
		return "fmod"
	case v.Op == spirv.OpBitReverse:
		return "bitreverse"
	case v.Op != spirv.OpFunctionCall || len(v.Args) == 0 || u.index[v.Func.Name] != nil:
		return ""
	}
	name := v.Func.Name
	// The bodies that come with these are wrong: a funnel shift for a count of 0, and the other's flag.
	if !ssa.IsImport(v.Func) && !strings.HasPrefix(name, "spirv.llvm_fsh") && !strings.HasPrefix(name, "spirv.llvm_umul_with_overflow") {
		return ""
	}
	if match := overloaded.FindStringSubmatch(name); match != nil {
		name = match[1]
	} else if v.Args[0].Type == u.F32 {
		// A built-in that has no intrinsic, such as __builtin_cbrtf, calls libm by name.
		name = strings.TrimSuffix(name, "f")
	}
	return cmp.Or(synonyms[name], name)
}

// overload returns the library's function for an operation whose first operand is a t, or nil.
func (u *Unit) overload(operation string, t *spirv.Type) *spirv.Function {
	for _, prefix := range overloadPrefixes {
		if name := prefix + operation + "_" + t.String(); u.index[name] != nil {
			return u.Function(name)
		}
	}
	return nil
}

// scalarCall applies a function of scalars. Where the caller expects a pair, the function returns
// the first member and stores the second through its last parameter, as an int unless it is a float.
type scalarCall struct {
	*spirv.Builder
	callee *spirv.Function
	widen  bool // 16-bit floats become floats
}

func (c scalarCall) working(t *spirv.Type) *spirv.Type {
	if t = t.Scalar(); c.widen && IsNarrowFloat(t) {
		return c.F32
	}
	return t
}

func (c scalarCall) fits(call *spirv.Value) bool {
	result, params := call.Type, c.callee.Params
	if result.Op == spirv.OpTypeStruct {
		if len(result.Fields) != 2 || len(params) == 0 || !params[len(params)-1].Type.IsPointer() || result.Fields[1].Members() > 0 {
			return false
		}
		result, params = result.Fields[0], params[:len(params)-1]
		if result.Members() > 0 {
			return false
		}
	}
	if len(params) != len(call.Args) || !spirv.Coercible(c.callee.Result, c.working(result)) {
		return false
	}
	for i, arg := range call.Args {
		if arg.Type.Members() > 0 && arg.Type.Members() != result.Members() || !spirv.Coercible(c.working(arg.Type), params[i].Type) {
			return false
		}
	}
	return true
}

func (c scalarCall) emit(t *spirv.Type, args []*spirv.Value) *spirv.Value {
	switch t.Op {
	case spirv.OpTypeVector:
		lanes := make([]*spirv.Value, t.Len)
		for i := range lanes {
			lanes[i] = c.result(c.Call(c.callee, c.lane(args, i)...), t.Elem)
		}
		return c.Construct(t, lanes...)
	case spirv.OpTypeStruct:
		stored := c.I32
		if t.Fields[1].Op == spirv.OpTypeFloat {
			stored = c.working(t.Fields[1])
		}
		out := c.Func.AddLocal(stored, 0)
		first := c.Call(c.callee, append(c.lane(args, 0), out)...)
		return c.Construct(t, c.result(first, t.Fields[0]), c.result(c.Load(stored, out, spirv.Access{}), t.Fields[1]))
	default:
		return c.result(c.Call(c.callee, c.lane(args, 0)...), t)
	}
}

// lane returns the arguments for one lane. Those that are not vectors serve every lane.
func (c scalarCall) lane(args []*spirv.Value, lane int) []*spirv.Value {
	scalars := make([]*spirv.Value, len(args))
	for i, arg := range args {
		if arg.Type.Op == spirv.OpTypeVector {
			arg = c.Extract(arg, lane)
		}
		switch want := c.callee.Params[i].Type; {
		case c.widen && IsNarrowFloat(arg.Type):
			arg = c.Emit(spirv.OpFConvert, c.F32, arg)
		case arg.Type.Op == spirv.OpTypeInt && want.Op == spirv.OpTypeInt && arg.Type != want:
			arg = c.Emit(spirv.OpSConvert, want, arg) // an exponent
		}
		scalars[i] = arg
	}
	return scalars
}

func (c scalarCall) result(v *spirv.Value, t *spirv.Type) *spirv.Value {
	if c.widen && IsNarrowFloat(t) {
		return c.Emit(spirv.OpFConvert, t, c.Coerce(v, c.F32))
	}
	return c.Coerce(v, t)
}

// IsNarrowFloat reports whether t is half or bfloat16.
func IsNarrowFloat(t *spirv.Type) bool { return t.Op == spirv.OpTypeFloat && t.Bits == 16 }
