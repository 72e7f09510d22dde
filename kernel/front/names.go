package front

import "github.com/ianlancetaylor/demangle"

// maxNameBits makes 1024 bytes the longest name in a message.
const maxNameBits = 10

// Demangle returns a symbol as its source spells it.
func Demangle(name string) string {
	if len(name) > 1<<maxNameBits {
		return name[:1<<maxNameBits] + "..."
	}
	return demangle.Filter(name, demangle.MaxLength(maxNameBits))
}
