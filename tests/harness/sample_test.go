package harness

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEachAreaOfTheSampleMeetsEachRuntime(t *testing.T) {
	for area, tests := range sample {
		met := slices.Concat(slices.Collect(maps.Values(tests))...)
		for _, runtime := range Runtimes(t) {
			if !slices.Contains(met, runtime.Name) && !inSample("TestOutsideTheSample", runtime.Name) {
				t.Errorf("no test of %s runs on %s", area, runtime.Name)
			}
		}
	}
}

// A test that was renamed would otherwise drop out of the sample unnoticed.
func TestTheSampleNamesTestsThatExist(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(Root(), "tests/*_test.go"))
	must(t, err)
	bodies := map[string]string{}
	function := regexp.MustCompile(`(?m)^func (Test\w+)\(.*(\n\t.*|\n$)*`)
	for _, file := range files {
		text, err := os.ReadFile(file)
		must(t, err)
		for _, match := range function.FindAllStringSubmatch(string(text), -1) {
			bodies[match[1]] = strings.ReplaceAll(match[0], " ", "_") // as in the names of subtests
		}
	}
	names := slices.Collect(maps.Keys(translatorSample))
	for _, tests := range sample {
		names = slices.AppendSeq(names, maps.Keys(tests))
	}
	for _, name := range names {
		parts := strings.Split(name, "/")
		body, found := bodies[parts[0]]
		if !found || slices.ContainsFunc(parts[1:], func(subtest string) bool { return !strings.Contains(body, `"`+subtest+`"`) }) {
			t.Errorf("there is no %s", name)
		}
	}
}

func TestOnlyTheSampleDropsRuntimes(t *testing.T) {
	t.Setenv(envOnly, "")
	for setting, want := range map[string]int{"": 2, "1": 1} {
		t.Setenv(envSample, setting)
		if got := chosen(t, []Runtime{{Name: pocl}, {Name: intel}}); len(got) != want || got[0].Name != pocl {
			t.Errorf("with %s=%s, a test outside the sample runs on %v", envSample, setting, got)
		}
	}
	for test, want := range map[string]bool{
		"TestCopies": true, "TestCopies/part": true, "TestCopiesOfAnotherName": false,
		"TestGraphs/captured": true, "TestGraphs/built": false,
		"TestKernelLanguage/optimised/backend": true, "TestKernelLanguage/optimised/translator": false,
	} {
		if inSample(test, levelZero) != want {
			t.Errorf("%s on %s: want %t", test, levelZero, want)
		}
	}
}
