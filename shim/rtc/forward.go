package rtc

import (
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
	"hipicd/drivers/forward"
)

// forwarded returns the current device if it is a forwarded one with a compiler, or nil.
func (c call) forwarded() *forward.Device {
	if c.device < 0 {
		return nil
	}
	if d := forward.Attached(c.device); d != nil && d.Compiler() != nil {
		return d
	}
	return nil
}

// compilerFor returns the forwarded compiler that takes a request, or nil, and the options to give it.
// A request that names no target is for the current device.
func (c call) compilerFor(options []string) (*forward.Compiler, []string) {
	named := targets(options)
	if d := c.forwarded(); d != nil && len(named) == 0 {
		return d.Compiler(), append(options, "--offload-arch="+d.Architecture.Name)
	}
	for i := 0; c.device >= 0 && i < len(named); i++ {
		if d := forward.DeviceFor(named[i]); d != nil {
			return d.Compiler(), options
		}
	}
	return nil, nil
}

// targets returns the values of the options that choose a GPU.
func targets(options []string) (named []string) {
	for i, option := range options {
		name, value, joined := strings.Cut(option, "=")
		if !joined && i+1 < len(options) {
			value = options[i+1]
		}
		if slices.Contains(processorOptions, name) {
			named = append(named, value)
		}
	}
	return named
}

func asError(result hip.RtcResult) error {
	if result == hip.RtcSuccess {
		return nil
	}
	return failure{result: result}
}

// compileWith has a forwarded compiler compile the program, and keeps all the results.
func (p *program) compileWith(compiler *forward.Compiler, options []string) error {
	p.output, p.log = output{}, nil
	var pinned runtime.Pinner
	defer pinned.Unpin()
	var contents, names []string
	for _, h := range p.headers {
		contents, names = append(contents, h.text), append(names, h.name)
	}
	var own hip.RtcProgram
	if err := asError(compiler.CreateProgram(&own, p.text, p.name, int32(len(names)), cArray(&pinned, contents), cArray(&pinned, names))); err != nil {
		return err
	}
	defer compiler.DestroyProgram(&own)
	for _, expression := range p.spellings {
		if compiler.AddNameExpression == nil {
			return failure{hip.RtcErrorNameExpressionNotValid, "the device's compiler has no name expressions"}
		} else if err := asError(compiler.AddNameExpression(own, expression)); err != nil {
			return err
		}
	}
	result := compiler.CompileProgram(own, int32(len(options)), cArray(&pinned, options))
	if p.log = compiler.Log.Of(own); result != hip.RtcSuccess {
		return asError(result)
	}
	p.output = output{code: compiler.Code.Of(own), names: make([][]byte, len(p.spellings))}
	if slices.Contains(options, "-fgpu-rdc") {
		p.bitcode = compiler.Bitcode.Of(own)
	}
	for i, expression := range p.spellings {
		var name *byte
		if compiler.GetLoweredName(own, expression, &name) == hip.RtcSuccess {
			p.names[i] = append([]byte(unix.BytePtrToString(name)), 0)
		}
	}
	return nil
}

// cArray returns an array of C strings, or nil for none.
func cArray(pinned *runtime.Pinner, texts []string) **byte {
	if len(texts) == 0 {
		return nil
	}
	array := make([]*byte, len(texts))
	for i, text := range texts {
		array[i] = &append([]byte(text), 0)[0]
		pinned.Pin(array[i])
	}
	pinned.Pin(&array[0])
	return &array[0]
}
