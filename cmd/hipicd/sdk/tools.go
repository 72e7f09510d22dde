package sdk

import (
	"path/filepath"
	"strings"
)

// ToolCommand is the hidden command that each program in an SDK runs, with the SDK's root, a Tool and its own arguments.
const ToolCommand = "internal-sdk"

// Tool is a program of ROCm's that hipicd stands in for.
type Tool string

// The tools.
const (
	Hipcc      Tool = "hipcc"
	ClangXX    Tool = "clang++"
	ClangC     Tool = "clang"
	Hipconfig  Tool = "hipconfig"
	Enumerator Tool = "rocm_agent_enumerator"
	// LinkerHelper is hipcc, as FindHIP.cmake calls it: with clang's folder as its first argument.
	LinkerHelper Tool = "hipcc_cmake_linker_helper"
)

// Target is the GPU that the SDK claims to see. It has warps of 32 threads, and build systems know it.
const Target = "gfx1030"

// ClangFolder is where CMake's HIP language finds its compiler. It is not on PATH, where it would hide the user's clang.
const ClangFolder = "llvm/bin"

var programs = map[string]Tool{
	"bin/hipcc": Hipcc, "bin/hipconfig": Hipconfig, "bin/amdclang++": ClangXX, "bin/amdclang": ClangC,
	"bin/hipcc_cmake_linker_helper": LinkerHelper,
	"bin/rocm_agent_enumerator":     Enumerator, "bin/amdgpu-arch": Enumerator, "bin/offload-arch": Enumerator,
	ClangFolder + "/clang++": ClangXX, ClangFolder + "/clang": ClangC, ClangFolder + "/amdclang++": ClangXX,
	ClangFolder + "/amdclang": ClangC, ClangFolder + "/amdgpu-arch": Enumerator, ClangFolder + "/offload-arch": Enumerator,
}

// addTools writes scripts, not links, because builds follow hipcc's links to find ROCm.
func (p Plan) addTools(to tree) error {
	for name, tool := range programs {
		values := map[string]string{"Folders": strings.Repeat("/*", 1+strings.Count(name, "/")), "Command": ToolCommand, "Tool": string(tool)}
		if err := expand(to, name, "tool.sh.in", values, 0o777); err != nil {
			return err
		}
	}
	if err := to.link("lib/llvm", filepath.Join("..", filepath.Dir(ClangFolder))); err != nil {
		return err
	}
	return to.link("bin/hipicd", p.Command)
}
