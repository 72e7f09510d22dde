package hostcall

/*
#cgo CFLAGS: -Wall -Wextra -Wno-unused-parameter
#include <stdint.h>
#include <stdio.h>

static int format_integer(char* to, size_t room, const char* spec, int width, int precision, unsigned long long value) {
  return snprintf(to, room, spec, width, precision, value);
}

static int format_pointer(char* to, size_t room, const char* spec, int width, int precision, uintptr_t value) {
  return snprintf(to, room, spec, width, precision, (void*)value);
}

static int format_double(char* to, size_t room, const char* spec, int width, int precision, double value) {
  return snprintf(to, room, spec, width, precision, value);
}

static void put(int is_error, const void* text, size_t size) {
  if (is_error) fflush(stdout);  // the two may be one file
  fwrite(text, 1, size, is_error ? stderr : stdout);
}

static void flush(void) {
  fflush(stdout);
  fflush(stderr);
}
*/
import "C"

import (
	"slices"
	"unsafe"
)

// Print writes through the C library, so that the text takes its place among the host's own.
func Print(to Stream, text []byte) {
	if len(text) > 0 {
		C.put(C.int(to), unsafe.Pointer(&text[0]), C.size_t(len(text)))
	}
}

// Flush writes out what Print has buffered.
func Flush() { C.flush() }

// appendC appends the output of an snprintf.
func appendC(text []byte, spec string, snprintf func(to *C.char, room C.size_t, spec *C.char) C.int) []byte {
	cSpec := append([]byte(spec), 0)
	for room := 64; ; {
		text = slices.Grow(text, room)
		free := text[len(text) : len(text)+room]
		size := int(snprintf((*C.char)(unsafe.Pointer(&free[0])), C.size_t(room), (*C.char)(unsafe.Pointer(&cSpec[0]))))
		if size < room {
			return text[:len(text)+max(size, 0)]
		}
		room = size + 1
	}
}

func appendInteger(text []byte, spec string, c conversion, value uint64) []byte {
	return appendC(text, spec, func(to *C.char, room C.size_t, spec *C.char) C.int {
		return C.format_integer(to, room, spec, C.int(c.width), C.int(c.precision), C.ulonglong(value))
	})
}

func appendPointer(text []byte, spec string, c conversion, value uint64) []byte {
	return appendC(text, spec, func(to *C.char, room C.size_t, spec *C.char) C.int {
		return C.format_pointer(to, room, spec, C.int(c.width), C.int(c.precision), C.uintptr_t(value))
	})
}

func appendDouble(text []byte, spec string, c conversion, value float64) []byte {
	return appendC(text, spec, func(to *C.char, room C.size_t, spec *C.char) C.int {
		return C.format_double(to, room, spec, C.int(c.width), C.int(c.precision), C.double(value))
	})
}
