package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"hipicd/dispatch"
)

// slotNames lists the table's slots for Go, which fills a table from a library's symbols.
func (o *output) slotNames() {
	o.line("package forward\n\n// symbols holds the name of each slot that is forwarded, then its name in ROCm 5 if that differs.")
	o.line("var symbols = [%d][]string{", len(o.Functions))
	for slot, f := range o.Functions {
		if o.Forwardable(f.Value) || f.Value.By == dispatch.ByLoader {
			names := append([]string{f.Name}, f.Value.ABI5Names[:min(1, len(f.Value.ABI5Names))]...)
			if f.Value.Mangled != "" {
				names = append(names, f.Value.Mangled)
			}
			o.line("%d: {%s},", slot, join(names, func(name string) string { return fmt.Sprintf("%q", name) }))
		}
	}
	o.line("}\n\n// rocm5Symbols holds the symbols that ROCm 5.2 lacks, with the minor version that added each.")
	o.line("var rocm5Symbols = map[string]int32{")
	o.eachROCm5Symbol("%q: %d,")
	o.line("}")
}

// wrappers writes the table through which a forwarded library is called.
func (o *output) wrappers() {
	o.line("#include \"wrappers.h\"")
	for _, s := range o.Structs {
		if o.Translated(s.Name) && s.Name != "hipMemLocation" { // whose id is an ordinal for only one of its types
			o.structTranslator(s.Name, s.Value)
		}
	}
	for _, f := range o.Functions {
		if o.Forwardable(f.Value) {
			o.wrapper(f.Name, f.Value)
		}
	}
	o.tableOf("hipicd_forward_table", "forward_", o.Forwardable)

	o.line("\nvoid hipicd_forward_drop_symbol_calls(struct hipicd_table* table) {")
	for _, f := range o.Functions {
		if slices.ContainsFunc(f.Value.Params, func(p dispatch.Param) bool { return p.Type == "hipicd_symbol_t" }) {
			o.line("  table->%s = NULL;", f.Name)
		}
	}
	o.line("}")
}

// inward is the call that translates the value at a place for the library, and outward the one
// that translates it back. An outward translation cannot fail.
func (o *output) inward(name, place string) string {
	if handle, ok := o.Handles.Find(name); ok {
		return fmt.Sprintf("hipicd_forward_unwrap(context, %s, %s, %s)", place, kindOf(handle), handle.Invalid)
	}
	return fmt.Sprintf("hipicd_forward_in_%s(context, %s)", name, place)
}

func (o *output) outward(name, place string) string {
	if handle, ok := o.Handles.Find(name); ok {
		return fmt.Sprintf("hipicd_forward_wrap(context, %s, %s)", place, kindOf(handle))
	}
	return fmt.Sprintf("hipicd_forward_out_%s(context, %s)", name, place)
}

func (o *output) structTranslator(name string, s dispatch.Struct) {
	if !o.Forwardable(dispatch.Function{Params: dispatch.Params{{Type: dispatch.Type(name)}}}) {
		return
	}
	fields := slices.DeleteFunc(s.Fields.Leaves(), func(f dispatch.Field) bool { return !o.Translated(f.Type.Base()) })
	o.line("\nstatic inline hipError_t hipicd_forward_in_%s(const struct hipicd_handle* context, %[1]s* value) {", name)
	for _, f := range fields {
		if strings.Contains(f.Name, ".") {
			o.line("  (void)%s;  // in a union, so it need not be a handle", o.inward(f.Type.Base(), "&value->"+f.Name))
		} else {
			o.line("  HIPICD_TRY(%s);", o.inward(f.Type.Base(), "&value->"+f.Name))
		}
	}
	o.line("  return hipSuccess;\n}")
	o.line("\nstatic inline void hipicd_forward_out_%s(const struct hipicd_handle* context, %[1]s* value) {", name)
	for _, f := range fields {
		o.line("  %s;", o.outward(f.Type.Base(), "&value->"+f.Name))
	}
	o.line("}")
}

// translation is what a wrapper does for one parameter.
type translation struct {
	before, argument, after string
}

func (o *output) translate(f dispatch.Function, p dispatch.Param) translation {
	base, own := p.Type.Base(), p.Name+"_own"
	each := func(length, statement string) string {
		return fmt.Sprintf("for (size_t i = 0; %s && i < (size_t)%s; i++) %s;", p.Name, length, statement)
	}
	handle, isHandle := o.Handles.Find(base)
	switch {
	case p.Type == "hipicd_image_t":
		return translation{before: fmt.Sprintf("HIPICD_TRY(hipicd_forward_check_image(context, %s));", p.Name)}
	case slices.Contains(o.Objects, base) && p.Role == dispatch.Out:
		return translation{after: fmt.Sprintf("if (result == hipSuccess && %s) hipicd_object_add((uintptr_t)*%[1]s, context->ordinal);", p.Name)}
	case p.Name == f.Frees:
		return translation{
			before: fmt.Sprintf("struct hipicd_range freed = hipicd_forward_free(%s);", p.Name),
			after:  "if (result != hipSuccess) hipicd_ranges_add(&hipicd_pointers, &freed);",
		}
	case !o.Translated(base) || p.Name == f.ForwardByHand:
		return translation{}
	case p.Role == dispatch.Consumed:
		return translation{
			before:   fmt.Sprintf("%s %s = hipicd_forward_destroying(%s);", base, own, p.Name),
			argument: own,
			after:    fmt.Sprintf("hipicd_forward_destroyed(%s, %s, result);", p.Name, kindOf(handle)),
		}
	case p.Type == "hipLibrary_t": // the current device took the call, and what it returns ends with the library
		return translation{
			before:   fmt.Sprintf("hipicd_self.routed = (const struct hipicd_handle*)%s;", p.Name),
			argument: fmt.Sprintf("hipicd_forward_native(%s)", p.Name),
		}
	case p.Type.Stars() == 0 && isHandle: // the router has checked it
		return translation{argument: fmt.Sprintf("hipicd_forward_native(%s)", p.Name)}
	case p.Type.Stars() == 0:
		return translation{before: fmt.Sprintf("HIPICD_TRY(%s);", o.inward(base, "&"+p.Name))}
	case p.Length != "" && p.Role == dispatch.Out:
		length := p.Length
		if count, isPointer := strings.CutPrefix(length, "*"); isPointer {
			return translation{after: fmt.Sprintf("if (result == hipSuccess && %s) %s", count, each(length, o.outward(base, "&"+p.Name+"[i]")))}
		}
		if isHandle { // the library may fill only the start of the array
			return translation{
				before:   fmt.Sprintf("HIPICD_FORWARD_ZEROED(%s, %s, %s, %s);", base, own, p.Name, length),
				argument: own,
				after: fmt.Sprintf("for (size_t i = 0; %s && i < %s && %s[i]; i++) %s, %[1]s[i] = %[3]s[i];",
					p.Name, length, own, o.outward(base, "&"+own+"[i]")),
			}
		}
		return translation{
			before: each(length, p.Name+"[i] = -1"),
			after:  each(length, o.outward(base, "&"+p.Name+"[i]")),
		}
	case p.Length != "":
		return translation{
			before: fmt.Sprintf("HIPICD_FORWARD_COPY(%s, %s, %s, %s);\n  %s", base, own, p.Name, p.Length,
				each(p.Length, fmt.Sprintf("HIPICD_TRY(%s)", o.inward(base, "&"+own+"[i]")))),
			argument: own,
		}
	}

	t := translation{before: fmt.Sprintf("%s %s = {0};", base, own), argument: fmt.Sprintf("%s ? &%s : NULL", p.Name, own)}
	if p.Role != dispatch.Out {
		t.before += fmt.Sprintf("\n  if (%s) %s = *%[1]s;\n  HIPICD_TRY(%[3]s);", p.Name, own, o.inward(base, "&"+own))
	}
	if p.Role != dispatch.In {
		written := "result == hipSuccess"
		if isHandle { // such as the node that caused an error
			written = "(" + written + " || " + own + ")"
		}
		t.after = fmt.Sprintf("if (%s && %s) %s, *%[1]s = %[4]s;", p.Name, written, o.outward(base, "&"+own), own)
	}
	return t
}

func (o *output) wrapper(name string, f dispatch.Function) {
	adapted := o.abi5Adapter(name, f, true)
	o.line("\nstatic %s {", cPrototype("forward_"+name, f))
	o.line("  const struct hipicd_handle* context = hipicd_contexts[hipicd_self.routed->ordinal];")
	o.line("  const struct hipicd_library* library = hipicd_library_of(context);")
	o.line("  HIPICD_TRY(hipicd_forward_select(context));")
	var arguments, after []string
	for _, p := range f.Params {
		t := o.translate(f, p)
		if t.before != "" {
			o.line("  %s", t.before)
		}
		arguments, after = append(arguments, cmp.Or(t.argument, p.Name)), append(after, t.after)
	}
	list := strings.Join(arguments, ", ")
	call := fmt.Sprintf("library->native.%s(%s)", name, list)
	if adapted {
		call = fmt.Sprintf("library->abi == 5 ? %s_abi5(library->native.%[1]s, %s, library->rocm5)\n    : %s", name, list, call)
	}
	o.line("  hipError_t result = %s;", call)
	for _, statement := range after {
		if statement != "" {
			o.line("  %s", statement)
		}
	}
	if kind, rest, ok := strings.Cut(f.Allocates, ", "); ok {
		o.line("  if (result == hipSuccess) result = hipicd_forward_allocated(context, HIPICD_%s_MEMORY, %s);", kind, rest)
	}
	o.line("  return result;\n}")
}
