package clang

// Each producer loses something that the source said. These macros say it again in a way that survives.
// Package front reads the marks.

// atomicAccesses lists the built-in functions that are atomic loads or stores through their first argument.
var atomicAccesses = []string{
	"__atomic_load", "__atomic_load_n", "__atomic_store", "__atomic_store_n", "__atomic_clear", "__sync_lock_release",
	"__scoped_atomic_load", "__scoped_atomic_load_n", "__scoped_atomic_store", "__scoped_atomic_store_n",
	"__c11_atomic_load", "__c11_atomic_store", "__hip_atomic_load", "__hip_atomic_store",
	"__opencl_atomic_load", "__opencl_atomic_store",
}

// BackEndMarks returns the flags that keep atomic loads and stores recognisable, which LLVM's back end
// writes as plain ones. The mark stands before the address and not round it, because a macro cannot tell
// where an argument ends that has a template's commas in it.
func BackEndMarks() (flags []string) {
	for _, name := range atomicAccesses {
		flags = append(flags, deviceMacro(name, name+"(static_cast<volatile bool&&>(false)?nullptr:__VA_ARGS__)")...)
	}
	return flags
}

// TranslatorMarks returns the flags that keep traps, which the translator drops, and the maximum and
// minimum that pass on NaN, which it turns into those that do not.
func TranslatorMarks() []string {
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
