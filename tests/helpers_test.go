package tests

import (
	"os/exec"
	"strings"
	"testing"

	"hipicd/tests/harness"
)

// onHipicd is a run of a program with libamdhip64.so.5 preloaded.
func onHipicd(program string, runtime harness.Runtime, args ...string) harness.Command {
	return harness.Command{Path: program, Args: args, Runtimes: []harness.Runtime{runtime}, Preload: harness.ROCm5}
}

// casesPass runs each named case of a program on every runtime.
func casesPass(t *testing.T, source string, cases ...string) {
	t.Helper()
	for _, name := range cases {
		t.Run(name, func(t *testing.T) { harness.Passes(t, source, name) })
	}
}

func mustHold(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func passesOnEachRuntime(t *testing.T, path string, env ...string) {
	t.Helper()
	harness.OnEachRuntime(t, func(t *testing.T, runtime harness.Runtime) {
		harness.Command{Path: path, Runtimes: []harness.Runtime{runtime}, Preload: harness.ROCm5, Env: env}.Run(t).MustPass(t)
	})
}

// passesByEachProducer is passesOnEachRuntime for a source. The translator compiles it with -g.
func passesByEachProducer(t *testing.T, source string, flags []string, env ...string) {
	t.Helper()
	harness.BySampledProducers(t, func(t *testing.T, producer harness.Producer) {
		own := flags
		if producer != harness.BackEnd {
			own = append([]string{"-g"}, flags...)
		}
		passesOnEachRuntime(t, producer.Compile(t, source, own...), env...)
	})
}

// hipicdCommand is a run of the built command.
func hipicdCommand(t *testing.T, args ...string) harness.Command {
	t.Helper()
	return harness.Command{Path: harness.Hipicd(t), Args: args}
}

func mustRun(t *testing.T, program string, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), program, args...).CombinedOutput()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s", program, args, err, output)
	}
	return string(output)
}

func driverFilesSetting(manifests ...string) string {
	return "HIPICD_DRIVER_FILES=" + strings.Join(manifests, ":")
}

func faultyDriverManifest(t *testing.T, fault string) string {
	t.Helper()
	return harness.WriteManifest(t, fault, harness.CompileStandIn(t, "faulty_driver.c", "-DFAULT="+fault), 0)
}
