package tests

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"hipicd/tests/harness"
)

const ranks = 8

// mpiJob is a run of the MPI example on two drivers, by Open MPI on this host alone.
func mpiJob(t *testing.T, cache string, options ...string) harness.Command {
	t.Helper()
	flags, err := exec.Command("pkg-config", "--cflags", "--libs", "ompi-c").Output()
	if err != nil {
		t.Fatalf("no Open MPI: %v: run `make test-deps`", err)
	}
	program := harness.Compile(t, filepath.Join(harness.Root(), "examples/mpi_matvec.hip"), strings.Fields(string(flags))...)
	args := strings.Fields("--allow-run-as-root --oversubscribe --bind-to none --mca plm isolated --mca pml ob1 " +
		"--mca btl self,vader --mca oob_tcp_if_include lo -n " + fmt.Sprint(ranks))
	args = append(append(args, harness.Hipicd(t), "run", "--device-per-rank"), options...)
	return harness.Command{
		Path: "mpirun.openmpi", Args: append(args, "--", program), Runtimes: harness.OpenCLRuntimes(t),
		Env: []string{"HIPICD_LOG=info", "HIPICD_CACHE_DIR=" + cache},
	}
}

// mustStoreOnce checks that each cache entry that the ranks used was made by one of them, and returns the keys.
func mustStoreOnce(t *testing.T, log string) map[string]int {
	t.Helper()
	stored, found := map[string]int{}, map[string]int{}
	for _, event := range cacheEvent.FindAllStringSubmatch(log, -1) {
		map[string]map[string]int{"stored": stored, "found": found}[event[1]][event[3]]++
	}
	if len(stored) != 4 { // a lowered program and a binary for each driver
		t.Fatalf("%d entries were stored:\n%s", len(stored), log)
	}
	for key := range stored {
		if stored[key] != 1 || found[key] != ranks/2-1 {
			t.Errorf("%s was stored %d times and found %d times", key, stored[key], found[key])
		}
	}
	return stored
}

func mustHaveATrackForEachRank(t *testing.T, events traceEvents) {
	t.Helper()
	kernels := map[int]int{}
	for _, e := range events {
		if e.Cat == "kernel" {
			kernels[e.Pid]++
		}
	}
	var tracks []string
	for _, e := range events.named("", "process_name") {
		rank, _, _ := strings.Cut(string(e.Args["name"]), ":")
		tracks = append(tracks, fmt.Sprint(rank, " has ", kernels[e.Pid]))
	}
	slices.Sort(tracks)
	for rank := range ranks {
		if len(tracks) != ranks || tracks[rank] != fmt.Sprintf(`"rank %d has 1`, rank) {
			t.Fatalf("each rank should have a track with its kernel: %q", tracks)
		}
	}
	events.mustNotOverlap(t)
}

func TestMPIRanksShareDevicesACacheAndATrace(t *testing.T) {
	t.Parallel()
	trace := filepath.Join(t.TempDir(), "trace.json")
	traced := mpiJob(t, t.TempDir(), "--layer", "trace", "--layer", "validate")
	traced.Env = append(traced.Env, traceTo(trace))
	result := traced.Run(t).MustPass(t)
	mustFind(t, result.Stderr)
	mustHaveATrackForEachRank(t, readTrace(t, trace))
	devices := regexp.MustCompile(`rank \d computed on (.+)`).FindAllStringSubmatch(result.Stdout, -1)
	if len(devices) != ranks {
		t.Fatal(result)
	}
	for rank, device := range devices {
		if (device[1] == devices[0][1]) != (rank%2 == 0) {
			t.Errorf("the ranks do not alternate between the drivers:\n%s", result.Stdout)
		}
	}
	keys := mustStoreOnce(t, result.Stderr)

	// Another process is building every entry, and is killed once all ranks wait for it.
	cache, log := t.TempDir(), filepath.Join(t.TempDir(), "log")
	var locks []string
	for key := range keys {
		locks = append(locks, filepath.Join(cache, key+".lock"))
	}
	builder := exec.CommandContext(t.Context(), harness.Compile(t, "hold_locks.c"), locks...)
	held, err := builder.StdoutPipe()
	if err != nil || builder.Start() != nil {
		t.Fatal("cannot start", builder, err)
	}
	if _, err := held.Read(make([]byte, 1)); err != nil {
		t.Fatal(err)
	}
	go func() {
		for text := []byte{}; strings.Count(string(text), "cache: waiting") < ranks && t.Context().Err() == nil; {
			time.Sleep(20 * time.Millisecond)
			text, _ = os.ReadFile(log)
		}
		_ = builder.Process.Signal(syscall.SIGKILL)
		_ = builder.Wait()
	}()
	job := mpiJob(t, cache)
	job.Path, job.Args = "sh", append([]string{"-c", `exec "$@" 2>"$0"`, log, job.Path}, job.Args...)
	job.Run(t).MustPass(t)
	text, err := os.ReadFile(log)
	if err != nil || strings.Count(string(text), "cache: waiting") < ranks || strings.Contains(string(text), "going on without") {
		t.Fatalf("the ranks should wait until the builder dies, and no longer: %v\n%s", err, text)
	}
	mustStoreOnce(t, string(text))
}

func TestDevicePerRank(t *testing.T) {
	t.Parallel()
	for env, want := range map[string]string{
		"MPI_LOCALRANKID=3": "intel",
		"SLURM_LOCALID=2":   "pocl",
		"SLURM_LOCALID=0 OMPI_COMM_WORLD_LOCAL_RANK=1": "intel",
		"SLURM_LOCALID=0 HIP_VISIBLE_DEVICES=1,0":      "intel",
		"SLURM_LOCALID=-1":                             "is not a rank",
		"":                                             "after mpirun or srun",
	} {
		command := hipicdCommand(t, "run", "--device-per-rank", "--", harness.Hipicd(t), "list")
		command.Runtimes, command.Env = harness.OpenCLRuntimes(t), strings.Fields(env)
		got := command.Run(t)
		seen := regexp.MustCompile(`(?m)^` + want + `: ok\n(  .*\n)*  device 0 (.*\n)*Programs see 1 device`).MatchString(got.Stdout)
		if !seen && (got.Status != 1 || !strings.Contains(got.Stderr, want)) {
			t.Errorf("%s: want %s, got %v", env, want, got)
		}
	}
}
