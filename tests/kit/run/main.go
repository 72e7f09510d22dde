// Command run is the GPU kit's command. It runs the cases in parallel, then the benchmark alone, and prints a summary.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"

	"hipicd/kernel/cache"
	"hipicd/tests/kit"
)

// none is the value of -cases or -bench that leaves that part out.
const none = "none"

// runner holds the options and the kit.
type runner struct {
	kit.Contents
	root, logs        string
	cases, skip       string
	bench, benchFlags string
	jobs              int
	limit, total      time.Duration
	list              bool
	// settings are given to every program.
	settings []string
}

func main() {
	r := &runner{}
	flag.StringVar(&r.logs, "logs", "gpu-kit-logs", "the folder for the logs")
	flag.StringVar(&r.cases, "cases", "", "run the cases whose names match this regular expression, or `none`")
	flag.StringVar(&r.skip, "skip", "", "leave out the cases whose names match this regular expression")
	flag.StringVar(&r.bench, "bench", defaultRows, "names or globs of the benchmark's rows, or `none`")
	flag.StringVar(&r.benchFlags, "bench-flags", "-processes 1 -time 1s", "more flags for the benchmark")
	flag.IntVar(&r.jobs, "jobs", min(runtime.GOMAXPROCS(0), 12), "how many cases run at once")
	flag.DurationVar(&r.limit, "limit", time.Minute, "how long one case may take")
	flag.DurationVar(&r.total, "total", 7*time.Minute+45*time.Second, "how long everything may take")
	flag.BoolVar(&r.list, "list", false, "only print the names of the cases")
	flag.Func("env", "give every program this `NAME=value`; may be repeated", func(setting string) error {
		if !strings.Contains(setting, "=") {
			return errors.New("it has no =")
		}
		r.settings = append(r.settings, setting)
		return nil
	})
	flag.Parse()
	if err := r.run(); err != nil {
		fmt.Fprintln(os.Stderr, "gpu-kit:", err)
		os.Exit(1)
	}
}

func (r *runner) run() error {
	if flag.NArg() > 0 || r.jobs < 1 || r.limit <= 0 {
		return errors.New("it takes only options, of which -jobs and -limit must be positive; see -help")
	}
	if err := r.open(); err != nil {
		return err
	}
	cases, err := r.chooseCases()
	if err != nil {
		return err
	}
	if r.list {
		for _, c := range cases {
			fmt.Println(c.name)
		}
		return nil
	}
	if err := os.MkdirAll(r.logs, 0o755); err != nil {
		return err
	}
	interruptible, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	ctx, cancel := context.WithTimeout(interruptible, r.total)
	defer cancel()

	var summary strings.Builder
	failure := r.describeMachine(ctx, &summary)
	if failure == nil {
		failure = errors.Join(r.runCases(ctx, cases, &summary), r.runBenchmark(ctx, &summary))
	}
	fmt.Printf("\n%s\nThe logs are in %s.\n", &summary, r.logs)
	return errors.Join(failure, r.writeLog("summary.txt", summary.String()))
}

// inherited matches the settings that the harness would otherwise keep from programs.
var inherited = regexp.MustCompile(`^(LD_LIBRARY_PATH|CUDA_\w+|HIP_VISIBLE_DEVICES|HIPICD_LOG)=`)

func (r *runner) open() error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	r.root = filepath.Dir(self)
	settings := []string{
		kit.OnlyDriver, cache.EnvPrecompiled + "=" + r.path(kit.Precompiled),
		"CUDA_CACHE_PATH=" + r.path("build/cuda-cache"), // NVIDIA's driver then compiles a kernel once for all cases
	}
	for _, setting := range os.Environ() {
		if inherited.MatchString(setting) {
			settings = append(settings, setting)
		}
	}
	r.settings = append(settings, r.settings...)
	text, err := os.ReadFile(r.path(kit.ContentsFile))
	if err != nil {
		return err
	}
	return json.Unmarshal(text, &r.Contents)
}

func (r *runner) path(name string) string { return filepath.Join(r.root, name) }

func (r *runner) writeLog(name, text string) error {
	return os.WriteFile(filepath.Join(r.logs, name), []byte(text), 0o644)
}

// execute returns what a command prints. It ends the command and its children when the context ends.
func (r *runner) execute(ctx context.Context, line ...string) (string, error) {
	command := exec.CommandContext(ctx, line[0], line[1:]...)
	command.Dir = r.root
	command.Env = slices.Concat(os.Environ(), r.settings, kit.TestSettings, []string{
		kit.EnvSettings + "=" + strings.Join(r.settings, "\n"), cache.EnvFolder + "=" + r.path("build/kernel-cache"),
	})
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	command.WaitDelay = time.Second
	printed, err := command.CombinedOutput()
	if err != nil && ctx.Err() != nil {
		err = errors.New("it was ended at its time limit")
	}
	return string(printed), err
}

// describeMachine fails if the driver finds no GPU, since every case would then say the same.
func (r *runner) describeMachine(ctx context.Context, summary io.Writer) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	var log strings.Builder
	show := func(line ...string) (string, error) {
		printed, err := r.execute(ctx, line...)
		fmt.Fprintf(&log, "$ %s\n%s", strings.Join(line, " "), printed)
		if err != nil {
			fmt.Fprintln(&log, err)
		}
		return printed, err
	}
	_, _ = show("nvidia-smi") // the log says so if these are missing
	_, _ = show("nvcc", "--version")
	drivers, _ := show(r.path(kit.Hipicd), "list")
	names, err := show(r.path(kit.Hipicd), "list", "--json")
	if err != nil || !hasDevice.MatchString(names) {
		fmt.Fprint(summary, drivers)
		return errors.Join(errors.New("the driver has no device"), r.writeLog("machine.log", log.String()))
	}
	findings, _ := show(r.path(kit.Hipicd), "doctor")
	for line := range strings.Lines(findings) {
		if strings.Contains(line, " device ") {
			fmt.Fprint(summary, line)
		}
	}
	return r.writeLog("machine.log", log.String())
}

var hasDevice = regexp.MustCompile(`"ordinal": *0\b`)

// defaultRows are the kernels and their launch.
const defaultRows = "enqueue,burst,launch,saxpy,product,reduction,nbody,shuffle-sum,mandelbrot,stencil,transpose,histogram,sparse,scan,waves"

func (r *runner) runBenchmark(ctx context.Context, summary io.Writer) error {
	if r.bench == none {
		return nil
	}
	began := time.Now()
	printed, err := r.execute(ctx, append([]string{r.path(kit.Bench), "-runtimes", kit.Driver, "-prebuilt", "-cases", r.bench}, strings.Fields(r.benchFlags)...)...)
	fmt.Fprintf(summary, "\nThe benchmark took %v. Its baseline is the same source, built with nvcc.\n\n", time.Since(began).Round(time.Second))
	others := 0
	for line := range strings.Lines(printed) {
		if isRow := strings.HasPrefix(line, "|"); isRow {
			fmt.Fprint(summary, line)
		} else if others++; err != nil && others <= 5 {
			fmt.Fprintln(summary, shorten(line))
		}
	}
	if err != nil {
		err = fmt.Errorf("the benchmark failed: %w", err)
	}
	return errors.Join(err, r.writeLog("bench.log", printed))
}
