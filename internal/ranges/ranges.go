// Package ranges links the C map of address ranges, which ranges.h describes, into Go programs.
package ranges

// #cgo CFLAGS: -Wall -Wextra
import "C"
