package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strconv"
	"time"
)

// patience is how long a program may take over one round before it counts as hung.
const patience = 10 * time.Minute

// pause lets the threads of one side stop spinning before the other side runs.
const pause = 2 * time.Millisecond

// worker is a running program; programs/rounds.h describes the exchange.
type worker struct {
	*exec.Cmd
	in  io.WriteCloser
	out *bufio.Scanner
}

func start(command *exec.Cmd) (*worker, error) {
	in, err := command.StdinPipe()
	if err != nil {
		return nil, err
	}
	out, err := command.StdoutPipe()
	if err != nil {
		return nil, err
	}
	return &worker{command, in, bufio.NewScanner(out)}, command.Start()
}

func (w *worker) round() (float64, error) {
	defer time.AfterFunc(patience, func() { _ = w.Process.Kill() }).Stop()
	_, _ = io.WriteString(w.in, "\n") // a program that has ended says why in its output
	if !w.out.Scan() {
		return 0, fmt.Errorf("%s ended early", w)
	}
	figure, err := strconv.ParseFloat(w.out.Text(), 64)
	if err != nil {
		return 0, fmt.Errorf("%s: %s", w, w.out.Text())
	}
	return figure, nil
}

func (w *worker) stop() error {
	defer time.AfterFunc(patience, func() { _ = w.Process.Kill() }).Stop()
	w.in.Close()
	w.out.Scan() // its last check may fail
	if err := w.Wait(); err != nil {
		return fmt.Errorf("%s: %w: %s", w, err, w.out.Text())
	}
	return nil
}

// probe runs one round of one side.
type probe func() (float64, error)

// measure returns the figures of both sides' rounds.
func (s *setup) measure(b benchmark, on place) (hip, baseline []float64, err error) {
	var figures [2][]float64
	sides := [2]side{b.hip, b.baseline}
	switch b.method {
	case perOperation:
		// A process keeps its luck, in the places of its threads and pages, so there are several.
		for i := 0; i < max(s.processes, 1) && err == nil; i++ {
			err = s.withWorkers(b, on, func(probes [2]probe) error {
				return alternate(probes, s.time/time.Duration(max(s.processes, 1)), &figures)
			})
		}
	case growth:
		err = s.withWorkers(b, on, func(probes [2]probe) error {
			for i, weigh := range probes {
				before, err := weigh()
				after := before
				for round := 0; round < growthRounds && err == nil; round++ {
					after, err = weigh()
				}
				if figures[i] = []float64{after - before}; err != nil {
					return err
				}
			}
			return nil
		})
	case toFirstResult, withEmptyCache, residentAtStart:
		var probes [2]probe
		for i := range probes {
			probes[i] = func() (float64, error) {
				if err := os.RemoveAll(s.emptyCache()); err != nil {
					return 0, err
				}
				return runOnce(s.command(b, sides[i], on), b.method)
			}
		}
		err = alternate(probes, s.time, &figures)
	}
	return figures[0], figures[1], err
}

func (s *setup) withWorkers(b benchmark, on place, use func([2]probe) error) (err error) {
	var probes [2]probe
	for i, which := range [2]side{b.hip, b.baseline} {
		w, failure := start(s.command(b, which, on))
		if failure != nil {
			return failure
		}
		defer func() { err = errors.Join(err, w.stop()) }()
		probes[i] = w.round
	}
	return use(probes)
}

func runOnce(command *exec.Cmd, how method) (float64, error) {
	began := time.Now()
	w, err := start(command)
	if err != nil {
		return 0, err
	}
	figure, err := w.round()
	if how == toFirstResult {
		figure = float64(time.Since(began))
	}
	return figure, errors.Join(err, w.stop())
}

// alternate warms both sides up, and then runs them by turns, swapping which goes first.
func alternate(probes [2]probe, span time.Duration, figures *[2][]float64) error {
	for _, warmUp := range probes {
		if _, err := warmUp(); err != nil {
			return err
		}
	}
	began := time.Now()
	for round := 0; round == 0 || time.Since(began) < span; round++ {
		for _, i := range [2]int{round % 2, 1 - round%2} {
			time.Sleep(pause)
			figure, err := probes[i]()
			if err != nil {
				return err
			}
			figures[i] = append(figures[i], figure)
		}
	}
	return nil
}
