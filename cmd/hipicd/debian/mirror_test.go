package debian

import (
	"errors"
	"testing"
)

func TestPickMirror(t *testing.T) {
	const others = "https://tools.example/ bookworm\nhttps://browser.example/ stable\n"
	for sources, want := range map[string]string{
		others + "http://mirror.example/ bookworm\nhttp://mirror.example/ bookworm-updates\n": "http://mirror.example/",
		"http://security.example/ trixie-security\nhttp://mirror.example/ trixie\n":           "http://mirror.example/",
		"http://ubuntu.example/ noble\nhttp://ubuntu.example/ noble-updates\n":                "",
	} {
		if got, err := pickMirror(sources); got != want || errors.Is(err, ErrNoMirror) != (want == "") {
			t.Errorf("%q gave %q (%v), want %q", sources, got, err, want)
		}
	}
}
