package graph

import "runtime"

// pinFor lets the program use values for as long as their owner is reachable.
func pinFor[Owner, T any](owner *Owner, values []T) *T {
	if len(values) == 0 {
		return nil
	}
	pinner := new(runtime.Pinner)
	pinner.Pin(&values[0])
	runtime.AddCleanup(owner, (*runtime.Pinner).Unpin, pinner)
	return &values[0]
}
