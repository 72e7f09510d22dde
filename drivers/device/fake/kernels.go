package fake

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"

	"hipicd/dispatch/hip"
	"hipicd/drivers/device"
	"hipicd/kernel/abi"
)

const wordSize = 8

// Kernel is a kernel of an Image.
type Kernel struct {
	Name string
	// Params has abi.ArgValue or abi.ArgPointer for each parameter. All are of 8 bytes.
	Params []abi.ArgKind
	Needs  abi.Needs
	// Body runs once for a whole launch. Its error is a fault, which all later markers of the queue give.
	Body func(Run) error
}

// Run is a launch that is running.
type Run struct {
	device.Launch
	kernel *kernel
}

// Arg returns the value of a parameter.
func (r Run) Arg(i int) uint64 { return binary.NativeEndian.Uint64(r.Values[r.kernel.args[i].Offset:]) }

// Data is the address of the module's variables.
func (r Run) Data() hip.Address { return hip.Address(r.Arg(len(r.kernel.args) - 1)) }

// Memory returns bytes of the device's memory, or of the host's if the device ReachesPageable.
// Any others are a violation, and give bytes that lead nowhere.
func (r Run) Memory(address hip.Address, size uint64) []byte {
	d := r.kernel.module.device
	d.mu.Lock()
	defer d.mu.Unlock()
	content, allocated, err := d.resolve(span{address, size})
	if cmp.Or(err, d.require(allocated || d.info.ReachesPageable, "a kernel uses memory that is not the device's")) != nil {
		return make([]byte, size)
	}
	return content
}

// An image is the header of a SPIR-V module and one OpSourceExtension, whose text is an abi.Program in JSON.
const (
	spirvMagic, spirvVersion = 0x07230203, 0x00010000
	opSourceExtension        = 4
	textOffset               = 24
)

// Image returns device code with these variables and kernels, which the runtime can load on this device.
// A kernel replaces any earlier one of its name.
func (d *Device) Image(data abi.Data, kernels ...Kernel) ([]byte, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	program := abi.Program{Data: data}
	for _, k := range kernels {
		d.bodies[k.Name] = k.Body
		described := abi.Kernel{Name: k.Name, Entry: k.Name, Needs: k.Needs, BlockSize: wordSize * len(k.Params)}
		for i, kind := range k.Params {
			at := abi.Span{Offset: wordSize * i, Size: wordSize}
			described.Params, described.Args = append(described.Params, at), append(described.Args, abi.Arg{Kind: kind, Span: at})
		}
		described.Args = append(described.Args, abi.Arg{Kind: abi.ArgData})
		program.Kernels = append(program.Kernels, described)
	}
	text, err := json.Marshal(program)
	words := len(text)/4 + 1
	if err != nil || words >= 1<<16-1 {
		return nil, cmp.Or(err, errors.New("the program does not fit in one instruction"))
	}
	image, err := binary.Append(nil, binary.LittleEndian, []uint32{spirvMagic, spirvVersion, 0, 1, 0, uint32(1+words)<<16 | opSourceExtension})
	// The word of zeros after the instruction ends the module for a reader that knows only its address.
	return slices.Concat(image, text, make([]byte, 4*words-len(text)+4)), err
}

// compiler takes the program out of an Image.
type compiler struct{}

func (c compiler) WithStack(int) abi.Compiler { return c }

func (c compiler) WithPromise(abi.Promise) abi.Compiler { return c }

func (compiler) Target() abi.Target { return abi.Target{Grids: abi.SmallGrids} }
func (compiler) Key() string        { return "fake" }

func (compiler) Compile(code []byte, grids abi.Grids) (*abi.Program, error) {
	program := new(abi.Program)
	if err := json.Unmarshal(bytes.TrimRight(code[min(textOffset, len(code)):], "\x00"), program); err != nil {
		return nil, fmt.Errorf("not an image of the fake device: %w", err)
	}
	program.Code = append(slices.Clone(code), byte(grids))
	return program, nil
}

type module struct {
	device   *Device
	kernels  int
	released bool
}

// Build has nothing to compile.
func (d *Device) Build([]byte) (device.Module, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.begin(Build); err != nil {
		return nil, err
	}
	d.live.Modules++
	return &module{device: d}, nil
}

// Load always refuses, since modules offer no binary.
func (d *Device) Load([]byte) (device.Module, error) { return nil, errors.ErrUnsupported }

func (m *module) Binary() ([]byte, error) { return nil, nil }

func (m *module) Kernel(entry string, args []device.Arg) (device.Kernel, error) {
	d := m.device
	d.mu.Lock()
	defer d.mu.Unlock()
	if err := d.require(!m.released, "a module is used after Release"); err != nil || d.bodies[entry] == nil {
		return nil, cmp.Or(err, fmt.Errorf("the device has no kernel %s", entry))
	}
	m.kernels++
	d.live.Kernels++
	return &kernel{module: m, args: args, body: d.bodies[entry]}, nil
}

func (m *module) Release() {
	d := m.device
	d.mu.Lock()
	defer d.mu.Unlock()
	if cmp.Or(d.require(!m.released, "a module is released twice"), d.require(m.kernels == 0, "a module is released before its kernels")) == nil {
		m.released = true
		d.live.Modules--
	}
}

type kernel struct {
	module *module
	args   []device.Arg
	body   func(Run) error

	called   atomic.Bool // a call is launching it
	released bool
}

func (k *kernel) MaxBlock() uint64     { return k.module.device.info.MaxBlock }
func (k *kernel) PrivateBytes() uint64 { return 0 }

func (k *kernel) Release() {
	d := k.module.device
	d.mu.Lock()
	defer d.mu.Unlock()
	idle := !d.inFlight(func(c *command) bool { return c.kernel == k })
	if cmp.Or(d.require(!k.released, "a kernel is released twice"), d.require(idle, "a kernel is released while it is launched")) == nil {
		k.released = true
		k.module.kernels--
		d.live.Kernels--
	}
}
