package sdk

import "testing"

func TestSuits(t *testing.T) {
	for _, c := range []struct {
		version string
		major   uint32
		want    bool
	}{
		{"6.4.3-4", 0, true}, {"6.10.0-1", 6, true}, {"1:7.2.4-1~exp1", 7, true},
		{"6.4.3-4", 7, false}, {"6.1.2-1", 0, false}, {"5.7.1-6", 0, false}, {"8.0.0-1", 0, false}, {"", 0, false},
	} {
		if got := suits(c.version, c.major); got != c.want {
			t.Errorf("%q for ROCm %d: got %v", c.version, c.major, got)
		}
	}
}

func TestLibraryVersion(t *testing.T) {
	for header, want := range map[string]string{
		"#define ROCPRIM_VERSION 400200\n": "4.2.0",
		"#define ROCPRIM_VERSION 3 * 100000 + 4 * 100 + 1\n#define ROCPRIM_VERSION_MAJOR 3\n" +
			"#define ROCPRIM_VERSION_MINOR 4\n#define ROCPRIM_VERSION_PATCH 1\n": "3.4.1",
	} {
		if got := (headerLibrary{Package: "rocprim"}).version(header); got != want {
			t.Errorf("%q gave %s, want %s", header, got, want)
		}
	}
}
