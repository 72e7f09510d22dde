package inspect

import (
	"fmt"
	"slices"
	"strings"

	"hipicd/dispatch"
	"hipicd/icd/backends"
	"hipicd/internal/mangled"
	"hipicd/kernel"
	"hipicd/kernel/abi"
	"hipicd/kernel/bundle"
	emitspirv "hipicd/kernel/emit/spirv"
	"hipicd/manifests"
)

// Report is what `hipicd inspect` shows. Its JSON form is a public interface.
type Report struct {
	Libraries        []string     `json:"libraries"`
	MissingLibraries []string     `json:"missing_libraries"`
	Calls            []string     `json:"calls"`
	CodeObjects      []CodeObject `json:"code_objects"`
	// Portable is the outcome on any OpenCL or Level Zero device that has all optional features.
	Portable Outcome        `json:"portable"`
	Devices  []DeviceReport `json:"devices"`
}

// CodeObject describes one bundle.
type CodeObject struct {
	File    string   `json:"file"`
	Targets []string `json:"targets"`
	Kernels []string `json:"kernels"` // of its portable code
}

// Verdict sums up an Outcome.
type Verdict string

// The verdicts. A program that runs partly does so as long as it does not use what is lacking.
const (
	Runs   Verdict = "yes"
	Partly Verdict = "partly"
	Fails  Verdict = "no"
)

// Outcome is how a program fares on one device.
type Outcome struct {
	Verdict Verdict `json:"runs"`
	// Problems holds each library, code object, kernel and call that will fail, with the cause.
	Problems []string `json:"problems"`
	// Notes holds what only running the program can settle.
	Notes []string `json:"notes"`
}

// Device is one that programs see.
type Device struct {
	Ordinal int               `json:"ordinal"`
	Name    string            `json:"name"`
	Driver  string            `json:"driver"`
	Backend manifests.Backend `json:"-"`
	Traits  backends.Traits   `json:"-"`
}

// DeviceReport is the outcome on a device.
type DeviceReport struct {
	Device
	Outcome
}

var capableDevice = Device{Backend: backends.OpenCL, Traits: backends.Traits{
	SPIRV: &emitspirv.Compiler{SPIRVMinor: 4, MaxArgBytes: 1024, FP16: true, FP64: true, SubGroups: true},
}}

// lowered is what lowering made of one Code.
type lowered struct {
	kernels []abi.Kernel
	err     error
}

type inspection struct {
	*Program
	support map[string]dispatch.Support
	lowered map[abi.Compiler][]lowered
}

// Judge compares a program with some devices.
func Judge(p *Program, devices []Device) (*Report, error) {
	api, err := dispatch.Load()
	if err != nil {
		return nil, err
	}
	in := &inspection{p, api.Support(), map[abi.Compiler][]lowered{}}
	// Empty lists, so that JSON shows [] and not null.
	r := &Report{
		Libraries: append([]string{}, p.Libraries...), MissingLibraries: append([]string{}, p.Missing...),
		Calls: append([]string{}, p.Calls...), CodeObjects: []CodeObject{}, Devices: []DeviceReport{},
		Portable: in.outcome(capableDevice),
	}
	for i, code := range p.Code {
		object := CodeObject{code.File, targetsOf(code.Image), []string{}}
		for _, k := range in.lower(capableDevice.Traits.Compiler())[i].kernels {
			object.Kernels = append(object.Kernels, mangled.Demangle(k.Name))
		}
		r.CodeObjects = append(r.CodeObjects, object)
	}
	for _, d := range devices {
		r.Devices = append(r.Devices, DeviceReport{d, in.outcome(d)})
	}
	return r, nil
}

func targetsOf(image []byte) []string {
	targets := []string{}
	entries, _ := bundle.Read(image) // the outcomes tell of damage
	for _, e := range entries {
		if !e.IsHost() {
			targets = append(targets, e.Target())
		}
	}
	return targets
}

func (in *inspection) lower(compiler abi.Compiler) []lowered {
	if in.lowered[compiler] == nil {
		for _, code := range in.Code {
			in.lowered[compiler] = append(in.lowered[compiler], lowerOne(code.Image, compiler))
		}
	}
	return in.lowered[compiler]
}

func lowerOne(image []byte, compiler abi.Compiler) lowered {
	module, err := kernel.Open(image)
	if err != nil {
		return lowered{err: err}
	}
	program, err := module.Lower(compiler, compiler.Target().Grids)
	if err != nil {
		return lowered{err: err}
	}
	kernels := make([]abi.Kernel, len(program.Kernels))
	for i := range kernels {
		k, err := kernel.Describe(program, compiler, i)
		if err != nil {
			return lowered{err: err}
		}
		kernels[i] = *k
	}
	return lowered{kernels: kernels}
}

func (in *inspection) outcome(d Device) Outcome {
	o := Outcome{Runs, []string{}, []string{}}
	anyKernelRuns := in.checkCode(d, &o)
	hopeless := len(o.Problems) > 0 && !anyKernelRuns
	in.checkCalls(d.Backend, &o)
	for _, name := range in.Missing {
		o.problem("the library %s is not found", name)
	}
	if hopeless || len(in.Missing) > 0 {
		o.Verdict = Fails
	}
	return o
}

func (o *Outcome) problem(format string, args ...any) {
	o.Verdict = Partly
	if text := fmt.Sprintf(format, args...); !slices.Contains(o.Problems, text) {
		o.Problems = append(o.Problems, text)
	}
}

func (in *inspection) checkCode(d Device, o *Outcome) (anyKernelRuns bool) {
	if architecture := d.Traits.Forwarded; architecture != nil {
		o.Notes = append(o.Notes, "the driver's own library decides which calls and device functions it has")
		for _, code := range in.Code {
			if err := architecture.Takes(code.Image); err != nil {
				o.problem("%s: %v", code.File, err)
			} else {
				anyKernelRuns = true
			}
		}
		return anyKernelRuns
	}
	for i, l := range in.lower(d.Traits.Compiler()) {
		if l.err != nil {
			o.problem("%s: %v", in.Code[i].File, l.err)
		}
		for _, k := range l.kernels {
			if k.Unsupported != "" {
				o.problem("kernel %s: %s", mangled.Demangle(k.Name), k.Unsupported)
			} else {
				anyKernelRuns = true
			}
		}
	}
	return anyKernelRuns
}

func (in *inspection) checkCalls(backend manifests.Backend, o *Outcome) {
	var conditional []string
	for _, name := range in.Calls {
		s, exported := in.support[name]
		switch a := s[string(backend)]; {
		case !exported:
			o.problem("%s is unknown to hipicd: the dynamic linker stops the program unless another library has it", mangled.Demangle(name))
		case !a.Implemented:
			o.problem("%s returns hipErrorNotSupported", mangled.Demangle(name))
		case a.Condition != "":
			conditional = append(conditional, name)
		}
	}
	if conditional != nil {
		o.Notes = append(o.Notes, "these calls depend on the device's features: "+strings.Join(conditional, ", "))
	}
}
