package fronttest

import (
	"bytes"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"hipicd/internal/clang"
)

// Producer returns the SPIR-V of a source that needs no header. The source may use hipPrelude.
type Producer func(t testing.TB, source string) []byte

const compiler = "clang++-22"

// BackEnd is LLVM's SPIR-V back end, with more flags for clang.
func BackEnd(flags ...string) Producer {
	return func(t testing.TB, source string) []byte {
		t.Helper()
		return compile(t, source, append([]string{"-use-spirv-backend", "-fvisibility=default"}, flags...))
	}
}

// ProtectedBackEnd is the back end as `hipicd cc` runs it.
func ProtectedBackEnd(flags ...string) Producer {
	return func(t testing.TB, source string) []byte {
		t.Helper()
		ir := compile(t, source, append([]string{"-emit-llvm", "-S", "-fvisibility=default"}, flags...))
		return filter(t, []byte(clang.ProtectFromBackEnd(string(ir))), compiler, clang.IRFlags("-emit-obj", "-")...)
	}
}

// Untyped is the translator as upstream's clang runs it, with more flags for clang.
func Untyped(flags ...string) Producer { return translator("+all", flags) }

// Typed is the translator as ROCm's clang runs it, with more flags for clang.
func Typed(flags ...string) Producer { return translator("+all,-SPV_KHR_untyped_pointers", flags) }

var findTranslator = sync.OnceValues(func() (clang.Translator, error) {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return clang.Translator{}, err
	}
	return clang.FindTranslator(compiler, filepath.Join(filepath.Dir(string(module)), ".deps/translator/bin"))
})

// Inlined is Typed after LLVM's inliner, as in a binary from a compiler that optimises portable code.
func Inlined(flags ...string) Producer {
	return translator("+all,-SPV_KHR_untyped_pointers", flags, "inline")
}

func translator(extensions string, flags []string, passes ...string) Producer {
	return func(t testing.TB, source string) []byte {
		t.Helper()
		found, err := findTranslator()
		if err != nil {
			t.Fatalf("%v: run `make test-deps`", err)
		}
		args := slices.DeleteFunc(slices.Clone(found.Flags), func(flag string) bool { return strings.HasPrefix(flag, "--spirv-ext=") })
		bitcode := compile(t, source, append([]string{"-emit-llvm"}, flags...))
		for _, pass := range passes {
			bitcode = filter(t, bitcode, "opt-22", "-passes="+pass)
		}
		return filter(t, bitcode, found.Path, append(args, "--spirv-ext="+extensions, "-")...)
	}
}

func compile(t testing.TB, source string, flags []string) []byte {
	t.Helper()
	return filter(t, []byte(hipPrelude+source), compiler, append([]string{
		"-x", "hip", "--offload-arch=amdgcnspirv", "-nogpuinc", "-nogpulib", "-O2", "--offload-device-only", "--no-gpu-bundle-output", "-c", "-",
	}, flags...)...)
}

func filter(t testing.TB, input []byte, tool string, args ...string) []byte {
	t.Helper()
	var messages strings.Builder
	command := exec.CommandContext(t.Context(), tool, append(args, "-o", "-")...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &messages
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", tool, err, &messages)
	}
	return output
}
