package cache

import (
	"bufio"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

const envBuilder = "CACHE_TEST_BUILDER"

// With envBuilder set, the test program obtains one entry. If it has to build it, it says so, and
// takes until its standard input ends.
func TestMain(m *testing.M) {
	folder := os.Getenv(envBuilder)
	if folder == "" {
		m.Run()
		return
	}
	d := &driver{building: func() error {
		os.Stderr.WriteString("building\n")
		_, err := io.Copy(io.Discard, os.Stdin)
		return err
	}}
	if _, err := d.build(at(folder), "code"); err != nil {
		panic(err)
	}
}

type builder struct {
	*exec.Cmd
	input io.Closer
	lines *bufio.Scanner
}

func startBuilder(t *testing.T, c *Cache) builder {
	t.Helper()
	command := exec.CommandContext(t.Context(), os.Args[0])
	command.Env = []string{envBuilder + "=" + c.folder, "HIPICD_LOG=info"}
	input, err := command.StdinPipe()
	must(t, err)
	output, err := command.StderrPipe()
	must(t, err)
	must(t, command.Start())
	t.Cleanup(func() { _ = command.Wait() })
	return builder{command, input, bufio.NewScanner(output)}
}

func (b builder) says(t *testing.T, want string) {
	t.Helper()
	if b.lines.Scan(); !strings.Contains(b.lines.Text(), want) {
		t.Fatalf("the process says %q, not %q", b.lines.Text(), want)
	}
}

func TestConcurrentProcessesBuildOnce(t *testing.T) {
	c := at(t.TempDir())
	first := startBuilder(t, c)
	first.says(t, "building")
	others := []builder{startBuilder(t, c), startBuilder(t, c), startBuilder(t, c)}
	for _, other := range others {
		other.says(t, "waiting")
	}
	new(driver).compiles(t, c, "other code does not wait")
	must(t, first.input.Close())
	for _, other := range others {
		other.says(t, "found")
	}
}

func TestAKilledBuilderKeepsNoLock(t *testing.T) {
	c := at(t.TempDir())
	first := startBuilder(t, c)
	first.says(t, "building")
	second := startBuilder(t, c)
	second.says(t, "waiting")
	must(t, first.Process.Kill())
	second.says(t, "building")
	must(t, second.input.Close())
	second.says(t, "stored")
}

func TestTheWaitIsBounded(t *testing.T) {
	c := at(t.TempDir())
	startBuilder(t, c).says(t, "building")
	c.lockWait = 30 * time.Millisecond
	if d := new(driver); !d.compiles(t, c, "code") || d.compiles(t, c, "code") {
		t.Error("the entry was not built and stored")
	}
}
