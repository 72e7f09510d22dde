package tests

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// withCachesIn returns a run of a kernel on PoCL whose caches, hipicd's and PoCL's, lie in one folder.
func withCachesIn(t *testing.T, folder string, env ...string) harness.Command {
	t.Helper()
	return harness.Command{
		Path: harness.Compile(t, "cache.hip"), Runtimes: []harness.Runtime{harness.PoCL(t)}, Preload: harness.ROCm5,
		Env: append([]string{"HIPICD_CACHE_DIR=", "POCL_CACHE_DIR=", "XDG_CACHE_HOME=" + folder}, env...),
	}
}

func passesSilently(t *testing.T, command harness.Command) {
	t.Helper()
	if result := command.Run(t).MustPass(t); result.Stderr != "" {
		t.Error(result)
	}
}

// filesIn returns the files below a folder that are not empty.
func filesIn(t *testing.T, folder string) map[string]fs.FileInfo {
	t.Helper()
	files := map[string]fs.FileInfo{}
	err := filepath.Walk(folder, func(path string, info fs.FileInfo, err error) error {
		if err == nil && info.Mode().IsRegular() && info.Size() > 0 {
			files[path] = info
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// passesWithoutCompiling takes from PoCL the tools that it compiles with, and checks that it replaces no file.
func passesWithoutCompiling(t *testing.T, folder string) {
	t.Helper()
	before := filesIn(t, folder)
	passesSilently(t, withCachesIn(t, folder, "POCL_PATH_LLVM_SPIRV=/missing", "POCL_ARGS_CLANG=-no-such-option"))
	if after := filesIn(t, folder); !maps.EqualFunc(before, after, os.SameFile) {
		t.Errorf("the files were %q, and are now %q or have been replaced", slices.Sorted(maps.Keys(before)), slices.Sorted(maps.Keys(after)))
	}
}

func TestDamagedCachesHeal(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	passesSilently(t, withCachesIn(t, folder))
	for _, damage := range []struct {
		suffix string
		change func([]byte) []byte
	}{
		{".so", func(content []byte) []byte { return content[:len(content)/3] }},
		{".so", func(content []byte) []byte { clear(content[len(content)/8:]); return content }},
		{"", func(content []byte) []byte { return content[:len(content)/2] }},
	} {
		damaged := 0
		for path := range filesIn(t, folder) {
			if content, err := os.ReadFile(path); err == nil && strings.HasSuffix(path, damage.suffix) {
				harness.WriteFile(t, path, string(damage.change(content)))
				damaged++
			}
		}
		if damaged == 0 {
			t.Fatalf("no file ends in %q", damage.suffix)
		}
		passesSilently(t, withCachesIn(t, folder))
		passesWithoutCompiling(t, folder)
	}
}

// Not even root can write below a file, or in /proc.
func TestCachesNeedNoFolder(t *testing.T) {
	t.Parallel()
	file := harness.WriteFile(t, filepath.Join(t.TempDir(), "file"), "")
	for name, command := range map[string]harness.Command{
		"no home":        withCachesIn(t, "", "HOME="),
		"cannot be made": withCachesIn(t, file, "TMPDIR="+file, "POCL_KERNEL_CACHE=0"),
		"read-only":      withCachesIn(t, "", "POCL_CACHE_DIR=/proc/self", "HIPICD_CACHE_DIR=/proc/self", "TMPDIR=/proc/self"),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			passesSilently(t, command)
		})
	}
}

func TestCachesOnAFullDisk(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	command := withCachesIn(t, folder, "FULL_FOLDER="+folder, "TMPDIR="+folder)
	command.AlsoPreload = []string{harness.CompileStandIn(t, "full_disk.c", "-D_GNU_SOURCE")}
	passesSilently(t, command)
	if files := filesIn(t, filepath.Join(folder, "pocl")); len(files) > 0 {
		t.Errorf("the disk was not full for %q", slices.Sorted(maps.Keys(files)))
	}
}

// The ICD loader starts PoCL before hipicd can see its platform.
func TestPoCLsCacheBehindTheLoader(t *testing.T) {
	t.Parallel()
	command := withCachesIn(t, "/proc/self", harness.OpenCLVendors(t, harness.OpenCLRuntimes(t)...), "HIPICD_DRIVERS_SELECT=opencl")
	command.Runtimes = nil
	command.Path = harness.Compile(t, "environment.hip")
	command.AlsoPreload = harness.Intel(t).Preload
	if result := command.Run(t).MustPass(t); !strings.HasPrefix(result.Stdout, "2 devices\n") {
		t.Error(result)
	}
}

func TestProcessesShareCaches(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	command := withCachesIn(t, folder, "HIPICD_CACHE_MIB=0") // whose lock would make them take turns
	command.Path, command.Args = "/bin/sh", []string{"-c", `"$0" & "$0" & "$0" & wait`, command.Path}
	if result := command.Run(t); result.Stdout != "PASS\nPASS\nPASS\n" || result.Stderr != "" {
		t.Error(result)
	}
	passesSilently(t, withCachesIn(t, folder))
	passesWithoutCompiling(t, folder)
}

func TestDriversLeaveTheEnvironmentAlone(t *testing.T) {
	t.Parallel()
	program := harness.Compile(t, "environment.hip")
	harness.OnEachOpenCLRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		folder := t.TempDir()
		result := harness.Command{
			Path: program, Runtimes: []harness.Runtime{runtime}, Preload: harness.ROCm5,
			Env: []string{"POCL_DEVICES=cpu cpu", "POCL_CACHE_DIR=" + folder, "POCL_PREGION_VALUE_REMAT=1"},
		}.Run(t).MustPass(t)
		if runtime.Name == "pocl" && (!strings.HasPrefix(result.Stdout, "2 devices\n") || len(filesIn(t, folder)) == 0) {
			t.Errorf("PoCL did not get the user's settings: %v", result)
		}
	})
}
