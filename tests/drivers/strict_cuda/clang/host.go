package main

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// sharedWindow is where each block sees its own shared memory, as in grid.h.
const sharedWindow = 1 << 47

// The kinds of access, as in grid.h.
const (
	reads = 1 << iota
	writes
	volatile
	atomic
)

// hostCode is a kernel's IR, rewritten for the host. Its function strict.entry takes the addresses of the parameters.
// It imports NVIDIA's intrinsics as nvvm.NAME, and inline assembly as asm.OPCODE. Each address passes through strict.access.
type hostCode struct {
	text         string
	staticShared int // in bytes, after which dynamic shared memory starts
}

type rewriter struct {
	strings.Builder
	imports map[string]bool
	names   int
	entry   string // the definition of strict.entry
}

var (
	sharedVariable = regexp.MustCompile(`(?m)^(@[\w.$]+) = .*addrspace\(3\) global (.+?)(?: undef| poison)?, align (\d+).*$`)
	global         = regexp.MustCompile(`@[\w.$]+`)
	instruction    = regexp.MustCompile(`^\s+(?:(%[\w.]+) = )?(?:tail )?(\w+) ?(.*)$`)
	definition     = regexp.MustCompile(`^define (.*?)(@[\w.$]+)\((.*) \{$`)
)

func forHost(ir string) (hostCode, error) {
	ir, staticShared := placeShared(ir)
	r := rewriter{imports: map[string]bool{}}
	for line := range strings.Lines(ir) {
		line = strings.TrimRight(line, "\n")
		if match := instruction.FindStringSubmatch(line); match != nil && r.instruction(match[1], match[2], match[3]) {
			continue
		}
		if match := definition.FindStringSubmatch(line); match != nil {
			r.define(match[1], match[2], match[3])
		} else if !strings.HasPrefix(line, "target ") {
			r.line("%s", line)
		}
	}
	if r.entry == "" {
		return hostCode{}, errors.New("the IR has no kernel")
	}
	r.WriteString(r.entry)
	// A call need not have the type of its callee's declaration.
	for _, name := range slices.Sorted(maps.Keys(r.imports)) {
		r.line("declare void @%q()", name)
	}
	return hostCode{r.String(), staticShared}, nil
}

// placeShared replaces each shared variable with an address in the window. The optimiser may have split them.
func placeShared(ir string) (string, int) {
	variables, addresses, end := sharedVariable.FindAllStringSubmatch(ir, -1), map[string]string{}, 0
	for _, wantDynamic := range []bool{false, true} {
		for _, variable := range variables {
			if (bytesOf(variable[2]) == 0) != wantDynamic {
				continue
			}
			align, _ := strconv.Atoi(variable[3])
			end = (end + align - 1) / align * align
			addresses[variable[1]] = fmt.Sprintf("inttoptr (i64 %d to ptr addrspace(3))", sharedWindow+end)
			end += bytesOf(variable[2])
		}
	}
	return global.ReplaceAllStringFunc(sharedVariable.ReplaceAllString(ir, ""), func(name string) string {
		return cmp.Or(addresses[name], name)
	}), end
}

func (r *rewriter) line(format string, args ...any) { fmt.Fprintf(r, format+"\n", args...) }

// value adds an instruction, and returns the name of its result.
func (r *rewriter) value(format string, args ...any) string {
	r.names++
	name := "%strict" + strconv.Itoa(r.names)
	r.assign(name, format, args...)
	return name
}

// assign adds an instruction, whose result may have no name.
func (r *rewriter) assign(result, format string, args ...any) {
	if result != "" {
		result += " = "
	}
	r.line("  %s%s", result, fmt.Sprintf(format, args...))
}

func (r *rewriter) callee(name string) string {
	r.imports[name] = true
	return fmt.Sprintf("@%q", name)
}

// define gives each function a frame pointer, by which a barrier knows the calls that led to it.
func (r *rewriter) define(prefix, name, rest string) {
	const framePointer = `"frame-pointer"="all"`
	params, attributes := operands(rest)
	if strings.Contains(prefix, "ptx_kernel ") {
		prefix = "internal void "
		var loads, args []string
		for i, param := range params {
			typ, _ := typed(param)
			loads = append(loads, fmt.Sprintf("  %%slot%d = getelementptr ptr, ptr %%all, i32 %[1]d\n  %%at%[1]d = load ptr, ptr %%slot%[1]d\n", i))
			switch own := strings.LastIndex(param, " "); {
			case strings.Contains(param, "nvvm.grid_constant"):
				params[i], args = "ptr"+param[own:], append(args, fmt.Sprint("ptr %at", i))
			case strings.Contains(param, "byval"):
				args = append(args, fmt.Sprint(param[:own], " %at", i))
			default:
				loads = append(loads, fmt.Sprintf("  %%arg%d = load %s, ptr %%at%[1]d, align 1\n", i, typ))
				args = append(args, fmt.Sprint(typ, " %arg", i))
			}
		}
		r.entry = fmt.Sprintf("define void @strict.entry(ptr %%all) %s {\n%s  call void %s(%s)\n  ret void\n}\n",
			framePointer, strings.Join(loads, ""), name, strings.Join(args, ", "))
	}
	r.line("define %s%s(%s)%s %s {", prefix, name, strings.Join(params, ", "), attributes, framePointer)
}

// instruction reports whether it has written a replacement.
func (r *rewriter) instruction(result, op, rest string) bool {
	switch op {
	case "alloca":
		parts, _ := operands(rest)
		r.assign(result, "alloca %s", rest)
		r.assign("", "call void %s(ptr %s, i64 %s)", r.callee("strict.scramble"), result, sizeOf(parts[0]))
	case "load", "store", "atomicrmw", "cmpxchg":
		r.access(result, op, rest)
	case "call":
		return r.call(result, rest)
	case "unreachable":
		r.assign("", "call void %s()", r.callee("strict.unreachable"))
		return false
	case "shl", "lshr", "ashr":
		r.shift(result, op, rest)
	case "udiv", "urem", "sdiv", "srem":
		r.divide(result, op, rest)
	case "fptosi", "fptoui": // PTX's cvt saturates
		at := strings.LastIndex(rest, " to ")
		r.assign(result, "call %s @llvm.%s.sat(%s)", rest[at+len(" to "):], op, rest[:at])
	default:
		return false
	}
	return true
}
