package main

import (
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"slices"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// endingSignals are those by which a user or a build system ends a command.
var endingSignals = []os.Signal{syscall.SIGHUP, syscall.SIGINT, syscall.SIGTERM}

// heededSignals leaves out those that this process was started to ignore, as by nohup.
func heededSignals() []os.Signal {
	return slices.DeleteFunc(slices.Clone(endingSignals), signal.Ignored)
}

// runToEnd runs a child that stands for this process: it has the same files, gets the same signals, and dies with it.
// Those signals are the ending ones, and any others that are given.
func runToEnd(child *exec.Cmd, others ...os.Signal) (*os.ProcessState, error) {
	passed := append(heededSignals(), others...)
	signals := make(chan os.Signal, len(passed))
	signal.Notify(signals, passed...)
	defer signal.Stop(signals)
	runtime.LockOSThread() // the signal at a parent's death follows the thread
	child.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	child.Stdin, child.Stdout, child.Stderr = os.Stdin, os.Stdout, os.Stderr
	if err := child.Start(); err != nil {
		return nil, err
	}
	go func() {
		for s := range signals {
			if !isFromTerminal(s) {
				_ = child.Process.Signal(s) // it may have ended
			}
		}
	}()
	if err := child.Wait(); child.ProcessState == nil {
		return nil, err
	}
	return child.ProcessState, nil
}

// isFromTerminal reports whether a signal is taken to come from a key, which sends it to the child as well.
func isFromTerminal(s os.Signal) bool {
	if s != syscall.SIGINT && s != syscall.SIGQUIT {
		return false
	}
	terminal, err := os.Open("/dev/tty")
	if err != nil {
		return false
	}
	defer terminal.Close()
	foreground, err := unix.IoctlGetUint32(int(terminal.Fd()), unix.TIOCGPGRP)
	return err == nil && int(foreground) == unix.Getpgrp()
}

// endAs ends this process as a child has ended. A crash becomes the status that a shell would give it.
func endAs(child *os.ProcessState) {
	status := child.Sys().(syscall.WaitStatus)
	if !status.Signaled() {
		os.Exit(status.ExitStatus())
	}
	if slices.Contains(endingSignals, os.Signal(status.Signal())) && syscall.Kill(os.Getpid(), status.Signal()) == nil {
		time.Sleep(time.Second) // another thread may be the one that gets it
	}
	os.Exit(128 + int(status.Signal()))
}
