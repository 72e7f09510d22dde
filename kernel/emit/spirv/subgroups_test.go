package spirv

import (
	"fmt"
	"testing"

	"hipicd/kernel/front"
	"hipicd/kernel/front/fronttest"
	"hipicd/kernel/spirv"
)

func describeWarps(k *front.Kernel) string {
	counts, barriers := map[spirv.Op]int{}, map[uint64]int{}
	for _, v := range fronttest.Instructions(k) {
		if counts[v.Op]++; v.Op == spirv.OpControlBarrier {
			scope, _ := v.Args[0].Uint()
			barriers[scope]++
		}
	}
	text := ""
	for _, part := range []struct {
		name  string
		count int
	}{
		{"barrier", barriers[spirv.ScopeWorkgroup]}, {"meeting", barriers[spirv.ScopeSubgroup]},
		{"shuffle", counts[spirv.OpSubgroupShuffleINTEL]}, {"rotation", counts[spirv.OpGroupNonUniformRotateKHR]},
		{"broadcast", counts[spirv.OpGroupBroadcast]}, {"ballot", counts[spirv.OpGroupIAdd]}, {"any", counts[spirv.OpGroupAny]},
	} {
		if part.count > 0 {
			text += fmt.Sprintf("%d %s, ", part.count, part.name)
		}
	}
	return fmt.Sprintf("%ssub-groups %t", text, k.SubGroups)
}

func TestGPUsUseTheirSubGroups(t *testing.T) {
	gpu := testTarget
	gpu.CPU, gpu.SubGroups = false, true
	checkBodies(t, gpu, map[string]string{
		"p[I] += n;":                                             "sub-groups false",
		"p[T] = 1; SYNC; p[T + 1] = 2;":                          "1 barrier, sub-groups false",
		"p[T] = p[T + 1];":                                       "1 meeting, sub-groups true",
		"if (T < n) p[T] = SHUFFLE(T);":                          "1 shuffle, sub-groups true",
		"p[T] = __builtin_amdgcn_ballot_w32(T < n);":             "1 ballot, sub-groups true",
		"for (int i = 0; i < T; i++) n += SHUFFLE(n); p[T] = n;": "1 shuffle, 1 any, sub-groups true",
	}, describeWarps)
}

func TestCPUsRotateWhereTheyCan(t *testing.T) {
	cpu := testTarget
	cpu.SubGroups, cpu.Rotations = true, true
	from := func(lane string) string { return "p[T] = __builtin_amdgcn_ds_bpermute((" + lane + ") << 2, T * n);" }
	checkBodies(t, cpu, map[string]string{
		from("T + n"):                 "5 rotation, sub-groups true",
		from("T % 8 < 7 ? T - n : T"): "5 rotation, sub-groups true",
		from("T ^ n"):                 "10 rotation, sub-groups true",
		from("(T & ~31) + n"):         "1 broadcast, sub-groups true",
		from("(T & ~7) + n"):          "2 meeting, sub-groups true",
		from("T * n"):                 "2 meeting, sub-groups true",
		from("(T + 1) ^ n"):           "2 meeting, sub-groups true",
	}, describeWarps)
}
