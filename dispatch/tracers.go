package dispatch

import (
	"cmp"
	"fmt"
	"slices"
)

// TracerIDs lists the functions that ROCm's tracers know, in the order of their numbers.
func (api *API) TracerIDs() List[uint32] {
	var ids List[uint32]
	for _, f := range api.Functions {
		if f.Value.TracerID != 0 {
			ids = append(ids, Named[uint32]{f.Name, f.Value.TracerID})
		}
		if names := f.Value.ABI5Names; f.Value.ABI5TracerID != 0 && len(names) > 0 {
			ids = append(ids, Named[uint32]{names[len(names)-1], f.Value.ABI5TracerID})
		}
	}
	slices.SortStableFunc(ids, func(a, b Named[uint32]) int { return cmp.Compare(a.Value, b.Value) })
	return ids
}

func (api *API) checkTracerIDs() error {
	for _, f := range api.Functions {
		if f.Value.ABI5TracerID != 0 && len(f.Value.ABI5Names) == 0 {
			return fmt.Errorf("%s: has `abi5_tracer_id` without `abi5_names`", f.Name)
		}
	}
	ids := api.TracerIDs()
	for i := 1; i < len(ids); i++ {
		if ids[i].Value == ids[i-1].Value {
			return fmt.Errorf("%s and %s both have the tracer id %d", ids[i-1].Name, ids[i].Name, ids[i].Value)
		}
	}
	return nil
}
