package clang

import (
	"slices"
	"strings"
)

// hostOnly lists the beginnings of the flags that are meant for the host's code. In the device compile clang refuses
// them, warns of them or crashes, or they make kernels call a run-time library that no device has.
//
// Others need no entry, because clang keeps them from the device by itself: -fopenmp, -flto, -march and -mavx2.
var hostOnly = []string{
	"-fopenmp-simd",
	// Coverage and profiling.
	"--coverage", "-coverage", "-ftest-coverage", "-fcoverage-", "-fprofile-", "-fcs-profile-", "-fmemory-profile",
	"-pg", "-mfentry", "-finstrument-function", "-fxray-", "-fpatchable-function-entry",
	// Sanitizers. Without its builtins, clang does not expand a kernel's printf.
	"-fsanitize", "-fbuiltin",
	// Hardening.
	"-fstack-protector", "-fstack-clash-protection", "-fsplit-stack", "-fcf-protection", "-fzero-call-used-regs",
	"-mfunction-return", "-mindirect-branch-cs-prefix",
	// The host's processor, floating-point environment and file format.
	"-mfpmath", "-mtls-dialect", "-fveclib", "-frounding-math", "-ftrapping-math", "-ffp-exception-behavior",
	"-frecord-gcc-switches", "-frecord-command-line", "-fdebug-types-section",
}

func isHostOnly(flag string) bool {
	if name, negated := strings.CutPrefix(flag, "-fno-"); negated {
		flag = "-f" + name
	}
	return slices.ContainsFunc(hostOnly, func(start string) bool { return strings.HasPrefix(flag, start) })
}

// KeepFromDevice marks the flags that only the host's compile and the link are to see.
func KeepFromDevice(args []string) (marked []string) {
	for i, arg := range args {
		if !isValue(args, i) && isHostOnly(arg) {
			marked = append(marked, mayBeUnused([]string{"-Xarch_host", arg})...)
		} else {
			marked = append(marked, arg)
		}
	}
	return marked
}
