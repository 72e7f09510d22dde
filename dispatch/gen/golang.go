package main

import (
	"cmp"
	"fmt"
	"strings"

	"hipicd/dispatch"
)

var goScalars = map[string]string{
	"char": "byte", "unsigned char": "uint8", "unsigned short": "uint16", "int": "int32", "unsigned": "uint32",
	"uint32_t": "uint32", "uint64_t": "uint64", "unsigned long long": "uint64", "size_t": "uint64", "float": "float32",
	"long long": "int64",
}

// goNames holds the names that would otherwise be another type's.
var goNames = map[string]string{"hipPointer_attribute": "DrvPointerAttribute", "hipMipmappedArray": "MipmappedArrayFields"}

// goName turns hipFuncCache_t into FuncCache, and HIP_FUNC_ATTRIBUTE_MAX into DrvFuncAttributeMax:
// the driver-style API has many names that differ from the runtime's only in their spelling.
func goName(name string) string {
	if special, ok := goNames[name]; ok {
		return special
	}
	driverStyle := strings.HasPrefix(name, "HIP") && !strings.HasPrefix(name, "HIPRTC")
	if name == strings.ToUpper(name) {
		name = strings.ToLower(name)
	}
	if driverStyle {
		name = "drv_" + name[len("hip"):]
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

func (o *output) goTypes() {
	o.line("package hip\n\nimport \"unsafe\"\n")
	for _, h := range o.Handles {
		o.line("// %s is %s.\ntype %[1]s uintptr\n", goName(h.Name), h.Name)
	}
	for _, name := range o.Objects {
		o.line("// %s is %s.\ntype %[1]s uintptr\n", goName(name), name)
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
		o.line("\n// %s is %s.\ntype %[1]s int32\n\n// The values of %[2]s.\nconst (", goName(e.Name), e.Name)
		for _, v := range e.Value.Values {
			o.line("%s %s = %d", goName(v.Name), goName(e.Name), v.Value)
		}
		o.line(")")
	}
	for _, s := range o.Structs {
		o.goAggregate(goName(s.Name), s.Name, s.Value.Union, s.Value.Fields)
	}
}

// goAggregate declares a struct or a union, and the types of those nested in it. A union is bytes of
// its members' size and alignment, with a method for each member.
func (o *output) goAggregate(name, meaning string, union bool, fields dispatch.Fields) {
	names, types := make([]string, len(fields)), make([]string, len(fields))
	for i, f := range fields {
		member := cmp.Or(f.Name, "union")
		names[i] = strings.ToUpper(member[:1]) + member[1:]
		if types[i] = name + names[i]; f.Nested != nil {
			o.goAggregate(types[i], "a member of "+name, f.Type == "union", f.Nested)
		} else if types[i] = o.goType(f.Type, ""); f.Count > 0 {
			types[i] = fmt.Sprintf("[%d]%s", f.Count, types[i])
		}
	}
	o.line("\n// %s is %s.\ntype %[1]s struct {", name, meaning)
	if !union {
		for i := range fields {
			o.line("%s %s", names[i], types[i])
		}
		o.line("}")
		return
	}
	sizes := make([]string, len(types))
	for i, t := range types {
		o.line("_ [0]%s", t)
		sizes[i] = fmt.Sprintf("unsafe.Sizeof(*new(%s))", t)
	}
	o.line("bytes [max(%s)]byte\n}", strings.Join(sizes, ", "))
	for i, t := range types {
		o.line("\n// %s is a member of the union.\nfunc (u *%s) %[1]s() *%[3]s { return (*%[3]s)(unsafe.Pointer(&u.bytes)) }", names[i], name, t)
	}
}

// goDispatch writes the other side of the thunks, which unpacks a frame and calls the method.
// core.API embeds the packages that own the methods, so Go finds each one's package.
func (o *output) goDispatch() { o.unpacker("core", "*API", "Hip", byRuntime) }

func (o *output) rtcDispatch() { o.unpacker("rtc", "call", "hip", byRTC) }

// unpacker calls methods whose names have prefix in place of "hip".
func (o *output) unpacker(pkg, receiver, prefix string, has func(dispatch.Function) bool) {
	o.line("package %s\n\nimport (\n\"unsafe\"\n\n\"hipicd/dispatch/hip\"\n)\n", pkg)
	o.line("func (c %s) dispatch(slot Slot, frame unsafe.Pointer) error {\nswitch slot {", receiver)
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
		o.line("return c.%s(%s)", prefix+strings.TrimPrefix(f.Name, "hip"), join(f.Value.Params, func(p dispatch.Param) string { return "a." + goName(p.Name) }))
	}
	o.line("}\nreturn hip.ErrorNotSupported\n}\n\nvar slotNames = map[Slot]string{")
	for slot, f := range o.Functions {
		if has(f.Value) {
			o.line("%d: %q,", slot, f.Name)
		}
	}
	o.line("}")
}
