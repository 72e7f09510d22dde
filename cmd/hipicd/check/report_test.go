package check

import (
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"hipicd/internal/findings"
)

func access(what findings.AccessType, line int, thread uint32) findings.Access {
	a := findings.Access{Type: what, Size: 4, Thread: [3]uint32{thread}}
	if line > 0 {
		a.Location = findings.Location{File: "/src/a.hip", Line: line}
	}
	return a
}

func shared(name string, offset int64) *findings.Memory {
	return &findings.Memory{Space: findings.Shared, Name: name, Size: 30, Offset: offset}
}

func stray(kernel string, a findings.Access, m *findings.Memory) findings.Finding {
	return findings.Finding{Kind: findings.OutOfBounds, Kernel: kernel, Count: 1, Access: a, Memory: m}
}

func race(a, other findings.Access) findings.Finding {
	return findings.Finding{Kind: findings.Race, Kernel: "k()", Count: 2, Access: a, Other: &other, Memory: shared("s", 4)}
}

const mergedReport = `hipicd: check: out-of-bounds in k() (2 times)
  read of 4 bytes by thread [1 0 0] of block [0 0 0]
  it starts 4 bytes before 30 bytes of shared memory (s)
hipicd: check: out-of-bounds in k()
  read of 4 bytes by thread [3 0 0] of block [0 0 0]
  it is at offset 28, and goes 2 bytes past the end of 30 bytes of shared memory (t\n)
hipicd: check: race in k() (4 times)
  write of 4 bytes at a.hip:9 by thread [40 0 0] of block [0 0 0]
  is not ordered with the read of 4 bytes at a.hip:12 by thread [2 0 0] of block [0 0 0]
  it is at offset 4 of 30 bytes of shared memory (s)
hipicd: check: race in k() (2 times)
  read of 4 bytes at a.hip:13 by thread [1 0 0] of block [0 0 0]
  is not ordered with the write of 4 bytes at a.hip:9 by thread [40 0 0] of block [0 0 0]
  it is at offset 4 of 30 bytes of shared memory (s)
hipicd: check: out-of-bounds in m() (3 times)
  write of 4 bytes at a.hip:10 by thread [8 0 0] of block [0 0 0]
  it is at offset 32, 2 bytes after the end of 30 bytes of shared memory (s)
` + prefix + linesAdvice + `
hipicd: check: 5 findings, 2 kernels checked
`

func TestFindingsAreMergedInAnyOrder(t *testing.T) {
	const read, write = findings.Read, findings.Write
	for range 20 {
		all := []findings.Finding{
			stray("k()", access(read, 10, 1), shared("t", 32)),
			stray("m()", access(write, 10, 9), shared("s", 36)),
			stray("m()", access(write, 10, 8), shared("s", 32)),
			race(access(read, 12, 1), access(write, 9, 40)),
			race(access(write, 9, 40), access(read, 12, 2)),
			race(access(read, 13, 1), access(write, 9, 40)),
			stray("k()", access(read, 0, 1), shared("s", -4)),
			stray("k()", access(read, 0, 2), shared("s", 32)),
			stray("k()", access(read, 0, 3), shared("t\n", 28)),
		}
		rand.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		if got := NewReport(all, 2, Policy{}).Text("/src", nil); got != mergedReport {
			t.Fatalf("got\n%s", got)
		}
	}
}

func TestOnlyAKernelsFindingHasAThreadInJSON(t *testing.T) {
	text, err := json.Marshal(NewReport([]findings.Finding{
		stray("k()", access(findings.Read, 3, 0), nil), {Kind: findings.Leak, Call: "hipMalloc", Count: 1},
	}, 1, Policy{}))
	want := `{"version":1,"kernels_checked":1,"suppressed":0,"findings":[{"kind":"out-of-bounds","kernel":"k()","count":1,"access":"read",
		"size":4,"file":"/src/a.hip","line":3,"block":[0,0,0],"thread":[0,0,0]}],"warnings":[{"kind":"leak","count":1,"call":"hipMalloc"}]}`
	if err != nil || string(text) != strings.Join(strings.Fields(want), "") {
		t.Errorf("got %s, %v", text, err)
	}
}
