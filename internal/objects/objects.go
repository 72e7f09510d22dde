// Package objects links the C that reads and edits loaded libraries, which objects.h describes, into Go programs.
package objects

// #cgo CFLAGS: -Wall -Wextra -D_GNU_SOURCE
import "C"
