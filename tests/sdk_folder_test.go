package tests

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

func TestSDKReplacesOnlyItsOwnFiles(t *testing.T) {
	t.Parallel()
	root := newSDK(t, "6")
	first := filesUnder(t, root)
	remake := func(args ...string) harness.Result {
		return hipicdCommand(t, append([]string{"sdk", root}, args...)...).Run(t)
	}
	unchanged := func(why string, want []string) {
		t.Helper()
		if !slices.Equal(filesUnder(t, root), want) {
			t.Fatalf("%s changed the SDK's files", why)
		}
	}

	mustHold(t, remake("--headers", t.TempDir()).Stderr, "is no ROCm installation")
	unchanged("a failure", first)
	mustHold(t, remake("--headers", root, "--rocm", "7").Stderr, "--rocm asks for 7")

	harness.WriteFile(t, root+"/.hipicd-work/sdk/left by a killed run", "")
	mustSucceed(t, remake("--headers", root))
	unchanged("making it from its own headers", first)
	mustRun(t, "test", "!", root+"/include/hip/hip_runtime.h", "-nt", harness.UnpackedROCm(t, "6")+"/include/hip/hip_runtime.h")

	mine := harness.WriteFile(t, root+"/include/hip/mine.h", "")
	withMine := filesUnder(t, root)
	mustHold(t, remake("--headers", "/usr").Stderr, "holds include/hip/mine.h, which is no part of an SDK")
	unchanged("a refusal", withMine)
	if err := os.Remove(mine); err != nil {
		t.Fatal(err)
	}

	mustHold(t, mustSucceed(t, remake("--headers", "/usr")).Stdout, "HIP 5.", "export PATH='"+root+"/bin'")
	if files := strings.Join(filesUnder(t, root), "\n"); strings.Contains(files, ".so.6") || strings.Contains(files, "stdio.h") {
		t.Errorf("the SDK holds the old one's files, or headers that are not ROCm's:\n%s", files)
	}
	withSDK(t, root, "", `hipcc "$1/../../../examples/saxpy.hip" -o app && ./app`).MustPass(t)
}

func TestSDKSaysWhyItCannotBeMade(t *testing.T) {
	t.Parallel()
	occupied, unsigned, onlyClang := t.TempDir(), t.TempDir(), t.TempDir()
	harness.WriteFile(t, occupied+"/notes", "")
	harness.WriteFile(t, unsigned+"/dists/sid/Release", "Suite: sid\nComponents: main\nArchitectures: amd64\n")
	harness.WriteFile(t, unsigned+"/dists/sid/main/binary-amd64/Packages", "Package: libamdhip64-dev\nVersion: 6.4.0\nArchitecture: amd64\n")
	mustRun(t, "sh", "-c", `ln -s "$(command -v clang++-22)" "$0"`, onlyClang)
	noSources := harness.WriteFile(t, filepath.Join(t.TempDir(), "apt.conf"), `Dir::Etc::SourceList "/dev/null"; Dir::Etc::SourceParts "`+onlyClang+`";`)
	for _, c := range []struct {
		args      []string
		env, want string
	}{
		{nil, "", "name one folder"},
		{[]string{"--rocm=5", "new"}, "", "--rocm takes 6 or 7"},
		{[]string{occupied}, "", "holds notes, which is no part of an SDK"},
		{[]string{occupied + "/notes"}, "", "not a directory"},
		{[]string{"a:b"}, "", "cannot use a path that holds ':'"},
		{[]string{"new"}, "PATH=" + onlyClang, "no apt-get; if that cannot be mended, take the headers of a ROCm installation with --headers"},
		{[]string{"new"}, "APT_CONFIG=" + noSources, "no mirror of Debian; name one with --mirror"},
		{[]string{"new", "--mirror", "file:" + unsigned}, "LC_ALL=C", "is not signed"},
	} {
		command := hipicdCommand(t, append([]string{"sdk"}, c.args...)...)
		command.Dir, command.Env = t.TempDir(), strings.Fields(c.env)
		if got := command.Run(t); got.Status == 0 || !strings.Contains(got.Stderr, c.want) {
			t.Errorf("%q: want %q, got %v", c.args, c.want, got)
		}
		if left, _ := os.ReadDir(command.Dir); len(left) > 0 {
			t.Errorf("%q left %v", c.args, left)
		}
	}
}

// The signal comes from the script that stands for clang, which the command runs while it fills the folder.
func TestSDKHeedsAHangUpExceptUnderNohup(t *testing.T) {
	t.Parallel()
	compiler := filepath.Join(t.TempDir(), "clang++")
	if err := os.WriteFile(compiler, []byte("#!/bin/sh\nkill -HUP $PPID\nexec clang++-22 \"$@\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	for starter, wantMade := range map[string]bool{"env --default-signal": false, "nohup": true} {
		root := filepath.Join(t.TempDir(), "sdk")
		got := harness.Command{
			Path: "sh", Args: []string{"-c", "exec " + starter + ` "$0" sdk --headers /usr "$1"`, harness.Hipicd(t), root},
			Env: []string{"HIPICD_CLANG=" + compiler},
		}.Run(t)
		if _, err := os.Stat(root); (err == nil) != wantMade || strings.Contains(got.Stderr, "interrupted") == wantMade {
			t.Errorf("under %s: %v, and for the folder %v", starter, got, err)
		}
	}
}
