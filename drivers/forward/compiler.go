package forward

import (
	"debug/elf"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
	"hipicd/internal/log"
	"hipicd/kernel/abi"
)

// Compiler is the hipRTC of a forwarded library. AddNameExpression is nil if it has no name expressions, and LinkCreate
// if it cannot link.
type Compiler struct {
	CreateProgram     func(program *hip.RtcProgram, text, name string, count int32, headers, names **byte) hip.RtcResult
	DestroyProgram    func(program *hip.RtcProgram) hip.RtcResult
	AddNameExpression func(program hip.RtcProgram, expression string) hip.RtcResult
	CompileProgram    func(program hip.RtcProgram, count int32, options **byte) hip.RtcResult
	GetLoweredName    func(program hip.RtcProgram, expression string, name **byte) hip.RtcResult

	Log, Code, Bitcode Part

	LinkCreate  func(count uint32, options *hip.RtcJITOption, values *hip.Address, state *hip.RtcLinkState) hip.RtcResult
	LinkAddFile func(state hip.RtcLinkState, kind hip.RtcJITInputType, path *byte,
		count uint32, options *hip.RtcJITOption, values *hip.Address) hip.RtcResult
	LinkAddData func(state hip.RtcLinkState, kind hip.RtcJITInputType, image hip.Address, size uint64, name *byte,
		count uint32, options *hip.RtcJITOption, values *hip.Address) hip.RtcResult
	LinkComplete func(state hip.RtcLinkState, image *hip.Address, size *uint64) hip.RtcResult
	LinkDestroy  func(state hip.RtcLinkState) hip.RtcResult
}

// Part is one of a program's results.
type Part struct {
	size func(program hip.RtcProgram, size *uint64) hip.RtcResult
	get  func(program hip.RtcProgram, into *byte) hip.RtcResult
}

// Of returns nil if the program has no such result.
func (p Part) Of(program hip.RtcProgram) []byte {
	var size uint64
	if p.size == nil || p.size(program, &size) != hip.RtcSuccess || size == 0 {
		return nil
	}
	data := make([]byte, size+1) // some releases count no NUL, and write one
	if p.get(program, &data[0]) != hip.RtcSuccess {
		return nil
	}
	return data[:size]
}

func (p *Part) bind(from dl.Library, name string) bool {
	return dl.Bind(&p.get, from.Find(name)) && dl.Bind(&p.size, from.Find(name+"Size"))
}

// Attached returns nil for an ordinal that is no forwarded device's.
func Attached(ordinal int32) *Device { return attached[ordinal] }

// DeviceFor returns a forwarded device that a target such as gfx90a:xnack- is meant for, or nil.
// A generic target counts as any device's, but for the one that hipicd's own devices report.
func DeviceFor(target string) *Device {
	processor, _, _ := strings.Cut(target, ":")
	for _, ordinal := range slices.Sorted(maps.Keys(attached)) {
		d := attached[ordinal]
		own, _, _ := strings.Cut(d.Architecture.Name, ":")
		if processor != abi.Processor && (processor == own || strings.HasSuffix(processor, "-generic")) && d.Compiler() != nil {
			return d
		}
	}
	return nil
}

// findCompiler looks in the libhiprtc of the same release beside the library, and then in the library itself, where
// ROCm had hipRTC before version 7.
func findCompiler(opened dl.Library, file string) *Compiler {
	if release, is := strings.CutPrefix(filepath.Base(file), "libamdhip64.so."); is {
		major, _, _ := strings.Cut(release, ".")
		if beside := openBeside(filepath.Join(filepath.Dir(file), "libhiprtc.so."+major)); beside != 0 {
			opened = beside
		}
	}
	c := new(Compiler)
	if !dl.Bind(&c.CreateProgram, opened.Find("hiprtcCreateProgram")) || !dl.Bind(&c.DestroyProgram, opened.Find("hiprtcDestroyProgram")) ||
		!dl.Bind(&c.CompileProgram, opened.Find("hiprtcCompileProgram")) || !c.Code.bind(opened, "hiprtcGetCode") {
		log.Infof("%s has no hipRTC, so its devices get portable code", file)
		return nil
	}
	c.Log.bind(opened, "hiprtcGetProgramLog")
	c.Bitcode.bind(opened, "hiprtcGetBitcode")
	if !dl.Bind(&c.AddNameExpression, opened.Find("hiprtcAddNameExpression")) || !dl.Bind(&c.GetLoweredName, opened.Find("hiprtcGetLoweredName")) {
		c.AddNameExpression = nil
	}
	if !dl.Bind(&c.LinkCreate, opened.Find("hiprtcLinkCreate")) || !dl.Bind(&c.LinkDestroy, opened.Find("hiprtcLinkDestroy")) ||
		!dl.Bind(&c.LinkAddFile, opened.Find("hiprtcLinkAddFile")) || !dl.Bind(&c.LinkAddData, opened.Find("hiprtcLinkAddData")) ||
		!dl.Bind(&c.LinkComplete, opened.Find("hiprtcLinkComplete")) {
		c.LinkCreate = nil
	}
	return c
}

// openBeside returns 0 if there is no such library, or if it is hipicd's own.
func openBeside(path string) dl.Library {
	image, err := elf.Open(path)
	if err != nil {
		return 0
	}
	defer image.Close()
	if IsHipicd(image) {
		return 0
	}
	opened, err := dl.Open(path)
	if err == nil && opened.Find("hiprtcCreateProgram") != 0 {
		err = bindToItself(image, opened.Find("hiprtcCreateProgram").Base())
	}
	if err != nil {
		log.Warnf("cannot use %s: %v", path, err)
		return 0
	}
	return opened
}
