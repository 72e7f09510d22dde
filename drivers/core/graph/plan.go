package graph

import (
	"cmp"
	"slices"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/stream"
)

// How many chains a plan may have on one device. Beyond that, branches share them. A branch that waits
// for the host or for an event would then hold up one that it may be waiting for, so those get more.
const (
	fewChains  = 4
	manyChains = 64
)

// plan is a graph as a flat list of steps, divided into chains. At a launch, each chain runs on one stream.
type plan struct {
	steps  []step
	chains []*stream.Context
}

// step follows the earlier steps of its chain.
type step struct {
	node    *node // one without a command where a child graph starts or ends
	chain   int
	waits   []int // steps of other chains
	awaited bool
}

// planner gives each step a chain on which it waits only for what it depends on.
type planner struct {
	plan
	home  *stream.Context
	limit int
	// clocks has a vector clock for each step: for each chain, the number of its latest step that is over when this one is.
	clocks [][]int
	ends   []int // the last step of each chain
}

func newPlan(g *graph) (*plan, error) {
	p := planner{home: cmp.Or(g.firstDevice(), g.home), limit: fewChains}
	if g.mayStall() {
		p.limit = manyChains
	}
	_, err := p.addGraph(g, nil)
	return new(p.plan), err
}

func (g *graph) firstDevice() *stream.Context {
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
	steps := make([]int, len(order))
	p.steps, p.clocks = slices.Grow(p.steps, len(order)), slices.Grow(p.clocks, len(order))
	for _, n := range order {
		var before []int
		for _, from := range n.before {
			before = append(before, steps[from.index])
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
		if steps[n.index] = p.addStep(n, before); len(n.after) == 0 {
			leaves = append(leaves, steps[n.index])
		}
	}
	return leaves, nil
}

func (p *planner) addStep(n *node, before []int) int {
	needs := make([]int, len(p.chains)+1)
	for _, i := range before {
		advance(needs, p.clocks[i])
	}
	index, s := len(p.steps), step{node: n, chain: p.pickChain(n.device, needs)}
	clock := make([]int, len(p.chains))
	if end := p.ends[s.chain]; end >= 0 {
		advance(clock, p.clocks[end])
	}
	// The latest first, since they may imply the others.
	for _, i := range slices.Backward(slices.Sorted(slices.Values(before))) {
		if clock[p.steps[i].chain] <= i {
			s.waits, p.steps[i].awaited = append(s.waits, i), true
			advance(clock, p.clocks[i])
		}
	}
	clock[s.chain], p.ends[s.chain] = index+1, index
	p.steps, p.clocks = append(p.steps, s), append(p.clocks, clock)
	return index
}

func advance(clock, to []int) {
	for chain, count := range to {
		clock[chain] = max(clock[chain], count)
	}
}

// pickChain prefers a chain whose steps are all among those needed, then a new one, then the one used longest ago.
func (p *planner) pickChain(device *stream.Context, needs []int) int {
	home, count, oldest := cmp.Or(device, p.home), 0, -1
	for chain, on := range p.chains {
		if needs[chain] > p.ends[chain] && (device == nil || on == device) {
			return chain
		}
		if on == home {
			if count++; oldest < 0 || p.ends[chain] < p.ends[oldest] {
				oldest = chain
			}
		}
	}
	if count >= p.limit {
		return oldest
	}
	p.chains, p.ends = append(p.chains, home), append(p.ends, -1)
	return len(p.chains) - 1
}
