package core

import "hipicd/dispatch/hip"

// The commands of event nodes. They do nothing once their event has been destroyed.
type (
	eventRecord hip.Event
	eventWait   hip.Event
)

func (r eventRecord) enqueue(s *stream) error {
	if e, _ := eventHandles.Find(hip.Event(r)); e != nil {
		return s.recordEvent(e)
	}
	return nil
}

func (w eventWait) enqueue(s *stream) error {
	if e, _ := eventHandles.Find(hip.Event(w)); e != nil {
		return s.waitEvent(e)
	}
	return nil
}

// eventDevice refuses the events of forwarded libraries too, which a node's parameters may hold.
func eventDevice(handle hip.Event) (*context, error) {
	ordinal, alive := eventHandles.Ordinal(handle)
	if !alive {
		return nil, hip.ErrorInvalidValue
	}
	on, err := call{}.onDevice(ordinal)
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

func (c call) hipGraphAddEventRecordNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, e hip.Event) error {
	return newNode{result, g, before, count}.add(recordOperation(e))
}

func (c call) hipGraphEventRecordNodeGetEvent(n hip.GraphNode, e *hip.Event) error {
	return readNode(n, e, func(_ *node, r eventRecord) hip.Event { return hip.Event(r) })
}

func (c call) hipGraphEventRecordNodeSetEvent(n hip.GraphNode, e hip.Event) error {
	return graphNode(n).set(recordOperation(e))
}

func (c call) hipGraphExecEventRecordNodeSetEvent(exec hip.GraphExec, n hip.GraphNode, e hip.Event) error {
	return execNode{exec, n}.set(recordOperation(e))
}

func (c call) hipGraphAddEventWaitNode(result *hip.GraphNode, g hip.Graph, before *hip.GraphNode, count uint64, e hip.Event) error {
	return newNode{result, g, before, count}.add(waitOperation(e))
}

func (c call) hipGraphEventWaitNodeGetEvent(n hip.GraphNode, e *hip.Event) error {
	return readNode(n, e, func(_ *node, w eventWait) hip.Event { return hip.Event(w) })
}

func (c call) hipGraphEventWaitNodeSetEvent(n hip.GraphNode, e hip.Event) error {
	return graphNode(n).set(waitOperation(e))
}

func (c call) hipGraphExecEventWaitNodeSetEvent(exec hip.GraphExec, n hip.GraphNode, e hip.Event) error {
	return execNode{exec, n}.set(waitOperation(e))
}
