package cpu

import (
	"bytes"
	"debug/elf"
	"testing"
	"time"

	"hipicd/internal/clang"
	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/front/fronttest"
)

func generateKernel(t testing.TB, code []byte, name string, step bool) *Code {
	t.Helper()
	c := Compiler{Level: AVX2}
	p, err := c.Compile(code, abi.AnyGrids)
	if err != nil {
		t.Fatal(err)
	}
	k, err := c.CompileKernel(p.Code, name)
	if err != nil {
		t.Fatal(err)
	}
	made, err := c.Generate(p.Code, Request{Entry: name, Shape: Line, Step: step, Offsets: make([]int, len(k.Args))})
	if err != nil {
		t.Fatal(err)
	}
	return made
}

// machineCode also reports whether the object has DWARF. clang drops that without an error if it is invalid.
func machineCode(t *testing.T, code *Code) (text []byte, hasDWARF bool) {
	t.Helper()
	tool, err := clang.Find()
	if err != nil {
		t.Fatal(err)
	}
	object, err := clang.Object(tool, clang.ObjectJob{IR: code.IR, Arch: AVX2.String(), Limit: time.Minute})
	if err != nil {
		t.Fatal(err)
	}
	file, err := elf.NewFile(bytes.NewReader(object))
	if err == nil {
		text, err = file.Section(".text").Data()
	}
	if err != nil {
		t.Fatal(err)
	}
	return text, file.Section(".debug_info") != nil
}

const debuggedKernels = `
DEVICE int table[4];
DEVICE int depth(int n) { return n < 2 ? n : depth(n - 1) + depth(n / 2); }
DEVICE int (*step)(int) = depth;
struct Node { Node* next; union { int i; float f; }; enum { Leaf, Fork } kind; unsigned bits : 3; };
KERNEL(reduces) {
  SHARED int s[256];
  s[T] = p[B * 256 + T];
  for (int d = 128; d > 0; d /= 2) {
    SYNC;
    if (T < d) s[T] += s[T + d];
  }
  alignas(64) Node node{};
  node.i = s[0];
  if (T == 0) __atomic_fetch_add(p, node.i, 0);
}
KERNEL(calls) { p[T] = step(p[T]); }
KERNEL(dead) { int unused = table[n]; *p = 1; }
`

func TestLinesChangeNoCode(t *testing.T) {
	plain, lined := fronttest.Typed()(t, debuggedKernels), fronttest.Typed("-g")(t, debuggedKernels)
	for _, name := range []string{"reduces", "calls"} {
		without, with := generateKernel(t, plain, name, true), generateKernel(t, lined, name, false)
		want, _ := machineCode(t, without)
		got, hasDWARF := machineCode(t, with)
		if !bytes.Equal(got, want) || !hasDWARF || without.Stepping || with.Stepping {
			t.Errorf("%s has %d bytes of code with lines and %d without; DWARF: %v", name, len(got), len(want), hasDWARF)
		}
		if lines := bytes.Count(without.IR, []byte("\n")); llvm.CodeLines(with.IR) != lines || llvm.CodeLines(without.IR) != lines {
			t.Errorf("%s counts as %d lines, and not %d", name, llvm.CodeLines(with.IR), lines)
		}
	}
}

func TestSteppingShowsVariablesUnlessTheyNeedMoreOfTheRuntime(t *testing.T) {
	code := fronttest.Untyped("-g")(t, debuggedKernels)
	for name, want := range map[string]bool{"reduces": true, "calls": true, "dead": false} {
		made := generateKernel(t, code, name, true)
		shows := bytes.Contains(made.IR, []byte(`!DILocalVariable(name: "n"`))
		if _, hasDWARF := machineCode(t, made); !made.Stepping || !hasDWARF || shows != want {
			t.Errorf("%s: for stepping %v, DWARF %v, variables %v", name, made.Stepping, hasDWARF, shows)
		}
	}
}

// Damage may give errors, but no panic and no hang.
func FuzzStepping(f *testing.F) {
	f.Add(fronttest.Typed("-g")(f, debuggedKernels))
	f.Fuzz(func(_ *testing.T, code []byte) {
		c := Compiler{Level: AVX2}
		if p, err := c.Compile(code, abi.AnyGrids); err == nil {
			if k, err := c.CompileKernel(p.Code, "reduces"); err == nil {
				_, _ = c.Generate(p.Code, Request{Entry: k.Name, Step: true, Offsets: make([]int, len(k.Args))})
			}
		}
	})
}
