package dispatch

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Export is a symbol of the library. Function is the name of its plain form.
type Export struct{ Name, Node, Function string }

// Exports lists every symbol of libamdhip64.
func (api *API) Exports() []Export {
	var exports []Export
	for _, f := range api.Functions {
		add := func(node string, names ...string) {
			for _, name := range names {
				exports = append(exports, Export{name, node, f.Name})
			}
		}
		add(f.Value.Node, f.Name)
		add(api.Nodes[0], f.Value.ABI5Names...)
		if f.Value.Mangled != "" {
			add(f.Value.Node, f.Value.Mangled)
		}
		if f.Value.SPT != "" {
			add(f.Value.SPT, f.Name+"_spt")
		}
	}
	for _, node := range slices.Concat(api.Reserved, api.Handwritten) {
		for _, name := range node.Value {
			exports = append(exports, Export{name, node.Name, name})
		}
	}
	return exports
}

// check finds the mistakes that the C compiler would not.
func (api *API) check() error {
	if len(api.Nodes) == 0 {
		return errors.New("no version node is listed")
	}
	var problems []error
	seen := map[string]bool{}
	for _, e := range api.Exports() {
		if seen[e.Name] {
			problems = append(problems, fmt.Errorf("%s is exported twice", e.Name))
		}
		seen[e.Name] = true
		if !slices.Contains(api.Nodes, e.Node) {
			problems = append(problems, fmt.Errorf("%s: unknown version node %q", e.Name, e.Node))
		}
	}
	for _, f := range api.Functions {
		if err := f.Value.check(); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", f.Name, err))
		}
	}
	for _, c := range api.Conditions {
		for backend := range c.Value.Devices {
			if _, known := api.Backends.Find(backend); !known {
				problems = append(problems, fmt.Errorf("condition %q: no backend is named %s", c.Name, backend))
			}
		}
		for _, name := range c.Value.Functions {
			if f, _ := api.Functions.Find(name); !f.Builtin() {
				problems = append(problems, fmt.Errorf("condition %q: %s is not implemented", c.Name, name))
			}
		}
	}
	return errors.Join(append(problems, api.checkTracerIDs(), api.checkROCm5(seen))...)
}

func (f Function) check() error {
	if !slices.Contains([]Implementer{"", ByLoader, ByShim, ByRuntime, ByRTC}, f.By) {
		return fmt.Errorf("unknown implementer %q", f.By)
	}
	if f.Fallback && f.Calls != "" {
		return errors.New("has both `fallback` and `calls`")
	}
	named := []string{f.Route, f.Frees, f.ForwardByHand}
	for _, p := range f.Params {
		named = append(named, strings.TrimPrefix(p.Length, "*"))
	}
	for _, name := range named {
		if _, ok := f.Params.Find(name); !ok && name != "" {
			return fmt.Errorf("no parameter is named %s", name)
		}
	}
	return nil
}
