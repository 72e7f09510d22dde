package ptx

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"hipicd/kernel/front/fronttest"
)

// lowerMaths gives the IR of a kernel for each of some OCML functions, of one float or of two.
func lowerMaths(t *testing.T, unary, binary []string) map[string]string {
	t.Helper()
	var source strings.Builder
	for operands, names := range [][]string{1: unary, 2: binary} {
		for _, name := range names {
			fmt.Fprintf(&source, `extern "C" DEVICE float __ocml_%[1]s_f32(float%[2]s);
				KERNEL(k_%[1]s) { auto x = (float*)p; *x = __ocml_%[1]s_f32(x[0]%[3]s); }`+"\n",
				name, strings.Repeat(", float", operands-1), strings.Repeat(", x[1]", operands-1))
		}
	}
	module, code := fronttest.CompileHIP(t, source.String()), map[string]string{}
	for _, name := range slices.Concat(unary, binary) {
		k, err := NewCompiler().CompileKernel(module, "k_"+name)
		if err != nil {
			t.Fatal(err)
		}
		if k.Unsupported != "" {
			t.Errorf("%s: %s", name, k.Unsupported)
		}
		code[name] = string(k.Code)
	}
	return code
}

// Most GPUs run doubles at a small fraction of the speed of floats.
func TestCommonFunctionsOfFloatsNeedNoDouble(t *testing.T) {
	unary := strings.Fields(`acos acosh asin asinh atan atanh cbrt cos cosh cospi erf erfc exp exp2 exp10 expm1 log log2 log10 log1p
		erfinv erfcinv lgamma ncdf ncdfinv rcbrt rsqrt sin sinh sinpi tan tanh tgamma`)
	for name, code := range lowerMaths(t, unary, strings.Fields("atan2 fmod hypot pow remainder rhypot")) {
		if strings.Contains(code, "double") {
			t.Errorf("%s:\n%s", name, code)
		}
	}
}

func TestFastFormsAreOneApproximation(t *testing.T) {
	want := map[string]string{
		"rsqrt": "rsqrt.approx.f", "native_sin": "sin.approx.f", "native_cos": "cos.approx.f", "native_exp2": "ex2.approx", "native_log2": "lg2.approx.f",
	}
	arithmetic := regexp.MustCompile(`= (?:call float @llvm\.(?:nvvm\.)?([\w.]+)|f(?:add|sub|mul|div|cmp))`)
	for name, code := range lowerMaths(t, slices.Collect(maps.Keys(want)), nil) {
		if found := arithmetic.FindAllStringSubmatch(code, -1); len(found) != 1 || found[0][1] != want[name] {
			t.Errorf("%s is not just %s:\n%s", name, want[name], code)
		}
	}
}

func TestDivisionIsApproximateOnlyWherePermitted(t *testing.T) {
	const source = `static DEVICE float __fdividef(float x, float y) { return x / y; }
		KERNEL(plain) { auto x = (float*)p; *x = __builtin_sqrtf(x[0] / x[1]); }
		KERNEL(intrinsic) { auto x = (float*)p; *x = __fdividef(x[0], x[1]); }`
	operations := regexp.MustCompile(`fdiv|llvm\.sqrt|\w+\.approx`)
	for _, c := range []struct{ flag, kernel, want string }{
		{"-O2", "plain", "fdiv llvm.sqrt"}, {"-O2", "intrinsic", "rcp.approx"}, {"-ffast-math", "plain", "rcp.approx sqrt.approx"},
	} {
		k, err := NewCompiler().CompileKernel(fronttest.Typed(c.flag)(t, source), c.kernel)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(operations.FindAllString(string(k.Code), -1), " "); got != c.want {
			t.Errorf("%s with %s: got %s, want %s", c.kernel, c.flag, got, c.want)
		}
	}
}
