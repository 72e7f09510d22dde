package devicelib

import (
	"io/fs"
	"os"
	"os/exec"
	"path"
	"strings"
	"testing"

	"hipicd/kernel/spirv"
)

func TestCompiledFilesAreCurrent(t *testing.T) {
	if messages, err := exec.CommandContext(t.Context(), "go", "run", "./gen", "-check").CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, messages)
	}
	paths, err := fs.Glob(files, "spv/*.spv")
	if err != nil {
		t.Fatal(err)
	}
	for _, compiled := range paths {
		if _, err := os.ReadFile("src/" + strings.TrimSuffix(path.Base(compiled), ".spv") + ".cl"); err != nil {
			t.Errorf("%s has no source: %v", compiled, err)
		}
	}
}

func TestEveryFunctionCanBeRead(t *testing.T) {
	index, err := Index()
	if err != nil || index["__ockl_get_local_id"] == nil {
		t.Fatalf("the index lacks the thread's id: %v", err)
	}
	read := map[*File]bool{}
	for _, file := range index {
		if read[file] {
			continue
		}
		read[file] = true
		code, err := file.Code()
		if err != nil {
			t.Fatal(err)
		}
		object, err := spirv.NewModule().Read(code)
		if err != nil {
			t.Fatalf("%s: %v", file.Name, err)
		}
		for _, f := range object.Functions {
			if f.Unsupported != "" {
				t.Errorf("%s: %s: %s", file.Name, f.Name, f.Unsupported)
			}
		}
	}
}
