package clang

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// compileIR uses no file, so it works with a full or read-only disk. The compiler ends at the limit, or with this process.
// Its status may be unknown, if the program reaps children, so isWhole must tell whether its output is complete.
func compileIR(clang string, flags []string, ir []byte, limit time.Duration, isWhole func(output []byte) bool) ([]byte, error) {
	// Writing to a pipe whose reader has died would raise SIGPIPE in the program.
	sockets, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, os.NewSyscallError("socketpair", err)
	}
	ours, input := sockets[0], os.NewFile(uintptr(sockets[1]), "LLVM IR")
	defer unix.Close(ours)
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	var output, printed bytes.Buffer
	command := toolUntil(ctx, clang, slices.Concat([]string{"-cc1"}, flags, []string{"-w", "-x", "ir", "-", "-o", "-"})...)
	command.Stdin, command.Stdout, command.Stderr = input, &output, &printed
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: unix.SIGKILL}
	command.Cancel = func() error { return unix.Kill(-command.Process.Pid, unix.SIGKILL) }
	command.WaitDelay = time.Second // a child that the program forks meanwhile may hold the pipes open

	runtime.LockOSThread() // Pdeathsig follows the thread
	defer runtime.UnlockOSThread()
	err = command.Start()
	if input.Close(); err != nil {
		return nil, err
	}
	_ = unix.Prlimit(command.Process.Pid, unix.RLIMIT_CORE, &unix.Rlimit{}, nil) // a crash should leave nothing in the program's folder
	sent := make(chan struct{})
	go func() {
		send(ours, ir)
		close(sent)
	}()
	err = command.Wait()
	_ = unix.Shutdown(ours, unix.SHUT_RDWR) // that ends send
	<-sent

	message, _, crashed := strings.Cut(printed.String(), crashReport)
	switch state := command.ProcessState; {
	case isWhole(output.Bytes()) && !crashed && (state == nil || state.Success()):
		return output.Bytes(), nil
	case ctx.Err() != nil:
		return nil, fmt.Errorf("%s had not finished after %v", clang, limit)
	case state == nil || state.Success():
		err = errNoOutput
	}
	return nil, fmt.Errorf("%s: %s", clang, cmp.Or(strings.TrimSpace(message), err.Error()))
}

// send stops at an error, which the compiler's own end explains.
func send(socket int, data []byte) {
	defer unix.Shutdown(socket, unix.SHUT_WR) //nolint:errcheck // as above
	for len(data) > 0 {
		n, err := unix.SendmsgN(socket, data, nil, nil, unix.MSG_NOSIGNAL)
		if err != nil && err != unix.EINTR {
			return
		}
		data = data[n:]
	}
}

var errNoOutput = errors.New("it ended without writing all its output")
