// Package dispatch reads api.yaml, the one description of the HIP API from which the exports,
// the dispatch table and the bindings are generated.
package dispatch

import (
	"bytes"
	_ "embed"
	"fmt"

	"gopkg.in/yaml.v3"
)

//go:generate go run ./gen ..

//go:embed api.yaml
var description []byte

// API is the content of api.yaml.
type API struct {
	Nodes []string // symbol version nodes, oldest first
	// ROCm5Symbols lists the symbols that each minor version added.
	ROCm5Symbols map[Minor][]string `yaml:"rocm5_symbols"`
	Handles      List[Handle]
	Objects      []string
	Aliases      List[Type]
	Callbacks    List[Params]
	Constants    List[int64]
	Errors       List[Error]
	Enums        List[Enum]
	Structs      List[Struct]
	Functions    List[Function]
	Backends     List[string]
	Conditions   List[Condition]
	Reserved     List[[]string] // by version node
	Handwritten  List[[]string] // by version node
}

// Handle is a type whose values point at a dispatch table.
type Handle struct {
	Kind    string // HIPICD_<KIND> in handles.h
	Invalid string // the error for a value that is not a live handle of this kind
}

// Error is a value of hipError_t.
type Error struct {
	Value int
	Text  string // empty for a second name of a value
}

// Enum is an enumeration.
type Enum struct {
	Values List[int64]
	// ABI5 lists ROCm 5's forms, oldest first. Releases after the last of them have Values.
	ABI5 []EnumForm
}

// Struct is a struct or a union. The types of its fields show which handles it holds.
type Struct struct {
	Union     bool
	Fields    Fields
	ABI5      Fields // ROCm 5's fields, when they differ
	ABI5Until Minor  `yaml:"abi5_until"` // the last release with those fields, if later ones have Fields
	ABI5Name  string `yaml:"abi5_name"`  // ROCm 5's name for it, when that differs
	// ABI5Derived computes the fields that only ROCm 5 has, with a C expression over the newer struct `from`.
	ABI5Derived map[string]string `yaml:"abi5_derived"`
}

// Implementer says who implements a function.
type Implementer string

// The implementers. Only forwarded libraries and plug-ins have a function that has none.
const (
	ByLoader  Implementer = "loader"  // never routed: hipicd_loader_NAME in C, or Calls
	ByShim    Implementer = "shim"    // the same, for one that is about the exports themselves and stands in shim
	ByRuntime Implementer = "runtime" // routed to a driver; drivers/core has a method for it
	ByRTC     Implementer = "rtc"     // goes to Go without a device; package rtc has a method for it
)

// Function is one slot of the dispatch table.
type Function struct {
	Node    string
	Returns Type // hipError_t when empty
	Params  Params
	By      Implementer
	// Calls, a C call of another function, stands in where the driver lacks this one, and where the
	// arguments belong to several drivers. Fallback says that hipicd_fallback_NAME does, in C.
	Calls    string
	Fallback bool
	// Across says that hipicd_across_NAME takes the calls whose arguments belong to several drivers.
	Across bool
	// Before and After are C calls round the driver's. After runs on success, and gives the result.
	Before, After string
	// Allocates ("KIND, ADDRESS, SIZE, FLAGS" in C) and Frees (a parameter) keep the pointer map
	// current for a forwarded library.
	Allocates, Frees string
	// NeverForward is for a function that would hand out, or act on, a library's own state.
	NeverForward bool `yaml:"never_forward"`
	// ForwardByHand names a parameter that the generated wrapper passes on as it is, since one in
	// drivers/forward/wrappers has translated it.
	ForwardByHand string `yaml:"forward_by_hand"`
	// Route names the parameter that picks the driver. Without it, the current device does.
	Route string
	// AnyDriver is for a function that concerns no one device. If the current device's driver lacks it, the first that
	// has it takes the call.
	AnyDriver bool `yaml:"any_driver"`
	// BadStream replaces the usual error for an invalid stream.
	BadStream string `yaml:"bad_stream"`
	// BadDevice replaces the usual error for an ordinal that no device has.
	BadDevice string `yaml:"bad_device"`
	// BadHandle does the same for another kind of handle that picks the driver.
	BadHandle string `yaml:"bad_handle"`
	// Unrecorded keeps the result out of the thread's last error.
	Unrecorded bool
	// ReportsVersion says that the answer depends on the caller's minor version of ROCm 5.
	ReportsVersion bool `yaml:"reports_version"`
	// SPT is the version node of the NAME_spt export, whose default stream is the thread's.
	SPT string
	// Mangled is a second, C++ name for the export.
	Mangled string
	// ABI5Names are exports in the oldest node that take ROCm 5's types in every ABI, while NAME never does.
	ABI5Names []string `yaml:"abi5_names"`
	// TracerID is the number by which ROCm 6.3's tracers know the function, and which hipApiName takes.
	TracerID uint32 `yaml:"tracer_id"`
	// ABI5TracerID is the same for the last of ABI5Names.
	ABI5TracerID uint32 `yaml:"abi5_tracer_id"`
}

// Condition says which devices of each built-in backend have some functions: all of them where it
// is empty, and none where it is "no".
type Condition struct {
	Devices   map[string]string `yaml:",inline"` // by backend
	Functions []string
}

// Builtin reports whether the function works with drivers that hipicd itself implements.
func (f Function) Builtin() bool { return f.By != "" || f.Calls != "" || f.Fallback }

// Result is the function's return type.
func (f Function) Result() Type {
	if f.Returns == "" {
		return "hipError_t"
	}
	return f.Returns
}

// Named is one entry of a List.
type Named[T any] struct {
	Name  string
	Value T
}

// List is a YAML mapping that keeps its order.
type List[T any] []Named[T]

// UnmarshalYAML implements yaml.Unmarshaler.
func (l *List[T]) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind != yaml.MappingNode {
		return fmt.Errorf("line %d: want a mapping", node.Line)
	}
	for i := 0; i < len(node.Content); i += 2 {
		key := node.Content[i]
		if _, twice := l.Find(key.Value); twice {
			return fmt.Errorf("line %d: %s is listed twice", key.Line, key.Value)
		}
		// Node.Decode ignores unknown keys, so a misspelt one would go unnoticed.
		text, err := yaml.Marshal(node.Content[i+1])
		entry := Named[T]{Name: key.Value}
		if err == nil {
			err = decodeStrictly(text, &entry.Value)
		}
		if err != nil {
			return fmt.Errorf("line %d: %s: %w", key.Line, key.Value, err)
		}
		*l = append(*l, entry)
	}
	return nil
}

// Find returns the entry of that name.
func (l List[T]) Find(name string) (value T, found bool) {
	for _, entry := range l {
		if entry.Name == name {
			return entry.Value, true
		}
	}
	return value, false
}

func decodeStrictly[T any](text []byte, into *T) (err error) {
	defer func() {
		if cause := recover(); cause != nil { // yaml.v3 panics at a merge beside a key that is a list
			err = fmt.Errorf("yaml: %v", cause)
		}
	}()
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	decoder.KnownFields(true)
	return decoder.Decode(into)
}

// Load reads and checks api.yaml.
func Load() (*API, error) { return parse(description) }

func parse(text []byte) (*API, error) {
	api := new(API)
	if err := decodeStrictly(text, api); err != nil {
		return nil, err
	}
	return api, api.check()
}
