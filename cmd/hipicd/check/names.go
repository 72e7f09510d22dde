package check

import "strings"

// shortNames returns a demangled name, and what is left of it without its result, parameters, template arguments or scopes.
func shortNames(name string) (names []string) {
	plain := withoutLast(strings.TrimSuffix(name, " const"), '(', ')')
	for _, form := range []string{name, plain, withoutLast(plain, '<', '>')} {
		names = append(names, tails(form, "::", " ")...)
	}
	return names
}

// tails returns a text, and what follows each of the separators that is in no brackets.
func tails(text string, separators ...string) []string {
	if text == "" {
		return nil
	}
	all, depth := []string{text}, 0
	for i := range len(text) {
		switch text[i] {
		case '(', '<':
			depth++
		case ')', '>':
			depth--
		}
		for _, separator := range separators {
			if tail, found := strings.CutPrefix(text[i:], separator); found && (depth == 0 || separator == "/") {
				all = append(all, tail)
			}
		}
	}
	return all
}

// withoutLast removes the brackets that a text ends with, and what they hold.
func withoutLast(text string, opening, closing byte) string {
	for i, depth := len(text)-1, 0; i >= 0; i-- {
		switch text[i] {
		case closing:
			depth++
		case opening:
			depth--
		}
		if depth == 0 && text[i] == opening {
			return text[:i]
		} else if depth <= 0 {
			break
		}
	}
	return text
}
