package tests

import (
	"strings"
	"testing"

	"hipicd/internal/version"
)

func TestCommandHelp(t *testing.T) {
	t.Parallel()
	for args, want := range map[string]string{
		"--version":   "hipicd " + version.Number + "\n",
		"--help":      "Commands:",
		"help run":    "--driver NAME",
		"list -h":     "--json",
		"cc --help":   "HIPICD_CLANG",
		"run echo -h": "-h\n",
	} {
		got := hipicdCommand(t, strings.Fields(args)...).Run(t)
		if got.Status != 0 || got.Stderr != "" || !strings.Contains(got.Stdout, want) {
			t.Errorf("hipicd %s: want %q, got %v", args, want, got)
		}
	}
}

func TestCommandErrors(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"", 2, "no command given"},
		{"lsit", 2, `unknown command "lsit"`},
		{"list --yaml", 2, `unknown flag: --yaml (see "hipicd list --help")`},
		{"list pocl", 2, `unexpected argument "pocl"`},
		{"list --timeout 0", 2, "--timeout must be positive"},
		{"run --", 2, "no program given"},
		{"run --driver= true", 2, "--driver needs a name"},
		{"run --driver opencl,pocl true", 1, `no driver is named "pocl"`},
		{"run ./\x1b[2Japp", 127, `cannot run ./\x1b[2Japp: no such file or directory`},
		{"run no-such-program", 127, "not found in $PATH"},
		{"run /etc/passwd", 126, "cannot run /etc/passwd: permission denied"},
		{"cc", 2, "no input files"},
		{"cc app.hip", 127, "HIPICD_CLANG=/missing: "},
	} {
		command := hipicdCommand(t, strings.Fields(c.args)...)
		command.Env = []string{"HIPICD_CLANG=/missing"}
		got := command.Run(t)
		if got.Status != c.status || got.Stdout != "" || !strings.Contains(got.Stderr, c.want) {
			t.Errorf("hipicd %q: want status %d and %q, got %v", c.args, c.status, c.want, got)
		}
	}
}
