package cpu

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"unsafe"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// The version of a kernel for stepping runs no line that no lane has come to. Each warp has a frame of its own, and waits at a
// barrier in an ordinary call, so that a debugger stays with it. Each variable of the source is kept in memory for all lanes.

// generateWithVariables returns nil if the kernel, with its variables kept, is not the one that the runtime has been told of.
// That takes code which only an unused variable keeps alive, and which is unsupported or needs more from the runtime.
func (c Compiler) generateWithVariables(program []byte, r Request, told abi.Kernel) (code *Code) {
	s := c.settings(program)
	s.variables = true
	_ = modules.WithKernel(program[stackWord:], s, r.Entry, func(u *front.Unit, k *front.Kernel) (err error) {
		if told.PrivateBytes, told.ReadOnly = k.PrivateBytes, k.ReadOnly; reflect.DeepEqual(told, k.Kernel) {
			if code, err = generate(u, k, r, c); err != nil {
				code = nil
			}
		}
		return nil
	})
	return code
}

// steppingPasses leaves out of kernelPasses those that run or move code away from its line.
func steppingPasses() []ssa.Pass[*program] {
	return slices.DeleteFunc(slices.Clone(kernelPasses), func(pass ssa.Pass[*program]) bool {
		return pass.Name == "flattenBranches" || pass.Name == "reuseLoads"
	})
}

// shown is memory that every frame of a function shows under a name.
type shown struct {
	name, expression string
	typ              string
	address          llvm.Value
}

// showVariables describes the variables of a function that has begun, and adds HIP's built-in ones.
func (e *emitter) showVariables(addresses map[*spirv.Value]llvm.Value) {
	if !e.Stepping || e.locator == nil || e.serial {
		return
	}
	uniform, taken := e.uniformParameters(), map[string]bool{}
	for _, local := range e.function.Locals {
		source := local.Var.Source
		if source == nil {
			continue
		}
		typ := e.debug.sourceType(source.Type).String()
		if !uniform[local] {
			typ = arrayOf(e.debug.padded(source.Type, local.Type.Elem.Size, e.laneBytes(local)), abi.WarpSize)
		}
		e.locator.declare(source.Pos, source.Parameter, shown{name: source.Name, typ: typ, address: addresses[local]})
		taken[source.Name] = true
	}
	everywhere := slices.DeleteFunc(slices.Concat(e.builtInVariables(), e.sharedVariables()), func(s shown) bool { return taken[s.name] })
	// A debugger does not look from an inlined function into its caller.
	done := map[spirv.Position]bool{}
	for v := range e.function.Insts() {
		for at := v.Pos.InUserCode(); at != nil; at = at.InlinedAt {
			frame := spirv.Position{File: at.Func.File, Line: at.Func.Line, Func: at.Func, InlinedAt: at.InlinedAt}
			if !done[frame] {
				done[frame] = true
				for _, s := range everywhere {
					e.locator.declare(&frame, 0, s)
				}
			}
		}
	}
}

func (l *locator) declare(at *spirv.Position, parameter int, s shown) {
	scope, _ := l.scopeOf(at)
	// Each copy of an inlined function has the same variables, and LLVM makes one of equal nodes.
	variable := l.AddNode("!DILocalVariable(name: %s, arg: %d, scope: %v, file: %s, line: %d, type: %s)",
		llvm.Quote(s.name), parameter, scope, llvm.File(at.File), at.Line, s.typ)
	l.function.Declare(s.address, variable, s.expression, l.location(at))
}

// uniformParameters finds the parameters of the kernel itself that it only ever sets in all lanes, and to one value.
func (e *emitter) uniformParameters() map[*spirv.Value]bool {
	found := map[*spirv.Value]bool{}
	for _, local := range e.function.Locals {
		source := local.Var.Source
		found[local] = e.function == e.kernel && source != nil && source.Parameter > 0 && source.Pos.InlinedAt == nil
	}
	for v := range e.function.Insts() {
		for i, arg := range v.Args {
			reads := v.Op == spirv.OpLoad || v.Op == spirv.OpCopyMemorySized && i == 1 || ssa.DerivesPointer(v) && i == 0
			if root := ssa.RootOf(arg); found[root] && !reads {
				found[root] = i == 0 && e.writesUniformly(v)
			}
		}
	}
	return found
}

func (e *emitter) writesUniformly(v *spirv.Value) bool {
	if v.Op != spirv.OpStore && v.Op != spirv.OpCopyMemorySized || len(e.nodes[e.ofBlock[v.Block.Index]].waiting) > 0 {
		return false
	}
	differs := func(arg *spirv.Value) bool { return e.at(arg, v.Block).kind != uniform }
	for pointer := v.Args[0]; ssa.DerivesPointer(pointer); pointer = pointer.Args[0] {
		if slices.ContainsFunc(pointer.Args[1:], differs) {
			return false
		}
	}
	return !slices.ContainsFunc(v.Args[1:], differs)
}

const unsignedType = `!DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)`

// builtInVariables stores what HIP tells a thread of its place.
func (e *emitter) builtInVariables() []shown {
	triple := func(name string, valueOf func(axis int) llvm.Value) shown {
		values := []llvm.Value{valueOf(0), valueOf(1), valueOf(2)}
		size, typ := values[0].Type.Size(), unsignedType
		if values[0].Type.Lanes > 0 {
			typ = arrayOf(typ, abi.WarpSize)
		}
		address, members := e.Bytes(3*size, 4), []string{}
		for axis, v := range values {
			e.Store(e.Offset(address, axis*size), v, 4)
			members = append(members, fmt.Sprintf(`!DIDerivedType(tag: DW_TAG_member, name: "%c", baseType: %s, offset: %d)`, "xyz"[axis], typ, 8*axis*size))
		}
		return shown{name: name, typ: structOf(3*size, members...), address: address}
	}
	ofLaunch := func(offset uintptr) func(int) llvm.Value {
		return func(axis int) llvm.Value { return launchField(e.Function, e.launch, offset, axis) }
	}
	threads := e.Binary("add", e.Splat(e.thread, abi.WarpSize), laneIndex)
	width, height := e.Splat(ofLaunch(unsafe.Offsetof(Launch{}.Block))(0), abi.WarpSize), e.Splat(ofLaunch(unsafe.Offsetof(Launch{}.Block))(1), abi.WarpSize)
	rows := e.Binary("udiv", threads, width)
	thread := []llvm.Value{e.Binary("urem", threads, width), e.Binary("urem", rows, height), e.Binary("udiv", rows, height)}
	e.activeLanes = e.Bytes(4, 4)
	return []shown{
		triple("threadIdx", func(axis int) llvm.Value { return thread[axis] }),
		triple("blockIdx", func(axis int) llvm.Value { return e.blockID[axis] }),
		triple("blockDim", ofLaunch(unsafe.Offsetof(Launch{}.Block))),
		triple("gridDim", ofLaunch(unsafe.Offsetof(Launch{}.Grid))),
		{name: "__activemask", typ: unsignedType, address: e.activeLanes},
	}
}

// showMask keeps __activemask current, ahead of a block's first line.
func (e *emitter) showMask() {
	if e.activeLanes != (llvm.Value{}) {
		e.Store(e.activeLanes, e.bits(e.mask), 4)
	}
}

// sharedVariables describes those of the kernel that a name alone tells apart.
func (e *emitter) sharedVariables() (all []shown) {
	base, named := e.Bytes(8, 8), map[string][]*spirv.Value{}
	e.Store(base, e.shared, 8)
	for v := range e.memory.offsets {
		if source := v.Var.Source; source != nil {
			named[source.Name] = append(named[source.Name], v)
		}
	}
	for _, name := range slices.Sorted(maps.Keys(named)) {
		if v := named[name][0]; len(named[name]) == 1 {
			all = append(all, shown{name, fmt.Sprint("DW_OP_deref, DW_OP_plus_uconst, ", e.memory.offsets[v]), e.debug.sourceType(v.Var.Source.Type).String(), base})
		}
	}
	return all
}

func arrayOf(element string, length int) string {
	return fmt.Sprintf("!DICompositeType(tag: DW_TAG_array_type, baseType: %s, elements: !{!DISubrange(count: %d)})", element, length)
}

func structOf(bytes int, members ...string) string {
	return fmt.Sprintf("!DICompositeType(tag: DW_TAG_structure_type, size: %d, elements: !{%s})", 8*bytes, strings.Join(members, ", "))
}

// padded returns a type whose size is the distance between lanes, which alignas may have made larger.
func (d *debugInfo) padded(t *spirv.SourceType, size, stride int) string {
	if stride == size {
		return d.sourceType(t).String()
	}
	return structOf(stride, fmt.Sprintf(`!DIDerivedType(tag: DW_TAG_member, name: "value", baseType: %v)`, d.sourceType(t)))
}

var encodings = map[spirv.SourceKind]string{
	spirv.SourceBool: "boolean", spirv.SourceFloat: "float", spirv.SourceSigned: "signed", spirv.SourceUnsigned: "unsigned",
	spirv.SourceSignedChar: "signed_char", spirv.SourceUnsignedChar: "unsigned_char",
}

func (d *debugInfo) sourceType(t *spirv.SourceType) llvm.Node {
	if t != nil && d.types[t] == 0 {
		d.types[t] = d.NewNode()
		d.DefineNode(d.types[t], "%s", d.spellType(t))
	}
	return d.types[t]
}

func (d *debugInfo) spellType(t *spirv.SourceType) string {
	name, elem := llvm.Quote(t.Name), d.sourceType(t.Elem)
	switch t.Kind {
	case spirv.SourcePointer:
		return fmt.Sprintf("!DIDerivedType(tag: DW_TAG_pointer_type, baseType: %v, size: 64)", elem)
	case spirv.SourceReference:
		return fmt.Sprintf("!DIDerivedType(tag: DW_TAG_reference_type, baseType: %v, size: 64)", elem)
	case spirv.SourceTypedef:
		return fmt.Sprintf("!DIDerivedType(tag: DW_TAG_typedef, name: %s, baseType: %v)", name, elem)
	case spirv.SourceArray:
		return arrayOf(elem.String(), t.Len)
	case spirv.SourceEnum, spirv.SourceStruct, spirv.SourceUnion:
		tag := map[spirv.SourceKind]string{spirv.SourceEnum: "enumeration", spirv.SourceStruct: "structure", spirv.SourceUnion: "union"}[t.Kind]
		if t.Bits == 0 {
			return fmt.Sprintf("distinct !DICompositeType(tag: DW_TAG_%s_type, name: %s, flags: DIFlagFwdDecl)", tag, name)
		}
		members := make([]string, len(t.Members))
		for i, m := range t.Members {
			members[i] = d.spellMember(m)
		}
		return fmt.Sprintf("distinct !DICompositeType(tag: DW_TAG_%s_type, name: %s, baseType: %v, size: %d, elements: !{%s})",
			tag, name, elem, t.Bits, strings.Join(members, ", "))
	default:
		return fmt.Sprintf("!DIBasicType(name: %s, size: %d, encoding: DW_ATE_%s)", name, t.Bits, encodings[t.Kind])
	}
}

func (d *debugInfo) spellMember(m spirv.SourceMember) string {
	if m.Type == nil {
		return fmt.Sprintf("!DIEnumerator(name: %s, value: %d)", llvm.Quote(m.Name), m.Value)
	}
	tag, flags := "member", "0"
	if m.IsBase {
		tag = "inheritance"
	} else if m.IsBitField {
		flags = "DIFlagBitField"
	}
	return fmt.Sprintf("!DIDerivedType(tag: DW_TAG_%s, name: %s, baseType: %v, size: %d, offset: %d, flags: %s)",
		tag, llvm.Quote(m.Name), d.sourceType(m.Type), m.Bits, m.Offset, flags)
}
