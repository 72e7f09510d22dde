package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// operands splits text at the commas that no bracket or quote encloses. It stops at a bracket that closes an earlier one,
// and returns what follows that.
func operands(text string) (parts []string, rest string) {
	depth, start, quoted := 0, 0, false
	add := func(end int) {
		if part := strings.TrimSpace(text[start:end]); part != "" {
			parts = append(parts, part)
		}
		start = end + 1
	}
	for i, c := range text {
		switch {
		case c == '"':
			quoted = !quoted
		case quoted:
		case strings.ContainsRune("([{<", c):
			depth++
		case strings.ContainsRune(")]}>", c):
			if depth--; depth < 0 {
				add(i)
				return parts, text[i+1:]
			}
		case c == ',' && depth == 0:
			add(i)
		}
	}
	add(len(text))
	return parts, ""
}

var (
	leadingType = regexp.MustCompile(`^(ptr addrspace\(\d+\)|<?\{.*\}>?|<\d+ x [^>]+>|(?:\[\d+ x )+[^\]]+\]+|\S+) ?(.*)$`)
	sequence    = regexp.MustCompile(`^[<\[](\d+) x (.+)[>\]]$`)
	floatBits   = map[string]int{"half": 16, "bfloat": 16, "float": 32, "double": 64}
)

// typed splits an operand into its type and the rest.
func typed(operand string) (typ, value string) {
	match := leadingType.FindStringSubmatch(operand)
	return match[1], match[2]
}

// elements returns the element of a vector or an array, and how many it has. Any other type is its own one element.
func elements(typ string) (element string, count int) {
	match := sequence.FindStringSubmatch(typ)
	if match == nil {
		return typ, 1
	}
	count, _ = strconv.Atoi(match[1])
	return match[2], count
}

// bitsOf returns 0 for what is no scalar.
func bitsOf(typ string) int {
	if strings.HasPrefix(typ, "ptr") {
		return 64
	}
	if bits, err := strconv.Atoi(strings.TrimPrefix(typ, "i")); err == nil {
		return bits
	}
	return floatBits[typ]
}

// bytesOf returns how much a load of a scalar, or of a vector or an array of them, reads.
func bytesOf(typ string) int {
	element, count := elements(typ)
	return (count*bitsOf(element) + 7) / 8
}

// sizeOf is bytesOf for any type, as a constant of type i64.
func sizeOf(typ string) string {
	if size := bytesOf(typ); size > 0 {
		return strconv.Itoa(size)
	}
	return fmt.Sprintf("ptrtoint (ptr getelementptr (%s, ptr null, i32 1) to i64)", typ)
}

// like returns the type that has the shape of a scalar or a vector, and another element.
func like(typ, element string) string {
	if own, count := elements(typ); own != typ {
		return fmt.Sprintf("<%d x %s>", count, element)
	}
	return element
}

// constant returns a scalar, or a vector that has it in each lane.
func constant(typ string, n int) string {
	if element, _ := elements(typ); element != typ {
		return fmt.Sprintf("splat (%s %d)", element, n)
	}
	return strconv.Itoa(n)
}
