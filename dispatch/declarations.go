package dispatch

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// Type is a C type, spelt with typedef names and no space before a star.
type Type string

// Base is the type without qualifiers and stars.
func (t Type) Base() string { return strings.TrimRight(strings.TrimPrefix(string(t), "const "), "*") }

// Stars is the depth of indirection.
func (t Type) Stars() int { return strings.Count(string(t), "*") }

// Role says what a call does with a parameter.
type Role string

// The roles. A value or a pointer to const that is given none is In.
const (
	In       Role = "in"
	Out      Role = "out"
	InOut    Role = "inout"
	Address  Role = "address"  // may point into any device's memory
	Consumed Role = "consumed" // a handle that the call destroys
	Opaque   Role = "opaque"   // a pointer that is only handed back
)

// Param is a parameter, written "[ROLE[[LENGTH]]] TYPE NAME".
type Param struct {
	Role   Role
	Length string // the parameter that counts an array's elements; "*name" when it is a pointer
	Type   Type
	Name   string
}

// Params is a list of parameters, written with commas between them.
type Params []Param

const typeAndName = `((?:const )?[A-Za-z_][\w ]*?\**) (\w+)`

var (
	paramSyntax = regexp.MustCompile(`^(?:(in|out|inout|address|consumed|opaque)(?:\[(\*?\w+)\])? )?` + typeAndName + `$`)
	fieldSyntax = regexp.MustCompile(`^` + typeAndName + `(?:\[(\d{1,6})\])?$`)
)

// UnmarshalYAML implements yaml.Unmarshaler.
func (ps *Params) UnmarshalYAML(node *yaml.Node) error {
	for text := range strings.SplitSeq(node.Value, ", ") {
		m := paramSyntax.FindStringSubmatch(text)
		if m == nil {
			return fmt.Errorf("cannot read the parameter %q", text)
		}
		p := Param{Role: Role(m[1]), Length: m[2], Type: Type(m[3]), Name: m[4]}
		if p.Role == "" {
			if p.Type.Stars() > 0 && !strings.HasPrefix(m[3], "const ") {
				return fmt.Errorf("the pointer %s needs a role", p.Name)
			}
			p.Role = In
		}
		*ps = append(*ps, p)
	}
	return nil
}

// Find returns the parameter of that name.
func (ps Params) Find(name string) (Param, bool) {
	for _, p := range ps {
		if p.Name == name {
			return p, true
		}
	}
	return Param{}, false
}

// Field is a member of a struct: a plain one, or a nested struct or union.
type Field struct {
	Name   string // empty for an anonymous union
	Type   Type   // "struct" or "union" when Nested is set
	Count  int    // the length of an array, else 0
	Nested Fields
}

// Fields is a sequence whose items are "TYPE NAME[COUNT], ..." or {struct|union: NAME, fields: ...}.
type Fields []Field

// UnmarshalYAML implements yaml.Unmarshaler.
func (fs *Fields) UnmarshalYAML(node *yaml.Node) error {
	for _, item := range node.Content {
		if item.Kind == yaml.MappingNode && len(item.Content) == 4 {
			nested := Field{Type: Type(item.Content[0].Value), Name: item.Content[1].Value}
			if err := item.Content[3].Decode(&nested.Nested); err != nil {
				return err
			}
			*fs = append(*fs, nested)
			continue
		}
		for text := range strings.SplitSeq(item.Value, ", ") {
			m := fieldSyntax.FindStringSubmatch(text)
			if m == nil {
				return fmt.Errorf("cannot read the field %q", text)
			}
			count, _ := strconv.Atoi(m[3]) // digits or empty, by the syntax
			*fs = append(*fs, Field{Type: Type(m[1]), Name: m[2], Count: count})
		}
	}
	return nil
}

// Leaves lists the plain fields at every depth, each named by its path.
func (fs Fields) Leaves() Fields {
	var leaves Fields
	for _, f := range fs {
		if f.Nested == nil {
			leaves = append(leaves, f)
		}
		for _, leaf := range f.Nested.Leaves() {
			leaf.Name = strings.TrimPrefix(f.Name+"."+leaf.Name, ".")
			leaves = append(leaves, leaf)
		}
	}
	return leaves
}
