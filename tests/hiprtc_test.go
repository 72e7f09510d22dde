package tests

import (
	"debug/elf"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// rtcCommand runs one case of hiprtc.cpp, in which libhiprtc comes first and so owns the runtime.
func rtcCommand(t *testing.T, name string, env ...string) harness.Command {
	t.Helper()
	folder := filepath.Dir(harness.Library(t, "libhiprtc.so"))
	program := harness.Build{Sources: []string{"hiprtc.cpp"}, Flags: []string{"-L", folder, "-lhiprtc"}, Link: harness.ROCm5}
	return harness.Command{Path: program.Compile(t), Args: []string{name}, Env: append(env, "LD_LIBRARY_PATH="+folder)}
}

func TestRTCKernelsRun(t *testing.T) {
	t.Parallel()
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		for _, name := range []string{"run", "includes", "halves", "linking"} {
			temporary := t.TempDir()
			command := rtcCommand(t, name, "TMPDIR="+temporary)
			command.Runtimes = []harness.Runtime{runtime}
			command.Run(t).MustPass(t)
			if left, _ := filepath.Glob(temporary + "/hiprtc*"); len(left) > 0 {
				t.Errorf("%s left %q", name, left)
			}
		}
	})
}

func TestRTCKernelsRunByTheBackEnd(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"run", "linking", "ignoringChildren"} {
		command := rtcCommand(t, name, "HIPICD_SPIRV_ROUTE=backend")
		command.Runtimes = []harness.Runtime{harness.PoCL(t)}
		command.Run(t).MustPass(t)
	}
}

func TestRTCNeedsNoDevice(t *testing.T) {
	t.Parallel()
	rtcCommand(t, "ignoringChildren").Run(t).MustPass(t)
	inside := rtcCommand(t, "misuse")
	inside.Preload = harness.ROCm5 // the calls bind to the names in libamdhip64
	inside.Run(t).MustPass(t)
}

func TestRTCExplainsAMissingClang(t *testing.T) {
	t.Parallel()
	result := rtcCommand(t, "failing", "PATH="+t.TempDir()).Run(t).MustPass(t)
	if !strings.Contains(result.Stdout, "HIPICD_CLANG") {
		t.Errorf("the log does not say what to do: %v", result)
	}
}

func TestRTCPrefersTheHeadersOfROCmPath(t *testing.T) {
	t.Parallel()
	rocm := t.TempDir()
	harness.WriteFile(t, filepath.Join(rocm, "include/hip/hip_runtime.h"), "#error the chosen header\n")
	result := rtcCommand(t, "failing", "ROCM_PATH="+rocm).Run(t).MustPass(t)
	if !strings.Contains(result.Stdout, "the chosen header") {
		t.Error(result)
	}
}

func TestRTCKeepsPreloadsFromClang(t *testing.T) {
	clang := harness.WriteFile(t, filepath.Join(t.TempDir(), "clang"), "#!/bin/sh\necho \"preload=[$LD_PRELOAD]\"\nexit 3\n")
	if err := os.Chmod(clang, 0o755); err != nil {
		t.Fatal(err)
	}
	command := rtcCommand(t, "failing", "HIPICD_CLANG="+clang)
	command.Preload = harness.ROCm5
	result := command.Run(t).MustPass(t)
	if !strings.Contains(result.Stdout, "preload=[]") || !strings.Contains(result.Stdout, "exit status 3") {
		t.Error(result)
	}
}

func TestRTCLibrariesExportUnversionedNames(t *testing.T) {
	for _, name := range []harness.Soname{"libhiprtc.so.5", "libhiprtc.so.6", "libhiprtc.so.7"} {
		file, err := elf.Open(harness.Library(t, name))
		if err != nil {
			t.Fatal(err)
		}
		defer file.Close()
		symbols, _ := file.DynamicSymbols()
		count := 0
		for _, s := range symbols {
			if s.Section == elf.SHN_UNDEF || !strings.Contains(s.Name, "hip") {
				continue
			}
			if count++; !strings.HasPrefix(s.Name, "hiprtc") || s.Version != "" {
				t.Errorf("%s exports %s@%s", name, s.Name, s.Version)
			}
		}
		if count != 18 {
			t.Errorf("%s exports %d of hipRTC's 18 functions", name, count)
		}
	}
}
