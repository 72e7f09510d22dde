package core

import "hipicd/dispatch/hip"

// The commands of event nodes. They do nothing once their event has been destroyed.
type (
	eventRecord hip.Event
	eventWait   hip.Event
)

func (r eventRecord) Enqueue(s *stream) error {
	if e, _ := findEvent(hip.Event(r)); e != nil {
		return e.recordOn(s)
	}
	return nil
}

func (w eventWait) Enqueue(s *stream) error {
	if e, _ := findEvent(hip.Event(w)); e != nil {
		return e.waitOn(s)
	}
	return nil
}

// eventDevice refuses the events of forwarded libraries too, which a node's parameters may hold.
func eventDevice(handle hip.Event) (*context, error) {
	ordinal, alive := eventOrdinal(handle)
	if !alive {
		return nil, hip.ErrorInvalidValue
	}
	on, err := graphCall{}.onDevice(ordinal)
	return on.context, err
}

func recordOperation(handle hip.Event) (operation, error) {
	on, err := eventDevice(handle)
	return operation{kind: hip.GraphNodeTypeEventRecord, device: on, command: eventRecord(handle)}, err
}

func waitOperation(handle hip.Event) (operation, error) {
	_, err := eventDevice(handle)
	return operation{kind: hip.GraphNodeTypeWaitEvent, command: eventWait(handle)}, err
}

func (c graphCall) hipGraphAddEventRecordNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, e hip.Event) error {
	return newNode{result, g, before, count}.add(recordOperation(e))
}

func (c graphCall) hipGraphEventRecordNodeGetEvent(n hip.GraphNode, e *hip.Event) error {
	return readNode(n, e, func(_ *node, r eventRecord) hip.Event { return hip.Event(r) })
}

func (c graphCall) hipGraphEventRecordNodeSetEvent(n hip.GraphNode, e hip.Event) error {
	return graphNode(n).set(recordOperation(e))
}

func (c graphCall) hipGraphExecEventRecordNodeSetEvent(exec hip.GraphExec, n hip.GraphNode, e hip.Event) error {
	return execNode{exec, n}.set(recordOperation(e))
}

func (c graphCall) hipGraphAddEventWaitNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, e hip.Event) error {
	return newNode{result, g, before, count}.add(waitOperation(e))
}

func (c graphCall) hipGraphEventWaitNodeGetEvent(n hip.GraphNode, e *hip.Event) error {
	return readNode(n, e, func(_ *node, w eventWait) hip.Event { return hip.Event(w) })
}

func (c graphCall) hipGraphEventWaitNodeSetEvent(n hip.GraphNode, e hip.Event) error {
	return graphNode(n).set(waitOperation(e))
}

func (c graphCall) hipGraphExecEventWaitNodeSetEvent(exec hip.GraphExec, n hip.GraphNode, e hip.Event) error {
	return execNode{exec, n}.set(waitOperation(e))
}
