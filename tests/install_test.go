package tests

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"hipicd/internal/version"
	"hipicd/tests/harness"
)

// inShell runs a script on PoCL in an empty folder, with an installed tree as $1 and its command on PATH.
func inShell(t *testing.T, prefix, script string) harness.Result {
	t.Helper()
	return harness.Command{
		Path: "bash", Args: []string{"-ec", script, "bash", prefix}, Runtimes: []harness.Runtime{harness.PoCL(t)},
		Env: []string{"PATH=" + prefix + "/bin:" + os.Getenv("PATH")},
	}.Run(t)
}

func filesUnder(t *testing.T, root string) (files []string) {
	t.Helper()
	if err := fs.WalkDir(os.DirFS(root), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, path)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return files
}

func TestInstallAndPackage(t *testing.T) {
	t.Parallel()
	stage, prefix := filepath.Join(t.TempDir(), "a stage"), filepath.Join(t.TempDir(), "moved")
	mustRun(t, "make", "-C", harness.Root(), "--assume-old=all", "install", "package", "DESTDIR="+stage, "PREFIX=/opt/x")
	if err := os.Rename(stage+"/opt/x", prefix); err != nil {
		t.Fatal(err)
	}
	installed := strings.Join(filesUnder(t, prefix), "\n")

	t.Run("nothing is where ROCm's files are", func(t *testing.T) {
		for path := range strings.Lines(installed) {
			if !strings.Contains(path, "hipicd") {
				t.Errorf("%s is not named for hipicd", path)
			}
		}
		mustHold(t, installed, "lib/hipicd/libamdhip64.so.7", "lib/hipicd/libhiprtc.so.6", "include/hipicd/driver.h", "include/hipicd/layer.h")
	})
	t.Run("the packages hold the same files but for the translator, and work", func(t *testing.T) {
		dist, fromDeb, fromTar := filepath.Join(harness.Root(), "build/dist"), t.TempDir(), t.TempDir()
		mustRun(t, "dpkg-deb", "--extract", dist+"/hipicd_"+version.Number+"_amd64.deb", fromDeb)
		mustRun(t, "tar", "-xf", dist+"/hipicd-"+version.Number+"-linux-x86_64.tar.gz", "-C", fromTar, "--strip-components=1")
		mustRun(t, "diff", "-r", "--no-dereference", "--exclude=vendor-completions", "--exclude=translator", prefix, fromDeb+"/usr")
		mustRun(t, "cmp", prefix+"/share/zsh/site-functions/_hipicd", fromDeb+"/usr/share/zsh/vendor-completions/_hipicd")
		mustRun(t, "diff", "-r", "--no-dereference", "--exclude=translator", prefix, fromTar)
		mustRun(t, "test", "!", "-e", fromTar+"/lib/hipicd/translator")
		got := inShell(t, fromDeb+"/usr", `hipicd cc "$1/share/doc/hipicd/examples/saxpy.hip" -o app
			hipicd doctor; LD_DEBUG=files hipicd run -- ./app`).MustPass(t)
		if strings.Contains(got.Stderr, harness.Root()+"/build/lib") || !strings.Contains(got.Stderr, fromDeb+"/usr/lib/hipicd/") {
			t.Errorf("the program should load the package's files, and none of the build's:\n%v", got)
		}
	})
	t.Run("the layers are found, and one builds against the headers", func(t *testing.T) {
		got := inShell(t, prefix, `examples=$1/share/doc/hipicd/examples; hipicd cc "$examples/saxpy.hip" -o app
			cc -shared -fPIC $(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags hipicd) "$examples/layer/budget_layer.c" -o libbudget_layer.so
			cp "$examples/layer/budget_layer.yaml" .; export HIPICD_ADD_LAYER_FILES=$PWD BUDGET_BYTES=0x10000000
			hipicd list; hipicd run --layer trace --layer validate --layer budget -- ./app; hipicd trace summary hipicd-trace.json`).MustPass(t)
		mustHold(t, got.Stdout, prefix+"/lib/hipicd/layer.d/trace.yaml", "Kernels, on the device")
		mustFind(t, got.Stderr)
	})
	t.Run("the translator is installed too", func(t *testing.T) {
		want := strings.Replace(harness.TranslatorPath(t), harness.Root()+"/.deps", prefix+"/lib/hipicd", 1)
		mustHold(t, inShell(t, prefix, "hipicd doctor").Stdout, "with the translator "+want)
	})
	t.Run("CMake", func(t *testing.T) {
		inShell(t, prefix, `cmake -S "$1/share/doc/hipicd/examples/cmake" -B b -DCMAKE_PREFIX_PATH="$1"
			cmake --build b; hipicd run -- b/squares`).MustPass(t)
	})
	t.Run("pkg-config", func(t *testing.T) {
		inShell(t, prefix, `cat >count.c <<<'#include <hipicd/driver.h>
			int hipGetDeviceCount(int*); int main(void) { int n; return hipGetDeviceCount(&n) || n != 1; }'
			cc count.c $(PKG_CONFIG_PATH=$1/lib/pkgconfig pkg-config --cflags --libs hipicd); ./a.out; echo PASS`).MustPass(t)
	})
	t.Run("the man page and completion know every command and option", func(t *testing.T) {
		complete := func(words string) string {
			return inShell(t, prefix, `source "$1/share/bash-completion/completions/hipicd"; COMP_WORDS=(hipicd `+words+`)
				COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _hipicd hipicd "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}"`).Stdout
		}
		page := strings.ReplaceAll(mustRun(t, "cat", prefix+"/share/man/man1/hipicd.1"), `\-`, "-")
		commands := complete(`""`)
		mustHold(t, commands, "list", "doctor")
		for command := range strings.FieldsSeq(commands) {
			options := regexp.MustCompile(`(?m)^      (--[a-z-]+)`).FindAllStringSubmatch(mustRun(t, prefix+"/bin/hipicd", command, "--help"), -1)
			mustHold(t, page, command)
			for _, option := range options {
				mustHold(t, page, option[1])
				mustHold(t, complete(command+" --"), option[1])
			}
		}
		mustHold(t, complete("run --driver p"), "pocl")
		mustHold(t, complete("run --layer v"), "validate")
		mustHold(t, complete("run --layer = v"), "validate") // bash splits --layer=v so
	})

	mustRun(t, "make", "-C", harness.Root(), "uninstall", "PREFIX="+prefix)
	if left := filesUnder(t, prefix); left != nil {
		t.Errorf("make uninstall left %q", left)
	}
}
