package front

import (
	"fmt"
	"iter"
	"maps"
	"strings"

	"hipicd/kernel/devicelib"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// library is the part of the device library that has been read into the module.
type library struct {
	index     map[string]*devicelib.File
	functions map[string]*spirv.Function
	variables map[string]*spirv.Value
}

// load reads the file that defines a name, if there is one.
func (u *Unit) load(name string) {
	file := u.index[name]
	if file == nil || u.functions[name] != nil || u.variables[name] != nil {
		return
	}
	var object *spirv.Object
	code, err := file.Code()
	if err == nil {
		object, err = u.Read(code)
	}
	if err != nil {
		u.Fail(fmt.Errorf("device library: %s: %w", file.Name, err))
		return
	}
	normalise(u, object, false)
	for _, f := range object.Functions {
		if u.index[f.Name] == file {
			u.functions[f.Name] = f
		}
	}
	for _, v := range object.Globals {
		if u.index[v.Var.Name] == file {
			u.variables[v.Var.Name] = v
		}
	}
}

// Function returns a function of the device library. If there is none of that name, it
// returns a declaration, which makes the kernels that call it unsupported.
func (u *Unit) Function(name string) *spirv.Function {
	if u.OwnMaths {
		name = u.ownForm(name)
	}
	if u.load(name); u.functions[name] != nil {
		return u.functions[name]
	}
	return u.NewFunction(name, u.Void)
}

// OwnPrefix starts the names of hipicd's own maths functions.
const OwnPrefix = "__hipicd_own_"

// fastIntrinsics has the own forms of those of HIP's fast intrinsics that clang's header defines as the exact operation, so
// that only their names tell them apart.
var fastIntrinsics = map[string]string{
	"_ZL10__fdividefff": "fdivide_f32", "_ZL6__logff": "fast_log_f32", "_ZL8__log10ff": "fast_log10_f32",
	"_ZL6__powfff": "any_pow_f32", "_ZL6__tanff": "fast_tan_f32",
}

// ownForm returns the name of hipicd's own form of a function if there is one, and else the same name.
func (u *Unit) ownForm(name string) string {
	for _, prefix := range append([]string{"__hipicd_"}, overloadPrefixes...) {
		if operation, found := strings.CutPrefix(name, prefix); found && u.index[OwnPrefix+operation] != nil {
			return OwnPrefix + operation
		}
	}
	return name
}

// Variable returns a variable of the device library, or nil.
func (u *Unit) Variable(name string) *spirv.Value {
	u.load(name)
	return u.variables[name]
}

// link binds a function's imports to the device library, and fits each call to its callee.
func link(u *Unit, f *spirv.Function) {
	ssa.Substitute(f, func(_ *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.IsGlobal() && v.Var.Linkage == spirv.Import {
			if defined := u.Variable(v.Var.Name); defined != nil && defined.Type.Class == v.Type.Class {
				return defined
			}
		}
		return v
	})
	var misfit *spirv.Function
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpFunctionCall {
			return v
		}
		callee := v.Func
		if name := strings.ReplaceAll(callee.Name, ".", "_"); ssa.IsImport(callee) && u.index[name] != nil {
			callee = u.Function(name)
		} else if fast := fastIntrinsics[name]; fast != "" && u.OwnMaths {
			callee = u.Function(OwnPrefix + fast)
		}
		switch {
		case len(callee.Blocks) == 0:
			v.Func = callee
			return v
		case !fits(v, callee):
			misfit = callee
			return v
		case v.Type == u.Void:
			b.Call(callee, v.Args...)
			return nil
		default:
			return b.Coerce(b.Call(callee, v.Args...), v.Type)
		}
	})
	if misfit != nil {
		f.Reject(fmt.Sprintf("a call of %s has types that it does not take", Demangle(misfit.Name)))
	}
}

func fits(call *spirv.Value, f *spirv.Function) bool {
	if len(call.Args) != len(f.Params) {
		return false
	}
	for i, arg := range call.Args {
		if !spirv.Coercible(arg.Type, f.Params[i].Type) {
			return false
		}
	}
	return call.Type.Op == spirv.OpTypeVoid || spirv.Coercible(f.Result, call.Type)
}

// Linked yields the functions of the device library that have been read so far, by name.
func (u *Unit) Linked() iter.Seq2[string, *spirv.Function] { return maps.All(u.functions) }

// Library returns a function of the device library that has been through the front end's passes,
// for a back end to call.
func (u *Unit) Library(name string) *spirv.Function {
	f := u.Function(name)
	if _, done := u.simplified[f]; !done {
		u.prepare(f)
		for _, reached := range spirv.Reachable(f) {
			u.simplify(reached)
		}
	}
	return f
}
