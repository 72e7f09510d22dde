package llvm

import (
	"slices"
	"testing"
)

func TestLiveVariables(t *testing.T) {
	f := new(Module).Define("", Void, "f", []Type{Bool}, "")
	kept, dead, later, forgotten, counter := f.Variable(I32), f.Variable(I32), f.Variable(I32), f.Variable(I32), f.Variable(I32)
	head, end, start := f.NewLabel(), f.NewLabel(), f.Gap()
	for _, v := range []Variable{kept, dead, counter} {
		f.Set(v, Zero(I32))
	}
	f.Get(dead)
	f.Jump(head)
	f.Begin(head)
	f.Forget(forgotten)
	f.Get(counter)
	stop, resume := f.Gap(), f.Gap()
	for _, v := range []Variable{later, forgotten} {
		f.If(f.Params[0], func() { f.Set(v, Zero(I32)) })
		f.If(f.Params[0], func() { f.Get(v) })
	}
	f.Branch(f.Params[0], head, end)
	f.Begin(end)
	f.Get(kept)

	if live := f.Live([]Gap{start, stop}); len(live[0]) > 0 || !slices.Equal(live[1], []Variable{kept, later, counter}) {
		t.Errorf("the live variables are %v", live)
	}
	extents := f.Extents([]Gap{start, resume}, []Gap{stop})
	for i, sets := range [][2]Variable{{kept, later}, {later, kept}} {
		if e := &extents[i]; !slices.Equal(e.Stops, []int{0}) || !e.Sets(sets[0]) || e.Sets(sets[1]) {
			t.Errorf("extent %d is %+v", i, e)
		}
	}
}
