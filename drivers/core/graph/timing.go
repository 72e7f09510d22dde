package graph

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/event"
	"hipicd/drivers/core/module"
	"hipicd/drivers/core/stream"
)

// TimedStep is a kernel, copy or fill of a launch, between two events.
type TimedStep struct {
	Type       hip.GraphNodeType
	Device     int32
	Function   hip.Function
	Start, End hip.Event
	Branch     int
}

// timing is what a layer has asked of an exec.
type timing struct {
	wanted bool // for the next launch
	steps  []TimedStep
}

// Time makes an exec's next launch keep its steps for TakeStep.
func Time(handle hip.GraphExec) {
	_ = withExec(handle, func(e *exec) error { e.timing.wanted = true; return nil }) // the launch reports a bad handle
}

// TakeStep hands over the oldest step with its events, if there is one.
func TakeStep(handle hip.GraphExec, step *TimedStep) bool {
	return withExec(handle, func(e *exec) error {
		if len(e.timing.steps) == 0 {
			return hip.ErrorNotFound
		}
		*step, e.timing.steps = e.timing.steps[0], e.timing.steps[1:]
		return nil
	}) == nil
}

// enqueue gives a stream a step's command. One that cannot be timed runs all the same.
func (t *timing) enqueue(step *step, s *stream.Stream) error {
	n := step.node
	if !t.wanted || !n.isWork() {
		return n.command.Enqueue(s)
	}
	timed := TimedStep{Type: n.kind, Device: s.Context.Ordinal, Branch: step.chain, Start: event.Timestamp(s)}
	if l, isKernel := n.command.(*module.KernelLaunch); isKernel {
		timed.Function = l.Handle
	}
	err := n.command.Enqueue(s)
	if timed.End = event.Timestamp(s); err == nil && timed.Start != 0 && timed.End != 0 {
		t.steps = append(t.steps, timed)
		return nil
	}
	for _, e := range []hip.Event{timed.Start, timed.End} {
		_ = event.Destroy(s.Context.Ordinal, e) // it may not have been made
	}
	return err
}
