package clang

import (
	"bytes"
	"cmp"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// Effort says how hard clang optimises.
type Effort int

// The efforts.
const (
	FullEffort Effort = iota
	// LowEffort takes about a third as long. Most of what it saves is the allocation of registers across blocks.
	LowEffort
	NoEffort
)

var effortFlags = [...][]string{
	FullEffort: {"-O2"},
	LowEffort:  {"-O1", "-mllvm", "-optimize-regalloc=0", "-mllvm", "-enable-misched=0"},
	NoEffort:   {"-O0"},
}

// ObjectJob is LLVM IR, which is vectorised already, to be compiled for x86-64.
type ObjectJob struct {
	IR     []byte
	Arch   string // a level, such as x86-64-v3
	Effort Effort
	Limit  time.Duration
}

// Object returns an object that is independent of its position, and lists its functions' stack frames. It uses no file,
// so it works with a full or read-only disk. The compiler ends at the job's limit, or with this process.
func Object(clang string, job ObjectJob) ([]byte, error) {
	// Writing to a pipe whose reader has died would raise SIGPIPE in the program.
	sockets, err := unix.Socketpair(unix.AF_UNIX, unix.SOCK_STREAM|unix.SOCK_CLOEXEC, 0)
	if err != nil {
		return nil, os.NewSyscallError("socketpair", err)
	}
	ours, input := sockets[0], os.NewFile(uintptr(sockets[1]), "LLVM IR")
	defer unix.Close(ours)
	ctx, cancel := context.WithTimeout(context.Background(), job.Limit)
	defer cancel()
	var object, printed bytes.Buffer
	command := toolUntil(ctx, clang, append([]string{
		"-cc1", "-triple", "x86_64-unknown-linux-gnu", "-target-cpu", job.Arch, "-tune-cpu", "generic",
		"-emit-obj", "-mrelocation-model", "pic", "-pic-level", "2", "-fstack-size-section", "-w", "-x", "ir", "-", "-o", "-",
	}, effortFlags[job.Effort]...)...)
	command.Stdin, command.Stdout, command.Stderr = input, &object, &printed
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
		send(ours, job.IR)
		close(sent)
	}()
	err = command.Wait()
	_ = unix.Shutdown(ours, unix.SHUT_RDWR) // that ends send
	<-sent

	// The headers of the sections come last, so an object that has them is whole. The status may be unknown.
	_, damage := elf.NewFile(bytes.NewReader(object.Bytes()))
	message, _, crashed := strings.Cut(printed.String(), crashReport)
	switch state := command.ProcessState; {
	case damage == nil && !crashed && (state == nil || state.Success()):
		return object.Bytes(), nil
	case ctx.Err() != nil:
		return nil, fmt.Errorf("%s had not finished after %v", clang, job.Limit)
	case state == nil || state.Success():
		err = errNoObject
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

var errNoObject = errors.New("it ended without writing an object")
