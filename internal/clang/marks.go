package clang

import "slices"

// Marks returns macros for device code. Each route to SPIR-V loses something that the source said, and
// they say it again in a way that survives. Package front reads all the marks, whichever the route.
func Marks() []string { return slices.Concat(backEndMarks(), translatorMarks()) }

// atomicAccesses lists the built-in functions that are atomic loads or stores through their first argument.
var atomicAccesses = []string{
	"__atomic_load", "__atomic_load_n", "__atomic_store", "__atomic_store_n", "__atomic_clear", "__sync_lock_release",
	"__scoped_atomic_load", "__scoped_atomic_load_n", "__scoped_atomic_store", "__scoped_atomic_store_n",
	"__c11_atomic_load", "__c11_atomic_store", "__hip_atomic_load", "__hip_atomic_store",
	"__opencl_atomic_load", "__opencl_atomic_store",
}

// backEndMarks returns the flags that keep atomic loads and stores recognisable, which LLVM's back end
// writes as plain ones. The mark stands before the address and not round it, because a macro cannot tell
// where an argument ends that has a template's commas in it.
func backEndMarks() (flags []string) {
	for _, name := range atomicAccesses {
		flags = append(flags, deviceMacro(name, name+"(static_cast<volatile bool&&>(false)?nullptr:__VA_ARGS__)")...)
	}
	return flags
}

// translatorMarks returns the flags that keep traps, which the translator drops, and the maximum and
// minimum that pass on NaN, which it turns into those that do not.
func translatorMarks() []string {
	flags := deviceMacro("__builtin_trap", "__builtin_abort()")
	for _, name := range []string{"__builtin_elementwise_maximum", "__builtin_elementwise_minimum"} {
		const mark = "__builtin_elementwise_canonicalize("
		flags = append(flags, deviceMacro(name, mark+mark+name+"(__VA_ARGS__)))")...)
	}
	return flags
}

func deviceMacro(name, body string) []string {
	return []string{"-Xarch_device", "-D" + name + "(...)=" + body}
}
