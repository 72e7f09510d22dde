package hostcall

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

func number(n int64) Argument   { return Argument{Bits: uint64(n)} }
func word(s string) Argument    { return Argument{IsString: true, Text: []byte(s)} }
func double(x float64) Argument { return Argument{Bits: math.Float64bits(x)} }

// What C defines is compared with the C library by a whole program. These are the other cases.
func TestFormatOutsideC(t *testing.T) {
	for _, c := range []struct {
		format string
		args   []Argument
		want   string
	}{
		{"%d and %5.2f", []Argument{number(1)}, "1 and %5.2f"},
		{"%*d", []Argument{number(3)}, "%*d"},
		{"%y %d", []Argument{number(1), number(2)}, "%y 2"},
		{"100%", []Argument{number(1)}, "100%"},
		{"a%nb%d", []Argument{number(8), number(9)}, "ab9"},
		{"[%s]", []Argument{word("")}, "[]"},
		{"%s", []Argument{number(16)}, "(string at 0x10)"},
		{"%c|%lc", []Argument{number(0), number('é')}, "\x00|é"},
		{"%Lf", []Argument{double(0.5)}, "0.500000"},
		{"%99999999999999999999d", []Argument{number(1)}, "%99999999999999999999d"},
		{"none", []Argument{number(1)}, "none"},
	} {
		if got := string(Format([]byte(c.format), c.args)); got != c.want {
			t.Errorf("%q gave %q, want %q", c.format, got, c.want)
		}
	}
}

func TestFormatAgreesWithGo(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		spec := fmt.Sprintf("%%%s%d", []string{"", "-", "+", "0", "+0", " "}[random.IntN(6)], 1+random.IntN(100))
		format := fmt.Sprintf("<%sd|%s.%df>", spec, spec, random.IntN(80))
		n, x := int32(random.Uint32()), random.NormFloat64()*1e9
		got := string(Format([]byte(format), []Argument{number(int64(uint32(n))), double(x)}))
		if want := fmt.Sprintf(format, n, x); got != want {
			t.Fatalf("%q gave %q, want %q", format, got, want)
		}
	}
}

func FuzzFormat(f *testing.F) {
	f.Add([]byte("%-+#08.*hhd %*ls %a %p %n %"), uint64(3), "text")
	f.Fuzz(func(t *testing.T, format []byte, bits uint64, text string) {
		args := []Argument{{Bits: bits}, word(text), {Bits: bits >> 32}, {Bits: ^bits}}
		const widest = 1 << 16
		if got := formatWithin(widest, format, args); len(got) > len(format)+len(text)+len(args)*(widest+1024) {
			t.Errorf("%q gave %d bytes", format, len(got))
		}
	})
}
