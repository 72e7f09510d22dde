package rtc

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
)

// Each name expression becomes the initial value of a variable, and clang's IR shows the symbol.

// entity returns what a name expression names: "&x" and "x" are the same.
func entity(expression string) string {
	return strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(expression), "&"))
}

// cast matches an expression that picks one overload, and is a pointer already.
var cast = regexp.MustCompile(`^(\(|static_cast\b)`)

// markers returns the source of those variables.
func markers(expressions []string) string {
	var text strings.Builder
	for i, expression := range expressions {
		address := "&" + expression
		if cast.MatchString(expression) {
			address = expression
		}
		fmt.Fprintf(&text, "\n\n#line 1 %s\n__device__ const void* __hiprtc_name_%d = (const void*)(%s\n);\n",
			quote("name expression "+expression), i, address)
	}
	return text.String()
}

var (
	markerLine = regexp.MustCompile(`(?m)^(@__hiprtc_name_(\d+) = .*? global ptr(?: addrspace\(\d+\))?) (.*?)(, align .*)$`)
	// A symbol, perhaps cast to another address space. An offset from one names no symbol.
	markedSymbol = regexp.MustCompile(`^(?:addrspacecast \(ptr[^@]*)?@(?:"([^"]+)"|([\w.$]+))(?: to |$)`)
)

// takeNames returns each expression's symbol as a C string, or nil if it names none. It also returns
// the IR with the markers null, because SPIR-V has no address for a kernel.
func takeNames(ir []byte, count int) (names [][]byte, rest []byte) {
	names = make([][]byte, count)
	for _, marker := range markerLine.FindAllSubmatch(ir, -1) {
		i, err := strconv.Atoi(string(marker[2]))
		if symbol := markedSymbol.FindSubmatch(marker[3]); err == nil && i < count && symbol != nil {
			names[i] = append(unescape(string(symbol[1])+string(symbol[2])), 0)
		}
	}
	return names, markerLine.ReplaceAll(ir, []byte("$1 null$4"))
}

var escapedByte = regexp.MustCompile(`\\[0-9A-F]{2}`)

func unescape(symbol string) []byte {
	return escapedByte.ReplaceAllFunc([]byte(symbol), func(escape []byte) []byte {
		value, _ := strconv.ParseUint(string(escape[1:]), 16, 8)
		return []byte{byte(value)}
	})
}

// quote returns a C string literal.
func quote(text string) string {
	literal := []byte{'"'}
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || strings.IndexByte(`"\?`, b) >= 0 {
			literal = fmt.Appendf(literal, `\%03o`, b)
		} else {
			literal = append(literal, b)
		}
	}
	return string(append(literal, '"'))
}
