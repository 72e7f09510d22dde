package dispatch

import "slices"

// Callable reports whether a function can do more than return hipErrorNotSupported.
func (api *API) Callable(f Function) bool { return f.Builtin() || api.Forwardable(f) }

// Translated reports whether a value of a type means something else to a forwarded library:
// it is or holds a handle, an ordinal or a symbol.
func (api *API) Translated(name string) bool {
	if _, isHandle := api.Handles.Find(name); isHandle || name == "hipDevice_t" || name == "hipicd_symbol_t" {
		return true
	}
	s, _ := api.Structs.Find(name)
	return slices.ContainsFunc(s.Fields.Leaves(), func(f Field) bool { return api.Translated(f.Type.Base()) })
}

// Forwardable reports whether the description says enough to translate all of a function's arguments.
func (api *API) Forwardable(f Function) bool {
	if f.NeverForward || f.Result() != "hipError_t" || (f.By != "" && f.By != ByRuntime) {
		return false
	}
	return !slices.ContainsFunc(f.Params, func(p Param) bool {
		return api.Translated(p.Type.Base()) && (f.ForwardByHand == "" || p.Name != f.ForwardByHand) &&
			(p.Type.Stars() > 1 || !api.translatable(p.Type.Base(), false))
	})
}

// translatable refuses contexts, which are the loader's own; arrays behind a struct's pointer; and
// what cannot be recognised by its value inside a union.
func (api *API) translatable(name string, inUnion bool) bool {
	s, isStruct := api.Structs.Find(name)
	if !isStruct {
		_, isHandle := api.Handles.Find(name)
		return name != "hipCtx_t" && (isHandle || !inUnion)
	}
	return api.translatableFields(s.Fields, inUnion || s.Union)
}

func (api *API) translatableFields(fields Fields, inUnion bool) bool {
	return !slices.ContainsFunc(fields, func(f Field) bool {
		if f.Nested != nil {
			return !api.translatableFields(f.Nested, inUnion || f.Type == "union")
		}
		return api.Translated(f.Type.Base()) && (f.Type.Stars() > 0 || f.Count > 0 || !api.translatable(f.Type.Base(), inUnion))
	})
}
