package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"hipicd/tests/kit"
)

// testCase is one process, which runs a subtest or an extra program.
type testCase struct {
	name string
	line []string
	// passed matches the line that it must print. A test that is skipped, or not found, also ends with status 0.
	passed *regexp.Regexp

	printed string
	failure error
	took    time.Duration
}

var errNotRun = errors.New("there was no time left for it")

func (r *runner) chooseCases() ([]*testCase, error) {
	if r.cases == none {
		return nil, nil
	}
	chosen, err := regexp.Compile(r.cases)
	skipped, other := regexp.Compile(cmp.Or(r.skip, "^$"))
	if err := errors.Join(err, other); err != nil {
		return nil, err
	}
	var cases []*testCase
	for _, name := range r.Cases {
		quoted := regexp.QuoteMeta(name)
		cases = append(cases, &testCase{name: name, passed: regexp.MustCompile(`(?m)^ *--- PASS: ` + quoted + ` \(`), line: append([]string{
			r.path(kit.Tests), "-test.v", "-test.run", "^" + strings.ReplaceAll(quoted, "/", "$/^") + "$",
		}, r.TestFlags...)})
	}
	for _, name := range r.Extras {
		name = kit.Extras + "/" + name
		cases = append(cases, &testCase{name: name, passed: regexp.MustCompile(`(?m)^PASS\b`), line: []string{r.path(kit.Hipicd), "run", r.path(name)}})
	}
	cases = slices.DeleteFunc(cases, func(c *testCase) bool { return !chosen.MatchString(c.name) || skipped.MatchString(c.name) })
	if len(cases) == 0 {
		return nil, errors.New("no case is chosen; -list shows them all")
	}
	return cases, nil
}

// runCases starts none that could take the time that the benchmark needs.
func (r *runner) runCases(ctx context.Context, cases []*testCase, summary io.Writer) error {
	if len(cases) == 0 {
		return nil
	}
	began, span := time.Now(), r.total
	if r.bench != none {
		span -= r.total / 4
	}
	run := func(c *testCase) { r.runCase(ctx, c, min(r.limit, span-time.Since(began)-kit.Grace)) }
	waiting := make(chan *testCase)
	var workers sync.WaitGroup
	for range r.jobs {
		workers.Go(func() {
			for c := range waiting {
				run(c)
			}
		})
	}
	for _, c := range cases {
		if !slices.Contains(r.Sole, c.name) {
			waiting <- c
		}
	}
	close(waiting)
	workers.Wait()
	for _, c := range cases {
		if slices.Contains(r.Sole, c.name) {
			run(c)
		}
	}
	return r.report(cases, time.Since(began), summary)
}

func (r *runner) runCase(ctx context.Context, c *testCase, limit time.Duration) {
	if c.failure = errNotRun; limit < min(r.limit, time.Second) || ctx.Err() != nil {
		return
	}
	line := c.line
	if line[0] == r.path(kit.Tests) {
		limit += kit.Grace
		line = append(slices.Clone(line), "-test.timeout", limit.String())
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	began := time.Now()
	c.printed, c.failure = r.execute(ctx, line...)
	if c.took = time.Since(began); c.failure == nil && !c.passed.MatchString(c.printed) {
		c.failure = errors.New("it did not print PASS")
	}
	if c.failure != nil {
		fmt.Println("FAIL", c.name)
	}
}

// maxExplained is how many failures the summary gives a reason for.
const maxExplained = 25

func (r *runner) report(cases []*testCase, took time.Duration, summary io.Writer) error {
	var all, failures, lines strings.Builder
	failed, notRun := 0, 0
	for _, c := range cases {
		outcome := "ok"
		if c.failure != nil {
			outcome = c.failure.Error()
		}
		log := fmt.Sprintf("===== %s: %s (%.1f s)\n%s\n", c.name, outcome, c.took.Seconds(), c.printed)
		all.WriteString(log)
		switch {
		case errors.Is(c.failure, errNotRun):
			notRun++
		case c.failure != nil:
			failures.WriteString(log)
			if failed++; failed > maxExplained {
				fmt.Fprintln(&lines, "FAIL", c.name)
			} else {
				fmt.Fprintf(&lines, "FAIL %s: %s\n", c.name, c.reason())
			}
		}
	}
	slowest := slices.MaxFunc(cases, func(a, b *testCase) int { return cmp.Compare(a.took, b.took) })
	fmt.Fprintf(summary, "%s%d cases passed, %d failed and %d were not run, in %v. The slowest was %s, with %v.\n", &lines,
		len(cases)-failed-notRun, failed, notRun, took.Round(time.Second), slowest.name, slowest.took.Round(time.Second))
	err := errors.Join(r.writeLog("cases.log", all.String()), r.writeLog("failures.log", failures.String()))
	if failed+notRun > 0 {
		return errors.Join(errors.New("not every case passed"), err)
	}
	return err
}

// reasons match the lines that say most about a failure, the best first.
var reasons = []*regexp.Regexp{
	regexp.MustCompile(`still ran after .*`),
	regexp.MustCompile(`[\w.]+\.(hip|h):\d+: .*`),
	regexp.MustCompile(`hipicd: error.*`),
	regexp.MustCompile(`\w+\.go:\d+: .*`),
	regexp.MustCompile(`(?m)^FAIL\b.+`),
}

var commandLines = regexp.MustCompile(`.*\.go:\d+: running .*`)

func (c *testCase) reason() string {
	printed := commandLines.ReplaceAllString(c.printed, "")
	for _, pattern := range reasons {
		if found := pattern.FindString(printed); found != "" {
			return shorten(found)
		}
	}
	return c.failure.Error()
}

func shorten(line string) string { return fmt.Sprintf("%.160s", strings.TrimSpace(line)) }
