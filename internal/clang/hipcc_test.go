package clang

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func withoutBrackets(args []string) string {
	return strings.Join(slices.DeleteFunc(args, func(arg string) bool { return strings.HasSuffix(arg, "-no-unused-arguments") }), " ")
}

func TestFromHipcc(t *testing.T) {
	const checked = " -include lib/wave64.h"
	const mixed = checked + " -D__HIPICD_SOME_WAVE64"
	const guarded = mixed + " -D__HIPICD_ONLY_WAVE64"
	t.Chdir(t.TempDir())
	if err := os.WriteFile("wide", []byte("-O2\n\"--offload-arch=gfx90a\" -D --offload-arch=gfx1030\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		given string
		inSDK bool
		want  string
	}{
		{"a.hip --offload-arch=gfx1030 --offload-arch=native", false, "a.hip"},
		{"--genco -parallel-jobs=4 -mcumode a.hip", false, "--cuda-device-only a.hip"},
		{"-o --genco -D --offload-arch=sm_80", false, "-o --genco -D --offload-arch=sm_80"},
		{"a.hip --offload-arch=gfx90a:xnack-;gfx942", false, "a.hip" + guarded},
		{"a.hip --amdgpu-target=gfx90a,gfx1100", false, "a.hip" + mixed},
		{"a.hip", true, "a.hip" + checked},
		{"a.hip --offload-arch=gfx1030", true, "a.hip" + checked},
		{"a.hip --offload-arch=gfx90a,gfx1100 --no-offload-arch=gfx1100", false, "a.hip" + guarded},
		{"a.hip --offload-arch=gfx90a --no-offload-arch=all", false, "a.hip"},
		{"a.hip --offload-arch=gfx1030 -mwavefrontsize64", false, "a.hip" + guarded},
		{"a.hip --offload-arch=gfx1030 -mwavefrontsize64 -mno-wavefrontsize64", false, "a.hip"},
		{"a.hip --offload-arch=gfx90a,gfx1030,gfx1100 --no-offload-arch=gfx1030,gfx1100", false, "a.hip" + guarded},
		{"@wide", true, "@wide" + guarded + " --no-offload-arch=all --offload-arch=amdgcnspirv"},
		{"@wide --offload-arch=gfx1030", true, "@wide" + mixed + " --no-offload-arch=all --offload-arch=amdgcnspirv"},
		{"a.hip -Xarch_gfx90a -DWIDE", false, "a.hip"},
		{"@flags", false, "@flags --no-offload-arch=all --offload-arch=amdgcnspirv"},
		{"a.hip --offload-arch=amdgcnspirv,gfx90a -Xarch_gfx90a -DWIDE", true, "a.hip" + mixed},
		{"a.hip --offload-arch=amdgcnspirv,gfx90a -Xarch_gfx90a -DWIDE", false, "a.hip -Xarch_gfx90a -DWIDE --offload-arch=amdgcnspirv,gfx90a"},
	} {
		if got, err := FromHipcc(strings.Fields(c.given), "lib", c.inSDK); err != nil || withoutBrackets(got) != c.want {
			t.Errorf("%s became %q (%v), want %s", c.given, got, err, c.want)
		}
	}
	if _, err := FromHipcc([]string{"--offload-arch=sm_80"}, "lib", false); err == nil || !strings.Contains(err.Error(), "sm_80") {
		t.Errorf("NVIDIA's target gave the error %v", err)
	}
}

// Whatever a build passes, an SDK's clang is asked for no GPU's own code.
func FuzzFromHipcc(f *testing.F) {
	f.Add("--offload-arch=gfx90a,amdgcnspirv -Xarch_gfx90a")
	f.Add("-o -Xarch_gfx942 --amdgpu-target=gfx942 @more")
	f.Fuzz(func(t *testing.T, line string) {
		user := strings.Fields(line)
		args, _ := FromHipcc(user, "lib", true)
		for i, arg := range args {
			if strings.HasPrefix(arg, "--offload-arch=gfx") && !isValue(args, i) {
				t.Errorf("%q became %q", user, args)
			}
		}
	})
}
