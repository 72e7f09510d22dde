package spirv

// Scope is a pair of braces within a Subprogram. The nil Scope is the whole function.
type Scope struct{ Parent *Scope }

// SourceVariable is a variable or a parameter as the source declares it.
type SourceVariable struct {
	Name      string
	Type      *SourceType
	Parameter int       // its number from 1, or 0
	Pos       *Position // of the declaration of a local variable
}

// SourceKind says what a SourceType is.
type SourceKind uint8

// The kinds.
const (
	SourceBool SourceKind = iota
	SourceFloat
	SourceSigned
	SourceUnsigned
	SourceSignedChar
	SourceUnsignedChar
	SourcePointer
	SourceReference
	SourceTypedef
	SourceArray
	SourceEnum
	SourceStruct
	SourceUnion
)

// SourceType is a type as the source has it, without qualifiers. nil is void, or a type that cannot be described.
// Types may refer to one another in a circle.
type SourceType struct {
	Kind    SourceKind
	Name    string
	Bits    int         // of a number, an enum, a struct or a union; 0 if the last two are incomplete
	Elem    *SourceType // what it points to, names, holds or is based on
	Len     int         // of an array
	Members []SourceMember
}

// SourceMember is a field, a base class or an enumerator.
type SourceMember struct {
	Name         string
	Type         *SourceType
	Offset, Bits int // both in bits
	IsBase       bool
	IsBitField   bool
	Value        int64 // of an enumerator
}
