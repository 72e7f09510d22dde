package rtc

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"golang.org/x/sys/unix"

	"hipicd/dispatch/hip"
)

// program is a hiprtcProgram.
type program struct {
	object
	source
	spellings []string // of the name expressions, as the program gave them
	output             // of the latest compilation, if that succeeded
	log       []byte   // empty, or text and a NUL
}

var programs = registry[hip.RtcProgram, *program]{invalid: failure{result: hip.RtcErrorInvalidProgram}}

func (call) hiprtcCreateProgram(handle *hip.RtcProgram, text, name *byte, count int32, headers, headerNames **byte) error {
	if handle == nil {
		return programs.invalid
	}
	s := source{name: cmp.Or(unix.BytePtrToString(name), "default_program"), text: unix.BytePtrToString(text)}
	contents, contentsErr := texts(headers, count)
	names, namesErr := texts(headerNames, count)
	if s.text == "" || contentsErr != nil || namesErr != nil || slices.Contains(names, "") {
		return errInput
	}
	for i, name := range names {
		s.headers = append(s.headers, header{name, contents[i]})
	}
	return store(handle, programs.add(&program{source: s}))
}

func (call) hiprtcDestroyProgram(handle *hip.RtcProgram) error {
	if handle == nil {
		return errInput
	}
	return programs.destroy(*handle, func(*program) {})
}

func (call) hiprtcAddNameExpression(handle hip.RtcProgram, text *byte) error {
	return programs.with(handle, func(p *program) error {
		expression := entity(unix.BytePtrToString(text))
		switch {
		case expression == "":
			return errInput
		case p.compiled():
			return failure{result: hip.RtcErrorNoNameExpressionsAfterCompilation}
		case !slices.Contains(p.expressions, expression):
			p.expressions, p.spellings = append(p.expressions, expression), append(p.spellings, unix.BytePtrToString(text))
		}
		return nil
	})
}

func (c call) hiprtcCompileProgram(handle hip.RtcProgram, count int32, array **byte) error {
	return programs.with(handle, func(p *program) error {
		options, err := texts(array, count)
		if err != nil {
			return err
		}
		if compiler, options := c.compilerFor(options); compiler != nil {
			return p.compileWith(compiler, options)
		}
		var log strings.Builder
		p.output, err = p.compile(options, &log)
		if err != nil && err.Error() != "" {
			log.WriteString("error: " + err.Error() + "\n")
		}
		if p.log = nil; log.Len() > 0 {
			p.log = append([]byte(log.String()), 0)
		}
		return orResult(err, hip.RtcErrorCompilation)
	})
}

// orResult gives an error that has no result yet this one.
func orResult(err error, result hip.RtcResult) error {
	if _, has := errors.AsType[failure](err); has || err == nil {
		return err
	}
	return failure{result, err.Error()}
}

func (call) hiprtcGetLoweredName(handle hip.RtcProgram, text *byte, name **byte) error {
	return programs.with(handle, func(p *program) error {
		i := slices.Index(p.expressions, entity(unix.BytePtrToString(text)))
		switch {
		case text == nil:
			return errInput
		case !p.compiled():
			return failure{result: hip.RtcErrorNoLoweredNamesBeforeCompilation}
		case i < 0 || p.names[i] == nil:
			return failure{result: hip.RtcErrorNameExpressionNotValid}
		}
		return store(name, p.lend(p.names[i]))
	})
}

// part picks one of a program's results.
type part func(*program) ([]byte, error)

func (p *program) logPart() ([]byte, error) { return p.log, nil }

func (p *program) codePart() ([]byte, error) {
	if p.code == nil && p.bitcode != nil {
		return nil, failure{hip.RtcErrorInvalidProgram, "with -fgpu-rdc the result is bitcode: get that, and link it"}
	} else if p.code == nil {
		return nil, programs.invalid
	}
	return p.code, nil
}

func (p *program) bitcodePart() ([]byte, error) {
	if p.bitcode == nil {
		return nil, failure{hip.RtcErrorInvalidProgram, "the program has not been compiled with -fgpu-rdc"}
	}
	return p.bitcode, nil
}

func (pick part) read(handle hip.RtcProgram, use func([]byte) error) error {
	return programs.with(handle, func(p *program) error {
		data, err := pick(p)
		if err != nil {
			return err
		}
		return use(data)
	})
}

func size(handle hip.RtcProgram, pick part, place *uint64) error {
	return pick.read(handle, func(data []byte) error { return store(place, uint64(len(data))) })
}

func content(handle hip.RtcProgram, pick part, place *byte) error {
	return pick.read(handle, func(data []byte) error { return storeBytes(place, data) })
}

func (call) hiprtcGetProgramLogSize(handle hip.RtcProgram, place *uint64) error {
	return size(handle, (*program).logPart, place)
}

func (call) hiprtcGetProgramLog(handle hip.RtcProgram, place *byte) error {
	return content(handle, (*program).logPart, place)
}

func (call) hiprtcGetCodeSize(handle hip.RtcProgram, place *uint64) error {
	return size(handle, (*program).codePart, place)
}

func (call) hiprtcGetCode(handle hip.RtcProgram, place *byte) error {
	return content(handle, (*program).codePart, place)
}

func (call) hiprtcGetBitcodeSize(handle hip.RtcProgram, place *uint64) error {
	return size(handle, (*program).bitcodePart, place)
}

func (call) hiprtcGetBitcode(handle hip.RtcProgram, place *byte) error {
	return content(handle, (*program).bitcodePart, place)
}
