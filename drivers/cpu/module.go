package cpu

import (
	"cmp"
	"crypto/sha256"
	"sync"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/cpu/check"
	"hipicd/drivers/cpu/fiber"
	"hipicd/drivers/cpu/object"
	"hipicd/drivers/device"
	"hipicd/internal/mangled"
	"hipicd/kernel/abi"
	emitcpu "hipicd/kernel/emit/cpu"
)

// module implements device.Module. It compiles a kernel when that is first launched in a class of shapes.
type module struct {
	*context
	code []byte
	hash [sha256.Size]byte

	mu      sync.Mutex
	kernels map[string]*kernel
}

func newModule(c *context, code []byte) *module {
	return &module{context: c, code: code, hash: sha256.Sum256(code), kernels: map[string]*kernel{}}
}

// Kernel returns the same one each time, since it keeps nothing of a launch.
func (m *module) Kernel(entry string, args []device.Arg) (device.Kernel, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.kernels[entry] == nil {
		m.kernels[entry] = &kernel{module: m, entry: entry, offsets: offsetsOf(args), failures: map[emitcpu.Shape]error{}}
	}
	return m.kernels[entry], nil
}

func offsetsOf(args []device.Arg) (offsets []int) {
	for _, arg := range args {
		offsets = append(offsets, int(arg.Offset))
	}
	return offsets
}

func (*module) Binary() ([]byte, error) { return nil, nil }

func (m *module) Release() {
	for _, k := range m.kernels {
		for i := range k.variants {
			if v := k.variants[i].Load(); v != nil {
				v.Release()
			}
		}
	}
}

// kernel implements device.Kernel.
type kernel struct {
	*module
	entry   string
	offsets []int

	compiling sync.Mutex
	variants  [emitcpu.Shapes]atomic.Pointer[variant]
	failures  map[emitcpu.Shape]error
}

// variant is a kernel's machine code for one emitcpu.Shape.
type variant struct {
	*object.Image
	emitcpu.Traits
	owner  fiber.Owner
	checks *check.Kernel // nil unless it is checked
}

func (v *variant) Release() {
	if v.Image.Release(); v.checks != nil {
		v.checks.Release()
	}
}

func (*kernel) MaxBlock() uint64 { return abi.MaxBlock }

func (*kernel) PrivateBytes() uint64 { return 0 }

func (*kernel) Release() {}

func (k *kernel) variantFor(shape emitcpu.Shape) (*variant, error) {
	if v := k.variants[shape].Load(); v != nil {
		return v, nil
	}
	k.compiling.Lock()
	defer k.compiling.Unlock()
	if v := k.variants[shape].Load(); v != nil || k.failures[shape] != nil {
		return v, k.failures[shape]
	}
	v, err := k.load(emitcpu.Request{Step: k.wantsStepping(), Shape: shape})
	if err != nil {
		k.failures[shape] = hip.ErrorInvalidImage // each launch would wait for the compiler again
		return nil, hip.ErrorInvalidImage.Because("cannot compile the kernel %s: %w", mangled.Demangle(k.entry), err)
	}
	k.variants[shape].Store(v)
	return v, nil
}

// load makes the code that a request for this kernel asks for.
func (k *kernel) load(request emitcpu.Request) (*variant, error) {
	request.Entry, request.Offsets = k.entry, k.offsets
	made, err := k.compile(request)
	v := &variant{Traits: made.Traits, owner: fiber.Owner{Failures: k}}
	if err == nil {
		v.Image, err = object.Load(made.Object, emitcpu.EntryName, made.Traits.Names, k.resolve)
	}
	if err == nil && v.Table != nil {
		v.checks, err = check.NewKernel(k.entry, &v.Traits, v.Bytes())
	}
	return v, err
}

func (d *Device) resolve(name string) hip.Address {
	address := cmp.Or(fiber.Imports[name], check.Imports[name])
	for _, library := range d.libraries {
		if address == 0 {
			address = hip.Address(library.Find(name))
		}
	}
	return address
}
