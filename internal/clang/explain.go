package clang

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/ianlancetaylor/demangle"
)

// An obstacle is something in LLVM's IR that stops the compiler.
type obstacle struct {
	line        *regexp.Regexp
	onlyBackEnd bool
	advice      string // follows the name of the variable or the function
}

var obstacles = []obstacle{
	{
		regexp.MustCompile(`^@.*\[\d+ x i8\] undef`), true,
		"has an initial value whose struct is padded, as by alignas: use the translator, or fill the padding with a member",
	},
	{
		regexp.MustCompile(`\{ i64 ptrtoint \(ptr addrspace\(4\) @`), true,
		"holds a pointer to a member function: use the translator, or a lambda or a switch in its place",
	},
	{
		regexp.MustCompile(`^ .*\bcall\b[^@]* asm [a-z ]*"[^"]`), true,
		"has inline assembly: write it in HIP, under #ifdef __SPIRV__",
	},
	{
		regexp.MustCompile(`^ .*= atomicrmw (volatile )?nand `), false,
		"uses __atomic_fetch_nand: write it as a loop around atomicCAS",
	},
	{
		regexp.MustCompile(`\bblockaddress\(@`), false,
		"takes the address of a label: use a switch in place of the computed goto",
	},
	{
		regexp.MustCompile(`^define .*\.\.\.\)`), false,
		"takes a variable number of arguments: make it a variadic template",
	},
}

var (
	symbol = regexp.MustCompile(`@("[^"]*"|[-\w$.]+)`)
	text   = regexp.MustCompile(`\] c"[^"]*"`)
)

// mostAdvice keeps the advice for a large file readable.
const mostAdvice = 8

// explain returns what to change in the source of IR that a route has failed on, a sentence for each place.
func explain(ir string, route Route) (advice []string) {
	var owner string // the variable or the function that a line belongs to
	var variables []string
	pointsTo := map[string][]string{}
	for line := range strings.Lines(ir) {
		isVariable := strings.HasPrefix(line, "@")
		if isVariable || strings.HasPrefix(line, "define ") {
			names := symbol.FindAllString(text.ReplaceAllString(line, ""), -1)
			if names == nil {
				continue
			}
			if owner = names[0]; isVariable {
				variables, pointsTo[owner] = append(variables, owner), names[1:]
			}
		}
		for _, o := range obstacles {
			if (route == ByBackEnd || !o.onlyBackEnd) && owner != "" && o.line.MatchString(line) {
				advice = append(advice, sourceName(owner)+" "+o.advice)
			}
		}
	}
	if variable := inCycle(variables, pointsTo); variable != "" {
		advice = slices.Insert(advice, 0, fmt.Sprintf("the initial value of %s points to that variable itself, or to one that "+
			"leads back to it: start the pointer as null, and set it in a kernel", sourceName(variable)))
	}
	advice = slices.Compact(advice)
	return advice[:min(len(advice), mostAdvice)]
}

// inCycle returns a variable that leads back to itself, or "".
func inCycle(variables []string, pointsTo map[string][]string) string {
	open, done := map[string]bool{}, map[string]bool{}
	var search func([]string) string
	search = func(names []string) string {
		for _, name := range names {
			if done[name] {
				continue
			}
			if open[name] {
				return name
			}
			open[name] = true
			if found := search(pointsTo[name]); found != "" {
				return found
			}
			done[name] = true
		}
		return ""
	}
	return search(variables)
}

// sourceName returns a symbol of the IR as the source has it, in quotes.
func sourceName(symbol string) string {
	name := strings.Trim(symbol[1:], `"`)
	const maxNameBits = 10
	// clang keeps the initial value of a local variable under the names of its function and itself.
	if local, ok := strings.CutPrefix(name, "__const."); ok {
		if function, variable, ok := strings.Cut(local, "."); ok {
			return fmt.Sprintf("%q in %q", variable, demangle.Filter(function, demangle.MaxLength(maxNameBits)))
		}
	}
	name, _, _ = strings.Cut(name, ".")
	return fmt.Sprintf("%q", demangle.Filter(name, demangle.MaxLength(maxNameBits)))
}
