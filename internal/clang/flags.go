package clang

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// PortableTarget is clang's name for the processor whose code is HIP's portable SPIR-V.
const PortableTarget = "amdgcnspirv"

// DeviceFlags returns the flags that make clang compile HIP device code to IR. They are the same for both routes,
// because the back end may take over from the translator, and relocatable code is linked by either.
func DeviceFlags() []string {
	return slices.Concat([]string{
		"--offload-arch=" + PortableTarget,
		// The SPIR-V back end crashes on hidden symbols, the default in device code.
		"-fvisibility=default",
		// Older HIP headers take the warp's width from this macro.
		"-D__AMDGCN_WAVEFRONT_SIZE=32",
		"-O2",
	}, AtomicMacros())
}

// LastFlags returns the flags for device code that must follow a user's.
func LastFlags(user []string) []string {
	// Visibility that the user asks for applies to host code only.
	last := append(headerFlags(user), "--rocm-path="+rocmPath(user), "-Xarch_device", "-fvisibility=default")
	// ROCm's clang defines this spelling too, and code that tests it would otherwise take the branch for another width.
	const newerSpelling = "__AMDGCN_WAVEFRONT_SIZE__"
	if !slices.ContainsFunc(user, func(arg string) bool { return strings.Contains(arg, newerSpelling) }) {
		last = append(last, "-D"+newerSpelling+"=__AMDGCN_WAVEFRONT_SIZE")
	}
	if slices.Contains(user, "-Og") {
		// That level keeps variables alive for a debugger, with an intrinsic that SPIR-V cannot express.
		last = append(last, "-Xarch_device", "-fextend-variable-liveness=none")
	}
	return last
}

// Arguments returns clang's whole command line for a user's arguments, which may compile, link or both.
// `libraries` is the folder of hipicd's libraries, or "".
func (t Toolchain) Arguments(user []string, dialect Dialect, libraries string) []string {
	marked, inputs := markLanguages(user)
	if dialect == Plain {
		marked = slices.Clone(user)
	}
	first, last := DeviceFlags(), LastFlags(user)
	if t.Translator.Name == "" {
		first = append(first, "-use-spirv-backend")
	}
	if libraries != "" {
		first = append(first, "-isystem"+filepath.Join(libraries, "include"))
		last = append(last, rocmNoteFlags(libraries)...)
	}
	// Without --hip-link, a step that has no HIP source links no relocatable device code, and takes --offload-arch for
	// OpenMP's. With it, clang cannot assemble a file for the host.
	if slices.Contains(user, "-fgpu-rdc") || slices.ContainsFunc(user, isOpenMP) {
		last = append(last, "--hip-link")
	}
	last = append(last, "-no-hip-rt") // clang's own choice of library may not match the headers
	abi := findABI(user, inputs, libraries)
	// To clang a library is an input, and would turn a query such as -v into a link.
	if len(inputs) > 0 {
		last = append(last, abi.linkFlags()...)
	}
	// LastFlags repeats it, where clang does not call it unused in a step that has no HIP source.
	marked = slices.DeleteFunc(marked, func(arg string) bool { return strings.HasPrefix(arg, "--rocm-path=") })
	return slices.Concat(mayBeUnused(first), KeepFromDevice(abi.bySoname(marked)), mayBeUnused(last))
}

func isOpenMP(flag string) bool { return flag == "-fopenmp" || strings.HasPrefix(flag, "-fopenmp=") }

// mayBeUnused keeps clang from warning of flags that a compile alone, or a link alone, does not use.
func mayBeUnused(flags []string) []string {
	return slices.Concat([]string{"--start-no-unused-arguments"}, flags, []string{"--end-no-unused-arguments"})
}

// languages holds the extensions for which clang++ would pick another language than hipcc does.
var languages = map[string]string{".cpp": "hip", ".cc": "hip", ".cxx": "hip", ".cu": "hip", ".c": "c"}

// takesValue lists the common options whose value is the next argument, and so is no input.
var takesValue = []string{
	"-o", "-x", "-D", "-U", "-I", "-L", "-MF", "-MJ", "-MQ", "-MT", "-include", "-imacros", "-iquote", "-isystem",
	"-idirafter", "-mllvm", "-Xclang", "-Xlinker", "-Xpreprocessor", "-Xarch_device", "-Xarch_host",
	"-Xassembler", "-Xoffload-linker", "-B", "-l", "-z", "-isysroot", "-include-pch", "--param", "--sysroot", "-target",
}

// TakesValue reports whether the argument after this one is its value.
func TakesValue(option string) bool { return slices.Contains(takesValue, option) }

func isValue(args []string, i int) bool { return i > 0 && TakesValue(args[i-1]) }

// markLanguages puts -x before each input that needs it, except where the user's own -x applies.
// It also returns the inputs.
func markLanguages(args []string) (marked, inputs []string) {
	const byExtension = "none"
	current, usersChoice := byExtension, false
	for i, arg := range args {
		previous := ""
		if i > 0 {
			previous = args[i-1]
		}
		switch {
		case previous == "-x", strings.HasPrefix(arg, "-x") && arg != "-x":
			current = strings.TrimPrefix(arg, "-x")
			usersChoice = current != byExtension
		case TakesValue(previous), strings.HasPrefix(arg, "-") && arg != "-":
		default:
			inputs = append(inputs, arg)
			if language := cmp.Or(languages[filepath.Ext(arg)], byExtension); !usersChoice && language != current {
				marked, current = append(marked, "-x", language), language
			}
		}
		marked = append(marked, arg)
	}
	return marked, inputs
}
