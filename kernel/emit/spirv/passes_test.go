package spirv

import (
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"hipicd/kernel/abi"
	"hipicd/kernel/emit"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/ssa"
)

func TestPassOrder(t *testing.T) {
	if err := ssa.CheckOrder(passNames(), append(passOrder, emit.PassOrder...)); err != nil {
		t.Error(err)
	}
}

// compileDumping returns what a compilation writes to standard error, and its result.
func compileDumping(t *testing.T, code []byte, names string) (string, *abi.Program) {
	t.Helper()
	t.Setenv(ssa.DumpVariable, names)
	file, err := os.Create(filepath.Join(t.TempDir(), "stderr"))
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	defer func(original *os.File) { os.Stderr = original }(os.Stderr)
	os.Stderr = file
	p, err := testTarget.Compile(code, testTarget.Grids)
	text, readErr := os.ReadFile(file.Name())
	if err = errors.Join(err, readErr); err != nil {
		t.Fatal(err)
	}
	return string(text), p
}

func TestEachPassCanBeDumped(t *testing.T) {
	code := fronttest.CompileHIP(t, varied)
	text, plain := compileDumping(t, code, "")
	if text != "" {
		t.Errorf("with no dump asked for, it wrote %.200q", text)
	}
	for _, name := range passNames() {
		text, p := compileDumping(t, code, name)
		if n := strings.Count(text, "; after "); !strings.Contains(text, "; after "+name+"\nfunc \"waits\"(") ||
			n != strings.Count(text, "; after "+name+"\n") || strings.Contains(text, "warning") {
			t.Errorf("%s: it wrote %.200q", name, text)
		}
		if !reflect.DeepEqual(p, plain) {
			t.Errorf("a dump after %s changes the program", name)
		}
	}
}

func TestDumpIsReadable(t *testing.T) {
	const want = `; after simplifyFunctions
func "k"(%0 global*, %1 i32) void {
b0:
  %2 = PtrCastToGeneric generic* %0
  Branch b1
b1:
  %3 = Phi i32 [i32(0), b0], [%8, b2]
  %4 = SLessThan bool %3, %1
  BranchConditional %4, b2, b3
b2:
  %5 = SConvert i64 %3
  %6 = IMul i64 %5, i64(4), nsw
  %7 = InBoundsPtrAccessChain generic* %2, %6
  Store %7, i32(7), align 4
  %8 = IAdd i32 %3, i32(1), nsw
  Branch b1
b3:
  FunctionCall "__hipicd_barrier"
  Return
}

`
	text, _ := compileDumping(t, fronttest.CompileHIP(t, "KERNEL(k) { for (int i = 0; i < n; i++) p[i] = 7; SYNC; }"), "simplifyFunctions")
	if text != want {
		t.Errorf("got\n%s\nwant\n%s", text, want)
	}
}

func TestAnUnknownPassIsReported(t *testing.T) {
	text, _ := compileDumping(t, fronttest.CompileHIP(t, "KERNEL(k) {}"), "licm,retype")
	warning, dump, _ := strings.Cut(text, "\n")
	if !strings.Contains(warning, `"licm"`) || !strings.HasSuffix(warning, strings.Join(passNames(), ", ")) ||
		!strings.HasPrefix(dump, "; after retype") {
		t.Errorf("it wrote %q", text)
	}
}
