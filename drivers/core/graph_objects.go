package core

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

// holdings counts a graph's references.
type holdings map[resource]uint64

func (h holdings) add(r resource, count uint64) {
	r.retain(count)
	h[r] += count
}

func (h holdings) addAll(other holdings) {
	for r, count := range other {
		h.add(r, count)
	}
}

func (h holdings) releaseAll() {
	for r, count := range h {
		r.release(count)
	}
	clear(h)
}

// userObject is a thing of the program's, with a destructor.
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
		graphs.afterwards = append(graphs.afterwards, func() { purego.SyscallN(uintptr(o.destructor), uintptr(o.data)) })
	}
}

func validReferences(count uint32) bool { return count > 0 && count <= math.MaxInt32 }

func (c call) hipUserObjectCreate(handle *hip.UserObject, data, destructor hip.Address, count, flags uint32) (err error) {
	if handle == nil || destructor == 0 || !validReferences(count) || flags != hip.UserObjectNoDestructorSync {
		return hip.ErrorInvalidValue
	}
	o := &userObject{data: data, destructor: destructor, ofProgram: uint64(count)}
	o.handle, err = userObjectHandles.New(c.table, c.ordinal, o)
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

func (c call) hipUserObjectRetain(handle hip.UserObject, count uint32) error {
	return withUserObject(handle, count, func(o *userObject, count uint64) error {
		o.ofProgram += count
		return nil
	})
}

// hipUserObjectRelease ignores a release of more than there is, as AMD's runtime does.
func (c call) hipUserObjectRelease(handle hip.UserObject, count uint32) error {
	return withUserObject(handle, count, func(o *userObject, count uint64) error {
		if count <= o.ofProgram {
			o.ofProgram -= count
			o.release(0)
		}
		return nil
	})
}

func (c call) hipGraphRetainUserObject(graphHandle hip.Graph, handle hip.UserObject, count, flags uint32) error {
	return withUserObject(handle, count, func(o *userObject, count uint64) error {
		g, err := graphHandles.Find(graphHandle)
		if err != nil || flags&^hip.GraphUserObjectMove != 0 {
			return hip.ErrorInvalidValue
		}
		g.held.add(o, count)
		if flags == hip.GraphUserObjectMove {
			o.ofProgram -= min(count, o.ofProgram)
		}
		return nil
	})
}

func (c call) hipGraphReleaseUserObject(graphHandle hip.Graph, handle hip.UserObject, count uint32) error {
	return withUserObject(handle, count, func(o *userObject, count uint64) error {
		g, err := graphHandles.Find(graphHandle)
		if err != nil || count > g.held[o] {
			return err
		}
		if g.held[o] -= count; g.held[o] == 0 {
			delete(g.held, o)
		}
		o.release(count)
		return nil
	})
}
