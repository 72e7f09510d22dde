package instrument

import (
	"cmp"
	"slices"
	"strings"

	"hipicd/kernel/emit"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// redZone is how much more a kernel's malloc takes, so that no block begins where another ends.
const redZone = 32

// accessChecker checks the accesses of one function.
type accessChecker struct {
	*instrumenter
	*spirv.Builder
	uses
	// places has the location of each pointer to memory as it was before any check.
	places map[*spirv.Value]ssa.Location
	// escaped has the local variables that only the runtime can follow.
	escaped map[*spirv.Value]bool
	needs   map[*spirv.Value]*spirv.Block
	// deferred adds the checks that belong in later blocks.
	deferred []func()
}

func (in *instrumenter) checkAccesses(f *spirv.Function) {
	f.Order()
	c := accessChecker{instrumenter: in, uses: findUses(f), places: map[*spirv.Value]ssa.Location{}, escaped: map[*spirv.Value]bool{}}
	if in.Races {
		c.needs = findNeeds(f)
	}
	pointers := ssa.TracePointers(f)
	for _, local := range f.Locals {
		c.escaped[local] = pointers.Escapes[local.Index]
	}
	for v := range f.Insts() {
		for _, arg := range v.Args {
			if !arg.Type.IsPointer() {
				continue
			}
			at := pointers.At(arg)
			if c.places[arg] = at; at.Root.IsLocal() && (isCopy(v) || c.describe(v).Size > at.Root.Type.Elem.Size) {
				c.escaped[at.Root] = true
			}
		}
	}
	f.Prepend(func(b *spirv.Builder) {
		for _, local := range f.Locals {
			if c.escaped[local] {
				in.call(b, LocalName, b.Const32(c.variableOf(local)), local)
			}
		}
	})
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		c.Builder = b
		return c.check(v)
	})
	for _, add := range c.deferred {
		add()
	}
}

func (c *accessChecker) placeOf(pointer *spirv.Value) ssa.Location {
	return cmp.Or(c.places[pointer], ssa.Location{Root: pointer})
}

func isCopy(v *spirv.Value) bool { return v.Op == spirv.OpCopyMemorySized || v.Calls(ssa.MemsetName) }

// variableOf returns 0 for a root that is no variable of the thread or the block.
func (c *accessChecker) variableOf(root *spirv.Value) int {
	if c.variables[root] == 0 && (root.IsLocal() || c.isArgument(root)) {
		c.addVariable(root, Variable{Size: root.Type.Elem.Size, Stride: emit.LaneBytes(root)})
	}
	return c.variables[root]
}

func (c *accessChecker) isArgument(root *spirv.Value) bool {
	return root.Op == spirv.OpFunctionParameter && root.Var.ByVal && slices.Contains(c.kernel.Params, root)
}

// check is a visitor for Function.Rewrite.
func (c *accessChecker) check(v *spirv.Value) *spirv.Value {
	switch {
	case isCopy(v):
		c.checkCopy(v)
	case v.Calls("__ockl_dm_alloc"):
		size := v.Args[0]
		isOrdinary := c.Emit(spirv.OpSGreaterThan, c.Bool, size, c.Const64(0))
		v.Args[0] = c.Emit(spirv.OpSelect, c.I64, isOrdinary, c.Emit(spirv.OpIAdd, c.I64, size, c.Const64(redZone)), size)
		c.Append(v)
		c.call(c.Builder, MallocName, c.addSite(c.Builder, Site{Function: "malloc"}), v, size)
		return nil
	case v.Calls("__ockl_dm_dealloc"):
		c.call(c.Builder, FreeName, c.addSite(c.Builder, Site{Function: "free"}), v.Args[0])
	default:
		if site := c.describe(v); site.Size > 0 {
			return c.checkAccess(v, site)
		}
	}
	return v
}

func (c *accessChecker) checkCopy(v *spirv.Value) {
	isFill := v.Op != spirv.OpCopyMemorySized
	side := func(pointer *spirv.Value, s Site) *spirv.Value {
		if root := c.placeOf(pointer).Root; !c.isArgument(root) {
			s.Variable, s.Align = c.variableOf(root), v.Access().Align
		}
		s.Align = max(s.Align, 1)
		return c.addSite(c.Builder, s)
	}
	site, source := side(v.Args[0], Site{Writes: true, Updates: isFill}), c.Const64(0)
	if !isFill {
		side(v.Args[1], Site{Reads: true})
		source = c.Coerce(v.Args[1], c.I64)
	}
	c.checks[v] = c.call(c.Builder, CopyName, site, c.Coerce(v.Args[0], c.I64), c.Coerce(v.Args[2], c.I64), source)
}

// pointerOf returns the address that the source gave an access.
func pointerOf(v *spirv.Value) *spirv.Value {
	switch {
	case v.Op == spirv.OpExtInst:
		return v.Args[len(v.Args)-1]
	case ssa.IsDecorated(v, spirv.Widened) && v.Args[0].Op.IsAccessChain():
		return v.Args[0].Args[0]
	default:
		return v.Args[0]
	}
}

func (c *accessChecker) checkAccess(v *spirv.Value, site Site) *spirv.Value {
	pointer := pointerOf(v)
	at := c.placeOf(pointer)
	root := at.Root
	if root.IsGlobal() && (root.Type.Class == spirv.UniformConstant || strings.HasPrefix(root.Var.Name, emit.ScratchPrefix)) {
		return v // the device library's own
	}
	site.Variable = c.variableOf(root)
	if root.IsLocal() && !c.escaped[root] || c.isArgument(root) && v.Op == spirv.OpLoad {
		return c.checkPrivate(v, site, at)
	}
	if c.isArgument(root) {
		site.Variable = 0
	}
	isRight := site.Variable > 0 && !c.Variables[site.Variable-1].Dynamic && c.isWithin(site, at)
	if need := c.needs[v]; need != nil && !site.Atomic && !root.IsLocal() {
		c.checkRacesIn(need, v, site)
		site.Part = AllButRaces
	}
	if !isRight || c.Uninitialised || c.Races && !root.IsLocal() {
		c.checks[v] = c.call(c.Builder, AccessName, c.addSite(c.Builder, site), pointer, c.Const32(0))
	}
	return v
}

func (c *accessChecker) checkRacesIn(block *spirv.Block, load *spirv.Value, site Site) {
	site.Part, site.Align = OnlyRaces, 1
	f, number := c.Func, c.addSite(c.Builder, site)
	c.deferred = append(c.deferred, func() {
		f.AfterPhis(block, func(b *spirv.Builder) {
			b.Pos = load.Pos
			c.call(b, AccessName, number, load.Args[0], b.Const32(0))
		})
	})
}

func (c *accessChecker) isWithin(site Site, at ssa.Location) bool {
	return at.Exact && at.Offset >= 0 && at.Offset+site.Size <= c.Variables[site.Variable-1].Size && at.Offset%site.Align == 0
}

// checkPrivate leaves a variable free to live in registers. An access that strays goes to some spare bytes after it.
func (c *accessChecker) checkPrivate(v *spirv.Value, site Site, at ssa.Location) *spirv.Value {
	root, size := at.Root, c.Variables[site.Variable-1].Size
	if !root.IsLocal() { // the source's access was to a copy, which may have been better aligned
		site.Align = min(site.Align, root.Alignment())
	}
	if c.isWithin(site, at) {
		c.checks[v] = c.call(c.Builder, PrivateName, c.addSite(c.Builder, site), c.Const64(at.Offset), c.Const32(0), c.ConstBool(false))
		return v
	}
	const widest = 8
	spare := 0 // an argument is only read
	if root.IsLocal() {
		spare = spirv.AlignUp(size, widest)
		root.Var.Align, root.Type = root.Alignment(), c.Pointer(spirv.Private, c.Array(c.I8, spare+widest))
	}
	offset := ssa.OffsetFromRoot(c.Builder, v.Args[0])
	strays := c.Emit(spirv.OpUGreaterThan, c.Bool, offset, c.Const64(max(size-site.Size, 0)))
	misaligned := c.Emit(spirv.OpINotEqual, c.Bool, c.Emit(spirv.OpBitwiseAnd, c.I64, offset, c.Const64(site.Align-1)), c.Const64(0))
	c.checks[v] = c.call(c.Builder, PrivateName, c.addSite(c.Builder, site), offset, c.Const32(0), c.Emit(spirv.OpLogicalOr, c.Bool, strays, misaligned))
	v.Args[0] = c.Advance(root, c.Emit(spirv.OpSelect, c.I64, strays, c.Const64(spare), offset))
	if v.Op == spirv.OpStore {
		return v
	}
	load := c.Append(new(*v))
	c.checks[load] = c.checks[v]
	return c.Emit(spirv.OpSelect, v.Type, strays, c.Null(v.Type), load)
}
