package tests

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"hipicd/internal/findings"
	"hipicd/tests/harness"
)

// checkBuild is a way to build a program for `hipicd check`.
type checkBuild struct {
	name string
	harness.Build
}

var checkBuilds = []checkBuild{
	{"optimised", harness.Build{Producer: harness.ROCmTranslator, Flags: []string{"-g"}}},
	{"unoptimised", harness.Build{Producer: harness.Translator, Flags: []string{"-gline-tables-only", "-O0"}}},
	{"without_lines", harness.Build{Producer: harness.BackEnd}},
}

func (b checkBuild) hasLines() bool { return b.Producer != harness.BackEnd }

// withROCm returns the build with the headers of release 6 or 7.
func (b checkBuild) withROCm(t *testing.T, release string, flags ...string) checkBuild {
	t.Helper()
	b.name = strings.Join(append([]string{b.name, release}, flags...), "_")
	b.Flags = slices.Concat(b.Flags, flags, []string{"-isystem", harness.UnpackedROCm(t, release) + "/include"})
	b.Link = harness.Soname("libamdhip64.so." + release)
	return b
}

func (b checkBuild) compile(t *testing.T, source string) string {
	t.Helper()
	b.Sources = []string{source}
	return b.Compile(t)
}

// checkCase is a case of a program in programs/check, and the finding of its faulty twin. One without a kind has no such twin.
type checkCase struct {
	name   string
	kernel string // if its name is another
	kind   findings.Kind
	// Where the schedule decides which threads are at fault, these are nil.
	access, other, use *findings.Access
	memory             findings.Memory // without its stacks
	lanes              findings.Lanes
	count              uint64 // if it is certain
	alignment          uint32
	options            []string
	// needsTranslator marks a fault that the back end hides. It makes atomic loads and stores sequentially consistent, and drops
	// the alignment of copies.
	needsTranslator bool
}

func accessBy(what findings.AccessType, size uint64, block, thread uint32) *findings.Access {
	return &findings.Access{Type: what, Size: size, Block: [3]uint32{block}, Thread: [3]uint32{thread}}
}

func readBy(block, thread uint32) *findings.Access { return accessBy(findings.Read, 4, block, thread) }
func writeBy(block, thread uint32) *findings.Access {
	return accessBy(findings.Write, 4, block, thread)
}
func usedBy(block, thread uint32) *findings.Access { return accessBy("", 0, block, thread) }

func allocated(space findings.Space, size uint64, offset int64, calls ...string) findings.Memory {
	calls = append(calls, "", "")
	return findings.Memory{Space: space, Size: size, Offset: offset, MadeBy: calls[0], FreedBy: calls[1]}
}

func inDevice(size uint64, offset int64) findings.Memory {
	return allocated(findings.Device, size, offset, "hipMalloc")
}

func inVariable(space findings.Space, name string, size uint64, offset int64) findings.Memory {
	return findings.Memory{Space: space, Name: name, Size: size, Offset: offset}
}

func inDynamic(size uint64, offset int64) findings.Memory {
	return findings.Memory{Space: findings.Shared, Dynamic: true, Size: size, Offset: offset}
}

// checkCases runs both twins of each case in each build.
func checkCases(t *testing.T, source string, builds []checkBuild, cases []checkCase) {
	t.Helper()
	t.Parallel()
	if in := strings.Count(readText(t, harness.Source(source)), "\nCASE("); in != len(cases) {
		t.Errorf("%s has %d cases, and the test %d", source, in, len(cases))
	}
	for _, build := range builds {
		t.Run(build.name, func(t *testing.T) {
			t.Parallel()
			program, cache := build.compile(t, source), "HIPICD_CACHE_DIR="+t.TempDir()
			for _, c := range cases {
				t.Run(c.name, func(t *testing.T) {
					args := slices.Concat(c.options, []string{program, c.name})
					runCheck(t, args, cache).mustBeSilent(t)
					if c.kind == "" || c.needsTranslator && build.Producer == harness.BackEnd {
						return
					}
					report := runCheck(t, append(args, "faulty"), cache)
					// Without NDEBUG, HIP's headers trap at a wrong mask, but the translator drops that trap.
					if c.kind == findings.SyncMask && build.Producer == harness.BackEnd {
						mustHold(t, report.Stderr, "failed-kernel")
						report.Findings = slices.DeleteFunc(report.Findings, func(f findings.Finding) bool { return f.Kind == findings.FailedKernel })
					} else {
						mustHold(t, report.Stdout, "PASS\n")
					}
					if c.compare(t, report.only(t, c.kind), source, build.hasLines()); t.Failed() {
						t.Log(report.Stderr)
					}
					if advises := strings.Contains(report.Stderr, "rebuild with -g"); advises == build.hasLines() {
						t.Errorf("the advice on lines is given: %t\n%s", advises, report.Stderr)
					}
				})
			}
		})
	}
}

func (c checkCase) compare(t *testing.T, got findings.Finding, source string, hasLines bool) {
	t.Helper()
	kernel := cmp.Or(c.kernel, c.name)
	if !strings.HasPrefix(got.Kernel, kernel+"(") || c.count != 0 && got.Count != c.count || got.Alignment != c.alignment {
		t.Errorf("got %s, %d times, with alignment %d; want %s, %d, %d", got.Kernel, got.Count, got.Alignment, kernel, c.count, c.alignment)
	}
	if lanes := *cmp.Or(got.Lanes, &findings.Lanes{}); lanes != c.lanes {
		t.Errorf("got the lanes %+v, want %+v", lanes, c.lanes)
	}
	marked := markedLines(t, source, c.name, kernel)
	matches := func(got, want *findings.Access, mark string) bool {
		if got == nil || marked[mark] == 0 {
			return got == nil && marked[mark] == 0
		}
		return (hasLines && isLine(got.Location, source, marked[mark]) || !hasLines && got.Line == 0) &&
			(want == nil || got.Type == want.Type && got.Size == want.Size && got.Block == want.Block && got.Thread == want.Thread)
	}
	sides := func(one, other *findings.Access) bool {
		return matches(one, c.access, "bad") && matches(other, c.other, "other")
	}
	if !sides(&got.Access, got.Other) && !sides(got.Other, &got.Access) || !matches(got.Use, c.use, "use") {
		t.Errorf("want %+v, with %+v and the use %+v, at the lines %v", c.access, c.other, c.use, marked)
	}
	memory := *cmp.Or(got.Memory, &findings.Memory{})
	for mark, stack := range map[string][]findings.Frame{"made": memory.Made, "freed": memory.Freed} {
		if hasLines && marked[mark] > 0 && !slices.ContainsFunc(stack, func(f findings.Frame) bool { return isLine(f.Location, source, marked[mark]) }) {
			t.Errorf("the memory was %s at line %d, not at %v", mark, marked[mark], stack)
		}
	}
	c.compareMemory(t, memory)
}

func (c checkCase) compareMemory(t *testing.T, got findings.Memory) {
	t.Helper()
	// A shared array's name starts with its kernel's, and only some binaries name private ones.
	if got.Made, got.Freed = nil, nil; strings.HasSuffix(got.Name, "::"+c.memory.Name) || c.memory.Name == "" {
		got.Name = c.memory.Name
	}
	if c.access == nil {
		got.Offset = c.memory.Offset
	}
	if got, want := fmt.Sprintf("%+v", got), fmt.Sprintf("%+v", c.memory); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestCheckFindsMemoryErrors(t *testing.T) {
	const bounds, freed, misaligned = findings.OutOfBounds, findings.UseAfterFree, findings.Misaligned
	past := func(name string, space findings.Space, call string) checkCase {
		return checkCase{name: name, kernel: "fill", kind: bounds, access: writeBy(1, 36), memory: allocated(space, 400, 400, call)}
	}
	after := func(name string, space findings.Space, calls ...string) checkCase {
		return checkCase{name: name, kernel: "touch", kind: freed, access: writeBy(1, 33), memory: allocated(space, 400, 8, calls...)}
	}
	builds := slices.Clone(checkBuilds)
	builds[1].Producer = harness.ROCmTranslator // with untyped pointers, the translator crashes on this program
	checkCases(t, "check/memory.hip", builds, []checkCase{
		past("pastDevice", findings.Device, "hipMalloc"),
		past("pastManaged", findings.Managed, "hipMallocManaged"),
		past("pastPinned", findings.Pinned, "hipHostMalloc"),
		{name: "pastRegistered", kernel: "fill", kind: findings.HostPointer, access: writeBy(1, 36)},
		past("pastPool", findings.Device, "hipMallocAsync"),
		past("pastGraph", findings.Device, "hipGraphLaunch"),
		{name: "beforeDevice", kind: bounds, access: readBy(0, 0), memory: inDevice(512, -4), count: 1},
		{name: "oneByte", kind: bounds, access: accessBy(findings.Write, 1, 0, 13), memory: inDevice(13, 13)},
		{name: "straddle", kind: bounds, access: readBy(0, 3), memory: inDevice(15, 12)},
		{
			name: "threeDimensions", kind: bounds, memory: inDevice(5760, 5760),
			access: &findings.Access{Type: findings.Write, Size: 4, Block: [3]uint32{1, 2, 3}, Thread: [3]uint32{2, 1, 4}},
		},
		{name: "pastWithAtomic", kind: bounds, access: accessBy(findings.AtomicWrite, 4, 1, 39), memory: inDevice(32, 32)},
		{name: "goesOn", kind: bounds, access: writeBy(0, 0), memory: inDevice(4, 4), count: 2},
		{name: "everyThread", kind: bounds, memory: inDevice(480, 480), count: 240},
		{name: "nullPointer", kind: bounds, access: writeBy(1, 33)},
		{name: "pastVariable", kind: bounds, access: writeBy(1, 36), memory: inVariable(findings.Variable, "table", 400, 400)},
		{name: "pastManagedVariable", kind: bounds, access: writeBy(1, 36), memory: allocated(findings.Managed, 400, 400)},
		{name: "pastConstant", kind: bounds, access: accessBy(findings.Read, 2, 0, 5), memory: inVariable(findings.Variable, "weights", 10, 10)},
		{name: "pastHeap", kind: bounds, access: accessBy(findings.Write, 1, 1, 34), memory: allocated(findings.Heap, 10, 10)},
		{name: "pastShared", kind: bounds, access: writeBy(1, 63), memory: inVariable(findings.Shared, "first", 256, 256)},
		{name: "beforeShared", kind: bounds, access: readBy(0, 0), memory: inVariable(findings.Shared, "second", 256, -4)},
		{name: "pastDynamic", kind: bounds, access: writeBy(0, 49), memory: inDynamic(196, 196)},
		{name: "pastPrivate", kind: bounds, access: writeBy(1, 35), memory: allocated(findings.Private, 20, 20)},
		{name: "privateInCall", kernel: "inCall", kind: bounds, access: readBy(1, 37), memory: allocated(findings.Private, 12, 12)},
		{name: "sharedInCall", kernel: "inCall", kind: bounds, access: readBy(1, 37), memory: inVariable(findings.Shared, "common", 256, 256)},
		{name: "globalInCall", kernel: "inCall", kind: bounds, access: readBy(1, 37), memory: inDevice(516, 516)},
		after("freedDevice", findings.Device, "hipMalloc", "hipFree"),
		after("freedManaged", findings.Managed, "hipMallocManaged", "hipFree"),
		after("freedPinned", findings.Pinned, "hipHostMalloc", "hipHostFree"),
		after("freedPool", findings.Device, "hipMallocAsync", "hipFreeAsync"),
		after("freedGraph", findings.Device, "hipGraphLaunch", "hipGraphLaunch"),
		{name: "freedHeap", kind: freed, access: readBy(1, 34), memory: allocated(findings.Heap, 12, 4)},
		{name: "misalignedDevice", kind: misaligned, access: writeBy(1, 33), alignment: 4, memory: inDevice(16, 6)},
		{name: "misalignedVector", kind: misaligned, access: readBy(1, 33), alignment: 16, memory: inDevice(64, 20)},
		{
			name: "misalignedShared", kind: misaligned, access: accessBy(findings.Read, 8, 1, 33), alignment: 8,
			memory: inVariable(findings.Shared, "words", 32, 12),
		},
		{name: "castShared", kind: misaligned, access: writeBy(1, 33), alignment: 4, memory: inVariable(findings.Shared, "bytes", 16, 5)},
		{name: "castPrivate", kind: misaligned, access: writeBy(1, 33), alignment: 4, memory: allocated(findings.Private, 10, 5)},
		{
			name: "castToStruct", kind: misaligned, access: readBy(1, 33), alignment: 8, needsTranslator: true,
			memory: inVariable(findings.Variable, "row", 20, 12),
		},
		{name: "packed"},
		{name: "hostHeap", kernel: "touch", kind: findings.HostPointer, access: writeBy(1, 33)},
		{name: "hostStack", kernel: "touch", kind: findings.HostPointer, access: writeBy(1, 33)},
	})
}

func TestCheckFindsRaces(t *testing.T) {
	cells := inVariable(findings.Shared, "cells", 32, 8)
	race := func(name, kernel string, access, other *findings.Access, memory findings.Memory) checkCase {
		return checkCase{name: name, kernel: kernel, kind: findings.Race, access: access, other: other, memory: memory}
	}
	message := func(name, kernel string, needsTranslator bool) checkCase {
		c := race(name, kernel, readBy(1, 40), writeBy(0, 3), inDevice(32, 8))
		c.needsTranslator = needsTranslator
		return c
	}
	bytes := func(name string, space findings.Space, call string) checkCase {
		return race(name, "globalBytes", accessBy(findings.Write, 1, 1, 40), accessBy(findings.Write, 1, 0, 3), allocated(space, 4, 1, call))
	}
	warpFence := message("warpFence", "fenced", true)
	warpFence.access = readBy(0, 40)
	checkCases(t, "check/races.hip", checkBuilds, []checkCase{
		race("readAfterWrite", "", readBy(1, 40), writeBy(1, 3), cells),
		race("writeAfterRead", "", writeBy(1, 3), readBy(1, 40), cells),
		race("sameValue", "", writeBy(0, 70), writeBy(0, 3), inVariable(findings.Shared, "cell", 4, 0)),
		race("severalReaders", "", writeBy(0, 70), readBy(0, 3), inVariable(findings.Shared, "cell", 4, 0)),
		race("sharedBytes", "", accessBy(findings.Write, 1, 0, 40), accessBy(findings.Write, 1, 0, 3), inDynamic(4, 1)),
		bytes("deviceBytes", findings.Device, "hipMalloc"),
		bytes("managedBytes", findings.Managed, "hipMallocManaged"),
		bytes("pinnedBytes", findings.Pinned, "hipHostMalloc"),
		race("globalInBlock", "", readBy(1, 40), writeBy(1, 3), inDevice(32, 8)),
		race("betweenBlocks", "", readBy(2, 40), writeBy(0, 3), inVariable(findings.Variable, "mailbox", 32, 8)),
		race("atomicAndPlain", "", writeBy(1, 40), accessBy(findings.AtomicWrite, 4, 0, 3), inDevice(32, 8)),
		message("missingFence", "message", false),
		message("narrowFence", "message", false),
		message("missingRelease", "releaseAcquire", true),
		message("missingAcquire", "releaseAcquire", true),
		message("fenceDoesNotRelease", "fenced", true),
		message("fenceDoesNotAcquire", "fenced", true),
		message("narrowAcquire", "fenced", true),
		message("barrierAsAcquire", "fenced", true),
		warpFence,
		race("narrowAtomic", "", accessBy(findings.AtomicWrite, 4, 1, 40), accessBy(findings.AtomicWrite, 4, 0, 3), inDevice(32, 8)),
		race("speculativeRead", "", readBy(0, 32), writeBy(0, 31), inVariable(findings.Shared, "cells", 260, 128)),
		race("lastBlockSums", "", nil, nil, inDevice(80, 0)),
		message("acrossGrid", "", false),
		race("volatileShared", "", readBy(1, 40), writeBy(1, 3), cells),
		message("volatileFlag", "", false),
		race("volatileWrites", "", writeBy(1, 40), writeBy(0, 3), inDevice(32, 8)),
		message("volatileData", "", false),
		{name: "volatilePeek"},
		race("sharedFlag", "", readBy(1, 3), writeBy(1, 40), cells),
		{name: "locked"},
		{name: "compareAndSwap"},
		{name: "launches"},
	})
}

func TestCheckFindsUninitialisedReads(t *testing.T) {
	cells := inVariable(findings.Shared, "cells", 256, 112)
	read := func(name, kernel string, user uint32, memory findings.Memory) checkCase {
		return checkCase{name: name, kernel: kernel, kind: findings.Uninitialised, access: readBy(1, 35), use: usedBy(1, user), memory: memory}
	}
	updated := read("updated", "", 35, inDevice(4, 0))
	updated.access.Type = findings.AtomicWrite
	checkCases(t, "check/uninitialised.hip", checkBuilds, []checkCase{
		read("partlySet", "copy100", 35, inDevice(400, 396)),
		read("partlyCopied", "copy100", 35, inDevice(400, 396)),
		read("copiedAlong", "copy100", 35, inDevice(400, 396)),
		read("rows", "copy100", 35, inDevice(400, 396)),
		read("pool", "copy100", 35, allocated(findings.Device, 400, 396, "hipMallocAsync")),
		read("byKernel", "copy100", 35, inDevice(400, 396)),
		{name: "byHost"},
		read("branch", "", 35, cells),
		read("address", "", 35, inDynamic(256, 112)),
		read("operand", "", 35, cells),
		read("printed", "", 35, cells),
		read("arithmetic", "", 35, cells),
		read("chosen", "", 35, cells),
		read("chosenByWork", "", 35, cells),
		read("shuffled", "", 39, cells),
		read("throughCall", "", 35, cells),
		read("throughShared", "", 28, inDevice(400, 396)),
		read("throughPrivate", "", 35, cells),
		updated,
		read("heap", "", 35, allocated(findings.Heap, 8, 4)),
		{name: "padding"},
		{name: "discarded"},
	})
}

func TestCheckFindsMisusedWarps(t *testing.T) {
	builds := []checkBuild{
		checkBuilds[0].withROCm(t, "7"), checkBuilds[0].withROCm(t, "6", "-DNDEBUG"),
		checkBuilds[1].withROCm(t, "7", "-DNDEBUG"), checkBuilds[2].withROCm(t, "6"),
	}
	mask := func(name string, by *findings.Access, function string, mask, calling uint32) checkCase {
		return checkCase{name: name, kind: findings.SyncMask, access: by, lanes: findings.Lanes{Function: function, Mask: mask, Calling: calling}}
	}
	lockstep := []string{"--lockstep"}
	checkCases(t, "check/warps.hip", builds, []checkCase{
		mask("tooWide", usedBy(1, 36), "__shfl_sync", 0xffffffff, 0xfff0),
		mask("tooNarrow", usedBy(1, 48), "__ballot_sync", 0xffff, 0xffffffff),
		mask("partialWarp", usedBy(0, 32), "__shfl_down_sync", 0xffffffff, 0xff),
		{name: "halves"},
		{
			name: "bySyncWarp", kernel: "exchange", options: lockstep, kind: findings.Lockstep, access: readBy(1, 40), other: writeBy(1, 35),
			memory: inVariable(findings.Shared, "cells", 32, 8),
		},
		{name: "bySyncTile", options: lockstep},
		{name: "byFence", options: lockstep},
		{name: "byShuffle", options: lockstep},
		{name: "byVote", options: lockstep},
		{name: "byLockstep"},
		{name: "throughGlobal", options: lockstep, kind: findings.Lockstep, access: writeBy(1, 40), other: readBy(1, 35), memory: inDevice(32, 8)},
	})
}
