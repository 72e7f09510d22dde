package clang

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A project that is written for GPUs with warps of 64 threads may have fixed that number in its code. Such code is stopped
// when it runs, and not when it is compiled, because programs often hold kernels for both widths and choose one later.

// wave64Header defines the functions that stop it. The build copies it to the folder of hipicd's libraries.
const (
	wave64Header = "wave64.h"
	refuseWave64 = "@__hipicd_refuse_wave64"
	// namesWave64 is defined if the build names such a GPU. Only then is code stopped for signs that right code can have too.
	namesWave64 = "@__hipicd_names_wave64"
)

// shuffleChecks has the shuffles of an int, which those of the other types call.
var shuffleChecks = map[string]string{
	"@_Z6__shfliii": "@__hipicd_check_source", "@_Z9__shfl_upiji": "@__hipicd_check_shift_up",
	"@_Z11__shfl_downiji": "@__hipicd_check_shift", "@_Z10__shfl_xoriii": "@__hipicd_check_shift",
}

var (
	localName    = regexp.MustCompile(`%(?:"[^"]*"|[-\w$.]+)`)
	warpSizeCall = regexp.MustCompile(`= (?:tail )?call [^@\n]*@llvm\.amdgcn\.wavefrontsize\(\)(?: #\d+)?`)
	// upperLanes matches the calls that name lanes which only a warp of 64 has: a shuffle or a readlane from lane 63, and
	// DPP's row_bcast:31, which is 323.
	upperLanes = regexp.MustCompile(`call .*@(?:(?:_Z6__shfl\w+|llvm\.amdgcn\.readlane[\w.]*)\([^,]*, i32 (?:noundef )?63[,)]|` +
		`llvm\.amdgcn\.(?:update|mov)\.dpp\..*, i32 323, i32 \d+, i32 \d+, i1 )`)
)

// guardWave64 adds the calls of wave64.h's functions to IR that has them. An optimised copy shows which are needed, so
// that code which is plainly for warps of 32 pays nothing when it runs.
func (t Toolchain) guardWave64(ir, scratch string) (string, error) {
	if !strings.Contains(ir, refuseWave64+"(") || !acrossLanes.MatchString(ir) && !strings.Contains(ir, "store volatile ") {
		return ir, nil
	}
	suspect := strings.Contains(ir, namesWave64+"(")
	checked := checkShuffles(ir)
	if suspect {
		checked = refuseUpperLanes(checked)
	} else if checked == ir {
		return ir, nil
	}
	plain := strings.NewReplacer(" noinline ", " ", " optnone ", " ").Replace(warpSizeCall.ReplaceAllString(checked, "= add i32 32, 0"))
	optimised, err := t.runOnIR(plain, scratch, func(file string) []string {
		return []string{"-cc1", "-triple", Triple, "-emit-llvm", "-O1", "-funroll-loops", "-mllvm", "-inline-threshold=2000", "-x", "ir", file}
	})
	if err != nil {
		return "", fmt.Errorf("clang cannot check the device code for warps of 64 (-DHIPICD_NO_WARP_CHECKS skips that): %w", err)
	}
	functions := definitions(string(optimised))
	if slices.ContainsFunc(functions, mayRefuse) {
		ir = checked
	}
	var fixed []string
	for _, function := range functions {
		if suspect && (fixedAt64(function) || testsFor64(function)) {
			fixed = append(fixed, symbol.FindString(function))
		}
	}
	return callAtStart(ir, func(definition string) string {
		if slices.Contains(fixed, symbol.FindString(definition)) {
			return refuseWave64 + "()"
		}
		return ""
	}), nil
}

// definitions returns the text of each function, from after the word "define".
func definitions(ir string) []string {
	functions := strings.Split(ir, "\ndefine ")[1:]
	for i, function := range functions {
		functions[i], _, _ = strings.Cut(function, "\n}")
	}
	return functions
}

// mayRefuse reports whether one of the program's own functions holds the refusal. If that was inlined, the name of its
// variable still shows it.
func mayRefuse(function string) bool {
	return !strings.HasPrefix(symbol.FindString(function), "@__hipicd_") && strings.Contains(function, refuseWave64[1:])
}

// refuseUpperLanes puts a refusal before each call that names an upper lane.
func refuseUpperLanes(ir string) string {
	var out strings.Builder
	for line := range strings.Lines(ir) {
		if (strings.Contains(line, " 63") || strings.Contains(line, " 323")) && upperLanes.MatchString(line) {
			out.WriteString(callOf(refuseWave64 + "()"))
		}
		out.WriteString(line)
	}
	return out.String()
}

// checkShuffles puts a check at the start of each shuffle.
func checkShuffles(ir string) string {
	return callAtStart(ir, func(definition string) string {
		check, parameters := shuffleChecks[symbol.FindString(definition)], localName.FindAllString(definition, -1)
		if check == "" || len(parameters) != 3 {
			return ""
		}
		return fmt.Sprintf("%s(i32 %s, i32 %s)", check, parameters[1], parameters[2])
	})
}

// callAtStart starts each function with the call that `choose` gives for its first line, unless that is "".
func callAtStart(ir string, choose func(definition string) string) string {
	var out strings.Builder
	call := ""
	for line := range strings.Lines(ir) {
		if call != "" && strings.HasPrefix(line, " ") {
			out.WriteString(callOf(call))
			call = ""
		}
		if strings.HasPrefix(line, "define ") {
			call = choose(line)
		}
		out.WriteString(line)
	}
	return out.String()
}

func callOf(call string) string { return "  call spir_func addrspace(4) void " + call + "\n" }

var (
	acrossLanes = regexp.MustCompile(`@(?:llvm\.amdgcn\.(?:ballot|[if]cmp|ds\.b?permute|(?:update|mov)\.dpp|read(?:first)?lane|wave\.)|__ockl_wf)`)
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

// fixedAt64 reports whether an optimised function divides its threads into groups of 64 and never of 32, while its lanes
// also work together: by a warp's operations, or through volatile shared memory.
func fixedAt64(function string) bool {
	volatile := strings.Contains(function, "store volatile ") && strings.Contains(function, "addrspace(3)")
	if !volatile && !acrossLanes.MatchString(function) {
		return false
	}
	isIndex, groups, firstThreads := map[string]bool{}, map[int]bool{}, map[string]bool{}
	isMultiple := map[string]bool{} // it counts items, of which each thread has several
	for line := range strings.Lines(function + "\n") {
		parts := instruction.FindStringSubmatch(line)
		if parts == nil {
			continue
		}
		result, op, operands := parts[1], parts[2], parts[3]
		indices := slices.DeleteFunc(localName.FindAllString(operands, -1), func(name string) bool { return !isIndex[name] })
		if len(indices) == 0 {
			isIndex[result] = threadIndex.MatchString(operands)
			continue
		}
		last := operands[strings.LastIndex(operands, " ")+1:]
		isIndex[result] = slices.Contains(keepsIndex, op) || op == "and" && last == "4294967295" || op == "ashr" && last == "32"
		constant, err := strconv.ParseInt(last, 10, 64)
		ofItems := !slices.ContainsFunc(indices, func(name string) bool { return !isMultiple[name] })
		isMultiple[result] = ofItems || err == nil && (op == "mul" || op == "shl" && constant != 32) // by 32, it extends a sign
		switch group := groupOf[op+" "+last]; {
		case op == "and" && constant&63 == 32: // the optimiser drops the high bits of -32
			groups[32] = true
		case group == 32 || !ofItems:
			groups[group] = true
		}
		if op == "icmp" && strings.Contains(operands, "lt ") && !ofItems {
			firstThreads[last] = true
		}
	}
	return !groups[32] && (groups[64] || volatile && firstThreads["64"] && !firstThreads["32"])
}

var (
	// laneOrVotes matches the definition of a lane's index, which has 32 bits, or of a ballot of 64.
	laneOrVotes = regexp.MustCompile(`^  (%\S+) = .*@(?:__ockl_lane_u32\(|` +
		`llvm\.amdgcn\.(?:mbcnt\.lo\(i32 -1, i32 0\)|mbcnt\.hi\(i32 -1,|(?:ballot|[if]cmp)\.i64))`)
	lastOrAll = regexp.MustCompile(`= icmp (?:eq|ne) (?:i32 (%\S+), 63|i64 (%\S+), -1)\b`)
)

// testsFor64 reports whether an optimised function asks what is never so in a warp of 32: whether its lane is 63, or all
// 64 lanes have voted.
func testsFor64(function string) bool {
	fromWarp := map[string]bool{}
	for line := range strings.Lines(function) {
		if !strings.Contains(line, "call ") {
			if test := lastOrAll.FindStringSubmatch(line); test != nil && fromWarp[test[1]+test[2]] {
				return true
			}
		} else if definition := laneOrVotes.FindStringSubmatch(line); definition != nil {
			fromWarp[definition[1]] = true
		}
	}
	return false
}
