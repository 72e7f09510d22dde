package clang

// AtomicMacros returns the macros that send atomicInc and atomicDec to the device library.
// Without them clang 22 stops at either: both its SPIR-V back end and the translator lack LLVM's wrapping atomics.
func AtomicMacros() []string {
	var flags []string
	for _, op := range []string{"inc", "dec"} {
		name := "__hipicd_atomic_" + op
		declarator := name + `(unsigned*,unsigned) __asm("` + name + `")`
		flags = append(flags,
			// ROCm 5.2's headers declare the builtin, with bool as the last parameter, and call it
			// with false. Their own asm label falls on a second declarator, which nothing uses.
			"-D__builtin_amdgcn_atomic_"+op+"(p,v,order,scope,last)="+name+"_##last(p,v)",
			"-D"+name+"_bool(p,v)="+declarator+","+name+"_unused()",
			"-D"+name+"_false(p,v)="+name+"(p,v)",
			// Later headers only call it.
			"-D__builtin_amdgcn_atomic_"+op+"32(p,v,order,scope)="+
				"({__attribute__((device)) extern unsigned "+declarator+";"+name+"((unsigned*)(p),v);})",
		)
	}
	return flags
}
