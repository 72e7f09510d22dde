package harness

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"hipicd/manifests"
)

const defaultTimeout = 2 * time.Minute

// Command describes one run of a program. The program gets a home folder and a kernel cache of
// its own, and of the test's environment only PATH.
type Command struct {
	Path string
	Args []string
	// Runtimes become HIPICD_DRIVER_FILES, in this order. With none, hipicd searches as usual,
	// and libOpenCL.so.1 finds no vendor unless Env holds OpenCLVendors.
	Runtimes []Runtime
	// Preload is the one of hipicd's libraries to put in LD_PRELOAD, if any.
	Preload Soname
	// AlsoPreload holds the paths of libraries to preload before it.
	AlsoPreload []string
	// Env holds NAME=value settings, which override the harness's own.
	Env []string
	// Dir is the working directory. The default is the program's home folder.
	Dir string
	// Timeout is how long the program may run before the test fails. The default is two minutes.
	Timeout time.Duration
}

// Result is how a program ended and what it wrote.
type Result struct {
	// Status is the exit status or, as in a shell, 128 plus the signal that killed the program.
	Status         int
	Stdout, Stderr string
}

// Run runs the program to its end.
func (c Command) Run(t testing.TB) Result {
	t.Helper()
	if ForKit {
		return c.runForKit(t)
	}
	return c.run(t)
}

func (c Command) run(t testing.TB) Result {
	t.Helper()
	limit := cmp.Or(c.Timeout, defaultTimeout)
	ctx, cancel := context.WithTimeout(t.Context(), limit)
	defer cancel()

	home := t.TempDir()
	var stdout, stderr strings.Builder
	line := append([]string{c.Path}, c.Args...)
	if i := slices.IndexFunc(c.Runtimes, func(r Runtime) bool { return r.Launcher != nil }); i >= 0 {
		line = slices.Concat(c.Runtimes[i].Launcher, line)
	}
	command := exec.CommandContext(ctx, line[0], line[1:]...)
	command.Env, command.Dir = c.environment(t, home), cmp.Or(c.Dir, home)
	command.Stdout, command.Stderr = &stdout, &stderr
	// The time limit ends the program's children too.
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	command.WaitDelay = 5 * time.Second
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}

	result := Result{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
	if status := command.ProcessState.Sys().(syscall.WaitStatus); status.Signaled() {
		result.Status = 128 + int(status.Signal())
	}
	if ctx.Err() != nil {
		t.Fatalf("%s still ran after %v\n%v", command, limit, result)
	}
	for _, runtime := range c.Runtimes {
		if runtime.Review != nil {
			result.Stderr = runtime.Review(t, result.Stderr)
		}
	}
	return result
}

func (c Command) environment(t testing.TB, home string) []string {
	t.Helper()
	env := []string{
		"PATH=" + os.Getenv("PATH"),
		"HOME=" + home,
		"XDG_CONFIG_HOME=" + filepath.Join(home, ".config"),
		"XDG_CONFIG_DIRS=" + filepath.Join(home, "xdg"),
		"XDG_DATA_HOME=" + filepath.Join(home, ".local/share"),
		"XDG_DATA_DIRS=" + filepath.Join(home, "share"),
		"XDG_CACHE_HOME=" + filepath.Join(home, ".cache"),
		"HIPICD_CACHE_DIR=" + filepath.Join(home, "kernels"),
		"POCL_CACHE_DIR=" + cacheFolder(t, "pocl"),
		OpenCLVendors(t),
	}
	var files []string
	preload := slices.Clone(c.AlsoPreload)
	for _, runtime := range c.Runtimes {
		files = append(files, runtime.Manifest)
		env = append(env, runtime.Env...)
		for _, library := range runtime.Preload {
			// Two runtimes may each bring a libstdc++.
			if !slices.ContainsFunc(preload, func(other string) bool { return filepath.Base(other) == filepath.Base(library) }) {
				preload = append(preload, library)
			}
		}
	}
	if c.Preload != "" {
		preload = append(preload, Library(t, c.Preload))
	}
	if len(files) > 0 {
		env = append(env, manifests.EnvFiles+"="+strings.Join(files, ":"))
	}
	if len(preload) > 0 {
		env = append(env, "LD_PRELOAD="+strings.Join(preload, ":"))
	}
	return append(env, c.Env...)
}

// String shows the result in a test's failure.
func (r Result) String() string {
	return fmt.Sprintf("exit status %d\n--- stdout\n%s--- stderr\n%s", r.Status, r.Stdout, r.Stderr)
}

// MustPass stops the test unless the program printed a line PASS and exited with 0.
func (r Result) MustPass(t testing.TB) Result {
	t.Helper()
	if r.Status != 0 || !slices.Contains(strings.Split(r.Stdout, "\n"), "PASS") {
		t.Fatalf("the program did not pass: %v", r)
	}
	return r
}

// Passes compiles a HIP program, and checks that with these arguments it prints PASS on every runtime.
func Passes(t *testing.T, source string, args ...string) {
	t.Helper()
	program := Compile(t, source)
	OnEachRuntime(t, func(t *testing.T, runtime Runtime) {
		Command{Path: program, Args: args, Runtimes: []Runtime{runtime}, Preload: ROCm5}.Run(t).MustPass(t)
	})
}
