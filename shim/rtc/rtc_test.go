package rtc

import (
	"math/rand"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func TestTranslate(t *testing.T) {
	for options, want := range map[string]string{
		"--gpu-architecture=gfx90a:xnack+ -O1 --offload-arch=gfx1100 -hip-pch": "-O1",
		"-arch sm_80 -D X=$(id) -DY=; -I dir":                                  "-D X=$(id) -DY=; -I dir",
		"-D -arch=1":                                                           "-D -arch=1",
		"-O1 -I":                                                               "needs a value",
		"other.hip":                                                            "another input",
		"@options":                                                             "another input",
		"-- -O1":                                                               "another input",
		"-I @options":                                                          "file of options",
		"-mwavefrontsize64":                                                    "32 threads",
	} {
		args, err := translate(strings.Fields(options))
		if err == nil && strings.Join(args, " ") != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %q, %v; want %s", options, args, err, want)
		}
	}
}

// Go reads octal escapes as C does.
func TestQuoteKeepsAnyName(t *testing.T) {
	random := rand.New(rand.NewSource(1))
	for range 200 {
		name := make([]byte, random.Intn(40))
		random.Read(name)
		if got, err := strconv.Unquote(quote(string(name))); err != nil || got != string(name) {
			t.Fatalf("%q became %s", name, quote(string(name)))
		}
	}
}

const markedIR = `@__hiprtc_name_0 = addrspace(1) externally_initialized global ptr addrspace(4) @_Z1kv, align 8, !dbg !1
@__hiprtc_name_1 = addrspace(1) global ptr addrspace(4) addrspacecast (ptr addrspace(1) @"\C3\A9" to ptr addrspace(4)), align 8
@__hiprtc_name_2 = addrspace(1) global ptr addrspace(4) getelementptr (i8, ptr addrspace(4) @array, i64 4), align 8
@__hiprtc_name_9 = addrspace(1) global ptr addrspace(4) @other, align 8
`

func TestTakeNames(t *testing.T) {
	names, rest := takeNames([]byte(markedIR), 3)
	if !slices.EqualFunc(names, []string{"_Z1kv\x00", "é\x00", ""}, func(a []byte, b string) bool { return string(a) == b }) {
		t.Errorf("the names are %q", names)
	}
	if strings.Count(string(rest), "ptr addrspace(4) null, align 8") != 4 {
		t.Errorf("the rest is %s", rest)
	}
}

func FuzzTakeNames(f *testing.F) {
	f.Add([]byte(markedIR))
	f.Fuzz(func(t *testing.T, ir []byte) {
		names, _ := takeNames(ir, 3)
		for _, name := range names {
			if name != nil && name[len(name)-1] != 0 {
				t.Errorf("%q is no C string", name)
			}
		}
	})
}
