package tests

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"unicode/utf8"

	"hipicd/tests/harness"
)

type traceEvent struct {
	Ph, Cat, Name string
	Pid, Tid      int
	Ts, Dur       float64
	Args          map[string]json.RawMessage
}

type traceEvents []traceEvent

func traceTo(file string) string { return "HIPICD_TRACE_FILE=" + file }

// readTrace wants strictly valid JSON.
func readTrace(t *testing.T, file string) (events traceEvents) {
	t.Helper()
	text, err := os.ReadFile(file)
	if err == nil {
		err = json.Unmarshal(text, &events)
	}
	if err != nil || !utf8.Valid(text) || string(events[0].Args["version"]) != "1" {
		t.Fatalf("%v in %.4000s", err, text)
	}
	return events
}

func (events traceEvents) named(category, name string) traceEvents {
	return slices.DeleteFunc(slices.Clone(events), func(e traceEvent) bool { return e.Cat != category || e.Name != name })
}

// mustCount takes the number of slices of each category and name.
func (events traceEvents) mustCount(t *testing.T, counts map[[2]string]int) {
	t.Helper()
	for slice, want := range counts {
		if n := len(events.named(slice[0], slice[1])); n != want {
			t.Errorf("%d of %q, not %d", n, slice, want)
		}
	}
	if t.Failed() {
		t.FailNow()
	}
}

// mustNotOverlap checks what Perfetto needs in order to show every slice.
func (events traceEvents) mustNotOverlap(t *testing.T) {
	t.Helper()
	const rounding = 0.002
	ends := map[[2]int]float64{}
	for _, e := range events {
		if track := [2]int{e.Pid, e.Tid}; e.Ph == "X" {
			if e.Ts < ends[track]-rounding || e.Dur < 0 {
				t.Errorf("%v starts before the slice before it ends, at %f", e, ends[track])
			}
			ends[track] = e.Ts + e.Dur
		}
	}
}

// mustHaveCalls checks that so many processes have a name and all the calls of manyCalls. It returns the names.
func (events traceEvents) mustHaveCalls(t *testing.T, processes int) (names string) {
	t.Helper()
	calls := map[int]int{}
	for _, e := range events.named("call", "hipPeekAtLastError") {
		calls[e.Pid]++
	}
	tracks := events.named("", "process_name")
	for _, e := range tracks {
		if names += string(e.Args["name"]); calls[e.Pid] != 1000 {
			t.Errorf("%s has %d calls", e.Args["name"], calls[e.Pid])
		}
	}
	if len(calls) != processes || len(tracks) != processes {
		t.Errorf("%d processes with calls, not %d, and the names %s", len(calls), processes, names)
	}
	return names
}

func TestCorrectProgramIsTracedAndValid(t *testing.T) {
	t.Parallel()
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		file := filepath.Join(t.TempDir(), "trace.json")
		got := layered(t, runtime, "trace,validate", "correct", traceTo(file)).Run(t).MustPass(t)
		mustFind(t, got.Stderr)
		events := readTrace(t, file)
		const scale = "void scale<int>(int, int*, int)"
		nodes := 1 // of each kind in the graph
		if runtime.Name == "forwarded" {
			nodes = 0
		}
		events.mustCount(t, map[[2]string]int{
			{"kernel", scale}: 1, {"kernel", "plain"}: 2 + nodes, {"kernel", "void scale<unsigned int>(int, unsigned int*, unsigned int)"}: 1,
			{"graph", "hipGraphLaunch"}: 1, {"copy", "memcpy node"}: nodes, {"copy", "hipMemcpyAsync"}: 0,
			{"copy", "hipMemcpy"}: 1, {"copy", "hipMemcpy2DAsync"}: 1, {"copy", "hipMemcpy3DAsync"}: 1, {"copy", "hipMemcpy2DToArray"}: 1,
			{"fill", "hipMemset"}: 1, {"fill", "hipMemset2DAsync"}: 2,
			{"call", "hipLaunchKernel"}: 8, {"call", "hipFree"}: 2, {"call", "hipEventRecord"}: 0, {"call", "hipModuleLaunchKernel"}: 1,
		})
		events.mustNotOverlap(t)
		if name := events.named("call", "hipLaunchKernel")[7].Args["kernel_name"]; string(name) != `"\"\\\u000a\ufffdé()"` {
			t.Errorf("a name is written as %s", name)
		}
		launch, kernel := events.named("call", "hipLaunchKernel")[1], events.named("kernel", scale)[0]
		if kernel.Ts < launch.Ts || kernel.Dur <= 0 || kernel.Ts > events.named("copy", "hipMemcpy")[0].Ts {
			t.Errorf("%v does not lie between its launch, %v, and the copy", kernel, launch)
		}
		if launch.Tid != launch.Pid || events.named("call", "hipLaunchKernel")[4].Tid == launch.Tid {
			t.Error("launches are not on their threads' tracks")
		}
		for _, want := range [][3]string{
			{"hipLaunchKernel", "dimBlocks", `{"x":64,"y":1,"z":1}`}, {"hipMemcpy", "kind", `"hipMemcpyDeviceToHost"`},
			{"hipGraphGetNodes", "numNodes", "4"}, {"hipSetDevice", "result", `"hipErrorInvalidDevice"`},
			{"hipDeviceGetByPCIBusId", "pciBusId", `"\"\\\u000a\ufffd\ufffd\ufffd\ufffdé"`},
		} {
			if value := events.named("call", want[0])[0].Args[want[1]]; string(value) != want[2] {
				t.Errorf("%s: %s is %s, not %s", want[0], want[1], value, want[2])
			}
		}
		mustHold(t, hipicdCommand(t, "trace", "summary", file, "--top", "99").Run(t).Stdout, scale, "hipStreamBeginCapture")
	})
}

func TestLayersSeeTheProgramsLastWork(t *testing.T) {
	t.Parallel()
	harness.OnEachBuiltInRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		file := filepath.Join(t.TempDir(), "trace.json")
		mustFind(t, layered(t, runtime, "trace,validate", "endsLate", traceTo(file)).Run(t).MustPass(t).Stderr)
		readTrace(t, file).mustCount(t, map[[2]string]int{{"kernel", "plain"}: 1, {"call", "hipFree"}: 1})
	})
}

func TestTraceLeavesAnIdleStreamIdle(t *testing.T) {
	t.Parallel()
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		layered(t, runtime, "trace", "idleAfterCopies").Run(t).MustPass(t)
	})
}

func TestTraceNeitherWaitsNorGrowsBehindAHeldStream(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "trace.json")
	mustHold(t, layered(t, harness.Intel(t), "trace", "heldStream", traceTo(file)).Run(t).MustPass(t).Stderr, "some get no time on the device")
	readTrace(t, file).mustCount(t, map[[2]string]int{{"call", "hipMemsetAsync"}: 8200, {"fill", "hipMemsetAsync"}: 8192})
}

func TestTraceGivesWorkToItsDevice(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "trace.json")
	command := layered(t, harness.Intel(t), "validate,trace", "everyDevice", traceTo(file))
	command.Runtimes = append(command.Runtimes, harness.Forwarded(t))
	mustFind(t, command.Run(t).MustPass(t).Stderr)
	events := readTrace(t, file)
	for category, name := range map[string]string{"kernel": "plain", "fill": "hipMemset", "copy": "hipMemcpy"} {
		devices := ""
		for _, e := range events.named(category, name) {
			devices += string(e.Args["device"])
		}
		if devices != "01" {
			t.Errorf("%s ran on the devices %q", name, devices)
		}
	}
}

func TestTraceSurvivesAKillAndIsReplacedByARerun(t *testing.T) {
	t.Parallel()
	file := harness.WriteFile(t, filepath.Join(t.TempDir(), "trace.json"), strings.Repeat("not a trace", 1<<16))
	for range 2 {
		if got := layered(t, harness.PoCL(t), "trace", "killed", traceTo(file)).Run(t); got.Status != 128+9 {
			t.Fatal(got)
		}
		readTrace(t, file).mustHaveCalls(t, 1)
	}
}

func TestChildrenShareTheTrace(t *testing.T) {
	t.Parallel()
	file := filepath.Join(t.TempDir(), "trace.json")
	family := layered(t, harness.PoCL(t), "trace", "family", traceTo(file))
	family.Run(t).MustPass(t)
	readTrace(t, file).mustHaveCalls(t, 5)

	script := hipicdCommand(t, "run", "--layer", "trace", "--", "sh", "-c", `"$0" manyCalls && cd / && "$0" manyCalls`, family.Path)
	script.Env, script.Dir = []string{traceTo("trace.json")}, filepath.Dir(file)
	script.Run(t).MustPass(t)
	readTrace(t, file).mustHaveCalls(t, 2)
}

func TestRanksShareTheTrace(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	file := filepath.Join(folder, "trace.json")
	rank := func(variable string, n int, file string) harness.Command {
		return layered(t, harness.PoCL(t), "trace", "manyCalls", fmt.Sprint(variable, "=", n), traceTo(file))
	}
	// Each job replaces the one before. In the last two, which look alike, no two ranks are alive at once.
	for job, variable := range []string{"OMPI_COMM_WORLD_RANK", "SLURM_PROCID", "PMI_RANK", "PMI_RANK"} {
		var running sync.WaitGroup
		for n := range ranks {
			command := rank(variable, n, file)
			running.Go(func() {
				if got := command.Run(t); got.Status != 0 || got.Stderr != "" {
					t.Error(got)
				}
			})
			if job >= 2 {
				running.Wait()
			}
		}
		running.Wait()
		names := readTrace(t, file).mustHaveCalls(t, ranks)
		for n := range ranks {
			mustHold(t, names, fmt.Sprintf(`"rank %d: layers on `, n))
		}
	}

	rank("PMI_RANK", 5, filepath.Join(folder, "%h.%r.%%.%x.%p")).Run(t).MustPass(t)
	host, _ := os.Hostname()
	split, _ := filepath.Glob(filepath.Join(folder, host+".5.%.%x.*"))
	if len(split) != 1 || filepath.Ext(split[0]) != fmt.Sprint(".", readTrace(t, split[0])[0].Pid) {
		t.Errorf("the files named by host, rank and process are %q", split)
	}
}
