package spirv

import (
	"fmt"
	"regexp"
	"strconv"
)

var warpSizeOption = regexp.MustCompile(`-D\x00?__AMDGCN_WAVEFRONT_SIZE(?:__)?=(\d+)\x00`)

// CheckWarpSize fails if a module was compiled for warps of another width. HIP's headers bake the
// width into the code from a macro, and clang records its command line in the module.
func CheckWarpSize(data []byte, width int) error {
	options := warpSizeOption.FindAllSubmatch(commandLine(data), -1)
	if options == nil {
		return nil
	}
	if built := string(options[len(options)-1][1]); built != strconv.Itoa(width) {
		return fmt.Errorf("the kernels were built for warps of %s threads, and the device's have %d; "+
			"rebuild them with -D__AMDGCN_WAVEFRONT_SIZE=%[2]d", built, width)
	}
	return nil
}

var resourceFolder = regexp.MustCompile(`\x00-resource-dir\x00[^\x00]*/clang/(\d+)[.\d]*\x00`)

// ClangRelease returns the major version of the clang that compiled a module, or 0 if it does not say.
func ClangRelease(data []byte) (release int) {
	if match := resourceFolder.FindSubmatch(commandLine(data)); match != nil {
		release, _ = strconv.Atoi(string(match[1])) // a number out of range counts as the largest
	}
	return release
}

// commandLine returns the initial value of llvm.cmdline, or nil.
func commandLine(data []byte) (text []byte) {
	var variable uint32
	characters := map[uint32]byte{}
	arrays := map[uint32][]uint32{}
	// Whoever reads the module as a whole reports what is malformed in it.
	_ = scan(data, func(op Op, operands []uint32) bool {
		switch {
		case op == OpName && len(operands) > 1 && decodeString(operands[1:]) == "llvm.cmdline":
			variable = operands[0]
		case op == OpConstant && len(operands) == 3:
			characters[operands[1]] = byte(operands[2])
		case op == OpConstantComposite && len(operands) > 2 && variable != 0:
			arrays[operands[1]] = append([]uint32(nil), operands[2:]...)
		case op == OpVariable && len(operands) == 4 && operands[1] == variable:
			for _, id := range arrays[operands[3]] {
				text = append(text, characters[id])
			}
		}
		return op != OpFunction && text == nil
	})
	return text
}
