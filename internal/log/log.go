// Package log writes hipicd's messages to standard error, one line each.
package log

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
)

// Level is how much is logged. Each level includes those before it.
type Level int32

// The levels, as HIPICD_LOG names them.
const (
	Off Level = iota
	Error
	Warn
	Info
	Debug
)

var (
	names = [...]string{"off", "error", "warning", "info", "debug"}
	level atomic.Int32
)

// HIPICD_LOG may shorten a level's name. Anything else, such as "1" or "all", asks for everything.
func init() {
	setting := strings.ToLower(os.Getenv("HIPICD_LOG"))
	if setting == "" {
		SetLevel(Warn)
	} else if i := slices.IndexFunc(names[:], func(name string) bool { return strings.HasPrefix(name, setting) }); i >= 0 {
		SetLevel(Level(i))
	} else {
		SetLevel(Debug)
	}
}

// SetLevel chooses the most detailed level that is written.
func SetLevel(l Level) { level.Store(int32(l)) }

// Errorf reports why a call failed.
func Errorf(format string, args ...any) { write(Error, format, args) }

// Warnf reports something that hipicd worked around.
func Warnf(format string, args ...any) { write(Warn, format, args) }

// Infof reports a decision, such as which drivers were loaded.
func Infof(format string, args ...any) { write(Info, format, args) }

// Debugf reports detail for people who work on hipicd.
func Debugf(format string, args ...any) { write(Debug, format, args) }

func write(l Level, format string, args []any) {
	if int32(l) <= level.Load() {
		fmt.Fprintf(os.Stderr, "hipicd: %s: %s\n", names[l], Text(fmt.Sprintf(format, args...)))
	}
}

// Text escapes control characters, so that a name from a file can neither start a line
// nor drive the terminal.
func Text(s string) string {
	var b strings.Builder
	for _, r := range s {
		if unicode.IsControl(r) {
			b.WriteString(strings.Trim(fmt.Sprintf("%q", r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return b.String()
}
