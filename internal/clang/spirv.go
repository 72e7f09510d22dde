package clang

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// Triple is LLVM's name for the target of portable code.
const Triple = "spirv64-amd-amdhsa"

// IRFlags returns the arguments that run LLVM on a file of IR as clang's driver does for portable code, which is left
// unoptimised. With them clang starts no other program, and refuses IR that was made for another target.
func IRFlags(action, file string) []string {
	return []string{"-cc1", "-triple", Triple, action, "-disable-llvm-optzns", "-Werror=override-module", "-x", "ir", file}
}

// ToSPIRV turns a file of bitcode into SPIR-V. Both paths must be absolute. An error says what to change in the source,
// where the cause is a known one.
//
// The translator fails on some code that the back end compiles. Unless the translator was asked for, the back end then
// takes over, with a warning.
func (t Toolchain) ToSPIRV(bitcode, scratch string) (spirv []byte, warning string, err error) {
	text, err := makeFile(scratch, t.Clang, IRFlags("-emit-llvm", bitcode)...)
	if err != nil {
		return nil, "", fmt.Errorf("clang cannot read the device code: %w", err)
	}
	ir, err := t.guardWave64(string(text), scratch)
	if err != nil {
		return nil, "", err
	}
	backEnd := func() ([]byte, error) { return t.compileIR("-emit-obj", ProtectFromBackEnd(ir), scratch) }
	failure := "clang's SPIR-V back end cannot compile the device code"
	if t.Route == ByBackEnd {
		spirv, err = backEnd()
	} else {
		failure = "llvm-spirv cannot translate the device code"
		spirv, err = t.translateIR(ProtectFromTranslator(ir), scratch)
	}
	if err == nil {
		return spirv, "", nil
	}
	failure = fmt.Sprintf("%s: %v", failure, err)
	advice := explain(ir, t.Route)
	if t.Route == ByTranslator && t.ChosenBy == "" {
		if spirv, err = backEnd(); err == nil {
			return spirv, "llvm-spirv cannot translate the device code, so clang's SPIR-V back end has compiled it" +
				strings.Join(slices.Insert(advice, 0, ""), "; "), nil
		}
	}
	if t.Route == ByBackEnd && t.Unsuitable != "" {
		advice = append(advice, "to get the translator, which compiles more: "+GetTranslator)
	}
	return nil, "", errors.New(strings.Join(slices.Insert(advice, 0, failure), "\n"))
}

// compileIR runs LLVM on the text of IR, and returns what it writes.
func (t Toolchain) compileIR(action, ir, scratch string) ([]byte, error) {
	return t.runOnIR(ir, scratch, func(file string) []string { return IRFlags(action, file) })
}

func (t Toolchain) runOnIR(ir, scratch string, args func(file string) []string) ([]byte, error) {
	file := filepath.Join(scratch, "protected.ll")
	if err := os.WriteFile(file, []byte(ir), 0o600); err != nil {
		return nil, err
	}
	return makeFile(scratch, t.Clang, args(file)...)
}

// translateIR gives the text of IR to the translator, which reads only bitcode.
func (t Toolchain) translateIR(ir, scratch string) ([]byte, error) {
	bitcode, err := t.compileIR("-emit-llvm-bc", ir, scratch)
	if err != nil {
		return nil, err
	}
	file := filepath.Join(scratch, "protected.bc")
	if err := os.WriteFile(file, bitcode, 0o600); err != nil {
		return nil, err
	}
	return t.Translator.translate(file, scratch)
}

// translate asks for typed pointers first, as ROCm's clang does. With untyped ones, which upstream's clang asks for,
// release 22 crashes where a pointer is compared with the address of a variable. With typed ones it crashes on an
// array of arrays of pointers.
func (t Translator) translate(bitcode, scratch string) ([]byte, error) {
	spirv, err := makeFile(scratch, t.Path, slices.Concat(t.Flags, []string{"--spirv-ext=-SPV_KHR_untyped_pointers", bitcode})...)
	if err == nil {
		return spirv, nil
	}
	return makeFile(scratch, t.Path, slices.Concat(t.Flags, []string{bitcode})...)
}
