package spirv

import "slices"

// The instructions of NonSemantic.Shader.DebugInfo that describe variables.
const (
	debugTypeBasic       = 2
	debugTypePointer     = 3
	debugTypeQualifier   = 4
	debugTypeArray       = 5
	debugTypeVector      = 6
	debugTypedef         = 7
	debugTypeEnum        = 9
	debugTypeComposite   = 10
	debugTypeMember      = 11
	debugTypeInheritance = 12
	debugTypeTemplate    = 14
	debugGlobalVariable  = 18
	debugLocalVariable   = 26
	debugDeclare         = 28
	debugTypeSubrange    = 201
)

// Their flags, and the values of other operands.
const (
	debugStaticMember = 1 << 9
	debugReference    = 1<<11 | 1<<12
	debugBitField     = 1 << 18
	debugUnion        = 2
	// debugGlobalOperand is where a debugGlobalVariable names the OpVariable.
	debugGlobalOperand = 7
)

var debugEncodings = map[int]SourceKind{
	2: SourceBool, 3: SourceFloat, 4: SourceSigned, 5: SourceSignedChar, 6: SourceUnsigned, 7: SourceUnsignedChar,
}

// declare describes the memory that a debugDeclare names, unless it belongs to one of the system's headers.
func (r *reader) declare(d *debugRecord) {
	local, v := r.record(d.id(0)), r.peek(d.id(1)).value
	if local.number != debugLocalVariable || local.literal || v == nil || r.pos == nil || r.pos.InSystemHeader() {
		return
	}
	if v.Op == OpPtrCastToGeneric || v.Op == OpBitcast {
		v = v.Args[0]
	}
	name, t := r.text(local.id(0)), r.sourceType(local.id(1), 0)
	if name != "" && t != nil && (v.IsLocal() || v.Op == OpFunctionParameter && v.Var.ByVal) {
		at := *r.pos
		at.Scope = r.scopeOf(local.id(5), 0)
		v.Var.Source = &SourceVariable{Name: name, Type: t, Pos: &at}
		// The translator writes a parameter's number as a literal, where the set has an id. They are declared in order.
		if len(local.operands) > 7 && at.InlinedAt == nil {
			r.parameters++
			v.Var.Source.Parameter = r.parameters
		}
	}
}

// describeShared describes the variables in shared memory, once all records have been read.
func (r *reader) describeShared() {
	for _, d := range r.describedGlobals {
		v := r.peek(d.id(debugGlobalOperand)).value
		if v == nil || v.Op != OpVariable || v.Type.Class != Workgroup {
			continue
		}
		if t := r.sourceType(d.id(1), 0); t != nil {
			v.Var.Source = &SourceVariable{Name: r.text(d.id(0)), Type: t}
		}
	}
}

func (r *reader) sourceType(id uint32, depth int) *SourceType {
	d := r.record(id)
	if d.sourceType != nil || depth > maxDepth {
		return d.sourceType
	}
	inner := func(operand int) *SourceType { return r.sourceType(d.id(operand), depth+1) }
	kind, isNumber := debugEncodings[r.number(d, 2)]
	switch {
	case d.number == debugTypeQualifier || d.number == debugTypeTemplate:
		return inner(0)
	case d.number == debugTypeBasic && isNumber:
		d.sourceType = &SourceType{Kind: kind, Name: r.text(d.id(0)), Bits: r.number(d, 1)}
	case d.number == debugTypePointer:
		if d.sourceType = (&SourceType{Kind: SourcePointer, Elem: inner(0)}); r.number(d, 2)&debugReference != 0 {
			d.sourceType.Kind = SourceReference
		}
	case d.number == debugTypedef:
		d.sourceType = &SourceType{Kind: SourceTypedef, Name: r.text(d.id(0)), Elem: inner(1)}
	case d.number == debugTypeArray || d.number == debugTypeVector:
		d.sourceType = r.sourceArray(inner(0), d.operands[min(1, len(d.operands)):])
	case d.number == debugTypeEnum:
		d.sourceType = &SourceType{Kind: SourceEnum, Name: r.text(d.id(0)), Elem: inner(1), Bits: r.number(d, 6)}
		for i := 8; i+1 < len(d.operands); i += 2 {
			d.sourceType.Members = append(d.sourceType.Members, SourceMember{Name: r.text(d.id(i + 1)), Value: int64(r.constant(d.id(i)))})
		}
	case d.number == debugTypeComposite:
		// It is noted before its members are read, which may point to it.
		if d.sourceType = (&SourceType{Kind: SourceStruct, Name: r.text(d.id(0)), Bits: r.number(d, 7)}); r.number(d, 1) == debugUnion {
			d.sourceType.Kind = SourceUnion
		}
		d.sourceType.Members = r.sourceMembers(d.operands[min(9, len(d.operands)):], depth+1)
	}
	return d.sourceType
}

func (r *reader) sourceArray(t *SourceType, counts []uint32) *SourceType {
	for _, count := range slices.Backward(counts) {
		if subrange := r.record(count); subrange.number == debugTypeSubrange {
			count = subrange.id(2)
		}
		if t != nil {
			t = &SourceType{Kind: SourceArray, Elem: t, Len: r.constant(count)}
		}
	}
	return t
}

func (r *reader) sourceMembers(ids []uint32, depth int) (members []SourceMember) {
	for _, id := range ids {
		var m SourceMember
		if d := r.record(id); d.number == debugTypeInheritance {
			m = SourceMember{Type: r.sourceType(d.id(0), depth), Offset: r.number(d, 1), IsBase: true}
		} else if flags := r.number(d, 7); d.number == debugTypeMember && flags&debugStaticMember == 0 {
			m = SourceMember{
				Name: r.text(d.id(0)), Type: r.sourceType(d.id(1), depth),
				Offset: r.number(d, 5), Bits: r.number(d, 6), IsBitField: flags&debugBitField != 0,
			}
		}
		if m.Type != nil {
			members = append(members, m)
		}
	}
	return members
}
