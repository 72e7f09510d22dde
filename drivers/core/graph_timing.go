package core

import "hipicd/dispatch/hip"

// GraphStep is a kernel, copy or fill of a launch, between two events.
type GraphStep struct {
	Type       hip.GraphNodeType
	Device     int32
	Function   hip.Function
	Start, End hip.Event
	Branch     int
}

// timing is what a layer has asked of an exec.
type timing struct {
	wanted bool // for the next launch
	steps  []GraphStep
}

// TimeGraph makes an exec's next launch keep its steps for TakeGraphStep.
func TimeGraph(handle hip.GraphExec) {
	_ = withExec(handle, func(e *exec) error { e.timing.wanted = true; return nil }) // the launch reports a bad handle
}

// TakeGraphStep hands over the oldest step with its events, if there is one.
func TakeGraphStep(handle hip.GraphExec, step *GraphStep) bool {
	return withExec(handle, func(e *exec) error {
		if len(e.timing.steps) == 0 {
			return hip.ErrorNotFound
		}
		*step, e.timing.steps = e.timing.steps[0], e.timing.steps[1:]
		return nil
	}) == nil
}

// enqueue gives a stream a step's command. One that cannot be timed runs all the same.
func (t *timing) enqueue(step *step, s *stream) error {
	n := step.node
	if !t.wanted || !n.isWork() {
		return n.command.Enqueue(s)
	}
	timed := GraphStep{Type: n.kind, Device: s.context.ordinal, Branch: step.chain, Start: timestamp(s)}
	if l, isKernel := n.command.(*kernelLaunch); isKernel {
		timed.Function = l.handle
	}
	err := n.command.Enqueue(s)
	if timed.End = timestamp(s); err == nil && timed.Start != 0 && timed.End != 0 {
		t.steps = append(t.steps, timed)
		return nil
	}
	for _, e := range []hip.Event{timed.Start, timed.End} {
		_ = destroyEvent(s.context.ordinal, e) // it may not have been made
	}
	return err
}
