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

// Forwarded is the backend of forwarded libraries.
const Forwarded = "hip"

// Support is a function's availability with each backend: Forwarded, and those of API.Backends.
type Support map[string]Availability

func (api *API) uniformSupport(builtIn, forwarded bool) Support {
	s := Support{Forwarded: {Implemented: forwarded}}
	for _, backend := range api.Backends {
		s[backend.Name] = Availability{Implemented: builtIn}
	}
	return s
}

// Support answers for every export.
func (api *API) Support() map[string]Support {
	all := map[string]Support{}
	for _, e := range api.Exports() {
		all[e.Name] = api.supportOf(e.Function)
	}
	for _, node := range api.Handwritten {
		for _, name := range node.Value {
			all[name] = api.uniformSupport(true, true)
		}
	}
	return all
}

func (api *API) supportOf(name string) (s Support) {
	f, hasSlot := api.Functions.Find(name)
	if !hasSlot {
		return api.uniformSupport(false, false)
	}
	callee, _, _ := strings.Cut(f.Calls, "(")
	switch {
	case f.By == ByRuntime:
		s = api.uniformSupport(true, f.Fallback || f.Calls != "")
	case callee != "":
		s = api.supportOf(callee)
	default:
		s = api.uniformSupport(f.Builtin(), f.Builtin())
	}
	s[Forwarded] = Availability{Implemented: s[Forwarded].Implemented || api.Forwardable(f)}
	for _, c := range api.Conditions {
		if slices.Contains(c.Value.Functions, name) {
			for _, backend := range api.Backends {
				s[backend.Name] = availableWhere(c.Name, c.Value.Devices[backend.Name])
			}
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
