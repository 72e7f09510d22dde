package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"hipicd/icd/backends"
	"hipicd/manifests"
)

// probeCommand is the hidden command that loads one driver. It reads a manifest from standard
// input and writes a probeReply to replyDescriptor, where a driver's printing cannot spoil it.
const (
	probeCommand    = "internal-probe"
	replyDescriptor = 3
)

type probeReply struct {
	Driver backends.Description
	Error  string
}

func probeChild() error {
	var manifest manifests.Manifest
	if err := json.NewDecoder(os.Stdin).Decode(&manifest); err != nil {
		return fmt.Errorf("%s is for \"hipicd list\" to call: %w", probeCommand, err)
	}
	driver, err := backends.Probe(manifest)
	reply := probeReply{Driver: driver}
	if err != nil {
		reply = probeReply{Error: err.Error()}
	}
	return json.NewEncoder(os.NewFile(replyDescriptor, "reply")).Encode(reply)
}

// probe loads a driver in a child process, which is free to crash or hang.
func probe(manifest manifests.Manifest, limit time.Duration) (backends.Description, error) {
	request, err := json.Marshal(manifest)
	if err != nil {
		return backends.Description{}, err
	}
	// A file, unlike a pipe, has an end even while a process that the driver started holds it open.
	fd, err := unix.MemfdCreate("reply", unix.MFD_CLOEXEC)
	if err != nil {
		return backends.Description{}, fmt.Errorf("cannot start the probe: %w", err)
	}
	replies := os.NewFile(uintptr(fd), "reply")
	defer replies.Close()

	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	child, output := guardedChild(ctx, "/proc/self/exe", probeCommand)
	child.Args[0], child.Stdin, child.ExtraFiles = os.Args[0], bytes.NewReader(request), []*os.File{replies}
	if err := child.Run(); child.ProcessState == nil && ctx.Err() == nil {
		return backends.Description{}, fmt.Errorf("cannot start the probe: %w", err)
	}

	var reply probeReply
	const maxReply = 16 << 20
	switch err := json.NewDecoder(io.NewSectionReader(replies, 0, maxReply)).Decode(&reply); {
	case err != nil && ctx.Err() != nil:
		return backends.Description{}, fmt.Errorf("the driver hung: no answer in %v", limit)
	case err != nil:
		return backends.Description{}, explainDeath(child.ProcessState, string(*output))
	case reply.Error != "":
		return backends.Description{}, errors.New(reply.Error)
	}
	reply.Driver.Priority = manifest.Priority
	return reply.Driver, nil
}

// guardedChild prepares a process that ends, with all that it starts, when ctx does.
func guardedChild(ctx context.Context, program string, args ...string) (*exec.Cmd, *tail) {
	child, output := exec.CommandContext(ctx, program, args...), new(tail)
	child.Stdout, child.Stderr = output, output
	child.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pdeathsig: syscall.SIGKILL}
	child.Cancel = func() error { return syscall.Kill(-child.Process.Pid, syscall.SIGKILL) }
	child.WaitDelay = time.Second
	return child, output
}

// Go's runtime catches a fatal signal, prints this line and exits with a status.
var caughtSignal = regexp.MustCompile(`(SIG[A-Z]+): [a-z /-]+\nPC=`)

// explainDeath says how a probe ended without a reply, with the driver's last words.
func explainDeath(state *os.ProcessState, output string) error {
	cause := fmt.Sprintf("the driver ended the process with status %d", state.ExitCode())
	if status := state.Sys().(syscall.WaitStatus); status.Signaled() {
		cause = "the driver crashed with " + unix.SignalName(status.Signal())
	} else if at := caughtSignal.FindStringSubmatchIndex(output); at != nil {
		cause, output = "the driver crashed with "+output[at[2]:at[3]], output[:at[0]]
	}
	if output = strings.TrimSpace(output); output != "" {
		cause += fmt.Sprintf("; it last printed: %.300s", output[strings.LastIndexByte(output, '\n')+1:])
	}
	return errors.New(cause)
}

// tail keeps the end of what is written to it: enough for Go's traceback and what came before.
type tail []byte

func (t *tail) Write(data []byte) (int, error) {
	const size = 256 << 10
	*t = append(*t, data...)
	*t = (*t)[max(0, len(*t)-size):]
	return len(data), nil
}
