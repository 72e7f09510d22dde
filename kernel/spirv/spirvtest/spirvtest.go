// Package spirvtest runs SPIRV-Tools for tests.
package spirvtest

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"
)

// Preamble starts a kernel module. Entry points and decorations go between it and Types.
const Preamble = `
OpCapability Kernel
OpCapability Addresses
OpCapability Linkage
OpCapability GenericPointer
OpCapability Int8
OpCapability Int64
%std = OpExtInstImport "OpenCL.std"
OpMemoryModel Physical64 OpenCL
`

// Types declares what most tests need.
const Types = `
%void = OpTypeVoid
%bool = OpTypeBool
%i8 = OpTypeInt 8 0
%i32 = OpTypeInt 32 0
%i64 = OpTypeInt 64 0
%f32 = OpTypeFloat 32
%global = OpTypePointer CrossWorkgroup %i32
%private = OpTypePointer Function %i32
%action = OpTypeFunction %void
%takes = OpTypeFunction %void %global %i32
%c0 = OpConstant %i32 0
%c1 = OpConstant %i32 1
%c2 = OpConstant %i32 2
`

func run(t testing.TB, input []byte, tool string, args ...string) []byte {
	t.Helper()
	var messages strings.Builder
	command := exec.CommandContext(t.Context(), tool, append(args, "-")...)
	command.Stdin, command.Stderr = bytes.NewReader(input), &messages
	output, err := command.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", tool, err, output, &messages)
	}
	return output
}

// Assemble returns the binary of a module's text.
func Assemble(t testing.TB, text string) []byte {
	t.Helper()
	return run(t, []byte(text), "spirv-as", "-o", "-")
}

// Disassemble returns the text of a module.
func Disassemble(t testing.TB, code []byte) string {
	t.Helper()
	return string(run(t, code, "spirv-dis", "--no-indent", "--no-header"))
}

// Validate stops the test unless the module is valid.
func Validate(t testing.TB, code []byte) {
	t.Helper()
	run(t, code, "spirv-val")
}
