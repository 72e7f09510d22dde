package spirv

import (
	"encoding/binary"
	"math"
	"slices"
	"testing"
)

// translated returns a module with the translator's forms that Debian 12's assembler does not know.
func translated() []byte {
	const (
		debug, file, source, void, i32, i64, global, private, none, two, seven, nine = 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12
		pair, empty, both, table, second, signature, kernel, entry, line, own, value = 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23
	)
	w, code := &writer{}, section{Magic, 1<<16 | 6<<8, generatorTranslator << 16, value + 1, 0}
	add := func(op Op, operands ...uint32) { w.emit(&code, op, operands...) }
	add(OpExtInstImport, append([]uint32{debug}, encodeString("NonSemantic.Shader.DebugInfo.200")...)...)
	add(OpMemoryModel, addressingPhysical64, memoryModelOpenCL)
	add(OpString, append([]uint32{file}, encodeString("a.hip")...)...)
	add(OpTypeVoid, void)
	add(OpTypeInt, i32, 32, 0)
	add(OpTypeInt, i64, 64, 0)
	add(OpTypeUntypedPointerKHR, global, uint32(CrossWorkgroup))
	add(OpTypeUntypedPointerKHR, private, uint32(Private))
	add(OpConstant, i64, none, math.MaxUint32, math.MaxUint32)
	add(OpConstant, i32, two, 2)
	add(OpConstant, i32, seven, 7)
	add(OpConstant, i32, nine, 9)
	add(OpTypeArray, empty, i32, none)
	add(OpTypeStruct, pair, i32)
	add(OpTypeStructContinuedINTEL, i32)
	add(OpConstantComposite, pair, both, seven)
	add(OpConstantCompositeContinuedINTEL, nine)
	add(OpUntypedVariableKHR, global, table, uint32(CrossWorkgroup), pair, both)
	add(OpSpecConstantOp, global, second, uint32(OpUntypedPtrAccessChainKHR), i32, table, two)
	add(OpExtInst, void, source, debug, debugSource, file)
	add(OpTypeFunction, signature, void)
	add(OpFunction, void, kernel, 0, signature)
	add(OpLabel, entry)
	add(OpUntypedVariableKHR, private, own, uint32(Private), empty)
	add(OpExtInst, void, line, debug, debugLine, source, seven, seven, nine, nine)
	add(OpLoad, i32, value, second)
	add(OpNoLine)
	add(OpReturn)
	add(OpFunctionEnd)
	data, _ := binary.Append(nil, binary.LittleEndian, []uint32(code))
	return data
}

func TestReadTakesTheTranslatorsForms(t *testing.T) {
	m := NewModule()
	o, err := m.Read(translated())
	if err != nil {
		t.Fatal(err)
	}
	table, f := o.Globals[0], o.Functions[0]
	if !o.Translated || table.Type.Elem != m.Struct(false, m.I32, m.I32) || len(table.Var.Init.Args) != 2 || f.Locals[0].Type.Elem.Size != 0 {
		t.Errorf("got %+v, with the variable %+v, and\n%v", o, table.Type.Elem, f)
	}
	load, exit := f.Blocks[0].Insts[0], f.Blocks[0].Insts[1]
	if chain := load.Args[0]; chain.Op != OpPtrAccessChain || chain.Pointee != m.I32 || chain.Args[0] != table {
		t.Errorf("the address is %+v", chain)
	}
	if load.Pos == nil || load.Pos.String() != "a.hip:7:9" || exit.Pos != nil {
		t.Errorf("the lines are wrong in\n%v", f)
	}
}

func TestReadSurvivesEachSmallWordInTheTranslatorsForms(t *testing.T) {
	code := translated()
	for at := 0; at < len(code); at += 2 {
		for n := range 24 {
			damaged := slices.Clone(code)
			damaged[at] = byte(n)
			checkRead(t, damaged)
		}
	}
}
