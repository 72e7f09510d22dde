package front

import (
	"fmt"
	"regexp"
	"slices"

	"hipicd/kernel/spirv"
)

// laneMove describes one of AMD's intrinsics that move a value of any type between lanes.
type laneMove struct {
	operands int
	data     []int // the operands that have the result's type
	// control is the operand that holds a DPP control, or 0.
	control int
	// keepsOld says that a lane with no source keeps the first operand, unless the last asks for zero.
	keepsOld bool
}

var laneMoves = map[string]laneMove{
	"update_dpp":    {operands: 6, data: []int{0, 1}, control: 2, keepsOld: true},
	"mov_dpp":       {operands: 5, data: []int{0}, control: 1},
	"mov_dpp8":      {operands: 2, data: []int{0}},
	"permlane16":    {operands: 6, data: []int{0, 1}, keepsOld: true},
	"permlanex16":   {operands: 6, data: []int{0, 1}, keepsOld: true},
	"permlane64":    {operands: 1, data: []int{0}},
	"readfirstlane": {operands: 1, data: []int{0}},
	"readlane":      {operands: 2, data: []int{0}},
	"writelane":     {operands: 3, data: []int{0, 2}},
}

// amdIntrinsic splits the name of one of AMD's intrinsics from that of its type, if it has one.
var amdIntrinsic = regexp.MustCompile(`^spirv\.llvm_amdgcn_(\w+?)(?:_(?:v\d+)?(?:bf|f|i|p)\d+)?$`)

// lowerLaneMoves rewrites the moves between lanes as calls of the device library, one for each
// 32-bit word of the value.
func lowerLaneMoves(u *Unit, f *spirv.Function) {
	f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
		if v.Op != spirv.OpFunctionCall {
			return v
		}
		match := amdIntrinsic.FindStringSubmatch(v.Func.Name)
		if match == nil {
			return v
		}
		move, known := laneMoves[match[1]]
		if !known || len(v.Args) != move.operands || v.Type.Size > 8 || !spirv.Coercible(v.Type, b.Int(8*max(v.Type.Size, 1))) {
			return v
		}
		if control, _ := v.Args[move.control].Uint(); move.control > 0 && !isDPPControl(control) {
			return Refuse(b, v, fmt.Sprintf("the DPP control %#x", control))
		}
		return move.emit(b, u.Function("spirv_llvm_amdgcn_"+match[1]+"_i32"), v)
	})
}

func (move laneMove) emit(b *spirv.Builder, callee *spirv.Function, v *spirv.Value) *spirv.Value {
	if old := v.Args[0]; move.keepsOld && (old.Op == spirv.OpUndef || old.IsZero()) {
		// A shuffle from an inactive lane gives zero, so no vote need find out which those are.
		v.Args[0], v.Args[move.operands-1] = b.Null(old.Type), b.ConstBool(true)
	}
	bits := b.Int(8 * v.Type.Size)
	word := func(i int) *spirv.Value {
		args := slices.Clone(v.Args)
		for _, n := range move.data {
			if args[n] = b.Coerce(args[n], bits); i > 0 {
				args[n] = partOf(b, args[n], b.I32, i)
			}
		}
		return b.Call(callee, args...)
	}
	if bits.Bits <= 32 {
		return b.Coerce(b.Coerce(word(0), bits), v.Type)
	}
	return b.Coerce(joinParts(b, bits, b.I32, word), v.Type)
}

func isDPPControl(control uint64) bool {
	switch n := control & 0xf; control >> 4 {
	case 0x10, 0x11, 0x12: // shifts and rotations of a row
		return n != 0
	case 0x13: // those of the wave
		return n%4 == 0
	case 0x14: // mirrors and broadcasts
		return n < 4
	default: // permutations of four lanes, row_share and row_xmask
		return control <= 0xff || control>>4 == 0x15 || control>>4 == 0x16
	}
}
