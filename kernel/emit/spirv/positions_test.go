package spirv

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
)

// describeLines lists the lines of a kernel's products, barriers, and accesses through generic pointers. Each
// is followed by the lines of the calls at which it was inlined.
func describeLines(k *front.Kernel) string {
	var all []string
	for _, v := range fronttest.Instructions(k) {
		accesses := (v.Op == spirv.OpLoad || v.Op == spirv.OpStore || v.Op.IsAtomic()) && v.Args[0].Type.Class == spirv.Generic
		if !accesses && !isFused(v) && (v.Op != spirv.OpControlBarrier || k.StateMachine) {
			continue
		}
		text := strings.TrimPrefix(v.Op.String(), "Op")
		for at := v.Pos; at != nil; at = at.InlinedAt {
			text += fmt.Sprint(" ", at.Line)
		}
		all = append(all, text)
	}
	slices.Sort(all)
	return strings.Join(slices.Compact(all), ", ")
}

func TestLinesReachTheLastPass(t *testing.T) {
	want := map[string]string{
		"int x = p[1];\nif (n) x++;\n*p = x;":                                                             "Load 1, Store 3",
		"\n*p = 1;\nSYNC;\n__atomic_fetch_add(p, 1, 0);":                                                  "AtomicIAdd 4, ControlBarrier 3, Store 2",
		"Four f = ((Four*)p)[1];\nf.x++;\n*(Four*)p = f;":                                                 "Load 1, Store 3",
		"float* f = (float*)p;\nfloat x = f[1];\n*f = x * x + x;":                                         "ExtInst 3, Load 2, Store 3",
		"auto set = [](int* p) { *p = 1; };\nauto both = [&](int* p) { set(p); };\nboth(p);\nset(p + 9);": "Store 1 2 3, Store 1 4",
		"int x = p[1];\nfor (int i = 0; i < T; i++) {\nSYNC;\np[i] = x;\n}":                               "Load 1, Store 4",
		"if (T >= n) return;\nint x = SHUFFLE(p[T]);\np[T] = x;":                                          "ControlBarrier 2, Load 2, Store 3",
	}
	checkBodiesBy(t, fronttest.Untyped("-g"), want, describeLines)
	checkBodiesBy(t, fronttest.Typed("-gline-tables-only", "-O0"), want, describeLines)
	checkBodiesBy(t, fronttest.Untyped(), map[string]string{"*p = 1;": "Store"}, describeLines)
}

func TestDumpsShowLines(t *testing.T) {
	text, _ := compileDumping(t, fronttest.Untyped("-g")(t, "#line 7 \"/src/a.hip\"\nKERNEL(k) { *p = n; }"), "retype")
	if !strings.Contains(text, "align 4 ; /src/a.hip:7:") {
		t.Error(text)
	}
}
