// Package callstack links the C that keeps the program's frames, which callstack.h describes, into Go programs.
package callstack

// #cgo CFLAGS: -Wall -Wextra -D_GNU_SOURCE
import "C"
