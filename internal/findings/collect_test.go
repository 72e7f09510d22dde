package findings

import (
	"encoding/binary"
	"os"
	"path/filepath"
	"testing"
)

func TestWhatIsLeftIsCollected(t *testing.T) {
	folder := t.TempDir()
	count, err := Leave(folder, &Finding{Kind: Race, Kernel: "k()"})
	if err != nil {
		t.Fatal(err)
	}
	binary.NativeEndian.PutUint64(count, 5)
	for _, kernel := range []string{"k()", "a/b", "k()"} {
		if err := NoteChecked(folder, kernel); err != nil {
			t.Fatal(err)
		}
	}
	if err := os.WriteFile(filepath.Join(folder, "unfinished"), []byte{0}, 0o600); err != nil {
		t.Fatal(err)
	}
	found, kernels, err := Collect(folder)
	if err != nil || kernels != 2 || len(found) != 1 || found[0].Kernel != "k()" || found[0].Count != 5 {
		t.Errorf("got %+v and %d kernels: %v", found, kernels, err)
	}
}

func FuzzDecode(f *testing.F) {
	f.Add([]byte("\x00\x00\x00\x00\x00\x00\x00\x00" + `{"kind":"race","other":{"block":[1,2,3]}}`))
	f.Add([]byte{1})
	f.Fuzz(func(t *testing.T, data []byte) {
		if found, err := decode(data); err == nil && found.Count == 0 {
			t.Error("a finding never happened")
		}
	})
}
