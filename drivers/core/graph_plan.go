package core

import (
	"cmp"
	"slices"

	"hipicd/dispatch/hip"
)

// How many lanes a plan may have on one device. Beyond that, branches share them. A branch that waits
// for the host or for an event would then hold up one that it may be waiting for, so those get more.
const (
	fewLanes  = 4
	manyLanes = 64
)

// plan is a graph as a flat list of steps on lanes, each of which is a stream at launch.
type plan struct {
	steps []step
	lanes []*context
}

// step follows the earlier steps of its lane.
type step struct {
	node    *node // one without a command where a child graph starts or ends
	lane    int
	waits   []int // steps of other lanes
	awaited bool
}

// planner gives each step a lane on which it waits only for what it depends on.
type planner struct {
	plan
	home  *context
	limit int
	// clocks has for each step, and each lane, how many steps of the plan are over there when it is.
	clocks [][]int
	ends   []int // the last step of each lane
}

func newPlan(g *graph) (*plan, error) {
	p := planner{home: cmp.Or(g.firstDevice(), g.home), limit: fewLanes}
	if g.mayStall() {
		p.limit = manyLanes
	}
	_, err := p.addGraph(g, nil)
	return new(p.plan), err
}

func (g *graph) firstDevice() *context {
	for _, n := range g.nodes {
		if n.device != nil {
			return n.device
		} else if n.child != nil {
			if found := n.child.firstDevice(); found != nil {
				return found
			}
		}
	}
	return nil
}

func (g *graph) mayStall() bool {
	return slices.ContainsFunc(g.nodes, func(n *node) bool {
		return n.kind == hip.GraphNodeTypeHost || n.kind == hip.GraphNodeTypeWaitEvent || n.kind == hip.GraphNodeTypeBatchMemOp ||
			(n.child != nil && n.child.mayStall())
	})
}

// addGraph plans a graph whose roots follow the steps in entry, and returns the steps of its leaves.
func (p *planner) addGraph(g *graph, entry []int) (leaves []int, err error) {
	order, acyclic := g.sorted()
	if !acyclic {
		return nil, hip.ErrorInvalidValue.Because("the graph has a cycle")
	}
	steps := make(map[*node]int, len(order))
	for _, n := range order {
		var before []int
		for _, from := range n.before {
			before = append(before, steps[from])
		}
		if before == nil {
			before = entry
		}
		if n.child != nil && len(n.child.nodes) > 0 {
			if len(before) > 1 {
				before = []int{p.addStep(n, before)}
			}
			if before, err = p.addGraph(n.child, before); err != nil {
				return nil, err
			}
		}
		if steps[n] = p.addStep(n, before); len(n.after) == 0 {
			leaves = append(leaves, steps[n])
		}
	}
	return leaves, nil
}

func (p *planner) addStep(n *node, before []int) int {
	needs := make([]int, len(p.lanes)+1)
	for _, i := range before {
		advance(needs, p.clocks[i])
	}
	index, s := len(p.steps), step{node: n, lane: p.pickLane(n.device, needs)}
	clock := make([]int, len(p.lanes))
	if end := p.ends[s.lane]; end >= 0 {
		advance(clock, p.clocks[end])
	}
	// The latest first, since they may imply the others.
	for _, i := range slices.Backward(slices.Sorted(slices.Values(before))) {
		if clock[p.steps[i].lane] <= i {
			s.waits, p.steps[i].awaited = append(s.waits, i), true
			advance(clock, p.clocks[i])
		}
	}
	clock[s.lane], p.ends[s.lane] = index+1, index
	p.steps, p.clocks = append(p.steps, s), append(p.clocks, clock)
	return index
}

func advance(clock, to []int) {
	for lane, count := range to {
		clock[lane] = max(clock[lane], count)
	}
}

// pickLane prefers a lane whose steps are all among those needed, then a new one, then the one used longest ago.
func (p *planner) pickLane(device *context, needs []int) int {
	home, count, oldest := cmp.Or(device, p.home), 0, -1
	for lane, on := range p.lanes {
		if needs[lane] > p.ends[lane] && (device == nil || on == device) {
			return lane
		}
		if on == home {
			if count++; oldest < 0 || p.ends[lane] < p.ends[oldest] {
				oldest = lane
			}
		}
	}
	if count >= p.limit {
		return oldest
	}
	p.lanes, p.ends = append(p.lanes, home), append(p.ends, -1)
	return len(p.lanes) - 1
}
