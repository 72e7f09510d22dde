package main

// apiNames writes hipApiName and its table.
func (o *output) apiNames() {
	o.line("#include \"icd/router/router.h\"\n")
	o.line("// By the numbers that ROCm's tracers use. Retired numbers are NULL.")
	o.line("static const char* const names[] = {")
	for _, id := range o.TracerIDs() {
		o.line("  [%d] = %q,", id.Value, id.Name)
	}
	o.line("};\n")
	o.line("const char* hipicd_loader_hipApiName(uint32_t id) {")
	o.line(`  return id < sizeof names / sizeof *names && names[id] ? names[id] : "unknown";`)
	o.line("}")
}
