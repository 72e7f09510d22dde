package hostcall

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"math"
	"strings"
	"unicode/utf8"
)

const verbs = "diouxXfFeEgGaAcspn"

// Argument is a string, or the bits of an integer, a pointer or a double.
type Argument struct {
	IsString bool
	Text     []byte
	Bits     uint64
}

// conversion is what follows a %.
type conversion struct {
	flags            string
	width, precision int // the precision is negative if there is none
	bits             int // of an integer
	verb             byte
}

// Format is C's printf. A conversion that C lacks, or whose argument is missing, is printed as it stands.
func Format(format []byte, args []Argument) []byte { return formatWithin(math.MaxInt32, format, args) }

// formatWithin also leaves the conversions whose width or precision is greater than widest.
func formatWithin(widest int, format []byte, args []Argument) []byte {
	p := parser{rest: format, args: args}
	var text []byte
	for {
		at := bytes.IndexByte(p.rest, '%')
		if at < 0 {
			return append(text, p.rest...)
		}
		text = append(text, p.rest[:at]...)
		source := p.rest[at:]
		p.rest = source[1:]
		c := p.conversion()
		if c.verb == '%' {
			text = append(text, '%')
		} else if arg := p.argument(); p.short || strings.IndexByte(verbs, c.verb) < 0 || max(c.width, c.precision) > widest {
			text = append(text, source[:len(source)-len(p.rest)]...)
		} else {
			text = c.append(text, arg)
		}
	}
}

type parser struct {
	rest  []byte
	args  []Argument
	short bool // the arguments have run out
}

func (p *parser) argument() (arg Argument) {
	if p.short = len(p.args) == 0; !p.short {
		arg, p.args = p.args[0], p.args[1:]
	}
	return arg
}

// span consumes the characters that are in set.
func (p *parser) span(set string) string {
	all := p.rest
	p.rest = bytes.TrimLeft(all, set)
	return string(all[:len(all)-len(p.rest)])
}

func (p *parser) accept(prefix string) (found bool) {
	p.rest, found = bytes.CutPrefix(p.rest, []byte(prefix))
	return found
}

func (p *parser) number() (n int) {
	if p.accept("*") {
		return int(int32(p.argument().Bits))
	}
	for _, digit := range p.span("0123456789") {
		n = min(10*n+int(digit-'0'), math.MaxInt32+1)
	}
	return n
}

func (p *parser) conversion() conversion {
	c := conversion{flags: p.span("-+ #0'"), width: p.number(), precision: -1, bits: 64}
	if c.width < 0 {
		c.flags, c.width = c.flags+"-", -c.width
	}
	if p.accept(".") {
		c.precision = p.number()
	}
	switch p.span("hlLjzt") {
	case "":
		c.bits = 32
	case "h":
		c.bits = 16
	case "hh":
		c.bits = 8
	}
	if len(p.rest) > 0 {
		c.verb, p.rest = p.rest[0], p.rest[1:]
	}
	return c
}

func (c conversion) append(text []byte, arg Argument) []byte {
	spec, verb, unused := "%"+c.flags+"*.*", string(rune(c.verb)), 64-c.bits
	switch c.verb {
	case 'd', 'i':
		return appendInteger(text, spec+"ll"+verb, c, uint64(int64(arg.Bits<<unused)>>unused))
	case 'o', 'u', 'x', 'X':
		return appendInteger(text, spec+"ll"+verb, c, arg.Bits<<unused>>unused)
	case 'p':
		return appendPointer(text, spec+verb, c, arg.Bits)
	case 'c':
		if c.bits == 64 {
			return c.pad(text, utf8.AppendRune(nil, rune(arg.Bits)))
		}
		return c.pad(text, []byte{byte(arg.Bits)})
	case 's':
		if !arg.IsString {
			return c.pad(text, fmt.Appendf(nil, "(string at %#x)", arg.Bits))
		}
		if c.bits == 64 {
			return c.pad(text, narrow(arg.Text, c.precision))
		}
		if c.precision >= 0 {
			arg.Text = arg.Text[:min(c.precision, len(arg.Text))]
		}
		return c.pad(text, arg.Text)
	case 'n':
		return text
	default:
		return appendDouble(text, spec+verb, c, math.Float64frombits(arg.Bits))
	}
}

// narrow turns wide characters into UTF-8. It stops before one that would exceed a precision.
func narrow(wide []byte, precision int) (text []byte) {
	for ; len(wide) >= 4; wide = wide[4:] {
		longer := utf8.AppendRune(text, rune(binary.LittleEndian.Uint32(wide)))
		if precision >= 0 && len(longer) > precision {
			break
		}
		text = longer
	}
	return text
}

func (c conversion) pad(text, field []byte) []byte {
	spaces := bytes.Repeat([]byte{' '}, max(c.width-len(field), 0))
	if strings.Contains(c.flags, "-") {
		return append(append(text, field...), spaces...)
	}
	return append(append(text, spaces...), field...)
}
