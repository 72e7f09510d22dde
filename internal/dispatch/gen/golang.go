package main

import (
	"fmt"
	"log"
	"strings"

	"hipicd/internal/dispatch"
)

var goScalars = map[string]string{
	"char": "byte", "unsigned char": "uint8", "unsigned short": "uint16", "int": "int32", "unsigned": "uint32",
	"uint32_t": "uint32", "uint64_t": "uint64", "unsigned long long": "uint64", "size_t": "uint64", "float": "float32",
}

// goName turns hipFuncCache_t into FuncCache, and HIP_FUNC_ATTRIBUTE_MAX into FuncAttributeMax.
func goName(name string) string {
	if name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	}
	name = strings.TrimPrefix(strings.Replace(strings.TrimSuffix(name, "_t"), "_tR", "R", 1), "hip")
	var b strings.Builder
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '_' }) {
		b.WriteString(strings.ToUpper(word[:1]) + word[1:])
	}
	return b.String()
}

// goType spells a C type in Go. Untyped pointers become Address, which the collector ignores.
func (o *output) goType(t dispatch.Type, qualifier string) string {
	if alias, ok := o.Aliases.Find(t.Base()); ok {
		t = alias + dispatch.Type(strings.Repeat("*", t.Stars()))
	}
	if _, isCallback := o.Callbacks.Find(t.Base()); isCallback {
		t = "void*"
	}
	if t.Base() == "void" {
		return strings.Repeat("*", t.Stars()-1) + qualifier + "Address"
	}
	name, ok := goScalars[t.Base()]
	if !ok {
		name = qualifier + goName(t.Base())
	}
	return strings.Repeat("*", t.Stars()) + name
}

// runtimeTypes finds the types that cross into Go.
func (o *output) runtimeTypes() map[string]bool {
	used := map[string]bool{}
	var use func(dispatch.Type)
	use = func(t dispatch.Type) {
		used[t.Base()] = true
		s, _ := o.Structs.Find(t.Base())
		for _, f := range s.Fields.Leaves() {
			use(f.Type)
		}
	}
	for _, f := range o.Functions {
		if byRuntime(f.Value) || byRTC(f.Value) {
			use(f.Value.Result())
			for _, p := range f.Value.Params {
				use(p.Type)
			}
		}
	}
	return used
}

func (o *output) goTypes() {
	used := o.runtimeTypes()
	o.line("package hip\n")
	for _, h := range o.Handles {
		o.line("// %s is %s.\ntype %[1]s uintptr\n", goName(h.Name), h.Name)
	}
	for _, name := range o.Objects {
		if used[name] {
			o.line("// %s is %s.\ntype %[1]s uintptr\n", goName(name), name)
		}
	}
	o.line("// Flags and special values.\nconst (")
	for _, c := range o.Constants {
		o.line("%s = %#x", goName(c.Name), c.Value)
	}
	o.line(")\n\n// The values of hipError_t.\nconst (")
	for _, e := range o.Errors {
		o.line("%s Error = %d", goName(e.Name), e.Value.Value)
	}
	o.line(")\n\nvar errorNames = map[Error]string{")
	for _, e := range o.Errors {
		if e.Value.Text != "" {
			o.line("%s: %q,", goName(e.Name), e.Name)
		}
	}
	o.line("}")
	for _, e := range o.Enums {
		if used[e.Name] {
			o.line("\n// %s is %s.\ntype %[1]s int32\n\n// The values of %[2]s.\nconst (", goName(e.Name), e.Name)
			for _, v := range e.Value.Values {
				o.line("%s %s = %d", goName(v.Name), goName(e.Name), v.Value)
			}
			o.line(")")
		}
	}
	for _, s := range o.Structs {
		if used[s.Name] {
			o.goStruct(s.Name, s.Value)
		}
	}
}

func (o *output) goStruct(name string, s dispatch.Struct) {
	o.line("\n// %s is %s.\ntype %[1]s struct {", goName(name), name)
	for _, f := range s.Fields {
		if s.Union || f.Nested != nil {
			log.Fatalf("%s: unions and nested structs have no Go form yet", name)
		}
		array := ""
		if f.Count > 0 {
			array = fmt.Sprintf("[%d]", f.Count)
		}
		o.line("%s %s%s", strings.ToUpper(f.Name[:1])+f.Name[1:], array, o.goType(f.Type, ""))
	}
	o.line("}")
}

// goDispatch writes the other side of the thunks, which unpacks a frame and calls the method.
func (o *output) goDispatch() { o.unpacker("runtime", byRuntime) }

func (o *output) rtcDispatch() { o.unpacker("rtc", byRTC) }

func (o *output) unpacker(pkg string, has func(dispatch.Function) bool) {
	o.line("package %s\n\nimport (\n\"unsafe\"\n\n\"hipicd/internal/dispatch/hip\"\n)\n", pkg)
	o.line("func (c call) dispatch(slot Slot, frame unsafe.Pointer) error {\nswitch slot {")
	for slot, f := range o.Functions {
		if !has(f.Value) {
			continue
		}
		o.line("case %d:", slot)
		if f.Value.Params != nil {
			o.line("a := (*struct {")
			for _, p := range f.Value.Params {
				o.line("%s %s", goName(p.Name), o.goType(p.Type, "hip."))
			}
			o.line("})(frame)")
		}
		o.line("return c.%s(%s)", f.Name, join(f.Value.Params, func(p dispatch.Param) string { return "a." + goName(p.Name) }))
	}
	o.line("}\nreturn hip.ErrorNotSupported\n}\n\nvar slotNames = map[Slot]string{")
	for slot, f := range o.Functions {
		if has(f.Value) {
			o.line("%d: %q,", slot, f.Name)
		}
	}
	o.line("}")
}
