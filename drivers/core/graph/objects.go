package graph

import (
	"math"

	"github.com/ebitengine/purego"

	"hipicd/dispatch/hip"
	"hipicd/handles"
)

// resource is what graphs keep alive. The lock of graphs guards its count.
type resource interface {
	retain(count uint64)
	release(count uint64)
}

// references counts how often a graph holds each resource.
type references map[resource]uint64

func (h references) add(r resource, count uint64) {
	r.retain(count)
	h[r] += count
}

func (h references) addAll(other references) {
	for r, count := range other {
		h.add(r, count)
	}
}

func (h references) releaseAll() {
	for r, count := range h {
		r.release(count)
	}
	clear(h)
}

// userObject is data of the program's with a destructor, which graphs can keep alive.
type userObject struct {
	handle           hip.UserObject
	data, destructor hip.Address
	// The program cannot release the graphs' references, nor they the program's.
	ofProgram, ofGraphs uint64
}

var userObjectHandles = handles.Type[hip.UserObject, userObject]{Kind: handles.UserObject, Invalid: hip.ErrorInvalidValue}

func (o *userObject) retain(count uint64) { o.ofGraphs += count }

func (o *userObject) release(count uint64) {
	if o.ofGraphs -= count; o.ofGraphs+o.ofProgram == 0 {
		_, _ = userObjectHandles.Free(o.handle) // it is alive until here
		graphs.deferred = append(graphs.deferred, func() { purego.SyscallN(uintptr(o.destructor), uintptr(o.data)) })
	}
}

func validReferences(count uint32) bool { return count > 0 && count <= math.MaxInt32 }

func (c call) HipUserObjectCreate(handle *hip.UserObject, data, destructor hip.Address, count, flags uint32) (err error) {
	if handle == nil || destructor == 0 || !validReferences(count) || flags != hip.UserObjectNoDestructorSync {
		return hip.ErrorInvalidValue
	}
	o := &userObject{data: data, destructor: destructor, ofProgram: uint64(count)}
	o.handle, err = userObjectHandles.New(c.Table, c.Ordinal, o)
	*handle = o.handle
	return err
}

func withUserObject(handle hip.UserObject, count uint32, use func(o *userObject, count uint64) error) error {
	return editGraphs(func() error {
		o, err := userObjectHandles.Find(handle)
		if err != nil || !validReferences(count) {
			return hip.ErrorInvalidValue
		}
		return use(o, uint64(count))
	})
}

func (c call) HipUserObjectRetain(handle hip.UserObject, count uint32) error {
	return withUserObject(handle, count, func(o *userObject, count uint64) error {
		o.ofProgram += count
		return nil
	})
}

// HipUserObjectRelease ignores a release of more than there is, as AMD's runtime does.
func (c call) HipUserObjectRelease(handle hip.UserObject, count uint32) error {
	return withUserObject(handle, count, func(o *userObject, count uint64) error {
		if count <= o.ofProgram {
			o.ofProgram -= count
			o.release(0)
		}
		return nil
	})
}

func (c call) HipGraphRetainUserObject(graphHandle hip.Graph, handle hip.UserObject, count, flags uint32) error {
	return withUserObject(handle, count, func(o *userObject, count uint64) error {
		g, err := graphHandles.Find(graphHandle)
		if err != nil || flags&^hip.GraphUserObjectMove != 0 {
			return hip.ErrorInvalidValue
		}
		g.references.add(o, count)
		if flags == hip.GraphUserObjectMove {
			o.ofProgram -= min(count, o.ofProgram)
		}
		return nil
	})
}

func (c call) HipGraphReleaseUserObject(graphHandle hip.Graph, handle hip.UserObject, count uint32) error {
	return withUserObject(handle, count, func(o *userObject, count uint64) error {
		g, err := graphHandles.Find(graphHandle)
		if err != nil || count > g.references[o] {
			return err
		}
		if g.references[o] -= count; g.references[o] == 0 {
			delete(g.references, o)
		}
		o.release(count)
		return nil
	})
}
