package check

import (
	"slices"
	"strings"

	"hipicd/internal/findings"
	"hipicd/internal/symbols"
)

// resolver finds the functions and lines of the host's frames.
type resolver struct {
	isOwn   func(path string) bool
	objects map[string]*object
}

// object is a program or a library.
type object struct {
	symbols.File
	own    bool
	places map[uint64][]symbols.Place
}

func newResolver(isOwn func(path string) bool) *resolver {
	return &resolver{isOwn, map[string]*object{}}
}

func (r *resolver) object(path string) *object {
	if r.objects[path] == nil {
		r.objects[path] = &object{symbols.Read(path), r.isOwn(path), map[uint64][]symbols.Place{}}
	}
	return r.objects[path]
}

func (o *object) at(address uint64) []symbols.Place {
	if o.places[address] == nil {
		o.places[address] = o.At(address)
	}
	return o.places[address]
}

// resolveAll also gives a HIP call's finding the location of that call.
func (r *resolver) resolveAll(f *findings.Finding) {
	if _, f.Stack = r.resolve(f.Stack); len(f.Stack) > 0 {
		f.Location = f.Stack[0].Location
	}
	if m := f.Memory; m != nil {
		m.MadeBy, m.Made = r.resolve(m.Made)
		m.FreedBy, m.Freed = r.resolve(m.Freed)
	}
}

// resolve returns the HIP function in a stack, if any, and the program's frames from there to main.
func (r *resolver) resolve(stack []findings.Frame) (call string, frames []findings.Frame) {
	for i, frame := range stack {
		// hipicd's library exports nothing else that calls into it.
		if o := r.object(frame.Object); o.own && strings.HasPrefix(strings.TrimLeft(o.Export(frame.Address), "_"), "hip") {
			call, stack = o.Export(frame.Address), stack[i+1:]
			break
		}
	}
	for _, frame := range stack {
		switch o := r.object(frame.Object); {
		case frame.Object == "":
			frames = append(frames, frame)
		case !o.own:
			for _, place := range o.at(frame.Address) {
				frame.Function, frame.Location = place.Function, findings.Location{}
				if place.Line > 0 {
					frame.Location = findings.Location{File: place.File, Line: place.Line}
				}
				frames = append(frames, frame)
			}
		}
	}
	if i := slices.IndexFunc(frames, func(f findings.Frame) bool { return f.Function == "main" }); i >= 0 {
		frames = frames[:i+1]
	}
	for len(frames) > 1 && isWrapper(frames[0], call) {
		frames = frames[1:]
	}
	return call, frames
}

// isWrapper knows the functions of HIP's headers, and those that clang makes to launch kernels.
func isWrapper(f findings.Frame, call string) bool {
	return strings.Contains(f.File, "/include/hip/") || strings.Contains(f.Function, "__device_stub__") ||
		call != "" && slices.Contains(shortNames(f.Function), call)
}
