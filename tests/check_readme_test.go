package tests

import (
	"path/filepath"
	"regexp"
	"testing"

	"hipicd/tests/harness"
)

var reportInReadme = regexp.MustCompile("(?s)```console\n\\$ (hipicd cc -g examples/[^\n]*)\n\\$ (hipicd check [^\n]*)\n(.*?)```")

// TestCheckReportInTheReadmeIsReal runs the README's two commands, on each route to SPIR-V.
func TestCheckReportInTheReadmeIsReal(t *testing.T) {
	t.Parallel()
	shown := reportInReadme.FindStringSubmatch(readText(t, filepath.Join(harness.Root(), "README.md")))
	if shown == nil {
		t.Fatal("the README shows no report")
	}
	for _, route := range []string{"translator", "backend"} {
		t.Run(route, func(t *testing.T) {
			t.Parallel()
			got := harness.Command{
				Path: "sh", Args: []string{"-c", `cp -r "$0" . && PATH=$1:$PATH && ` + shown[1] + " && " + shown[2],
					filepath.Join(harness.Root(), "examples"), filepath.Dir(harness.Hipicd(t))},
				Env: []string{"HIPICD_SPIRV_ROUTE=" + route},
			}.Run(t)
			if got.Status != 1 || got.Stderr != shown[3] {
				t.Errorf("the README shows\n%sbut the run gives %v", shown[3], got)
			}
		})
	}
}
