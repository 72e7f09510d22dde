package spirv

// Assembly returns the text and the constraints of an OpAsmINTEL.
func (v *Value) Assembly() (text, constraints string) {
	text = decodeString(v.Lits)
	return text, decodeString(v.Lits[min(len(text)/4+1, len(v.Lits)):])
}
