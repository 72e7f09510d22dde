package memfile

import (
	"errors"
	"math/rand/v2"
	"os"
	"testing"

	"golang.org/x/sys/unix"
)

func TestTicketsSurviveEncodingAndNoChangeToIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		want := Ticket{Process: random.Int32(), Descriptor: random.Int32(), Size: random.Uint64() | 1}
		want.Start = random.Uint64N(want.Size)
		want.Length = random.Uint64N(want.Size-want.Start) + 1
		want.Offset = random.Uint64N(want.Length)
		encoded := want.Encode()
		if got, err := Decode(encoded); got != want || err != nil {
			t.Fatalf("%+v became %+v, %v", want, got, err)
		}
		encoded[random.IntN(len(encoded))] ^= byte(1 + random.IntN(255))
		if got, err := Decode(encoded); !errors.Is(err, ErrGarbage) {
			t.Fatalf("a changed %+v became %+v, %v", want, got, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	f.Add(uint64(8), uint64(2), uint64(4), uint64(1))
	f.Add(uint64(8), uint64(2), ^uint64(0), uint64(1))
	f.Fuzz(func(t *testing.T, size, start, length, offset uint64) {
		_, err := Decode(Ticket{Size: size, Start: start, Length: length, Offset: offset}.Encode())
		if inside := start+length >= start && start+length <= size && offset <= length; inside != (err == nil) {
			t.Errorf("inside the file: %t, but %v", inside, err)
		}
	})
}

func TestTicketOpensOnlyItsOwnFile(t *testing.T) {
	file, ticket, err := Issue("this")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	opened, err := ticket.Open("this")
	if err != nil {
		t.Fatal(err)
	}
	defer opened.Close()
	want, _ := file.Stat()
	if got, _ := opened.Stat(); !os.SameFile(got, want) || got.Mode() != 0o600 {
		t.Errorf("opened %+v, not %+v with mode 0600", got, want)
	}
	if _, err := ticket.Open("that"); !errors.Is(err, ErrStale) {
		t.Errorf("for another purpose: %v", err)
	}
	later, _, err := Issue("this")
	if err != nil {
		t.Fatal(err)
	}
	defer later.Close()
	if err := unix.Dup3(int(later.Fd()), int(file.Fd()), unix.O_CLOEXEC); err != nil {
		t.Fatal(err)
	}
	if _, err := ticket.Open("this"); !errors.Is(err, ErrStale) {
		t.Errorf("with its descriptor reused: %v", err)
	}
}
