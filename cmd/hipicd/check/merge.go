package check

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"hipicd/internal/findings"
)

// identity is the same for the findings that are reported as one.
type identity struct {
	first, second findings.Location // in order. Only a race has two.
	kind          findings.Kind
	call          string
	// These tell findings apart where lines are missing.
	function, subject string
}

func identify(f *findings.Finding) identity {
	id := identity{first: f.Location, second: f.Location, kind: f.Kind, call: f.Call}
	if f.Other != nil {
		if id.second = f.Other.Location; compareLocations(id.first, id.second) > 0 {
			id.first, id.second = id.second, id.first
		}
	}
	if id.first.Line > 0 && id.second.Line > 0 {
		return id
	}
	id.function = f.Kernel
	if len(f.Stack) > 0 {
		id.function = cmp.Or(f.Stack[0].Function, fmt.Sprint(f.Stack[0]))
	}
	switch m := f.Memory; {
	case f.Lanes != nil:
		id.subject = f.Lanes.Function
	case m == nil:
	case len(m.Made) > 0 || m.Dynamic:
		id.subject = fmt.Sprint(m.Space, m.Made) // its size may differ each time
	default:
		id.subject = fmt.Sprint(m.Space, m.Name, m.Size)
	}
	return id
}

func (a identity) compare(b identity) int {
	return cmp.Or(compareLocations(a.first, b.first), cmp.Compare(a.kind, b.kind), compareLocations(a.second, b.second),
		cmp.Compare(a.call, b.call), cmp.Compare(a.function, b.function), cmp.Compare(a.subject, b.subject))
}

func compareLocations(a, b findings.Location) int {
	return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
}

// merge returns one finding for each identity, with the count of all. The result does not depend on their order.
func merge(all []findings.Finding) (merged []findings.Finding) {
	groups := map[identity][]findings.Finding{}
	for _, f := range all {
		id := identify(&f)
		groups[id] = append(groups[id], f)
	}
	for _, id := range slices.SortedFunc(maps.Keys(groups), identity.compare) {
		shown := slices.MinFunc(groups[id], compareExamples)
		shown.Count = 0
		for _, f := range groups[id] {
			shown.Count += f.Count
		}
		merged = append(merged, shown)
	}
	return merged
}

// compareExamples puts first the finding that is to be shown: a write, and that of the earliest thread.
func compareExamples(a, b findings.Finding) int {
	if order := cmp.Or(cmp.Compare(reads(a.Type), reads(b.Type)), cmp.Compare(a.Kernel, b.Kernel),
		slices.Compare(position(&a.Access), position(&b.Access))); order != 0 {
		return order
	}
	a.Count, b.Count = 0, 0
	return cmp.Compare(printer{}.finding(&a), printer{}.finding(&b))
}

func reads(access findings.AccessType) int {
	if access == findings.Write || access == findings.AtomicWrite {
		return 0
	}
	return 1
}

func position(a *findings.Access) []uint32 {
	return []uint32{a.Block[2], a.Block[1], a.Block[0], a.Thread[2], a.Thread[1], a.Thread[0]}
}
