package check

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"hipicd/internal/findings"
	"hipicd/internal/log"
)

const (
	prefix    = "hipicd: check: "
	maxFrames = 8
	// linesAdvice follows findings that have no line.
	linesAdvice = "For source lines, rebuild with -g or -gline-tables-only. With stock clang, leave out -use-spirv-backend, which drops them."
)

// Text is the report for people. It shows paths within the folder here as relative to it.
func (r *Report) Text(here string, ended *os.ProcessState) string {
	p := printer{here}
	var parts []string
	for _, w := range r.Warnings {
		parts = append(parts, log.Text(p.warning(&w.Finding))+"\n")
	}
	for _, f := range r.Findings {
		parts = append(parts, p.finding(&f.Finding))
	}
	if slices.ContainsFunc(r.Findings, func(f Entry) bool { return f.Line == 0 }) {
		parts = append(parts, prefix+linesAdvice+"\n")
	}
	return strings.Join(parts, "") + prefix + r.summary(ended) + "\n"
}

func (r *Report) summary(ended *os.ProcessState) string {
	text := fmt.Sprintf("%s, %s checked", counted(len(r.Findings), "finding"), counted(r.Kernels, "kernel"))
	switch {
	case r.Kernels == 0 && len(r.Findings) == 0:
		text = "no kernel was checked, since the program ran none on hipicd's CPU driver"
	case len(r.Findings) == 0:
		text = "no findings, " + counted(r.Kernels, "kernel") + " checked"
	}
	if len(r.Warnings) > 0 {
		text += ", " + counted(len(r.Warnings), "warning")
	}
	if r.Suppressed > 0 {
		text += fmt.Sprintf(", %d suppressed", r.Suppressed)
	}
	if ended != nil && !ended.Success() {
		text += fmt.Sprintf("; the program ended with %v", ended)
	}
	return text
}

func counted[N int | uint64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// printer words findings.
type printer struct{ here string }

func (p printer) warning(f *findings.Finding) string {
	text := fmt.Sprintf("%swarning: %s: %s", prefix, f.Kind, f.Call)
	if len(f.Stack) > 0 {
		text += " in " + p.frame(f.Stack[0])
	}
	return text + ": " + f.Message + times(f)
}

func times(f *findings.Finding) string {
	if f.Count < 2 {
		return ""
	}
	return fmt.Sprintf(" (%d times)", f.Count)
}

func (p printer) finding(f *findings.Finding) string {
	var lines []string
	if f.Call != "" {
		lines = append([]string{fmt.Sprintf("%s in %s%s", f.Kind, f.Call, times(f)), f.Message}, p.stack("called", "", f.Stack)...)
	} else {
		lines = append([]string{fmt.Sprintf("%s in %s%s", f.Kind, f.Kernel, times(f))}, p.inKernel(f)...)
	}
	if m := f.Memory; m != nil {
		lines = slices.Concat(lines, p.stack("allocated", m.MadeBy, m.Made), p.stack("freed", m.FreedBy, m.Freed))
	}
	for i := range lines {
		lines[i] = log.Text(lines[i])
	}
	return prefix + strings.Join(lines, "\n  ") + "\n"
}

func (p printer) inKernel(f *findings.Finding) []string {
	if l := f.Lanes; l != nil {
		return []string{l.Function + p.thread(&f.Access), fmt.Sprintf("its mask is 0x%08x, but the lanes that call it so are 0x%08x", l.Mask, l.Calling)}
	}
	lines := []string{p.access(&f.Access)}
	if f.Other != nil {
		verb := "is not ordered with the "
		if f.Kind == findings.Lockstep {
			verb = "is ordered only by lockstep with the "
		}
		lines = append(lines, verb+p.access(f.Other))
	}
	if f.Use != nil {
		lines = append(lines, "nothing has written the value, which is used"+p.thread(f.Use))
	}
	if f.Kind == findings.Misaligned {
		lines = append(lines, fmt.Sprintf("the address %#x is not a multiple of %d", f.Address, f.Alignment))
	}
	switch {
	case f.Memory != nil:
		lines = append(lines, "it "+relation(f.Size, f.Memory)+" "+describe(f.Memory))
	case f.Kind == findings.HostPointer:
		lines = append(lines, fmt.Sprintf("the address %#x is pageable host memory, which a discrete GPU cannot reach", f.Address))
	case f.Kind == findings.OutOfBounds:
		lines = append(lines, fmt.Sprintf("the address %#x is near no allocation", f.Address))
	}
	return lines
}

func (p printer) access(a *findings.Access) string {
	text := cmp.Or(string(a.Type), "access")
	if a.Size > 0 {
		text += " of " + counted(a.Size, "byte")
	}
	return text + p.thread(a)
}

func (p printer) thread(a *findings.Access) string {
	return fmt.Sprintf("%s by thread %v of block %v", p.at(a.Location), a.Thread, a.Block)
}

// relation says where an access of some size lies, in words that the name of its memory follows.
func relation(size uint64, m *findings.Memory) string {
	switch offset := uint64(m.Offset); {
	case m.Offset < 0:
		return fmt.Sprintf("starts %s before", counted(-offset, "byte"))
	case offset >= m.Size:
		return fmt.Sprintf("is at offset %d, %s after the end of", offset, counted(offset-m.Size, "byte"))
	case size > m.Size-offset:
		return fmt.Sprintf("is at offset %d, and goes %s past the end of", offset, counted(size-(m.Size-offset), "byte"))
	default:
		return fmt.Sprintf("is at offset %d of", offset)
	}
}

func describe(m *findings.Memory) string {
	space := string(m.Space) + " memory"
	switch {
	case m.Dynamic:
		space = "dynamic " + space
	case m.Space == findings.Variable:
		space = "a device variable"
	case m.Space == findings.Heap:
		space = "memory from a kernel's malloc"
	}
	text := counted(m.Size, "byte") + " of " + space
	if m.Name != "" {
		text += " (" + m.Name + ")"
	}
	return text
}

func (p printer) stack(what, call string, frames []findings.Frame) (lines []string) {
	if call != "" {
		what += " by " + call
	}
	for i, frame := range frames[:min(len(frames), maxFrames)] {
		if i == 0 {
			lines = append(lines, what+" in "+p.frame(frame))
		} else {
			lines = append(lines, "  from "+p.frame(frame))
		}
	}
	if len(frames) == 0 && call != "" {
		return []string{what}
	}
	return lines
}

func (p printer) frame(f findings.Frame) string {
	text := cmp.Or(f.Function, "a function") + p.at(f.Location)
	if f.Line == 0 && f.Object != "" {
		text += fmt.Sprintf(" (%s+%#x)", p.path(f.Object), f.Address)
	}
	return text
}

func (p printer) at(l findings.Location) string {
	if l.Line == 0 {
		return ""
	}
	return fmt.Sprintf(" at %s:%d", p.path(l.File), l.Line)
}

func (p printer) path(path string) string {
	if relative, err := filepath.Rel(p.here, path); p.here != "/" && err == nil && filepath.IsLocal(relative) {
		return relative
	}
	return path
}
