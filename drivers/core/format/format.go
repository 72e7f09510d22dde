// Package format converts between HIP's ways of describing the elements of an array. format.h has the table.
package format

/*
#cgo CFLAGS: -Wall -Wextra -I${SRCDIR}/../../../dispatch/include
#include "format.h"
*/
import "C"

import (
	"slices"
	"sync"

	"hipicd/dispatch/hip"
)

type element struct {
	view     hip.ResourceViewFormat
	format   hip.ArrayFormat
	channels uint32
	desc     hip.ChannelFormatDesc
}

var elements = sync.OnceValue(func() (all []element) {
	for i := range C.int(C.HIPICD_PLAIN_VIEWS) {
		f := C.hipicd_element_format_at(i)
		all = append(all, element{hip.ResourceViewFormat(f.view), hip.ArrayFormat(f.format), uint32(f.channels), hip.ChannelFormatDesc{
			X: int32(f.desc.x), Y: int32(f.desc.y), Z: int32(f.desc.z), W: int32(f.desc.w), F: hip.ChannelFormatKind(f.desc.f),
		}})
	}
	return all
})

func find(matches func(element) bool) (element, error) {
	if i := slices.IndexFunc(elements(), matches); i >= 0 {
		return elements()[i], nil
	}
	return element{}, hip.ErrorInvalidValue
}

// Channels describes an element of 1, 2 or 4 channels.
func Channels(format hip.ArrayFormat, count uint32) (hip.ChannelFormatDesc, error) {
	e, err := find(func(e element) bool { return e.format == format && e.channels == count })
	return e.desc, err
}

// Of is the inverse of Channels.
func Of(desc hip.ChannelFormatDesc) (format hip.ArrayFormat, count uint32, err error) {
	e, err := find(func(e element) bool { return e.desc == desc })
	return e.format, e.channels, err
}

// OfView describes the texels of a view that is not compressed.
func OfView(view hip.ResourceViewFormat) (hip.ChannelFormatDesc, error) {
	e, err := find(func(e element) bool { return e.view == view })
	return e.desc, err
}

// ElementSize is the size of an element in bytes.
func ElementSize(desc hip.ChannelFormatDesc) uint64 {
	return uint64(C.hipicd_element_size(C.hipChannelFormatDesc{x: C.int(desc.X), y: C.int(desc.Y), z: C.int(desc.Z), w: C.int(desc.W)}))
}
