// Package faults links the C that filters the process's faults, which faults.h describes, into Go programs.
package faults

// #cgo CFLAGS: -Wall -Wextra -D_GNU_SOURCE
import "C"
