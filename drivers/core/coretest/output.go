package coretest

import (
	"errors"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/sys/unix"
)

// Output returns what run writes to standard output and standard error.
func Output(t *testing.T, run func() error) (string, error) {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "output"))
	must(t, err)
	defer file.Close()
	for _, fd := range []int{unix.Stdout, unix.Stderr} {
		saved, err := unix.Dup(fd)
		must(t, err)
		defer func() { must(t, errors.Join(unix.Dup3(saved, fd, 0), unix.Close(saved))) }()
		must(t, unix.Dup3(int(file.Fd()), fd, 0))
	}
	result := run()
	text, err := os.ReadFile(file.Name())
	must(t, err)
	return string(text), result
}

func must(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}
