package clang

import (
	"cmp"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// PortableTarget is clang's name for the processor whose code is HIP's portable SPIR-V.
const PortableTarget = "amdgcnspirv"

// DeviceFlags returns the flags that make clang compile HIP device code to the SPIR-V that hipicd runs.
func DeviceFlags() []string {
	return append([]string{
		"--offload-arch=" + PortableTarget,
		"-use-spirv-backend",
		// The SPIR-V backend crashes on hidden symbols, the default in device code.
		"-fvisibility=default",
		// Older HIP headers take the warp's width from this macro.
		"-D__AMDGCN_WAVEFRONT_SIZE=32",
		"-O2",
		"--rocm-path=" + rocmPath(),
	}, AtomicMacros()...)
}

func rocmPath() string { return filepath.Clean(cmp.Or(os.Getenv("ROCM_PATH"), "/usr")) }

// HeaderFlags returns what must follow a user's arguments for the chosen ROCm's headers to be used.
// clang searches those last, so a distribution's in /usr/include would win.
func HeaderFlags(user []string) []string {
	rocm := rocmPath()
	for _, arg := range user {
		if path, ok := strings.CutPrefix(arg, "--rocm-path="); ok {
			rocm = filepath.Clean(path)
		}
	}
	if rocm == "/usr" {
		return nil
	}
	return []string{"-isystem" + filepath.Join(rocm, "include")}
}

// Arguments returns clang's whole command line for a user's arguments, which may compile, link or both.
func Arguments(user []string) []string {
	marked, inputs := markLanguages(user)
	// Visibility that the user asks for applies to host code only.
	last := append(HeaderFlags(user), "-Xarch_device", "-fvisibility=default")
	if slices.Contains(user, "-fgpu-rdc") {
		last = append(last, "--hip-link")
	}
	// To clang a library is an input, and would turn a query such as -v into a link.
	if inputs > 0 {
		last = append(last, "-lamdhip64")
	}
	return slices.Concat(mayBeUnused(DeviceFlags()), marked, mayBeUnused(last))
}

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
}

// TakesValue reports whether the argument after this one is its value.
func TakesValue(option string) bool { return slices.Contains(takesValue, option) }

// markLanguages puts -x before each input that needs it, except where the user's own -x applies.
// It also counts the inputs.
func markLanguages(args []string) (marked []string, inputs int) {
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
			inputs++
			if language := cmp.Or(languages[filepath.Ext(arg)], byExtension); !usersChoice && language != current {
				marked, current = append(marked, "-x", language), language
			}
		}
		marked = append(marked, arg)
	}
	return marked, inputs
}
