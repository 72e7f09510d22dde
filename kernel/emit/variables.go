package emit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/front"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// compilerPrefixes start the names of variables that the host never asks for.
var compilerPrefixes = []string{
	front.CompilerPrefix, ".str", "__const.", "__hip_cuid_", "__PRETTY_FUNCTION__.", "__func__.", "__FUNCTION__.",
	"_ZTV", "_ZTT", "_ZTC", "_ZN17__HIP_Coordinates",
}

func hostMayName(v *spirv.Value) bool {
	return v.Var.Name != "" && !slices.ContainsFunc(compilerPrefixes, func(p string) bool { return strings.HasPrefix(v.Var.Name, p) })
}

// PlaceVariables moves the global variables into the program's data, and makes their uses
// offsets from its address.
func PlaceVariables(u *front.Unit) {
	l := dataLayout{Unit: u, initials: map[*spirv.Value]*front.Initial{}}
	pointAtManaged(u)
	for _, v := range u.Source.Globals {
		if front.IsData(v) && hostMayName(v) {
			l.include(v)
		}
	}
	for _, f := range u.Reached() {
		for v := range f.Insts() {
			for _, arg := range v.Args {
				if front.IsData(arg) {
					l.include(arg)
				}
			}
		}
	}
	l.evaluate()
	l.assign()
	useOffsets(u, func(v *spirv.Value) place { return placeOf(l.initials[v]) })
}

// Layout says where a module's variables lie, to the units that its kernels get from a front.Outline.
type Layout struct {
	Data   abi.Data
	places map[spirv.Symbol]place
}

// place is a variable's offset in the program's data, or the reason why it has none.
type place struct {
	offset      int
	unsupported string
}

func placeOf(img *front.Initial) place { return place{img.Offset, img.Unsupported} }

func symbolOf(v *spirv.Value) spirv.Symbol { return spirv.Symbol{Name: v.Var.Name, ID: v.Var.ID} }

// LayOutVariables is the first half of PlaceVariables, for a unit that has a module's variables and none of its kernels.
// It gives room to all that a kernel might use.
func LayOutVariables(u *front.Unit) *Layout {
	l := dataLayout{Unit: u, initials: map[*spirv.Value]*front.Initial{}}
	pointAtManaged(u)
	for _, v := range u.Source.Globals {
		if front.IsData(v) && !strings.HasPrefix(v.Var.Name, front.CompilerPrefix) {
			l.include(v)
		}
	}
	for _, name := range []string{abi.HostcallVariable, abi.StoppedVariable} {
		l.include(u.Variable(name))
	}
	l.evaluate()
	l.assign()
	layout := &Layout{u.Data, map[spirv.Symbol]place{}}
	for v, img := range l.initials {
		layout.places[symbolOf(v)] = placeOf(img)
	}
	return layout
}

// Place is the second half of PlaceVariables, for the unit of a kernel. A nil Layout does both, for a whole module.
func (l *Layout) Place(u *front.Unit) {
	if l == nil {
		PlaceVariables(u)
		return
	}
	useOffsets(u, func(v *spirv.Value) place {
		if p, found := l.places[symbolOf(v)]; found {
			return p
		}
		return place{unsupported: fmt.Sprintf("the variable %s is not defined", front.Demangle(v.Var.Name))}
	})
}

func useOffsets(u *front.Unit, find func(*spirv.Value) place) {
	for _, f := range u.Reached() {
		why := ""
		ssa.Substitute(f, func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if !front.IsData(v) {
				return v
			}
			p := find(v)
			why = cmp.Or(why, p.unsupported)
			return b.Offset(u.DataBase, p.offset)
		})
		if why != "" {
			f.Reject(why)
		}
	}
}

// pointAtManaged points each __managed__ variable at its storage, until the runtime says otherwise.
func pointAtManaged(u *front.Unit) {
	storage := map[string]*spirv.Value{}
	for _, v := range u.Source.Globals {
		if name, ok := strings.CutSuffix(v.Var.Name, abi.ManagedSuffix); ok && front.IsData(v) {
			storage[name] = v
		}
	}
	for _, v := range u.Source.Globals {
		if target := storage[v.Var.Name]; target != nil && v.Type.Elem.IsPointer() {
			v.Var.Init, v.Var.Align = target, max(v.Alignment(), target.Alignment()) // clang loads the pointer as if it were the storage
		}
	}
}

type dataLayout struct {
	*front.Unit
	initials map[*spirv.Value]*front.Initial
	order    []*front.Initial
	filled   int // bytes of initialisers so far
}

func (l *dataLayout) include(v *spirv.Value) {
	if l.initials[v] == nil {
		l.initials[v] = &front.Initial{Variable: v}
		l.order = append(l.order, l.initials[v])
	}
}

// evaluate computes the initialisers, and includes the variables that they point to.
func (l *dataLayout) evaluate() {
	referrers := map[*front.Initial][]*front.Initial{}
	var rejected []*front.Initial
	for i := 0; i < len(l.order); i++ {
		img := l.order[i]
		img.Evaluate(front.MaxInitBytes - l.filled)
		l.filled += len(img.Bytes)
		for _, r := range img.Relocations {
			l.include(r.Target)
			referrers[l.initials[r.Target]] = append(referrers[l.initials[r.Target]], img)
		}
		if img.Unsupported != "" {
			rejected = append(rejected, img)
		}
	}
	for ; len(rejected) > 0; rejected = rejected[1:] {
		for _, img := range referrers[rejected[0]] {
			if img.Unsupported == "" {
				img.Unsupported = rejected[0].Unsupported
				rejected = append(rejected, img)
			}
		}
	}
}

// assign gives each variable its offset. Those that start as zero come last, and the small
// before the large, so that Data.Init is short.
func (l *dataLayout) assign() {
	order := slices.DeleteFunc(l.order, func(img *front.Initial) bool { return img.Unsupported != "" })
	slices.SortStableFunc(order, func(a, b *front.Initial) int {
		return cmp.Or(min(len(b.Bytes), 1)-min(len(a.Bytes), 1), a.Variable.Type.Elem.Size-b.Variable.Type.Elem.Size)
	})
	data := &l.Data
	data.Align = 8
	for _, img := range order {
		v := img.Variable
		align := max(v.Alignment(), 8)
		if l.Checked {
			align = max(align, 16) // so that whether a cast is aligned depends on its offset alone
		}
		img.Offset = spirv.AlignUp(data.Size+l.gapAround(v), align)
		data.Size, data.Align = img.Offset+max(v.Type.Elem.Size, 1)+l.gapAround(v), max(data.Align, align)
		if data.Size > front.MaxDataBytes || len(img.Bytes) > 0 && img.Offset > front.MaxInitBytes {
			l.Fail(fmt.Errorf("%w: its variables are too large", spirv.ErrMalformed))
			return
		}
		if hostMayName(v) || l.Checked {
			data.Variables = append(data.Variables,
				abi.Variable{Name: v.Var.Name, Span: abi.Span{Offset: img.Offset, Size: v.Type.Elem.Size}})
		}
	}
	for _, img := range order {
		for _, r := range img.Relocations {
			img.Put(r.Offset, 8, uint64(l.initials[r.Target].Offset+r.Addend))
			data.Pointers = append(data.Pointers, img.Offset+r.Offset)
		}
		if len(img.Bytes) > 0 {
			data.Init = append(append(data.Init, make([]byte, img.Offset-len(data.Init))...), img.Bytes...)
		}
	}
}

// gapAround gives the bytes on each side of a variable that belong to none, so that a check notices an overrun.
func (l *dataLayout) gapAround(v *spirv.Value) int {
	const least, most = 256, 64 << 10
	if !l.Checked {
		return 0
	}
	return min(max(v.Type.Elem.Size, least), most)
}
