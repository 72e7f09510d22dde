package tests

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

var (
	syncSeed    = flag.Uint64("sync.seed", 1, "the seed of TestSyncRandomKernels")
	syncKernels = flag.Int("sync.kernels", 8, "how many kernels it makes")
)

// TestSyncRandomKernels nests branches, loops, returns, barriers and warp operations at random,
// and compares each mapping with a model that runs a block in lockstep.
func TestSyncRandomKernels(t *testing.T) {
	t.Parallel()
	path := compileRandomKernels(t, func(int) string { return "__shared__ volatile unsigned lanes[128]" })

	direct := 0
	for _, k := range lowerExecutable(t, path, kernelTarget).Kernels {
		if !k.StateMachine {
			direct++
		}
	}
	if direct < *syncKernels/2 {
		t.Errorf("%d of %d kernels use barriers directly; at least half are made so that they can", direct, *syncKernels)
	}
	for name, env := range map[string][]string{"as analysed": nil, "state machines": {forceStateMachine}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			passesOnEachRuntime(t, path, env...)
		})
	}
}

// Every device agrees with the model even where nothing shows that lanes exchange data.
func TestSyncRandomKernelsInPlainMemory(t *testing.T) {
	t.Parallel()
	path := compileRandomKernels(t, func(n int) string {
		return []string{"__shared__ unsigned lanes[128]", "unsigned* lanes = inGlobal[block]"}[n/2%2]
	})
	onEachCPULevel(t, func(t *testing.T, runtime harness.Runtime) { onHipicd(path, runtime).Run(t).MustPass(t) })
	passesOnEachRuntime(t, path)
}

// compileRandomKernels takes, for each kernel, the declaration of the array through which its lanes exchange data.
func compileRandomKernels(t *testing.T, lanes func(kernel int) string) string {
	t.Helper()
	var kernels, launches strings.Builder
	for n := range *syncKernels {
		g := simtGenerator{Rand: rand.New(rand.NewPCG(*syncSeed, uint64(n))), tame: n%2 == 0}
		shape := [][3]int{{64, 1, 1}, {70, 1, 1}, {8, 8, 1}, {5, 3, 7}, {16, 2, 2}, {32, 2, 1}}[g.IntN(6)]
		threads := shape[0] * shape[1] * shape[2]
		body := g.block(7, simtScope{uniform: true})
		fmt.Fprintf(&kernels, simtKernel, n, threads, lanes(n), body.text)
		var want []string
		for block := range uint32(2) {
			for _, x := range runSIMT(body, threads, block) {
				want = append(want, fmt.Sprint(x))
			}
		}
		fmt.Fprintf(&launches, simtLaunch, n, strings.Join(want, ","), len(want), shape[0], shape[1], shape[2])
	}
	source := fmt.Sprintf("#include \"kernel_check.h\"\n__device__ unsigned inGlobal[2][128];\n%s\nint main() {\n%sreturn passed();\n}\n", &kernels, &launches)
	return harness.Compile(t, harness.WriteFile(t, filepath.Join(t.TempDir(), "random.hip"), source))
}

const simtKernel = `
__global__ void random%d(unsigned* out) {
  const unsigned n = %d, t = threadInBlock(), block = blockIdx.x;
  __shared__ unsigned s[n];
  %s;
  unsigned x = t + 1, own[4] = {};
  out += block * n;
  s[t] = lanes[t] = 0;
  __syncthreads();
%s  out[t] = x;
}
`

const simtLaunch = `{
  printf("random%%d\n", %[1]d);
  const unsigned want[] = {%s};
  Buffer<unsigned> out(%d);
  random%[1]d<<<2, dim3(%[4]d, %d, %d)>>>(out);
  CHECK_EACH(out, want[i]);
}
`

// simtBlock is the model's state. A thread runs while it is active.
type simtBlock struct {
	index            uint32
	x, shared, lanes []uint32
	own              [][4]uint32
	counters         [simtDepth]uint32
	active           []bool
	broke, continued []bool // in the innermost loop
}

func runSIMT(body simtStatement, threads int, index uint32) []uint32 {
	b := &simtBlock{
		index: index, x: make([]uint32, threads), shared: make([]uint32, threads), lanes: make([]uint32, 128),
		own: make([][4]uint32, threads), active: slices.Repeat([]bool{true}, threads),
	}
	b.each(func(t int) { b.x[t] = uint32(t) + 1 })
	body.run(b)
	return b.x
}

func (b *simtBlock) each(do func(t int)) {
	for t, active := range b.active {
		if active {
			do(t)
		}
	}
}

// narrow leaves active the threads for which keep holds, and returns the others that were.
func (b *simtBlock) narrow(keep func(t int) bool) (rest []bool) {
	rest = make([]bool, len(b.active))
	b.each(func(t int) { b.active[t], rest[t] = keep(t), !keep(t) })
	return rest
}

func simtUnite(set, more []bool) {
	for t := range set {
		set[t] = set[t] || more[t]
	}
}

// simtStatement and simtExpression are source text with its meaning.
type simtStatement struct {
	text string
	run  func(b *simtBlock)
}

type simtExpression struct {
	text    string
	uniform bool
	value   func(b *simtBlock, t int) uint32
}

const simtDepth = 3

type simtScope struct {
	depth, loops int
	uniform      bool // every thread that has not returned gets here together
	inEvenLoop   bool // the innermost loop may hold barriers, so threads must leave it together
}

type simtGenerator struct {
	*rand.Rand
	tame bool // threads synchronise only where all of them run
}

// expression returns a value below 4.
func (g simtGenerator) expression(s simtScope, uniform bool) simtExpression {
	k := g.Uint32N(7) + 1
	e := simtExpression{"block", true, func(b *simtBlock, _ int) uint32 { return b.index }}
	switch kind := g.IntN(3); {
	case uniform && s.loops > 0 && kind > 0:
		e = simtExpression{fmt.Sprint("i", s.loops-1), true, func(b *simtBlock, _ int) uint32 { return b.counters[s.loops-1] }}
	case uniform:
	case kind == 0:
		e = simtExpression{"t / 32", false, func(_ *simtBlock, t int) uint32 { return uint32(t) / 32 }}
	case kind == 1:
		e = simtExpression{fmt.Sprint("t / ", k), false, func(_ *simtBlock, t int) uint32 { return uint32(t) / k }}
	default:
		e = simtExpression{"x / 8", false, func(b *simtBlock, t int) uint32 { return b.x[t] / 8 }}
	}
	return simtExpression{fmt.Sprintf("(%s + %d) %% 4", e.text, k), e.uniform, func(b *simtBlock, t int) uint32 { return (e.value(b, t) + k) % 4 }}
}

func (g simtGenerator) block(length int, s simtScope) simtStatement {
	var parts []simtStatement
	var text string
	for range length {
		parts = append(parts, g.statement(s))
		text += parts[len(parts)-1].text
	}
	return simtStatement{text, func(b *simtBlock) {
		for _, part := range parts {
			part.run(b)
		}
	}}
}

func (g simtGenerator) statement(s simtScope) simtStatement {
	for {
		switch kind := g.IntN(12); {
		case kind < 2 && s.depth < simtDepth:
			return g.branch(s)
		case kind < 4 && s.depth < simtDepth:
			return g.loop(s)
		case kind == 4 && (s.loops > 0 || !g.tame):
			return g.jump(s)
		case kind == 5:
			return g.arithmetic()
		case kind >= 6 && kind < 8 && s.uniform:
			return g.barrier()
		case kind >= 8 && (s.uniform || !g.tame):
			return g.warpOperation()
		}
	}
}

func (g simtGenerator) branch(s simtScope) simtStatement {
	e := g.expression(s, g.IntN(2) == 0)
	s.depth, s.uniform = s.depth+1, s.uniform && e.uniform
	then, otherwise := g.block(1+g.IntN(2), s), g.block(g.IntN(2), s)
	return simtStatement{fmt.Sprintf("if (%s < 2) {\n%s} else {\n%s}\n", e.text, then.text, otherwise.text), func(b *simtBlock) {
		rest := b.narrow(func(t int) bool { return e.value(b, t) < 2 })
		then.run(b)
		rest, b.active = b.active, rest
		otherwise.run(b)
		simtUnite(b.active, rest)
	}}
}

func (g simtGenerator) loop(s simtScope) simtStatement {
	e, i := g.expression(s, g.IntN(2) == 0), s.loops
	even := s.uniform && e.uniform
	body := g.block(1+g.IntN(3), simtScope{s.depth + 1, s.loops + 1, even, even})
	text := fmt.Sprintf("for (unsigned i%[1]d = 0; i%[1]d < %s; i%[1]d++) {\n%[3]s}\n", i, e.text, body.text)
	return simtStatement{text, func(b *simtBlock) {
		outerBroke, outerContinued := b.broke, b.continued
		b.broke = make([]bool, len(b.active))
		for b.counters[i] = 0; slices.Contains(b.active, true); b.counters[i]++ {
			b.continued = make([]bool, len(b.active))
			simtUnite(b.broke, b.narrow(func(t int) bool { return b.counters[i] < e.value(b, t) }))
			body.run(b)
			simtUnite(b.active, b.continued)
		}
		b.active, b.broke, b.continued = b.broke, outerBroke, outerContinued
	}}
}

func (g simtGenerator) jump(s simtScope) simtStatement {
	e, how := g.expression(s, s.inEvenLoop), []string{"break", "continue"}[g.IntN(2)]
	switch {
	case s.loops == 0 || !g.tame && (g.IntN(3) == 0 || s.inEvenLoop && !s.uniform):
		e, how = g.expression(s, false), "{ out[t] = x; return; }"
	case s.inEvenLoop && !s.uniform:
		return g.arithmetic()
	}
	return simtStatement{fmt.Sprintf("if (%s == 0) %s;\n", e.text, how), func(b *simtBlock) {
		switch left := b.narrow(func(t int) bool { return e.value(b, t) != 0 }); how {
		case "break":
			simtUnite(b.broke, left)
		case "continue":
			simtUnite(b.continued, left)
		}
	}}
}

func (g simtGenerator) arithmetic() simtStatement {
	k := g.Uint32N(1000)
	return simtStatement{fmt.Sprintf("own[x %% 4] += %d; x = x * 5 + own[t %% 4];\n", k), func(b *simtBlock) {
		b.each(func(t int) {
			b.own[t][b.x[t]%4] += k
			b.x[t] = b.x[t]*5 + b.own[t][t%4]
		})
	}}
}

func (g simtGenerator) barrier() simtStatement {
	k := g.IntN(60)
	return simtStatement{fmt.Sprintf("s[t] = x; __syncthreads(); x = x * 3 + s[(t + %d) %% n]; __syncthreads();\n", k), func(b *simtBlock) {
		b.each(func(t int) { b.shared[t] = b.x[t] })
		b.each(func(t int) { b.x[t] = b.x[t]*3 + b.shared[(t+k)%len(b.x)] })
	}}
}

func (g simtGenerator) warpOperation() simtStatement {
	k := 1 + g.IntN(31)
	// across sets x from the values that the active threads had, with zero for the others.
	across := func(text string, take func(values []uint32, t int) uint32) simtStatement {
		return simtStatement{"x = x * 3 + " + text + ";\n", func(b *simtBlock) {
			values := make([]uint32, 128)
			b.each(func(t int) { values[t] = b.x[t] })
			b.each(func(t int) { b.x[t] = b.x[t]*3 + take(values, t) })
		}}
	}
	switch g.IntN(3) {
	case 0:
		return across(fmt.Sprintf("__shfl_xor(x, %d)", k), func(values []uint32, t int) uint32 { return values[t^k] })
	case 1:
		return across("__ballot(x & 2)", func(values []uint32, t int) (votes uint32) {
			for lane, x := range values[t/32*32:][:32] {
				votes |= x >> 1 & 1 << lane
			}
			return votes
		})
	default:
		return simtStatement{fmt.Sprintf("lanes[t] = x; x = x * 3 + lanes[(t ^ %[1]d) < n ? t ^ %[1]d : t];\n", k), func(b *simtBlock) {
			b.each(func(t int) { b.lanes[t] = b.x[t] })
			b.each(func(t int) {
				if t^k < len(b.x) {
					b.x[t] = b.x[t]*3 + b.lanes[t^k]
				} else {
					b.x[t] *= 4
				}
			})
		}}
	}
}
