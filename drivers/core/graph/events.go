package graph

import (
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/event"
	"hipicd/drivers/core/stream"
)

// The commands of event nodes. They do nothing once their event has been destroyed.
type (
	eventRecord hip.Event
	eventWait   hip.Event
)

func (r eventRecord) Enqueue(s *stream.Stream) error {
	if e, _ := event.Find(hip.Event(r)); e != nil {
		return e.RecordOn(s)
	}
	return nil
}

func (w eventWait) Enqueue(s *stream.Stream) error {
	if e, _ := event.Find(hip.Event(w)); e != nil {
		return e.WaitOn(s)
	}
	return nil
}

// eventDevice refuses the events of forwarded libraries too, which a node's parameters may hold.
func eventDevice(handle hip.Event) (*stream.Context, error) {
	ordinal, alive := event.Ordinal(handle)
	if !alive {
		return nil, hip.ErrorInvalidValue
	}
	on, err := call{}.onDevice(ordinal)
	return on.Context, err
}

func recordOperation(handle hip.Event) (operation, error) {
	on, err := eventDevice(handle)
	return operation{kind: hip.GraphNodeTypeEventRecord, device: on, command: eventRecord(handle)}, err
}

func waitOperation(handle hip.Event) (operation, error) {
	_, err := eventDevice(handle)
	return operation{kind: hip.GraphNodeTypeWaitEvent, command: eventWait(handle)}, err
}

func (c call) HipGraphAddEventRecordNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, e hip.Event) error {
	return newNode{result, g, before, count}.add(recordOperation(e))
}

func (c call) HipGraphEventRecordNodeGetEvent(n hip.GraphNode, e *hip.Event) error {
	return readNode(n, e, func(_ *node, r eventRecord) hip.Event { return hip.Event(r) })
}

func (c call) HipGraphEventRecordNodeSetEvent(n hip.GraphNode, e hip.Event) error {
	return graphNode(n).set(recordOperation(e))
}

func (c call) HipGraphExecEventRecordNodeSetEvent(exec hip.GraphExec, n hip.GraphNode, e hip.Event) error {
	return execNode{exec, n}.set(recordOperation(e))
}

func (c call) HipGraphAddEventWaitNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, e hip.Event) error {
	return newNode{result, g, before, count}.add(waitOperation(e))
}

func (c call) HipGraphEventWaitNodeGetEvent(n hip.GraphNode, e *hip.Event) error {
	return readNode(n, e, func(_ *node, w eventWait) hip.Event { return hip.Event(w) })
}

func (c call) HipGraphEventWaitNodeSetEvent(n hip.GraphNode, e hip.Event) error {
	return graphNode(n).set(waitOperation(e))
}

func (c call) HipGraphExecEventWaitNodeSetEvent(exec hip.GraphExec, n hip.GraphNode, e hip.Event) error {
	return execNode{exec, n}.set(waitOperation(e))
}
