package tests

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// blockClass is a family of shapes. One program has one, so that it is lowered at most twice.
type blockClass struct {
	shapes [][3]int
	thread string // how a kernel finds its place in the block
}

var blockClasses = []blockClass{
	{[][3]int{{32, 1, 1}, {64, 1, 1}, {128, 1, 1}}, "threadIdx.x"},
	{[][3]int{{8, 8, 1}, {5, 3, 7}, {16, 2, 2}, {32, 2, 1}, {48, 2, 1}, {70, 1, 1}}, "threadInBlock()"},
	{[][3]int{{64, 1, 1}, {96, 1, 1}}, "threadIdx.x"},
	{[][3]int{{70, 1, 1}, {33, 1, 1}, {20, 1, 1}}, "threadIdx.x"},
	// Nothing in these kernels shows that their blocks have rows, in which lanes have the same threadIdx.x.
	{[][3]int{{8, 4, 1}, {5, 3, 2}, {16, 1, 2}}, "__lane_id()"},
}

var aliasings = []string{"apart", "overlapping", "apart", "inVariable"}

// lockstepProgram returns the source of a program of random kernels, for lockstep_random.h. Each has about so many statements at most.
func lockstepProgram(seed uint64, kernels, statements int) string {
	class, aliasing := blockClasses[seed%uint64(len(blockClasses))], aliasings[seed%uint64(len(aliasings))]
	var definitions, launches strings.Builder
	for n := range kernels {
		g := &lockstepGenerator{Rand: rand.New(rand.NewPCG(seed, uint64(n))), name: fmt.Sprint("random", n), left: statements}
		shape := class.shapes[g.IntN(len(class.shapes))]
		definitions.WriteString(g.kernel(class.thread, shape[0]*shape[1]*shape[2]))
		fmt.Fprintf(&launches, "  run(%s, %[1]q, dim3(%d, %d, %d), %s, %d);\n", g.name, shape[0], shape[1], shape[2], aliasing, g.IntN(4))
	}
	return fmt.Sprintf("#include \"lockstep_random.h\"\n%s\nint main() {\n%s  return passed();\n}\n", &definitions, &launches)
}

// lockstepGenerator writes one kernel whose result is defined if warps run in lockstep. No two lanes store to one place at once.
type lockstepGenerator struct {
	*rand.Rand
	name      string
	arrays    []string // few, so that accesses meet
	functions []string
	left      int // statements
}

// lockstepScope says what may stand at a place in a kernel.
type lockstepScope struct {
	depth, loops int
	inFunction   bool
	recursive    string // the name of that function, if it may call itself
	uniform      bool   // every thread that has not returned gets here together
	inEvenLoop   bool   // the innermost loop may hold barriers, so threads must leave it together
}

// The arrays, each as the start of the warp's region.
var (
	sharedArrays = []string{"(tile + own)", "(other + own)", "(dynamic + own)"}
	globalArrays = []string{"(first + wide)", "(second + wide)", "(variable + wide)", "(table[one] + wide)"}
)

func (g *lockstepGenerator) pick(choices ...string) string { return choices[g.IntN(len(choices))] }

func (g *lockstepGenerator) kernel(thread string, threads int) string {
	for range 1 + g.IntN(3) {
		g.arrays = append(g.arrays, g.pick(slices.Concat(sharedArrays, globalArrays)...))
	}
	var start, end string
	for _, array := range sharedArrays {
		if slices.Contains(g.arrays, array) {
			start += fmt.Sprintf("for (unsigned i = t; i < blockWords * one; i += n) (%s - own)[i] = i * 7;\n", array)
			end += fmt.Sprintf("x = x * 3 + %s[lane] + %[1]s[lane + 32] * 5;\n", array)
		}
	}
	if g.IntN(12) == 0 {
		start += "if (t == 0) turn = 0;\n__syncthreads();\n" + g.wait()
	} else if start != "" {
		start += "__syncthreads();\n"
	}
	body := g.block(2+g.IntN(6), lockstepScope{uniform: true})
	return fmt.Sprintf(`
%s__global__ void %s(unsigned* first, unsigned* second, unsigned* const* table, unsigned* out, unsigned one) {
const unsigned n = %d, t = %s, lane = t %% 32, own = t / 32 * region, wide = blockIdx.x * blockWords + own;
__shared__ unsigned tile[blockWords], other[blockWords], turn;
unsigned x = t * 5 + 1;
%s%s%sout[wide + lane] = x;
}
`, strings.Join(g.functions, ""), g.name, threads, thread, start, body, end)
}

// wait makes the warps take turns, the last first.
func (g *lockstepGenerator) wait() string {
	poll := g.pick("*(volatile unsigned*)&turn", "atomicAdd(&turn, 0)", "__atomic_load_n(&turn, __ATOMIC_ACQUIRE)")
	return fmt.Sprintf("while (%s != (n - 1) / 32 - t / 32) {}\nx += t / 32;\nif (lane == 0) atomicAdd(&turn, 1);\n", poll)
}

func (g *lockstepGenerator) block(length int, s lockstepScope) string {
	var text string
	for ; length > 0 && g.left > 0; length-- {
		g.left--
		text += g.statement(s)
	}
	return text
}

func (g *lockstepGenerator) statement(s lockstepScope) string {
	const maxDepth = 3
	for {
		switch kind := g.IntN(24); {
		case kind < 3 && s.depth < maxDepth:
			return g.branch(s)
		case kind < 6 && s.depth < maxDepth:
			return g.loop(s)
		case kind == 6 && !s.inFunction:
			return g.call(s)
		case kind >= 19 && s.recursive != "":
			return g.recurse(s)
		case kind == 7 && (!s.inEvenLoop || s.uniform):
			return g.jump(s)
		case kind == 8 && s.uniform:
			return g.barrier(s)
		case kind >= 9 && kind < 12:
			return g.warpOperation(s)
		case kind >= 12:
			return g.access(s)
		}
	}
}

// choice returns a value below 4, and whether it is the same throughout a block.
func (g *lockstepGenerator) choice(s lockstepScope, uniform bool) (string, bool) {
	value := g.pick("one", "blockIdx.x", g.counter(s))
	if !uniform {
		value = g.pick("t / 32", fmt.Sprint("t / ", 1+g.IntN(7)), "x / 8", "x / 8", g.array(s)+"[3]")
	}
	return fmt.Sprintf("(%s + %d) %% 4", value, g.IntN(4)), uniform
}

// counter returns a value below 4 that is the same for the lanes that run together.
func (g *lockstepGenerator) counter(s lockstepScope) string {
	if s.loops == 0 {
		return "one"
	}
	return fmt.Sprint("i", g.IntN(s.loops))
}

func (g *lockstepGenerator) branch(s lockstepScope) string {
	value, uniform := g.choice(s, g.IntN(3) == 0)
	s.depth, s.uniform = s.depth+1, s.uniform && uniform
	return fmt.Sprintf("if (%s < 2) {\n%s} else {\n%s}\n", value, g.block(1+g.IntN(2), s), g.block(g.IntN(2), s))
}

func (g *lockstepGenerator) loop(s lockstepScope) string {
	bound, uniform := g.choice(s, g.IntN(2) == 0)
	if g.IntN(4) == 0 {
		bound, uniform = "3", true
	}
	even := s.uniform && uniform
	body := g.block(1+g.IntN(3), lockstepScope{s.depth + 1, s.loops + 1, s.inFunction, s.recursive, even, even})
	return fmt.Sprintf("for (unsigned i%[1]d = 0; i%[1]d < %s; i%[1]d++) {\n%[3]s}\n", s.loops, bound, body)
}

func (g *lockstepGenerator) jump(s lockstepScope) string {
	how, uniform := g.pick("break", "continue"), s.inEvenLoop
	switch {
	case s.loops > 0 && g.IntN(4) > 0:
	case s.inFunction:
		how = "return x"
	default:
		how, uniform = g.pick("return", "{ out[wide + lane] = x; return; }"), false
	}
	value, _ := g.choice(s, uniform)
	return fmt.Sprintf("if (%s == 0) %s;\n", value, how)
}

func (g *lockstepGenerator) call(s lockstepScope) string {
	name := fmt.Sprint(g.name, "_", len(g.functions))
	inside := lockstepScope{depth: 1, inFunction: true}
	if g.IntN(3) == 0 {
		inside.recursive = name
	}
	g.functions = append(g.functions, fmt.Sprintf(
		"__device__ %s unsigned %s(Exchange held, unsigned* passed, unsigned t, unsigned x, unsigned one, unsigned depth) {\n"+
			"const unsigned lane = t %% 32;\n%sreturn x;\n}\n", g.pick("inline", "__attribute__((noinline))"), name, g.block(2+g.IntN(3), inside)))
	return fmt.Sprintf("x = %s({%s}, %s, t, x, one, 0);\n", name, g.array(s), g.array(s))
}

// recurse goes to a depth that differs between lanes.
func (g *lockstepGenerator) recurse(s lockstepScope) string {
	depth, _ := g.choice(s, false)
	return fmt.Sprintf("if (depth < %s) x += %s({passed}, held.storage, t, x * 3, one, depth + 1);\n", depth, s.recursive)
}

// barrier may read another warp's region.
func (g *lockstepGenerator) barrier(s lockstepScope) string {
	if g.IntN(2) == 0 {
		return "__syncthreads();\n"
	}
	return fmt.Sprintf("__syncthreads();\nx += (%s - own)[(own + region + (%s)) %% blockWords];\n__syncthreads();\n", g.array(s), g.source(s))
}

func (g *lockstepGenerator) warpOperation(s lockstepScope) string {
	distance := g.pick(fmt.Sprint(1+g.IntN(31)), "1 << "+g.counter(s), "x % 8")
	width := g.pick("", "", ", 8", ", 16")
	return "x = x * 3 + " + g.pick(
		"__shfl_down(x, "+distance+width+")", "__shfl_up(x, "+distance+width+")", "__shfl_xor(x, "+distance+width+")",
		"__shfl(x, "+g.pick("", "lane + ", "lane - ")+"("+distance+")"+width+")",
		"__ballot(x & 2)", "__any(x % 32 == 0)", "__builtin_amdgcn_readfirstlane(x)",
	) + ";\n"
}

func (g *lockstepGenerator) array(s lockstepScope) string {
	switch {
	case s.inFunction:
		return g.pick("held.storage", "passed")
	case g.IntN(12) == 0:
		// Two global arrays may overlap, and lanes that picked different ones could then store to one place.
		one, other, test := g.pick(g.arrays...), g.pick(g.arrays...), "one"
		if slices.Contains(sharedArrays, one) {
			test = "lane % 2"
		}
		return fmt.Sprintf("(%s ? %s : %s)", test, one, other)
	default:
		return g.pick(g.arrays...)
	}
}

// target returns an index below 100 that differs between lanes.
func (g *lockstepGenerator) target(s lockstepScope) string {
	k := 1 + g.IntN(3)
	return g.pick("lane", "lane", "lane", fmt.Sprint("lane + ", k), fmt.Sprint("lane ^ ", k), "lane + 32", "31 - lane", "2 * lane", "2 * lane + 1",
		"lane + "+g.counter(s), "lane + 32 * ("+g.counter(s)+" % 2)", "lane * 3 + one", fmt.Sprintf("(lane * 5 + %d) %% 32", k))
}

// source returns an index below 100.
func (g *lockstepGenerator) source(s lockstepScope) string {
	if g.IntN(4) > 0 {
		return g.target(s)
	}
	return g.pick("3", "x % 64", "lane / 2", g.counter(s), "threadIdx.x % 32")
}

func (g *lockstepGenerator) access(s lockstepScope) string {
	to, from, at, of := g.array(s), g.array(s), g.target(s), g.source(s)
	forms := []string{
		"%[1]s[%[3]s] = x;", "%[1]s[%[3]s] = x;", "x = x * 3 + %[2]s[%[4]s];", "x = x * 3 + %[2]s[%[4]s];",
		"%[1]s[%[3]s] = %[2]s[%[4]s] + x;", "%[1]s[%[3]s] += %[2]s[%[4]s];", "%[1]s[%[3]s] += x;",
		"if (lane == 2) %[1]s[%[4]s] = x;",
		"((volatile unsigned*)%[1]s)[%[3]s] = x; x += ((volatile unsigned*)%[2]s)[%[4]s];",
		"((Short*)%[1]s)[%[3]s] = x;", "x += ((unsigned char*)%[2]s)[%[4]s];", "x += *(Long*)&%[2]s[%[4]s] >> 16;",
		"((Three*)%[1]s)[lane] = ((Three*)%[2]s)[(%[4]s) %% 36];",
		"Exchange{%[1]s}.put(%[3]s, x); x += Exchange{%[2]s}.get(%[4]s);",
		"atomicAdd(&%[1]s[%[4]s], x);", "x += atomicExch(&%[1]s[%[3]s], x);", "atomicMax(&%[1]s[%[4]s], x);",
		"%[1]s[%[3]s] = x; __threadfence_block(); x += %[2]s[%[4]s];",
	}
	return fmt.Sprintf(g.pick(forms...), to, from, at, of) + "\n"
}
