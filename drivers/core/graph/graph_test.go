package graph_test

import (
	"errors"
	"testing"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/core/stream"
	"hipicd/kernel/abi" // capture returns an exec of the work that issue gives a stream.
)

func capture(d *coretest.Device, s hip.Stream, issue func()) (g hip.Graph, e hip.GraphExec) {
	d.Must(d.HipStreamBeginCapture(s, hip.StreamCaptureModeGlobal))
	issue()
	d.Must(d.HipStreamEndCapture(s, &g))
	d.Must(d.HipGraphInstantiateWithFlags(&e, g, 0))
	return g, e
}

func TestACapturedForkRunsOnlyWhenLaunched(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(abi.Data{}, coretest.Digits)
	origin, side, e, numbers := d.NewStream(0), d.NewStream(0), d.NewEvent(0), d.Pinned(3)
	g, exec := capture(d, origin, func() {
		d.Must(d.HipMemsetD8Async(numbers, 1, 2, origin), d.HipEventRecord(e, origin), d.HipStreamWaitEvent(side, e, 0),
			d.Launch(f, origin, numbers, 2), d.Launch(f, side, numbers+1, 3), d.HipEventRecord(e, side), d.HipStreamWaitEvent(origin, e, 0),
			d.HipMemcpyAsync(numbers+2, numbers+1, 1, hip.MemcpyDefault, origin))
	})
	var edges uint64
	if d.Must(d.HipGraphGetEdges(g, nil, nil, &edges), d.HipGraphDestroy(g)); edges != 4 {
		t.Errorf("a diamond has %d edges", edges)
	}
	d.Holds(numbers, 0, 0, 0)
	d.Must(d.HipGraphLaunch(exec, origin), d.HipGraphLaunch(exec, side), d.HipGraphExecDestroy(exec))
	d.Holds(numbers, 12, 13, 13)
}

func TestWhatCannotBeCapturedInvalidatesTheCapture(t *testing.T) {
	d := coretest.New(t)
	s, e, memory := d.NewStream(0), d.NewEvent(0), d.Malloc(1)
	for want, misuse := range map[hip.Error]func() error{
		hip.ErrorStreamCaptureUnsupported: func() error { return d.HipStreamSynchronize(s) },
		hip.ErrorStreamCaptureImplicit:    func() error { return d.HipMemsetD8Async(memory, 0, 1, 0) },
		hip.ErrorCapturedEvent:            func() error { return errors.Join(d.HipEventRecord(e, s), d.HipEventQuery(e)) },
	} {
		d.Must(d.HipStreamBeginCapture(s, hip.StreamCaptureModeGlobal))
		d.Refuses(want, misuse())
		d.Refuses(hip.ErrorStreamCaptureInvalidated, d.HipMemsetD8Async(memory, 0, 1, s), d.HipStreamEndCapture(s, new(hip.Graph)))
	}
	if d.Must(d.HipStreamBeginCapture(s, hip.StreamCaptureModeGlobal), d.HipStreamDestroy(s)); stream.Capturing() {
		t.Error("a capture has outlived its stream")
	}
}

func TestAnUpdateChangesOnlyLaterLaunches(t *testing.T) {
	d := coretest.New(t)
	_, f := d.Load(abi.Data{}, coretest.Digits)
	s, number := d.NewStream(0), d.Pinned(1)
	_, exec := capture(d, s, func() { d.Must(d.Launch(f, s, number, 1)) })
	alike, _ := capture(d, s, func() { d.Must(d.Launch(f, s, number, 2)) })
	unlike, _ := capture(d, s, func() { d.Must(d.HipMemsetD8Async(number, 0, 1, s)) })
	var result hip.GraphExecUpdateResult
	resume := d.Stall()
	d.Must(d.HipGraphLaunch(exec, s), d.HipGraphExecUpdate(exec, alike, new(hip.GraphNode), &result))
	d.Refuses(hip.ErrorGraphExecUpdateFailure, d.HipGraphExecUpdate(exec, unlike, new(hip.GraphNode), &result))
	d.Must(d.HipGraphLaunch(exec, s))
	resume()
	if d.Holds(number, 12); result != hip.GraphExecUpdateErrorNodeTypeChanged {
		t.Errorf("a fill in place of a kernel gave %d", result)
	}
}

func TestACapturedAllocationIsFreedBetweenLaunches(t *testing.T) {
	d := coretest.New(t)
	s := d.NewStream(0)
	var memory hip.Address
	_, exec := capture(d, s, func() {
		d.Must(d.HipMallocAsync(&memory, 8, s))
		d.Must(d.HipMemsetD8Async(memory, 6, 8, s))
	})
	d.Refuses(hip.ErrorInvalidValue, d.HipFree(memory))
	d.Must(d.HipGraphLaunch(exec, s))
	d.Holds(memory, 6)
	d.Refuses(hip.ErrorInvalidValue, d.HipGraphLaunch(exec, s))
	d.Must(d.HipFreeAsync(memory, s), d.HipGraphLaunch(exec, s), d.HipFree(memory))
}

func TestAGraphDoesNotTouchFreedMemory(t *testing.T) {
	d := coretest.New(t)
	s, memory := d.NewStream(0), d.Malloc(8)
	_, exec := capture(d, s, func() { d.Must(d.HipMemsetD8Async(memory, 0, 8, s)) })
	d.Must(d.HipGraphLaunch(exec, s), d.HipFree(memory))
	d.Refuses(hip.ErrorInvalidValue, d.HipGraphLaunch(exec, s))
}

func TestADestroyedNodeLeavesNoTrace(t *testing.T) {
	d := coretest.New(t)
	var g, clone hip.Graph
	nodes := make([]hip.GraphNode, 6)
	d.Must(d.HipGraphCreate(&g, 0))
	for i := range nodes {
		d.Must(d.HipGraphAddEmptyNode(&nodes[i], g, &nodes[0], uint64(i))) // each follows all before it
	}
	for left := uint64(len(nodes)) - 1; left > 1; left-- {
		var before, after, all, edges uint64
		var copied hip.GraphNode
		d.Must(d.HipGraphClone(&clone, g), d.HipGraphNodeFindInClone(&copied, nodes[1], clone), d.HipGraphDestroyNode(copied))
		d.Refuses(hip.ErrorInvalidValue, d.HipGraphNodeFindInClone(&copied, nodes[1], clone))
		d.Must(d.HipGraphDestroy(clone), d.HipGraphDestroyNode(nodes[1]))
		nodes = append(nodes[:1], nodes[2:]...)
		d.Must(d.HipGraphNodeGetDependentNodes(nodes[0], nil, &after), d.HipGraphNodeGetDependencies(nodes[left-1], nil, &before))
		if left%2 == 0 {
			d.Must(d.HipGraphGetEdges(g, nil, nil, &edges), d.HipGraphGetNodes(g, nil, &all))
		} else {
			d.Must(d.HipGraphGetNodes(g, nil, &all), d.HipGraphGetEdges(g, nil, nil, &edges))
		}
		if before != left-1 || after != left-1 || all != left || edges != left*(left-1)/2 {
			t.Errorf("with %d left there are %d nodes and %d edges, %d from the first and %d to the last", left, all, edges, after, before)
		}
	}
}
