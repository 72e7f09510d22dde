package cuda

// #include "api.h"
import "C"

import (
	"fmt"
	"slices"
	"sync"

	"hipicd/drivers/device"
	"hipicd/internal/dl"
)

// version is a version of CUDA, as cuDriverGetVersion gives it.
type version C.int

func (v version) String() string { return fmt.Sprintf("%d.%d", v/1000, v%1000/10) }

// oldestVersion is the first that takes the PTX which kernels become.
const oldestVersion version = 11070

// library is a libcuda.so.1, and what its devices share.
type library struct {
	api     *C.cuda_api
	version version
	file    string

	// mappings holds the edges of virtual and registered memory.
	mappings device.Mappings

	mu         sync.Mutex // guards what follows
	contexts   []*context
	registered map[hostPages]int // how many devices have mapped them
}

// Load opens libcuda.so.1, and returns the GPUs that CUDA_VISIBLE_DEVICES leaves.
func Load(path string) ([]device.Device, error) {
	opened, err := dl.Open(path)
	if err != nil {
		return nil, err
	}
	l := &library{file: opened.Find("cuInit").File(), registered: map[hostPages]int{}}
	var missing string
	if l.api, missing = bind(opened); opened.Find("cuDriverGetVersion") != 0 {
		C.cuDriverGetVersion(l.api, (*C.int)(&l.version)) // on failure, the version stays unknown
	}
	switch {
	case l.version != 0 && l.version < oldestVersion:
		return nil, fmt.Errorf("NVIDIA's driver is too old: it has CUDA %v, and %v is needed", l.version, oldestVersion)
	case missing != "":
		return nil, fmt.Errorf("%s is no CUDA driver: it lacks %s", path, missing)
	}
	return l.start()
}

func (l *library) start() ([]device.Device, error) {
	r := C.cuInit(l.api, 0)
	if r == C.CUDA_ERROR_NO_DEVICE || r == C.CUDA_ERROR_STUB_LIBRARY { // the toolkit has a stub, for programs to link with
		return nil, nil
	} else if r != C.CUDA_SUCCESS {
		return nil, errorOf(l.api, "cuInit", r)
	}
	var count C.int
	if err := errorOf(l.api, "cuDeviceGetCount", C.cuDeviceGetCount(l.api, &count)); err != nil {
		return nil, err
	}
	gpus, devices := make([]*gpu, count), make([]device.Device, count)
	for i := range gpus {
		gpus[i] = l.describe(i)
		devices[i] = gpus[i]
	}
	groupPeers(gpus)
	return devices, nil
}

// groupPeers puts each usable GPU in the first group all of whose members reach its memory, and it theirs.
func groupPeers(gpus []*gpu) {
	var groups [][]*gpu
	for _, g := range gpus {
		if g.info.Unusable != "" {
			continue
		}
		apart := func(other *gpu) bool { return !g.reaches(other) || !other.reaches(g) }
		if i := slices.IndexFunc(groups, func(group []*gpu) bool { return !slices.ContainsFunc(group, apart) }); i >= 0 {
			groups[i] = append(groups[i], g)
		} else {
			groups = append(groups, []*gpu{g})
		}
	}
	for _, group := range groups {
		for _, g := range group {
			if g.group = group; len(group) > 1 {
				g.info.Peers = group[0].info.Origin
			}
		}
	}
}

func (g *gpu) reaches(other *gpu) bool {
	var can C.int
	return C.cuDeviceCanAccessPeer(g.api, &can, g.id, other.id) == C.CUDA_SUCCESS && can != 0
}
