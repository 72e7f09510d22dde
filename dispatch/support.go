package dispatch

import (
	"slices"
	"strings"
)

// Availability says whether a backend has a function.
type Availability struct {
	Implemented bool
	// Condition, when not empty, names the entry of API.Conditions that a device must meet.
	Condition string
}

// Support is a function's availability with each backend.
type Support struct{ OpenCL, LevelZero, Forwarded Availability }

// Support answers for every export.
func (api *API) Support() map[string]Support {
	all := map[string]Support{}
	for _, e := range api.Exports() {
		all[e.Name] = api.supportOf(e.Function)
	}
	for _, node := range api.Handwritten {
		for _, name := range node.Value {
			all[name] = Support{Availability{Implemented: true}, Availability{Implemented: true}, Availability{Implemented: true}}
		}
	}
	return all
}

func (api *API) supportOf(name string) (s Support) {
	f, hasSlot := api.Functions.Find(name)
	if !hasSlot {
		return s
	}
	callee, _, _ := strings.Cut(f.Calls, "(")
	switch {
	case f.By == ByRuntime:
		s.OpenCL.Implemented, s.LevelZero.Implemented, s.Forwarded.Implemented = true, true, f.Fallback || f.Calls != ""
	case callee != "":
		s = api.supportOf(callee)
	default:
		s.OpenCL.Implemented, s.LevelZero.Implemented, s.Forwarded.Implemented = f.Builtin(), f.Builtin(), f.Builtin()
	}
	s.Forwarded.Implemented = s.Forwarded.Implemented || api.Forwardable(f)
	for _, c := range api.Conditions {
		if slices.Contains(c.Value.Functions, name) {
			s.OpenCL, s.LevelZero = availableWhere(c.Name, c.Value.OpenCL), availableWhere(c.Name, c.Value.LevelZero)
		}
	}
	return s
}

func availableWhere(condition, devices string) Availability {
	switch devices {
	case "":
		return Availability{Implemented: true}
	case "no":
		return Availability{}
	default:
		return Availability{true, condition}
	}
}
