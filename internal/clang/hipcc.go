package clang

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Dialect says whose rules a command line follows.
type Dialect int

// The dialects. They take the same flags.
const (
	// Hipcc compiles C++ files as HIP.
	Hipcc Dialect = iota
	// Plain leaves the language to clang.
	Plain
)

// replacements gives what stands for each flag that hipcc or ROCm's clang takes, and upstream's clang refuses or warns of
// for portable code. Those with nothing tune the code for an AMD GPU. A name that ends in "=" takes any value.
var replacements = map[string][]string{
	"--genco":                       {"--cuda-device-only"},
	"-use_fast_math":                {"-DHIP_FAST_MATH"},
	"-use-sharedlib":                nil,
	"--hipcc-func-supp":             nil,
	"--hipcc-no-func-supp":          nil,
	"--amdhsa-code-object-version=": nil,
	"-mcode-object-version=":        nil,
	"-parallel-jobs=":               nil,
	"-mcumode":                      nil,
	"-mno-cumode":                   nil,
	"-mno-wavefrontsize64":          nil,
}

// targetFlags each take a list of GPUs.
var targetFlags = []string{"--offload-arch=", "--amdgpu-target=", "--cuda-gpu-arch="}

// WithHipccVariables adds the flags that hipcc takes from the environment.
func WithHipccVariables(user []string) []string {
	added := strings.Fields(os.Getenv("HIPCC_COMPILE_FLAGS_APPEND"))
	if !slices.ContainsFunc(user, func(arg string) bool { return slices.Contains([]string{"-c", "-S", "-E", "-M", "--genco"}, arg) }) {
		added = append(added, strings.Fields(os.Getenv("HIPCC_LINK_FLAGS_APPEND"))...)
	}
	if len(added) == 0 {
		return user
	}
	return slices.Concat(user, mayBeUnused(added))
}

// FromHipcc turns hipcc's arguments into clang's. Whichever AMD GPUs they name, the code is portable. Arguments that name
// the portable target beside them ask for each GPU's own code too, which needs AMD's device libraries, and so is not for
// an SDK. `libraries` is the folder of hipicd's libraries.
func FromHipcc(user []string, libraries string, inSDK bool) (args []string, err error) {
	var targets, forOneGPU []string
	wave64 := false
	for i := 0; i < len(user); i++ {
		arg := user[i]
		name, value, hasValue := strings.Cut(arg, "=")
		if hasValue {
			name += "="
		}
		replacement, replaced := replacements[name]
		switch {
		case isValue(user, i):
			args = append(args, arg)
		case slices.Contains(targetFlags, name):
			targets = append(targets, strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == ';' || r == ' ' })...)
		case name == "--no-offload-arch=", name == "--no-cuda-gpu-arch=":
			targets = slices.DeleteFunc(targets, func(target string) bool { return value == "all" || value == target })
		case arg == "-mwavefrontsize64":
			wave64 = true
		case strings.HasPrefix(arg, "-Xarch_gfx") && i+1 < len(user):
			i++
			forOneGPU = append(forOneGPU, arg, user[i])
		case replaced:
			args = append(args, replacement...)
		default:
			args = append(args, arg)
		}
	}
	for _, target := range targets {
		if !strings.HasPrefix(target, "gfx") && target != "native" && target != PortableTarget {
			return nil, fmt.Errorf("the target %q is not an AMD GPU: name one such as gfx1030, or none", target)
		}
	}
	if !inSDK && len(targets) > 1 && slices.Contains(targets, PortableTarget) {
		return slices.Concat(args, mayBeUnused(append(forOneGPU, "--offload-arch="+strings.Join(targets, ",")))), nil
	}
	if wave64 || len(targets) > 0 && !slices.ContainsFunc(targets, func(target string) bool { return !hasWave64(target) }) {
		args = append(args, mayBeUnused([]string{"-include", filepath.Join(libraries, wave64Header)})...)
	}
	if slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "@") }) { // that file may name GPUs too
		args = append(args, mayBeUnused([]string{"--no-offload-arch=all", "--offload-arch=" + PortableTarget})...)
	}
	return args, nil
}
