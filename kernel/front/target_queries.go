package front

import (
	"go/build/constraint"
	"slices"
	"strconv"
	"strings"

	"hipicd/kernel/abi"
	"hipicd/kernel/spirv"
)

// features lists those that clang gives abi.Processor.
var features = []string{
	"16-bit-insts", "atomic-fmin-fmax-global-f32", "atomic-fmin-fmax-global-f64", "ci-insts", "cube-insts",
	"cvt-pknorm-vop2-insts", "dl-insts", "dpp", "gfx10-insts", "gfx8-insts", "gfx9-insts", "lerp-inst", "qsad-insts",
	"s-memrealtime", "s-memtime-inst", "sad-insts", "wavefrontsize32",
}

const (
	// queryPrefix starts the name of a variable that stands for a query, in ROCm 7's code.
	queryPrefix = "llvm.amdgcn."
	// queryTable is the variable in which newer code lists "query id" for each specialisation constant.
	queryTable = queryPrefix + "feature.predicate.ids"
	// maxQueryTable bounds its size.
	maxQueryTable = 1 << 20
)

// answerTargetQueries makes constants of __builtin_amdgcn_processor_is and __builtin_amdgcn_is_invocable.
func answerTargetQueries(u *Unit) {
	answers := map[*spirv.Value]bool{}
	for _, v := range u.Source.Globals {
		query, isQuery := strings.CutPrefix(v.Var.Name, queryPrefix)
		if v.Var.Name == queryTable {
			specialise(u, v)
		} else if answer, ok := answerQuery(query); ok && isQuery {
			answers[v] = answer
		}
	}
	if len(answers) == 0 {
		return
	}
	for _, f := range u.Source.Functions {
		f.Rewrite(func(b *spirv.Builder, v *spirv.Value) *spirv.Value {
			if v.Op != spirv.OpLoad || v.Type.Op != spirv.OpTypeInt {
				return v
			}
			if answer, ok := answers[withoutCasts(v.Args[0])]; ok {
				return b.Coerce(b.ConstBool(answer), v.Type)
			}
			return v
		})
	}
}

func withoutCasts(pointer *spirv.Value) *spirv.Value {
	for pointer.Op == spirv.OpPtrCastToGeneric {
		pointer = pointer.Args[0]
	}
	return pointer
}

// specialise sets the constants that a table lists.
func specialise(u *Unit, table *spirv.Value) {
	text := Initial{Variable: table}
	text.Evaluate(maxQueryTable)
	for entry := range strings.SplitSeq(string(text.Bytes), "\x00") {
		query, number, _ := strings.Cut(entry, " ")
		answer, ok := answerQuery(query)
		if id, err := strconv.ParseUint(number, 10, 32); ok && err == nil {
			for _, v := range u.Source.Switches[uint32(id)] {
				*v = *u.ConstBool(answer)
			}
		}
	}
}

// asBuildConstraint respells clang's expressions over features, which have the same grammar.
var asBuildConstraint = strings.NewReplacer(",", "&&", "|", "||", "-", "_")

// answerQuery answers "is.PROCESSOR" or "has.FEATURES".
func answerQuery(query string) (answer, ok bool) {
	switch kind, subject, _ := strings.Cut(query, "."); {
	case kind == "is":
		return subject == abi.Processor, true
	case kind != "has":
		return false, false
	case subject == "":
		return true, true
	default:
		required, err := constraint.Parse("//go:build " + asBuildConstraint.Replace(subject))
		return err == nil && required.Eval(func(feature string) bool {
			return slices.Contains(features, strings.ReplaceAll(feature, "_", "-"))
		}), err == nil
	}
}
