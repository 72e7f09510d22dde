package spirv

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/spirv/spirvtest"
)

const sample = spirvtest.Preamble + `
OpEntryPoint Kernel %k "k"
OpExecutionMode %k LocalSize 8 4 2
OpDecorate %helper LinkageAttributes "helper" Export
OpDecorate %packed CPacked
OpDecorate %rounded FPRoundingMode RTZ
` + spirvtest.Types + `
%v3 = OpTypeVector %f32 3
%packed = OpTypeStruct %i8 %i64
%mixed = OpTypeStruct %i8 %v3 %packed
%mixedPointer = OpTypePointer Function %mixed
%k = OpFunction %void None %takes
%out = OpFunctionParameter %global
%n = OpFunctionParameter %i32
%entry = OpLabel
%local = OpVariable %mixedPointer Function
%started = OpVariable %private Function %c2
%wide = OpUConvert %i64 %n
OpSwitch %wide %loop 0x100000000 %done 7 %done
%loop = OpLabel
%i = OpPhi %i32 %c0 %entry %next %loop
%next = OpIAdd %i32 %i %c1
%rounded = OpConvertUToF %f32 %next
%root = OpExtInst %f32 %std sqrt %rounded
%vector = OpCompositeConstruct %v3 %root %root %root
%last = OpCompositeExtract %f32 %vector 2
OpStore %out %next Volatile|Aligned 4
%call = OpFunctionCall %void %helper
%more = OpULessThan %bool %next %n
OpBranchConditional %more %loop %done
%done = OpLabel
OpReturn
OpFunctionEnd
%helper = OpFunction %void None %action
%only = OpLabel
OpReturn
OpFunctionEnd
`

func rewrite(t *testing.T, code []byte) []byte {
	t.Helper()
	m := NewModule()
	object, err := m.Read(code)
	if err != nil {
		t.Fatal(err)
	}
	written, err := m.Write(object.Entries, 2)
	if err != nil {
		t.Fatal(err)
	}
	return written
}

func TestWriteKeepsWhatWasRead(t *testing.T) {
	once := rewrite(t, spirvtest.Assemble(t, sample))
	spirvtest.Validate(t, once)
	text := spirvtest.Disassemble(t, once)
	for _, want := range []string{" 4294967296 %", " sqrt %", "Volatile|Aligned 4", "FPRoundingMode RTZ", "CPacked", " %uint_2 None"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing from\n%s", want, text)
		}
	}
	if !bytes.Equal(once, rewrite(t, once)) {
		t.Error("a second round trip changed the module")
	}
}

func TestReadDescribesTheModule(t *testing.T) {
	code := spirvtest.Assemble(t, sample)
	object, err := NewModule().Read(code)
	if err != nil {
		t.Fatal(err)
	}
	entry := object.Entries[0]
	mixed := entry.Func.Locals[0].Type.Elem
	if entry.Name != "k" || entry.MaxThreads != 64 || mixed.Size != 48 || mixed.Align != 16 || !slices.Equal(mixed.Offsets, []int{0, 16, 32}) {
		t.Errorf("got %+v and %+v", entry, *mixed)
	}
	if names, err := Exports(code); err != nil || !slices.Equal(names, []string{"helper"}) {
		t.Errorf("the exports are %q, %v", names, err)
	}
}

func TestLengthFindsTheEnd(t *testing.T) {
	code := spirvtest.Assemble(t, sample)
	for _, tail := range [][]byte{nil, {1}, make([]byte, 64), code, []byte("some other data")} {
		if n, err := Length(slices.Concat(code, tail)); n != len(code) || err != nil {
			t.Errorf("with %d more bytes, the length is %d, %v, not %d", len(tail), n, err, len(code))
		}
	}
}

func TestReadRefusesMalformedModules(t *testing.T) {
	code := spirvtest.Assemble(t, sample)
	bad := map[string][]byte{}
	for name, edit := range map[string][2]string{
		"use before definition": {"%next = OpIAdd %i32 %i %c1", "%next = OpIAdd %i32 %next %c1"},
		"not dominated":         {"%done = OpLabel", "%done = OpLabel\nOpStore %out %next"},
		"another's value":       {"%only = OpLabel", "%only = OpLabel\nOpStore %out %c0"},
		"another's block":       {"%only = OpLabel\nOpReturn", "%only = OpLabel\nOpBranch %done"},
		"undefined value":       {"OpStore %out %next", "OpStore %out %nothing"},
		"type as value":         {"OpStore %out %next", "OpStore %out %i32"},
		"value as function":     {"%void %helper", "%void %c0"},
		"short phi":             {"%c0 %entry %next %loop", "%c0 %entry"},
		"no terminator":         {"%only = OpLabel\nOpReturn", "%only = OpLabel"},
		"32-bit pointers":       {"Physical64", "Physical32"},
		"circular constant":     {"%v3 =", "%ring = OpSpecConstantOp %i32 IAdd %ring %c1\n%v3 ="},
		"enormous type":         {"%v3 =", "%big = OpConstant %i64 0x7fffffffffffffff\n%huge = OpTypeArray %i32 %big\n%v3 ="},
	} {
		bad[name] = spirvtest.Assemble(t, strings.Replace(sample, edit[0], edit[1], 1))
	}
	for name, code := range bad {
		if _, err := NewModule().Read(code); !errors.Is(err, ErrMalformed) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
	// A module that ends with its memory model is whole, and empty.
	for n := bytes.Index(code, []byte("k\x00\x00\x00")); n < len(code); n++ {
		if _, err := NewModule().Read(code[:n]); !errors.Is(err, ErrMalformed) {
			t.Errorf("cut to %d bytes: the error is %v", n, err)
		}
	}
}

func TestUnknownInstructionSpoilsOneFunction(t *testing.T) {
	code := spirvtest.Assemble(t, strings.Replace(sample, "%only = OpLabel", "%only = OpLabel\n!0x0001f000", 1))
	object, err := NewModule().Read(code)
	if err != nil {
		t.Fatal(err)
	}
	if k, helper := object.Functions[0], object.Functions[1]; k.Unsupported != "" || !strings.Contains(helper.Unsupported, "61440") {
		t.Errorf("the reasons are %q and %q", k.Unsupported, helper.Unsupported)
	}
}

func TestDominatorsMatchTheDefinition(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		g := make(Graph, 2+r.IntN(10))
		for range r.IntN(3 * len(g)) {
			from := r.IntN(len(g))
			g[from] = append(g[from], 1+r.IntN(len(g)-1))
		}
		tree, reached := Dominators(g, 0), ReversePostorder(g, 0)
		frontiers, preds := tree.Frontiers(g), g.Reversed()
		for _, a := range reached {
			without := slices.Clone(g)
			without[a] = nil
			for _, b := range reached {
				dominates := a == b || !slices.Contains(ReversePostorder(without, 0), b)
				borders := (a == b || !dominates) &&
					slices.ContainsFunc(preds[b], func(p int) bool { return tree.Parent[p] >= 0 && tree.Dominates(a, p) })
				if tree.Dominates(a, b) != dominates || slices.Contains(frontiers[a], b) != borders {
					t.Fatalf("in %v, %d and %d: want dominance %t and frontier %t", g, a, b, dominates, borders)
				}
			}
		}
	}
}

func checkRead(t *testing.T, code []byte) {
	t.Helper()
	if n, err := Length(code); err == nil && n > len(code) {
		t.Fatalf("the length is %d of %d", n, len(code))
	}
	if _, err := NewModule().Read(code); err != nil && !errors.Is(err, ErrMalformed) {
		t.Fatal(err)
	}
}

func TestReadSurvivesDamage(t *testing.T) {
	code, r := spirvtest.Assemble(t, sample), rand.New(rand.NewPCG(3, 4))
	for range 5000 {
		damaged := slices.Clone(code)
		for range 1 + r.IntN(3) {
			damaged[2*r.IntN(len(code)/2)] = byte(r.IntN(64))
		}
		checkRead(t, damaged)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(spirvtest.Assemble(f, sample))
	f.Add(translated())
	f.Fuzz(checkRead)
}

// Whatever can be read can be linked with a sound binary, and reading the result does not panic.
func FuzzLink(f *testing.F) {
	sound := spirvtest.Assemble(f, sample)
	f.Add(sound)
	f.Add(translated())
	f.Fuzz(func(t *testing.T, data []byte) {
		if linked, err := Link([][]byte{sound, data}); err == nil {
			checkRead(t, linked)
		}
	})
}
