package ptx

import (
	"hipicd/kernel/abi"
	"hipicd/kernel/emit/llvm"
	"hipicd/kernel/spirv"
	"hipicd/kernel/ssa"
	"hipicd/kernel/warp"
)

// HIP's headers compute the source of each shuffle, where the GPU has instructions that do so themselves. To recognise those
// whatever the headers' wording, the computation is tried for every lane and every distance.

// moveName is the function with no body for a shuffle that is a move. It takes the value, the source lane, and the operands
// that markMoves adds.
const moveName = "__hipicd_move"

// mode is one of those of PTX's shfl.
type mode int

const (
	up mode = iota
	down
	butterfly
	indexed
)

var modeNames = [...]string{up: "up", down: "down", butterfly: "bfly", indexed: "idx"}

// move is a shuffle within segments of a warp.
type move struct {
	mode  mode
	width int
}

// source returns the lane from which a lane reads.
func (m move) source(lane, distance int) int {
	first := lane &^ (m.width - 1)
	from := [...]int{up: lane - distance, down: lane + distance, butterfly: lane ^ distance, indexed: first | distance&(m.width-1)}[m.mode]
	if m.mode == up && from < first || from >= first+m.width {
		return lane
	}
	return from
}

// control returns the instruction's last operand: the bits of a lane that name its segment, and the bound within that.
func (m move) control() int {
	if m.mode == up {
		return (abi.WarpSize - m.width) << 8
	}
	return (abi.WarpSize-m.width)<<8 | (abi.WarpSize - 1)
}

// flattenBranches turns the choices in those computations into selections.
func flattenBranches(f *spirv.Function) {
	if warp.Has(f.Blocks, warp.Shuffle) {
		ssa.FlattenBranches(f)
	}
}

// markMoves adds a distance, a mode and a control word to each shuffle that is a move for all distances below abi.WarpSize.
// lanes has the instructions that give a thread's lane.
func markMoves(f *spirv.Function, lanes map[*spirv.Value]bool, assumed ssa.Assumptions) {
	if len(lanes) == 0 {
		return
	}
	d := ssa.FindDivergence(f, assumed)
	for v := range f.Insts() {
		if warp.KindOf(v) != warp.Shuffle {
			continue
		}
		// Idle lanes would not have a distance that is computed where lanes have parted.
		s := sourceFormula{Module: f.Module, lanes: lanes, isCommon: func(x *spirv.Value) bool { return !d.Values[x.Index] && !d.Blocks[v.Block.Index] }}
		if !s.collect(v.Args[1]) || !s.usesLane {
			continue
		}
		if m, distance := s.match(v.Args[1]); distance != nil {
			v.Args = append(v.Args, distance, s.Const32(int(m.mode)), s.Const32(m.control()))
		}
	}
}

// sourceFormula is the computation of a source from the lane, and from at most one value that all lanes share.
type sourceFormula struct {
	*spirv.Module
	lanes    map[*spirv.Value]bool
	isCommon func(*spirv.Value) bool

	steps    []*spirv.Value // operands first
	distance *spirv.Value
	usesLane bool
	values   map[*spirv.Value]*spirv.Value
}

const maxSteps = 24

func (s *sourceFormula) collect(v *spirv.Value) bool {
	if _, seen := s.values[v]; seen || !v.InFunction() {
		return true
	}
	if s.values == nil {
		s.values = map[*spirv.Value]*spirv.Value{}
	}
	s.values[v] = nil
	switch {
	case s.lanes[v]:
		s.usesLane = true
	case s.isCommon(v):
		first := s.distance == nil
		s.distance = v
		return first && v.Type == s.I32
	case v.Op == spirv.OpPhi || !ssa.IsSpeculatable(v) || len(s.values) > maxSteps:
		return false
	default:
		for _, arg := range v.Args {
			if !s.collect(arg) {
				return false
			}
		}
	}
	s.steps = append(s.steps, v)
	return true
}

// evaluate returns the source of a lane, or -1.
func (s *sourceFormula) evaluate(source *spirv.Value, lane, distance int) int {
	s.values[s.distance] = s.Const32(distance)
	for _, v := range s.steps {
		applied := spirv.Value{Op: v.Op, Type: v.Type}
		for _, arg := range v.Args {
			if arg.InFunction() {
				arg = s.values[arg]
			}
			applied.Args = append(applied.Args, arg)
		}
		switch {
		case s.lanes[v]:
			s.values[v] = s.Const32(lane)
		case v.Op == spirv.OpSelect && applied.Args[0] == s.ConstBool(true):
			s.values[v] = applied.Args[1]
		case v.Op == spirv.OpSelect && applied.Args[0] == s.ConstBool(false):
			s.values[v] = applied.Args[2]
		default:
			bits, ok := ssa.Evaluate(&applied)
			if !ok {
				return -1
			}
			s.values[v] = s.Const(v.Type, bits)
		}
	}
	if n, known := s.values[source].Uint(); known {
		return int(n % abi.WarpSize)
	}
	return -1
}

// match returns the move that gives the same sources, with its distance, or nil.
func (s *sourceFormula) match(source *spirv.Value) (move, *spirv.Value) {
	var sources [abi.WarpSize][]int // by distance, once they are needed
	agrees := func(m move, tried, distance int) bool {
		for lane := range abi.WarpSize {
			if len(sources[tried]) == lane {
				sources[tried] = append(sources[tried], s.evaluate(source, lane, tried))
			}
			if sources[tried][lane] != m.source(lane, distance) {
				return false
			}
		}
		return true
	}
	for width := abi.WarpSize; width > 1; width /= 2 {
		for mode := range indexed + 1 {
			m, always := move{mode, width}, s.distance != nil
			for distance := range abi.WarpSize {
				if s.distance == nil && agrees(m, 0, distance) {
					return m, s.Const32(distance)
				}
				always = always && agrees(m, distance, distance)
			}
			if always {
				return m, s.distance
			}
		}
	}
	return move{}, nil
}

// emitMove leaves the test of the distance to LLVM, which knows its result once it has unrolled the loops.
func (e *emitter) emitMove(v *spirv.Value, args []llvm.Value) llvm.Value {
	value, lane, distance, control := args[0], args[1], args[2], args[4]
	shuffle := func(m mode, operand, control llvm.Value) llvm.Value {
		return e.Intrinsic(llvm.I32, "nvvm.shfl.sync."+modeNames[m]+".i32", llvm.Const(llvm.I32, allLanes), value, operand, control)
	}
	m, _ := v.Args[3].Int()
	return e.Choose(e.Compare("icmp ult", distance, llvm.Const(llvm.I32, abi.WarpSize)),
		func() llvm.Value { return shuffle(mode(m), distance, control) },
		func() llvm.Value { return shuffle(indexed, lane, llvm.Const(llvm.I32, abi.WarpSize-1)) })
}
