package front

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"slices"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// A portable device has no function pointers. So a function's address is a number, and a call
// through a pointer is a switch over the functions of that type whose address is taken.

// addressed is a function with the number that stands for its address.
type addressed struct {
	fn      *spirv.Function
	address uint64
}

// CompilerPrefix starts the names of the variables in which LLVM keeps its own notes.
const CompilerPrefix = "llvm."

// functionPointers returns the constants that are a function's address, of those that an object's code and variables use.
func functionPointers(source *spirv.Object) (pointers []*spirv.Value) {
	var work []*spirv.Value
	seen := map[*spirv.Value]bool{}
	visit := func(v *spirv.Value) {
		if v != nil && v.Block == nil && (len(v.Args) > 0 || v.Op == spirv.OpConstantFunctionPointerINTEL) && !seen[v] {
			seen[v], work = true, append(work, v)
		}
	}
	for _, v := range source.Globals {
		if !strings.HasPrefix(v.Var.Name, CompilerPrefix) {
			visit(v.Var.Init)
		}
	}
	for _, f := range source.Functions {
		for v := range f.Insts() {
			for _, arg := range v.Args {
				visit(arg)
			}
		}
	}
	for i := 0; i < len(work); i++ {
		for _, arg := range work[i].Args {
			visit(arg)
		}
		if work[i].Op == spirv.OpConstantFunctionPointerINTEL {
			pointers = append(pointers, work[i])
		}
	}
	return pointers
}

// numberFunctions replaces the addresses of functions, in a module that has just been read. It also numbers
// those whose ids are in others. Modules agree on the address of a function with linkage, so an object's virtual
// functions can be called in any module that has them. The parts of one module agree on all addresses.
func numberFunctions(u *Unit, others map[uint32]bool) {
	addresses, taken := map[*spirv.Function]uint64{}, map[uint64]bool{0: true}
	number := func(f *spirv.Function) uint64 {
		if addresses[f] == 0 {
			address := addressOf(f.Name)
			if f.Linkage == spirv.Internal || taken[address] {
				address = addressOf(fmt.Sprint(u.checksum, f.ID))
			}
			addresses[f], taken[address] = address, true
			u.addressed = append(u.addressed, addressed{f, address})
		}
		return addresses[f]
	}
	for _, v := range functionPointers(u.Source) {
		*v = spirv.Value{Op: spirv.OpConvertUToPtr, Type: u.BytePointer(spirv.Generic), Args: []*spirv.Value{u.Const(u.I64, number(v.Func))}}
	}
	for _, f := range u.Source.Functions {
		if others[f.ID] {
			number(f)
		}
	}
}

// addressOf clears the low bits, with which C++ marks a pointer to a virtual member, and the high
// ones, where devices keep the address space of a generic pointer.
func addressOf(name string) uint64 {
	sum := sha256.Sum256([]byte(name))
	return binary.LittleEndian.Uint64(sum[:]) & (1<<56 - 16)
}

// lowerIndirectCalls makes each call through a pointer a call of the switch for its type.
func lowerIndirectCalls(u *Unit) {
	candidates := map[*spirv.Type][]addressed{}
	for _, a := range u.addressed {
		t := u.signature(a.fn.Result, a.fn.Params)
		candidates[t] = append(candidates[t], a)
	}
	switches := map[*spirv.Type]*spirv.Function{}
	for _, f := range u.Source.Functions {
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Op != spirv.OpFunctionPointerCallINTEL {
				return v
			}
			t := u.signature(v.Type, v.Args[1:])
			if switches[t] == nil {
				switches[t] = u.newSwitch(t, candidates[t])
			}
			return b.Coerce(b.Call(switches[t], v.Args...), v.Type)
		})
	}
}

// signature returns a struct of the result and the parameters, with every pointer generic.
func (u *Unit) signature(result *spirv.Type, params []*spirv.Value) *spirv.Type {
	types := []*spirv.Type{result}
	for _, p := range params {
		types = append(types, p.Type)
	}
	for i, t := range types {
		if t.IsPointer() {
			types[i] = u.BytePointer(spirv.Generic)
		}
	}
	return u.Struct(true, types...)
}

// newSwitch returns a function that takes an address, then the arguments for the function there.
func (u *Unit) newSwitch(signature *spirv.Type, candidates []addressed) *spirv.Function {
	f := u.NewFunction("a call through a pointer", signature.Fields[0])
	for _, t := range slices.Concat([]*spirv.Type{u.I64}, signature.Fields[1:]) {
		f.AddParam(t)
	}
	entry, other := f.At(f.AddBlock()), f.At(f.AddBlock())
	u.trap(other, abi.FailureBadCall)
	other.Leave()
	choice := entry.Switch(f.Params[0], other.Block)
	for _, c := range candidates {
		b := f.At(f.AddBlock())
		choice.AddCase(c.address, b.Block)
		if result := b.Call(c.fn, f.Params[1:]...); f.Result == u.Void {
			b.Leave()
		} else {
			b.Emit(spirv.OpReturnValue, u.Void, b.Coerce(result, f.Result))
		}
	}
	return f
}
