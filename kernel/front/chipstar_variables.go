package front

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"hipicd/kernel/spirv"
)

// chipStar replaces each variable x with a holder of its address, and with shadow kernels that its
// runtime launches: one tells x's size and alignment, one fills the holder, one copies in the first
// value. They are straight lines of code, so this file reads them instead.
const (
	chipInfo    = "__chip_var_info_"
	chipBind    = "__chip_var_bind_"
	chipInit    = "__chip_var_init_" // with "all" for x, it serves every variable
	chipReset   = "__chip_reset_non_symbols"
	chipAborted = "__chipspv_abort_called"
	chipHeap    = "__chipspv_device_heap"
	// chipHeapBytes is the size that chipStar's malloc takes its heap to have.
	chipHeapBytes = 1 << 20
)

type chipVariables struct {
	*Unit
	byName   map[string]*spirv.Value
	byHolder map[*spirv.Value]*spirv.Value
	restored map[*spirv.Value]bool
}

// restoreVariables turns the shadow kernels back into variables.
func restoreVariables(u *Unit) chipVariables {
	c := chipVariables{u, map[string]*spirv.Value{}, map[*spirv.Value]*spirv.Value{}, map[*spirv.Value]bool{}}
	c.consume(chipInfo, c.declare)
	c.consume(chipBind, c.bind)
	c.consume(chipInit, c.initialise)
	c.consume(chipReset, func(string, *spirv.Function) {}) // those variables still have their initialisers
	if heap := c.byName[chipHeap]; heap != nil {
		// chipStar's malloc is inlined into its callers, so it stays. A heap without a name takes room only
		// if a kernel uses it.
		heap.Var.Name = ""
		heap.Var.Init = u.NewVariable(spirv.CrossWorkgroup, u.Array(u.I8, chipHeapBytes), spirv.Variable{Align: 16})
	}
	return c
}

// consume removes the kernels whose names have a prefix, and hands each to read.
func (c chipVariables) consume(prefix string, read func(variable string, f *spirv.Function)) {
	c.Kernels = slices.DeleteFunc(c.Kernels, func(k *Kernel) bool {
		name, shadow := strings.CutPrefix(k.Name, prefix)
		if shadow {
			read(name, unwrap(k.Func))
		}
		return shadow
	})
}

func (c chipVariables) declare(name string, info *spirv.Function) {
	var told []uint64 // the size, the alignment, and whether there is an initialiser
	for v := range info.Insts() {
		if v.Op != spirv.OpStore {
			continue
		}
		if n, ok := v.Args[1].Uint(); ok {
			told = append(told, n)
		}
	}
	if len(told) != 3 || told[0] > MaxDataBytes || told[1] > MaxInitBytes || bits.OnesCount64(told[1]) != 1 {
		c.Fail(fmt.Errorf("%w: chipStar's description of the variable %s", spirv.ErrMalformed, Demangle(name)))
		return
	}
	v := c.NewVariable(spirv.CrossWorkgroup, c.Array(c.I8, int(told[0])),
		spirv.Variable{Name: name, Linkage: spirv.Export, Align: int(told[1])})
	c.byName[name], c.restored[v] = v, true
	c.Source.Globals = append(c.Source.Globals, v)
}

func (c chipVariables) bind(name string, f *spirv.Function) {
	for v := range f.Insts() {
		if v.Op != spirv.OpStore || c.byName[name] == nil {
			continue
		}
		if holder := uncast(v.Args[0]); IsData(holder) {
			holder.Var.Name, holder.Var.Init, c.byHolder[holder] = "", c.byName[name], c.byName[name]
		}
	}
}

func (c chipVariables) initialise(name string, f *spirv.Function) {
	if len(f.Params) == 1 && c.byName[name] != nil { // a module without holders
		f.Params[0].ReplaceWith(c.byName[name])
	}
	c.skipHolders(f)
	for v := range f.Insts() {
		if v.Op.IsAccessChain() && v.Args[0].IsGlobal() {
			// In a function a chain counts bytes, and in an initialiser it counts what its base points to.
			v.Args[0] = &spirv.Value{Op: spirv.OpBitcast, Type: v.Type, Args: []*spirv.Value{v.Args[0]}}
		}
		if !v.HasEffect() || v.Op.IsTerminator() {
			continue
		}
		if len(v.Args) < 2 || !c.restored[uncast(v.Args[0])] {
			c.Fail(fmt.Errorf("%w: chipStar's initialiser of %s has a stray %v", spirv.ErrMalformed, Demangle(name), v.Op))
			return
		}
		target, source := uncast(v.Args[0]), uncast(v.Args[1])
		copies := v.Op == spirv.OpCopyMemorySized || v.Op == spirv.OpCopyMemory ||
			v.Op == spirv.OpFunctionCall && strings.HasPrefix(v.Func.Name, "spirv.llvm_memcpy_")
		switch {
		case v.Op == spirv.OpStore:
			target.Var.Init = v.Args[1]
		case copies && IsData(source) && source.Var.Constant:
			target.Var.Init = source.Var.Init
		default:
			target.Var.Init = &spirv.Value{Op: spirv.OpNop, Type: c.I8} // makes the kernels that use it unsupported
		}
	}
}

func (c chipVariables) skipHolders(f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpLoad {
			return v
		}
		if variable := c.byHolder[uncast(v.Args[0])]; variable != nil && spirv.Coercible(variable.Type, v.Type) {
			return b.Coerce(variable, v.Type)
		}
		return v
	})
}

// useDirectly makes a function name the variables themselves. Setting the flag that stands for abort
// becomes a trap, after which emit.StopAfterTraps unwinds in place of chipStar's checks of that
// flag.
func (c chipVariables) useDirectly(f *spirv.Function) {
	c.skipHolders(f)
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		switch {
		case v.Op != spirv.OpLoad && v.Op != spirv.OpStore || uncast(v.Args[0]) != c.byName[chipAborted]:
			return v
		case v.Op == spirv.OpLoad:
			return b.Null(v.Type)
		default:
			b.Call(c.NewFunction("spirv.llvm_trap", c.Void))
			return nil
		}
	})
}
