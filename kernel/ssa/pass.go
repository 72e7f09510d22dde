// Package ssa holds the general passes and analyses on the graph of package spirv, and the means to
// name, order and dump passes. It knows no target, and nothing of where threads meet.
//
// It counts on the form that the front end gives the graph. Pointers are opaque, as in LLVM: a
// pointee type means something only on a variable, and an access chain has one index, which counts
// bytes. So a pass may use any pointer in place of another of the same storage class.
package ssa

import (
	"errors"
	"fmt"
	"slices"

	"hipicd/kernel/spirv"
)

// Pass is a named step of compilation. U is what it works on.
type Pass[U any] struct {
	Name string
	Run  func(U)
}

// Program is a module that passes work on.
type Program interface {
	// Reached returns the functions that matter.
	Reached() []*spirv.Function
	// Err is not nil once a pass has found the module malformed.
	Err() error
}

// Run runs passes in order until one fails, and dumps the graph after those that DumpVariable names.
func Run[U Program](u U, passes ...Pass[U]) error {
	for _, pass := range passes {
		if pass.Run(u); u.Err() != nil {
			return u.Err()
		}
		if dumpsAfter(pass.Name) {
			Dump(pass.Name, u.Reached()...)
		}
	}
	return nil
}

// OnFunctions makes a pass of one that works on a function's body.
func OnFunctions[U Program](pass func(*spirv.Function)) func(U) {
	return func(u U) {
		for _, f := range u.Reached() {
			if len(f.Blocks) > 0 {
				pass(f)
			}
		}
	}
}

// Names returns the names of some passes.
func Names[U any](passes []Pass[U]) (names []string) {
	for _, pass := range passes {
		names = append(names, pass.Name)
	}
	return names
}

// The passes of this package that other passes run on one function at a time, as often as they need.
const (
	inlinePass      = "inline"
	sroaPass        = "sroa"
	mem2regPass     = "mem2reg"
	simplifyCFGPass = "simplifyCFG"
	dcePass         = "dce"
)

// FunctionPassNames lists the names of the passes that other passes run.
func FunctionPassNames() []string {
	return []string{inlinePass, sroaPass, mem2regPass, simplifyCFGPass, dcePass}
}

// Rule says why one pass must run before another.
type Rule struct{ First, Then, Why string }

// CheckOrder fails unless the names, which are in the order of their passes, differ and obey the rules.
func CheckOrder(names []string, rules []Rule) (err error) {
	for i, name := range names {
		if slices.Index(names, name) != i {
			err = errors.Join(err, fmt.Errorf("two passes are named %s", name))
		}
	}
	for _, r := range rules {
		switch first, then := slices.Index(names, r.First), slices.Index(names, r.Then); {
		case first < 0 || then < 0:
			err = errors.Join(err, fmt.Errorf("the rule for %s and %s names a pass that does not exist", r.First, r.Then))
		case first >= then:
			err = errors.Join(err, fmt.Errorf("%s must run before %s: %s", r.First, r.Then, r.Why))
		}
	}
	return err
}
