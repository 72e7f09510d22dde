package emit

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

const (
	// maxInitBytes bounds the variables that do not start as zero.
	maxInitBytes = 1 << 30
	// maxDataBytes bounds all variables.
	maxDataBytes = 1 << 46
	// managedSuffix marks the storage of a __managed__ variable. The variable of the plain
	// name is the pointer through which kernels reach it.
	managedSuffix = ".managed"
)

// compilerPrefixes start the names of variables that the host never asks for.
var compilerPrefixes = []string{
	"llvm.", ".str", "__const.", "__hip_cuid_", "__PRETTY_FUNCTION__.", "__func__.", "__FUNCTION__.",
	"_ZTV", "_ZTT", "_ZTC", "_ZN17__HIP_Coordinates",
}

func hostMayName(v *spirv.Value) bool {
	return v.Var.Name != "" && !slices.ContainsFunc(compilerPrefixes, func(p string) bool { return strings.HasPrefix(v.Var.Name, p) })
}

func isData(v *spirv.Value) bool { return v.IsGlobal() && v.Type.Class == spirv.CrossWorkgroup }

// placeVariables moves the global variables into the program's data, and makes their uses
// offsets from its address.
func placeVariables(u *unit) {
	l := dataLayout{unit: u, images: map[*spirv.Value]*image{}}
	pointAtManaged(u)
	for _, v := range u.source.Globals {
		if isData(v) && hostMayName(v) {
			l.include(v)
		}
	}
	functions := u.reached()
	for _, f := range functions {
		for v := range f.Insts() {
			for _, arg := range v.Args {
				if isData(arg) {
					l.include(arg)
				}
			}
		}
	}
	l.close()
	l.assign()
	for _, f := range functions {
		why := ""
		substitute(f, func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if !isData(v) {
				return v
			}
			why = cmp.Or(why, l.images[v].unsupported)
			return b.Offset(u.dataBase, l.images[v].offset)
		})
		if why != "" {
			f.Reject(why)
		}
	}
}

// pointAtManaged points each __managed__ variable at its storage, until the runtime says otherwise.
func pointAtManaged(u *unit) {
	storage := map[string]*spirv.Value{}
	for _, v := range u.source.Globals {
		if name, ok := strings.CutSuffix(v.Var.Name, managedSuffix); ok && isData(v) {
			storage[name] = v
		}
	}
	for _, v := range u.source.Globals {
		if target := storage[v.Var.Name]; target != nil && v.Type.Elem.IsPointer() {
			v.Var.Init = target
		}
	}
}

type dataLayout struct {
	*unit
	images map[*spirv.Value]*image
	order  []*image
	filled int // bytes of initialisers so far
}

func (l *dataLayout) include(v *spirv.Value) {
	if l.images[v] == nil {
		l.images[v] = &image{variable: v}
		l.order = append(l.order, l.images[v])
	}
}

// close evaluates the initialisers, and includes the variables that they point to.
func (l *dataLayout) close() {
	referrers := map[*image][]*image{}
	var spoilt []*image
	for i := 0; i < len(l.order); i++ {
		img := l.order[i]
		img.evaluate(maxInitBytes - l.filled)
		l.filled += len(img.bytes)
		for _, r := range img.pointers {
			l.include(r.target)
			referrers[l.images[r.target]] = append(referrers[l.images[r.target]], img)
		}
		if img.unsupported != "" {
			spoilt = append(spoilt, img)
		}
	}
	for ; len(spoilt) > 0; spoilt = spoilt[1:] {
		for _, img := range referrers[spoilt[0]] {
			if img.unsupported == "" {
				img.unsupported = spoilt[0].unsupported
				spoilt = append(spoilt, img)
			}
		}
	}
}

// assign gives each variable its offset. Those that start as zero come last, and the small
// before the large, so that Data.Init is short.
func (l *dataLayout) assign() {
	order := slices.DeleteFunc(l.order, func(img *image) bool { return img.unsupported != "" })
	slices.SortStableFunc(order, func(a, b *image) int {
		return cmp.Or(min(len(b.bytes), 1)-min(len(a.bytes), 1), a.variable.Type.Elem.Size-b.variable.Type.Elem.Size)
	})
	data := &l.data
	data.Align = 8
	for _, img := range order {
		v := img.variable
		align := max(v.Alignment(), 8)
		img.offset = spirv.AlignUp(data.Size, align)
		data.Size, data.Align = img.offset+max(v.Type.Elem.Size, 1), max(data.Align, align)
		if data.Size > maxDataBytes || len(img.bytes) > 0 && img.offset > maxInitBytes {
			l.fail(fmt.Errorf("%w: its variables are too large", spirv.ErrMalformed))
			return
		}
		if hostMayName(v) {
			data.Variables = append(data.Variables,
				abi.Variable{Name: v.Var.Name, Span: abi.Span{Offset: img.offset, Size: v.Type.Elem.Size}})
		}
	}
	for _, img := range order {
		for _, r := range img.pointers {
			img.put(r.offset, 8, uint64(l.images[r.target].offset+r.addend))
			data.Pointers = append(data.Pointers, img.offset+r.offset)
		}
		if len(img.bytes) > 0 {
			data.Init = append(append(data.Init, make([]byte, img.offset-len(data.Init))...), img.bytes...)
		}
	}
}
