package graph

import (
	"math/rand/v2"
	"slices"
	"testing"

	"hipicd/dispatch"
	"hipicd/dispatch/hip"
	"hipicd/drivers/core/stream"
)

func randomGraph(t *testing.T, random *rand.Rand, kind hip.GraphNodeType, devices []*stream.Context) *graph {
	t.Helper()
	g, _ := newGraph(devices[0], false)
	for range 1 + random.IntN(manyChains) {
		before := slices.DeleteFunc(slices.Clone(g.nodes), func(*node) bool { return random.IntN(len(g.nodes)+1) > 1 })
		if _, err := g.add(operation{kind: kind, device: devices[random.IntN(len(devices))]}, before, nil); err != nil {
			t.Fatal(err)
		}
	}
	return g
}

// finishedBefore gives, for each step's node, the nodes that the plan makes it follow, and itself.
func finishedBefore(p *plan) map[*node]map[*node]bool {
	follows, ends := map[*node]map[*node]bool{}, map[int]int{}
	for i, s := range p.steps {
		direct := slices.Clone(s.waits)
		if end, used := ends[s.chain]; used {
			direct = append(direct, end)
		}
		ends[s.chain], follows[s.node] = i, map[*node]bool{s.node: true}
		for _, earlier := range direct {
			for n := range follows[p.steps[earlier].node] {
				follows[s.node][n] = true
			}
		}
	}
	return follows
}

func TestAPlanKeepsEveryEdgeAndAddsNoneWhereNodesMayWait(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	devices := []*stream.Context{{}, {}, nil}
	for round := range 400 {
		kind := []hip.GraphNodeType{hip.GraphNodeTypeKernel, hip.GraphNodeTypeHost}[round%2]
		g := randomGraph(t, random, kind, devices)
		p, err := newPlan(g)
		if err != nil || len(p.steps) != len(g.nodes) || (kind == hip.GraphNodeTypeKernel && len(p.chains) > 2*fewChains) {
			t.Fatalf("round %d: %d steps on %d chains for %d nodes: %v", round, len(p.steps), len(p.chains), len(g.nodes), err)
		}
		follows := finishedBefore(p)
		for i, s := range p.steps {
			needed := ancestry([]*node{s.node})
			for n := range needed {
				if !follows[s.node][n] {
					t.Fatalf("round %d: step %d may start before one that it depends on", round, i)
				}
			}
			if kind == hip.GraphNodeTypeHost && len(follows[s.node]) != len(needed) {
				t.Fatalf("round %d: step %d waits for one that it does not depend on", round, i)
			}
			if s.node.device != nil && p.chains[s.chain] != s.node.device {
				t.Fatalf("round %d: step %d is on another device", round, i)
			}
			if slices.ContainsFunc(s.waits, func(earlier int) bool { return !p.steps[earlier].awaited }) {
				t.Fatalf("round %d: step %d waits for one without a marker", round, i)
			}
		}
	}
}

func TestDOTLabelsStayInsideTheirQuotes(t *testing.T) {
	if got, want := dotEscapes.Replace("operator\"\" _x(int&)\\\n"), `operator\"\" _x(int&amp;)\\\n`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestUnsafeCallsReachTheRuntime(t *testing.T) {
	api, err := dispatch.Load()
	if err != nil {
		t.Fatal(err)
	}
	for name := range unsafeSince {
		if f, _ := api.Functions.Find(name); f.By != dispatch.ByRuntime {
			t.Errorf("the runtime has no %s", name)
		}
	}
}
