package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	qualifiers = regexp.MustCompile(`^(?:(?:atomic|volatile|weak) )*`)
	scope      = regexp.MustCompile(` syncscope\("\w*"\)`)
	ordering   = regexp.MustCompile(`(?: (?:unordered|monotonic|acquire|release|acq_rel|seq_cst))*$`)
	alignment  = regexp.MustCompile(`\balign (\d+)`)
)

// checked returns the host's address for one of the kernel's.
func (r *rewriter) checked(address, size, align string, kind int) string {
	return "ptr " + r.value("call ptr %s(%s, i64 %s, i64 %s, i32 %d)", r.callee("strict.access"), address, size, align, kind)
}

func (r *rewriter) access(result, op, rest string) {
	prefix := qualifiers.FindString(rest)
	parts, _ := operands(scope.ReplaceAllString(rest[len(prefix):], ""))
	address, data, kind := 0, 1, reads|writes|atomic
	switch op {
	case "load":
		address, data, kind = 1, 0, reads
	case "store":
		address, data, kind = 1, 0, writes
	case "atomicrmw":
		update, pointer, _ := strings.Cut(parts[0], " ")
		prefix, parts[0] = prefix+update+" ", pointer
	}
	if strings.Contains(prefix, "atomic") || strings.Contains(prefix, "volatile") {
		kind |= volatile
	}
	typ, _ := typed(parts[data])
	if prefix == "fadd " && typ == "float" {
		r.assign(result, "call float %s(%s, %s)", r.callee("strict.addFloat"), parts[0], ordering.ReplaceAllString(parts[1], ""))
		return
	}
	align := sizeOf(typ)
	if match := alignment.FindStringSubmatch(rest); match != nil {
		align = match[1]
	}
	order := ordering.FindString(parts[address])
	parts[address] = r.checked(strings.TrimSuffix(parts[address], order), sizeOf(typ), align, kind) + order
	r.assign(result, "%s %s%s", op, prefix, strings.Join(parts, ", "))
}

var (
	intrinsicCall = regexp.MustCompile(`^(.*?) @llvm\.([\w.]+)\((.*)$`)
	assemblyCall  = regexp.MustCompile(`^(.*?) asm (?:sideeffect )?"([\w.:]+)[^"]*", "[^"]*"\((.*)$`)
	systemAtomic  = regexp.MustCompile(`^atom\.relaxed\.sys\.(\w+)\.([bsuf])\d+$`)
	pointerFacts  = regexp.MustCompile(` (?:align \d+|noundef|nonnull)`)
)

func (r *rewriter) call(result, rest string) bool {
	if match := assemblyCall.FindStringSubmatch(rest); match != nil {
		args, _ := operands(match[3])
		if atom := systemAtomic.FindStringSubmatch(match[2]); atom != nil && len(args) == 2 {
			r.access(result, "atomicrmw", fmt.Sprintf("%s %s, %s monotonic", updateOf(atom[1], atom[2]), args[0], args[1]))
		} else {
			r.assign(result, "call %s %s(%s)", match[1], r.callee("asm."+match[2]), strings.Join(args, ", "))
		}
		return true
	}
	match := intrinsicCall.FindStringSubmatch(rest)
	if match == nil {
		return false
	}
	args, _ := operands(match[3])
	switch family, _, _ := strings.Cut(match[2], "."); family {
	case "nvvm", "trap":
		r.assign(result, "call %s %s(%s)", match[1], r.callee(match[2]), strings.Join(args, ", "))
	case "memcpy", "memmove", "memset":
		r.bulkAccess(family, args)
	default:
		return false
	}
	return true
}

// updateOf returns LLVM's name for the operation of an atom, given the letter of its type.
func updateOf(op, kind string) string {
	switch {
	case kind == "f":
		return "f" + op
	case kind == "u" && (op == "min" || op == "max"):
		return "u" + op
	case op == "inc" || op == "dec":
		return "u" + op + "_wrap"
	case op == "exch":
		return "xchg"
	}
	return op
}

func (r *rewriter) bulkAccess(name string, args []string) {
	typ, size := typed(args[2])
	if typ != "i64" {
		size = r.value("zext %s to i64", args[2])
	}
	for i, kind := range []int{writes, reads} {
		if !strings.HasPrefix(args[i], "ptr") {
			continue
		}
		align := "1"
		if match := alignment.FindStringSubmatch(args[i]); match != nil {
			align = match[1]
		}
		args[i] = r.checked(pointerFacts.ReplaceAllString(args[i], ""), size, align, kind)
	}
	r.assign("", "call void @llvm.%s(%s)", name, strings.Join(args, ", "))
}

// binaryOperands drops the flags of an instruction, and reports whether its second operand is known to be positive.
func binaryOperands(rest string) (typ, a, b string, positive bool) {
	words := slices.DeleteFunc(strings.Fields(rest), func(word string) bool { return word == "nuw" || word == "nsw" || word == "exact" })
	parts, _ := operands(strings.Join(words, " "))
	typ, a = typed(parts[0])
	return typ, a, parts[1], parts[1][0] >= '1' && parts[1][0] <= '9'
}

// shift follows PTX, which clamps the distance where the host would take it modulo the width.
func (r *rewriter) shift(result, op, rest string) {
	typ, a, b, known := binaryOperands(rest)
	if known {
		r.assign(result, "%s %s", op, rest)
		return
	}
	element, _ := elements(typ)
	most, beyond := constant(typ, bitsOf(element)-1), "zeroinitializer"
	if op == "ashr" {
		beyond = r.value("ashr %s %s, %s", typ, a, most)
	}
	r.assign(result, "select %s %s, %s %s, %[3]s %[5]s",
		like(typ, "i1"), r.value("icmp ugt %s %s, %s", typ, b, most), typ, beyond, r.value("%s %s %s, %s", op, typ, a, b))
}

// divide never traps, as PTX's division does not. A divisor that would is replaced by 1.
func (r *rewriter) divide(result, op, rest string) {
	typ, a, b, known := binaryOperands(rest)
	if !known {
		flags := like(typ, "i1")
		traps := r.value("icmp eq %s %s, zeroinitializer", typ, b)
		if op[0] == 's' {
			ownNegative := r.value("icmp eq %s %s, %s", typ, a, r.value("sub %s zeroinitializer, %s", typ, a))
			overflows := r.value("and %s %s, %s", flags, ownNegative, r.value("icmp eq %s %s, %s", typ, b, constant(typ, -1)))
			traps = r.value("or %s %s, %s", flags, traps, overflows)
		}
		b = r.value("select %s %s, %s %s, %[3]s %[5]s", flags, traps, typ, constant(typ, 1), b)
	}
	r.assign(result, "%s %s %s, %s", op, typ, a, b)
}
