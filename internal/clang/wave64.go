package clang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// A build that names only GPUs with warps of 64 threads may have fixed that number in its code. Such code is stopped
// when it runs, and not when it is compiled, because programs often hold kernels for both widths and choose one later.

// wave64Header defines the functions that stop it. The build copies it to the folder of hipicd's libraries.
const (
	wave64Header = "wave64.h"
	refuseWave64 = "@__hipicd_refuse_wave64"
)

// shuffleChecks has the shuffles of an int, which those of the other types call.
var shuffleChecks = map[string]string{
	"@_Z6__shfliii": "@__hipicd_check_source", "@_Z9__shfl_upiji": "@__hipicd_check_shift",
	"@_Z11__shfl_downiji": "@__hipicd_check_shift", "@_Z10__shfl_xoriii": "@__hipicd_check_shift",
}

var (
	localName    = regexp.MustCompile(`%(?:"[^"]*"|[-\w$.]+)`)
	warpSizeCall = regexp.MustCompile(`= (?:tail )?call [^@\n]*@llvm\.amdgcn\.wavefrontsize\(\)(?: #\d+)?`)
)

// guardWave64 adds the calls of wave64.h's functions to IR that has them.
func (t Toolchain) guardWave64(ir, scratch string) (string, error) {
	if !strings.Contains(ir, refuseWave64+"(") {
		return ir, nil
	}
	var fixed []string
	if acrossLanes.MatchString(ir) || strings.Contains(ir, " volatile ") {
		plain := strings.NewReplacer(" noinline ", " ", " optnone ", " ").Replace(warpSizeCall.ReplaceAllString(ir, "= add i32 32, 0"))
		optimised, err := t.runOnIR(plain, scratch, func(file string) []string {
			return []string{"-cc1", "-triple", Triple, "-emit-llvm", "-O1", "-mllvm", "-inline-threshold=2000", "-x", "ir", file}
		})
		if err != nil {
			return "", fmt.Errorf("clang cannot optimise the device code: %w", err)
		}
		fixed = fixedAt64(string(optimised))
	}
	return addGuards(ir, fixed), nil
}

// addGuards puts a check at the start of each shuffle, and a refusal at the start of the named functions.
func addGuards(ir string, refused []string) string {
	var out strings.Builder
	call := ""
	for line := range strings.Lines(ir) {
		if call != "" && strings.HasPrefix(line, " ") {
			fmt.Fprintf(&out, "  call spir_func addrspace(4) void %s\n", call)
			call = ""
		}
		if strings.HasPrefix(line, "define ") {
			name := symbol.FindString(line)
			if parameters := localName.FindAllString(line, -1); shuffleChecks[name] != "" && len(parameters) == 3 {
				call = fmt.Sprintf("%s(i32 %s, i32 %s)", shuffleChecks[name], parameters[1], parameters[2])
			} else if slices.Contains(refused, name) {
				call = refuseWave64 + "()"
			}
		}
		out.WriteString(line)
	}
	return out.String()
}

var (
	acrossLanes = regexp.MustCompile(`@(?:llvm\.amdgcn\.(?:ballot|[if]cmp|ds\.b?permute|read(?:first)?lane|wave\.)|__ockl_wf)`)
	threadIndex = regexp.MustCompile(`@__ockl_get_(?:local|global)_id\(`)
	instruction = regexp.MustCompile(`^  (%\S+) = (\w+) (.*?)(?:, !.*)?\n`)
)

// keepsIndex lists the operations by which a program makes one index of a thread from others.
var keepsIndex = []string{"add", "or", "mul", "shl", "trunc", "zext", "sext", "freeze", "phi"}

// groupOf gives the size of the groups into which an operation with a constant divides the threads.
var groupOf = map[string]int{
	"and 63": 64, "and -64": 64, "lshr 6": 64, "ashr 6": 64, "sdiv 64": 64, "srem 64": 64,
	"and 31": 32, "and -32": 32, "lshr 5": 32, "ashr 5": 32, "sdiv 32": 32, "srem 32": 32,
}

// fixedAt64 returns the functions of optimised IR that divide their threads into groups of 64 and never of 32, and whose
// lanes also work together: by a warp's operations, or through volatile shared memory.
func fixedAt64(ir string) (names []string) {
	for _, function := range strings.Split(ir, "\ndefine ")[1:] {
		function, _, _ = strings.Cut(function, "\n}")
		isIndex, groups, firstThreads := map[string]bool{}, map[int]bool{}, map[string]bool{}
		for line := range strings.Lines(function + "\n") {
			parts := instruction.FindStringSubmatch(line)
			if parts == nil {
				continue
			}
			result, op, operands := parts[1], parts[2], parts[3]
			if !slices.ContainsFunc(localName.FindAllString(operands, -1), func(name string) bool { return isIndex[name] }) {
				isIndex[result] = threadIndex.MatchString(operands)
				continue
			}
			last := operands[strings.LastIndex(operands, " ")+1:]
			isIndex[result] = slices.Contains(keepsIndex, op) || op == "and" && last == "4294967295" || op == "ashr" && last == "32"
			groups[groupOf[op+" "+last]] = true
			if op == "icmp" && strings.Contains(operands, "lt ") {
				firstThreads[last] = true
			}
		}
		volatile := strings.Contains(function, "store volatile ") && strings.Contains(function, "addrspace(3)")
		if !groups[32] && groups[64] && (volatile || acrossLanes.MatchString(function)) ||
			!groups[32] && volatile && firstThreads["64"] && !firstThreads["32"] {
			names = append(names, symbol.FindString(function))
		}
	}
	return names
}
