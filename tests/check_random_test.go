package tests

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/internal/findings"
	"hipicd/tests/harness"
)

var (
	checkSeed     = flag.Uint64("check.seed", 1, "the seed of the first program of TestCheckRandomKernels")
	checkPrograms = flag.Uint64("check.programs", 2, "how many programs it makes")
	checkKernels  = flag.Int("check.kernels", len(plantings)/2, "how many kernels each has")
	checkSize     = flag.Int("check.size", 12, "about how many statements each kernel has")
)

// TestCheckRandomKernels runs kernels that are correct by construction, and then turns on the one fault that each has.
func TestCheckRandomKernels(t *testing.T) {
	t.Parallel()
	for seed := *checkSeed; seed < *checkSeed+*checkPrograms; seed++ {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			source, planted := plantedProgram(seed, *checkKernels, *checkSize)
			path := harness.WriteFile(t, filepath.Join(t.TempDir(), "random.hip"), source)
			program, cache := checkBuilds[seed%2].withROCm(t, "7").compile(t, path), "HIPICD_CACHE_DIR="+t.TempDir()
			args := []string{"--lockstep", program, "all"}
			runCheck(t, args, cache).mustBeSilent(t)
			report := runCheck(t, append(args, "faulty"), cache)
			for _, p := range planted {
				if !slices.ContainsFunc(report.Findings, p.isFound) {
					t.Errorf("this is not found: %+v", p)
				}
			}
			if len(report.Findings) != len(planted) || t.Failed() {
				t.Errorf("%d faults were planted in\n%s\n%v", len(planted), numbered(source), report.Result)
			}
		})
	}
}

func numbered(source string) (text string) {
	for i, line := range strings.Split(source, "\n") {
		text += fmt.Sprintf("%4d %s\n", i+1, line)
	}
	return text
}

// planting is a correct statement that `bad` makes faulty. `stray` is bad in one thread, and false in all others.
// Its comments mark the lines of the finding. K stands for a random number.
type planting struct {
	kind findings.Kind
	code string
	// together marks one that all threads of a block must reach, and anyThread one whose finding may name others than the stray.
	together, anyThread bool
}

// Every thread may read `in` and use `own`. Its cell of `cells`, `dynamic` or `scratch` is for others to read only between barriers.
var plantings = []planting{
	{kind: findings.OutOfBounds, code: "v += in[stray ? N + K % 8 : v % N];  // bad"},
	{kind: findings.OutOfBounds, code: "v += in[stray ? -1 - K % 8 : (g + K) % N];  // bad"},
	{kind: findings.OutOfBounds, code: "scratch[stray ? N : g] = v;  // bad"},
	{kind: findings.OutOfBounds, code: "cells[stray ? T : t] = v;  // bad"},
	{kind: findings.OutOfBounds, code: "v += dynamic[stray ? T : t];  // bad"},
	{kind: findings.OutOfBounds, code: "own[stray ? 6 : v % 6] += K;  // bad"},
	{kind: findings.OutOfBounds, code: "atomicAdd(&bins[stray ? 8 : v % 8], K);  // bad"},
	{kind: findings.UseAfterFree, code: "v += (stray ? freed : in)[v % N];  // bad"},
	{kind: findings.HostPointer, code: "v += (stray ? host : in)[v % N];  // bad"},
	{kind: findings.Misaligned, code: "v += *(const unsigned*)((const char*)&in[v % (N - 1)] + stray * (1 + K % 3));  // bad"},
	{kind: findings.Uninitialised, code: "v += (stray ? unset : in)[v % N];  // bad"},
	{kind: findings.Uninitialised, code: "v += cells2[stray ? T : t];  // bad"},
	{kind: findings.SyncMask, anyThread: true, code: "v += __ballot_sync(stray ? 1ull << (t + 1) % 32 : __activemask(), v & 1);  // bad"},
	exchangeOf(findings.Race, "cells[t]", "cells[(t + 32) % T]"),
	exchangeOf(findings.Race, "scratch[g]", "scratch[g - t + (t + 32) % T]"),
	{kind: findings.Race, together: true, anyThread: true, code: "marks[HERE * N + (stray ? (g + T) % N : g)] = v;  // bad, other"},
	exchangeOf(findings.Lockstep, "dynamic[t]", "dynamic[t ^ 1]"),
	{kind: findings.Race, together: true, anyThread: true, code: "__syncthreads();\nv += cells[(t + 32) % T];  // other\n" +
		"if (!bad) __syncthreads();\ncells[t] = v;  // bad\n__syncthreads();"},
}

func exchangeOf(kind findings.Kind, own, others string) planting {
	return planting{kind: kind, together: true, anyThread: true, code: fmt.Sprintf(
		"__syncthreads();\n%s = v;  // other\nif (!bad) __syncthreads();\nv += %s;  // bad\n__syncthreads();", own, others)}
}

// plantedFault is what must be found in a kernel.
type plantedFault struct {
	planting
	kernel        string
	line, other   int
	block, thread uint32
}

func (p plantedFault) isFound(f findings.Finding) bool {
	other := 0
	if f.Other != nil {
		other = f.Other.Line
	}
	return f.Kind == p.kind && strings.HasPrefix(f.Kernel, p.kernel+"(") && filepath.Base(f.File) == "random.hip" &&
		(f.Line == p.line && other == p.other || f.Line == p.other && other == p.line) &&
		(p.anyThread || f.Block == [3]uint32{p.block} && f.Thread == [3]uint32{p.thread})
}

// plantedWriter writes a program, line by line.
type plantedWriter struct {
	*rand.Rand
	lines []string
	fault plantedFault
}

const plantedBlocks = 3

// plantedProgram takes the plantings in turn, so that successive seeds cover them all.
func plantedProgram(seed uint64, kernels, size int) (source string, planted []plantedFault) {
	w := &plantedWriter{Rand: rand.New(rand.NewPCG(seed, 0))}
	w.write(`#include "check/planted.h"`)
	launches := ""
	for n := range kernels {
		// Lanes that are 32 apart, even round the end of the block, are in different warps.
		threads := []int{64, 70, 96, 128}[w.IntN(4)]
		w.fault = plantedFault{
			planting: plantings[(int(seed)*kernels+n)%len(plantings)], kernel: fmt.Sprint("kernel", n),
			block: w.Uint32N(plantedBlocks), thread: w.Uint32N(uint32(threads)),
		}
		w.write(fmt.Sprintf("__global__ void %s(PARAMETERS) {\nBEGIN(%d, %d, %d);", w.fault.kernel, threads, w.fault.block, w.fault.thread))
		w.statements(size, true, true)
		w.write("END;\n}")
		launches += fmt.Sprintf("launch(%s, %d, %d);\n", w.fault.kernel, threads, len(w.lines))
		planted = append(planted, w.fault)
	}
	w.write("CASE(all) {\n" + launches + "}")
	return strings.Join(w.lines, "\n"), planted
}

func (w *plantedWriter) write(code string) {
	for line := range strings.SplitSeq(code, "\n") {
		w.lines = append(w.lines, strings.NewReplacer("K", fmt.Sprint(w.IntN(1000)), "HERE", fmt.Sprint(len(w.lines))).Replace(line))
	}
}

// statements writes about so many, and the fault among them if it is to plant. together says that all threads of a block come here.
func (w *plantedWriter) statements(size int, together, plant bool) {
	for size > 0 {
		part := 1
		if w.IntN(3) == 0 {
			part = 1 + w.IntN(size)
		}
		here := plant && w.IntN(size) < part
		size, plant = size-part, plant && !here
		switch {
		case part > 1:
			w.nest(part-1, together, here)
		case here:
			w.plant()
		default:
			w.correct(together)
		}
	}
}

// nest writes a branch or a loop, which the chosen thread always enters.
func (w *plantedWriter) nest(size int, together, plant bool) {
	heads := []string{
		"for (int i = 0; i < 2; i++) {", "if (blockIdx.x != K % 3 || inChosenBlock) {",
		"if ((t + K) % 3 || chosen) {", "if ((v ^ K) & 4 || chosen) {", "for (int i = 0, n = 1 + (v + K) % 2; i < n; i++) {",
	}
	const uniform = 2
	head := w.IntN(len(heads))
	if plant && w.fault.together {
		head = w.IntN(uniform)
	}
	// Two threads of different blocks must both come to a race between them.
	if plant && strings.Contains(w.fault.code, "HERE") {
		head = 0
	}
	w.write(heads[head])
	w.statements(size, together && head < uniform, plant)
	w.write("}")
}

func (w *plantedWriter) plant() {
	for line := range strings.SplitSeq(w.fault.code, "\n") {
		if w.write(line); strings.Contains(line, "// bad") {
			w.fault.line = len(w.lines)
		}
		if strings.HasSuffix(line, " other") {
			w.fault.other = len(w.lines)
		}
	}
}

// correct writes a planting that stays off, or a statement that moves values about.
func (w *plantedWriter) correct(together bool) {
	choices := []string{"v = v * 33 + K;", "v += mix(own, v + K);", "v += own[(t + K) % 6];"}
	if together {
		choices = append(choices, "v += __shfl_xor(v, 1);", "v += __syncthreads_count(t & K);")
	}
	for _, p := range plantings {
		if together || !p.together {
			choices = append(choices, strings.NewReplacer("stray", "never", "!bad", "!never").Replace(p.code))
		}
	}
	w.write(lineMarks.ReplaceAllString(choices[w.IntN(len(choices))], ""))
}
