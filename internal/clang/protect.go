package clang

import (
	"regexp"
	"strings"
)

// Each route to SPIR-V loses something that LLVM's IR says. These functions rewrite the text of the IR to say it in a way
// that survives, and that package front reads.

var atomicAccess = regexp.MustCompile(`(?m)^( +(?:%\S+ = load|store) atomic )(?:volatile )?(.*)$`)

// ProtectFromBackEnd marks each atomic load and store as volatile and non-temporal. The back end keeps those two, and
// drops that the access is atomic. It also marks the source's lines, which the back end drops too.
func ProtectFromBackEnd(ir string) string {
	return atomicAccess.ReplaceAllString(markLines(ir), "${1}volatile $2, !nontemporal !{i32 1}")
}

var (
	// The translator drops traps, makes the maximum and the minimum ignore NaN, and gets some tests of a float's class wrong.
	mistranslated  = regexp.MustCompile(`@llvm\.(?:trap|ubsantrap|(?:maximum|minimum|is\.fpclass)\.\w+)\(`)
	hasEmptyMember = regexp.MustCompile(`(?m)^%.* = type .*\[0 x `)
)

// ProtectFromTranslator hides some intrinsics under the names that the back end gives to those it does not know. And it
// gives arrays of no elements the length that stands for none, where the translator would give them one element, and so
// change the layout of structs.
func ProtectFromTranslator(ir string) string {
	emptyMembers := hasEmptyMember.MatchString(ir)
	var out strings.Builder
	for line := range strings.Lines(ir) {
		if (strings.HasPrefix(line, " ") || strings.HasPrefix(line, "declare ")) && mistranslated.MatchString(line) {
			line = mistranslated.ReplaceAllStringFunc(line, func(name string) string { return "@spirv." + strings.ReplaceAll(name[1:], ".", "_") })
			line = strings.ReplaceAll(line, " immarg", "") // only an intrinsic may have it
		}
		if emptyMembers && strings.Contains(line, "[0 x ") {
			parts := strings.Split(line, `"`) // every other one is a string or a name
			for i := 0; i < len(parts); i += 2 {
				parts[i] = strings.ReplaceAll(parts[i], "[0 x ", "[18446744073709551615 x ")
			}
			line = strings.Join(parts, `"`)
		}
		out.WriteString(line)
	}
	return out.String()
}
