package clang

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Route is a way from LLVM's IR to SPIR-V.
type Route string

// The routes. The back end drops source lines and the permission to fuse, and compiles less of the language.
const (
	ByTranslator Route = "translator"
	ByBackEnd    Route = "backend"
)

// EnvRoute is the environment variable that chooses the route.
const EnvRoute = "HIPICD_SPIRV_ROUTE"

// GetTranslator is the remedy for a machine that has no translator.
const GetTranslator = `install the llvm-spirv of clang's release, such as llvm-spirv-22; on Debian 12, which has none, ` +
	`run "make translator" in hipicd's checkout, and then "make install" if hipicd is installed`

// TranslatorFolder is where a fetched translator lies, beside hipicd's libraries or an SDK's.
const TranslatorFolder = "translator"

// routeFlags are clang's own flags for the choice. They outrank the variable.
var routeFlags = map[string]Route{"-use-spirv-backend": ByBackEnd, "-no-use-spirv-backend": ByTranslator}

// Toolchain is a clang, and the route that its device code takes.
type Toolchain struct {
	Clang string
	Route Route
	// ChosenBy is the flag or the setting that asked for the route, if any did.
	ChosenBy string
	// Translator is the one that clang would run, whatever the route.
	Translator Translator
	// Unsuitable says why that cannot be used, if it cannot.
	Unsuitable string
}

// NewToolchain chooses the route for a clang: the one that the arguments or the environment ask for, or else the
// translator if one suits. It returns the other arguments. `libraries` is the folder of hipicd's libraries, or "".
func NewToolchain(clang, libraries string, args []string) (t Toolchain, rest []string, err error) {
	t = Toolchain{Clang: clang, Route: ByTranslator}
	if value := os.Getenv(EnvRoute); value != "" {
		t.Route, t.ChosenBy = Route(strings.ToLower(value)), EnvRoute+"="+value
		if !slices.Contains([]Route{ByTranslator, ByBackEnd}, t.Route) {
			return t, nil, fmt.Errorf("%s: the routes are %s and %s", t.ChosenBy, ByTranslator, ByBackEnd)
		}
	}
	for i, arg := range args {
		if route, ok := routeFlags[arg]; ok && !isValue(args, i) {
			t.Route, t.ChosenBy = route, arg
		} else {
			rest = append(rest, arg)
		}
	}
	own := ""
	if libraries != "" {
		own = filepath.Join(libraries, TranslatorFolder, "bin")
	}
	if t.Translator, err = FindTranslator(clang, own); err == nil {
		return t, rest, nil
	}
	if t.ChosenBy != "" && t.Route == ByTranslator {
		return t, nil, errors.New(t.ChosenBy + " needs the translator, but " + err.Error() + ": " + GetTranslator)
	}
	t.Route, t.Unsuitable = ByBackEnd, err.Error()
	return t, rest, nil
}
