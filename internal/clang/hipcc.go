package clang

import (
	"os"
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
}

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
	var named targets
	var forOneGPU []string
	hasFile := false
	for i := 0; i < len(user); i++ {
		arg := user[i]
		name, _ := splitFlag(arg)
		replacement, replaced := replacements[name]
		switch {
		case isValue(user, i):
			args = append(args, arg)
		case named.take(arg):
		case strings.HasPrefix(arg, "@"):
			named.takeFile(arg[1:])
			args, hasFile = append(args, arg), true
		case strings.HasPrefix(arg, "-Xarch_gfx") && i+1 < len(user):
			i++
			forOneGPU = append(forOneGPU, arg, user[i])
		case replaced:
			args = append(args, replacement...)
		default:
			args = append(args, arg)
		}
	}
	if err := named.check(); err != nil {
		return nil, err
	}
	if !inSDK && len(named.gpus) > 1 && slices.Contains(named.gpus, PortableTarget) {
		return slices.Concat(args, mayBeUnused(append(forOneGPU, "--offload-arch="+strings.Join(named.gpus, ",")))), nil
	}
	args = append(args, named.wave64Flags(libraries, inSDK)...)
	if hasFile { // clang reads it too, with the GPUs that it names
		args = append(args, mayBeUnused([]string{"--no-offload-arch=all", "--offload-arch=" + PortableTarget})...)
	}
	return args, nil
}

// splitFlag returns a flag's name, which keeps its "=", and the value after that.
func splitFlag(arg string) (name, value string) {
	if i := strings.IndexByte(arg, '='); i >= 0 {
		return arg[:i+1], arg[i+1:]
	}
	return arg, ""
}
