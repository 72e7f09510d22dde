package ssa

import (
	"slices"

	"hipicd/kernel/spirv"
)

// FindCycles returns the strongly connected components that have a cycle, by Kosaraju's method.
// It disregards successors that are not among the nodes.
func FindCycles[Node comparable](nodes []Node, successors func(Node) []Node) (cycles [][]Node) {
	number := make(map[Node]int, len(nodes))
	for i, node := range nodes {
		number[node] = i
	}
	root := len(nodes)
	graph := make(spirv.Graph, root+1)
	for i, node := range nodes {
		graph[root] = append(graph[root], i)
		for _, succ := range successors(node) {
			if n, ok := number[succ]; ok {
				graph[i] = append(graph[i], n)
			}
		}
	}
	preds, taken := graph.Reversed(), make([]bool, len(graph))
	for _, first := range spirv.ReversePostorder(graph, root) {
		if taken[first] {
			continue
		}
		taken[first] = true
		var component []Node
		for work := []int{first}; first != root && len(work) > 0; work = work[1:] {
			component = append(component, nodes[work[0]])
			for _, p := range preds[work[0]] {
				if !taken[p] {
					taken[p], work = true, append(work, p)
				}
			}
		}
		if len(component) > 1 || slices.Contains(graph[first], first) {
			cycles = append(cycles, component)
		}
	}
	return cycles
}
