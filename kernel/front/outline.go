package front

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
)

// Outline is a module of which no function has been read. It gives a Unit for the module's variables and one for each kernel,
// each in time that depends only on what that reaches. It is safe for concurrent use, and its callers defer RecoverMalformed.
type Outline struct {
	*spirv.Index
	origin
	entries map[string]uint32
	// variables are the program's own. The compiler's include a copy of the command line, and lists of all functions.
	variables  []uint32
	queryTable []uint32
	addressed  func() (map[uint32]bool, error)
}

// NewOutline indexes a module.
func NewOutline(code []byte) (*Outline, error) {
	index, err := spirv.NewIndex(code)
	if err != nil {
		return nil, err
	}
	o := &Outline{Index: index, origin: originOf(code), entries: map[string]uint32{}}
	for _, e := range slices.Backward(index.Entries) {
		o.entries[e.Name] = e.ID
	}
	for _, v := range index.Variables {
		if v.Name == queryTable {
			o.queryTable = append(o.queryTable, v.ID)
		} else if !strings.HasPrefix(v.Name, CompilerPrefix) {
			o.variables = append(o.variables, v.ID)
		}
	}
	o.addressed = sync.OnceValues(o.findAddressed)
	return o, nil
}

// Separable reports whether the module's variables are known without its kernels. In chipStar's modules they are not:
// kernels describe them, and the formats of printf are joined into new ones.
func (o *Outline) Separable() bool {
	return !o.CallsPrintf && !slices.ContainsFunc(slices.Concat(o.Entries, o.Variables), func(s spirv.Symbol) bool {
		return strings.HasPrefix(s.Name, chipPrefix)
	})
}

// BuildVariables runs the front end on the variables, with no kernel.
func (o *Outline) BuildVariables() (*Unit, error) { return o.build(o.part(o.variables...), "", nil) }

// BuildKernel runs the front end on one kernel.
func (o *Outline) BuildKernel(name string) (*Unit, error) {
	id, found := o.entries[name]
	if !found {
		return nil, fmt.Errorf("the module has no kernel %s", name)
	}
	part := o.part(id)
	if !part.CallsPointers {
		return o.build(part, name, nil)
	}
	// The pointer may have come from any kernel or variable.
	addressed, err := o.addressed()
	if err != nil {
		return nil, err
	}
	roots := []uint32{id}
	for function := range addressed {
		roots = append(roots, function)
	}
	return o.build(o.part(roots...), name, addressed)
}

func (o *Outline) part(ids ...uint32) spirv.Part {
	if o.WithVariables {
		return o.DescribedPart(slices.Concat(ids, o.queryTable)...)
	}
	return o.Part(slices.Concat(ids, o.queryTable)...)
}

// findAddressed returns the ids of the functions whose address is taken anywhere in the module.
func (o *Outline) findAddressed() (map[uint32]bool, error) {
	source, err := spirv.NewModule().ReadPart(o.part(slices.Concat(o.variables, o.AddressTakers())...))
	if err != nil {
		return nil, err
	}
	ids := map[uint32]bool{}
	for _, v := range functionPointers(source) {
		ids[v.Func.ID] = true
	}
	return ids, nil
}

func (o *Outline) build(part spirv.Part, kernel string, addressed map[uint32]bool) (*Unit, error) {
	module := spirv.NewModule()
	module.KeepsVariables = o.WithVariables
	source, err := module.ReadPart(part)
	if err != nil {
		return nil, err
	}
	// A part holds other kernels too, if it uses something that they define.
	if i := slices.IndexFunc(source.Entries, func(e spirv.Entry) bool { return e.Name == kernel }); i >= 0 {
		source.Entries = source.Entries[i : i+1]
	} else {
		source.Entries = nil
	}
	u, err := newUnit(module, source, o.origin, addressed)
	if err != nil {
		return nil, err
	}
	return u, ssa.Run(u, Passes...)
}
