package bundle

import (
	"bytes"
	"crypto/md5"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/sys/unix"
)

var le = binary.LittleEndian

func plain(entries []Entry) []byte {
	table := le.AppendUint64([]byte(plainMagic), uint64(len(entries)))
	start := len(table)
	for _, e := range entries {
		start += 24 + len(e.ID)
	}
	var code []byte
	for _, e := range entries {
		for _, field := range []int{start + len(code), len(e.Code), len(e.ID)} {
			table = le.AppendUint64(table, uint64(field))
		}
		table, code = append(table, e.ID...), append(code, e.Code...)
	}
	return append(table, code...)
}

func compress(t testing.TB, raw []byte, version, method uint16) []byte {
	t.Helper()
	payload := zstd.EncodeTo(nil, raw)
	if method == methodZlib {
		var out bytes.Buffer
		w := zlib.NewWriter(&out)
		if _, err := w.Write(raw); errors.Join(err, w.Close()) != nil {
			t.Fatal("zlib failed")
		}
		payload = out.Bytes()
	}
	head := le.AppendUint16(le.AppendUint16([]byte(compressedMagic), version), method)
	switch version {
	case 1:
		head = le.AppendUint32(head, uint32(len(raw)))
	case 2:
		head = le.AppendUint32(le.AppendUint32(head, uint32(24+len(payload))), uint32(len(raw)))
	default:
		head = le.AppendUint64(le.AppendUint64(head, uint64(32+len(payload))), uint64(len(raw)))
	}
	sum := md5.Sum(raw)
	return slices.Concat(head, sum[:8], payload)
}

// encodings returns a bundle in every format.
func encodings(t testing.TB, entries []Entry) [][]byte {
	t.Helper()
	all := [][]byte{plain(entries)}
	for version := range uint16(3) {
		all = append(all, compress(t, all[0], version+1, methodZlib), compress(t, all[0], version+1, methodZstd))
	}
	return all
}

func randomEntries(r *rand.Rand) []Entry {
	entries := []Entry{{ID: "host-x86_64-unknown-linux-gnu-"}}
	for range 1 + r.IntN(3) {
		code := make([]byte, 1+r.IntN(300))
		for i := range code {
			code[i] = byte(r.IntN(4))
		}
		entries = append(entries, Entry{"hipv4-amdgcn-amd-amdhsa--gfx" + strings.Repeat("9", r.IntN(9)), code})
	}
	return entries
}

// beforeUnreadable returns a copy of image that runs on into memory which faults.
func beforeUnreadable(t *testing.T, image []byte) []byte {
	t.Helper()
	const half = 1 << 20
	memory, err := unix.Mmap(-1, 0, 2*half, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = unix.Munmap(memory) })
	if err := unix.Mprotect(memory[half:], unix.PROT_NONE); err != nil {
		t.Fatal(err)
	}
	copy(memory[half-len(image):], image)
	return memory[half-len(image):]
}

func TestReadFindsTheEndOfEveryFormat(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 20 {
		want := randomEntries(r)
		for format, image := range encodings(t, want) {
			if got, err := Read(beforeUnreadable(t, image)); err != nil || !reflect.DeepEqual(got, want) {
				t.Fatalf("format %d: got %v, %v, want %v", format, got, err, want)
			}
		}
	}
}

// A stream's trailer holds only a checksum, and the header's hash does the same job.
func TestDamageIsAnErrorOrHarmless(t *testing.T) {
	want := randomEntries(rand.New(rand.NewPCG(3, 4)))
	for format, image := range encodings(t, want) {
		for i := range image {
			flipped := slices.Clone(image)
			flipped[i] ^= 0x10
			damaged := [][]byte{image[:i]}
			if format > 0 {
				damaged = append(damaged, flipped)
			}
			for _, bad := range damaged {
				if got, err := Read(bad); !errors.Is(err, ErrMalformed) && !reflect.DeepEqual(got, want) {
					t.Fatalf("format %d, byte %d: got %v, %v", format, i, got, err)
				}
			}
		}
	}
}

func TestBombsCostLittle(t *testing.T) {
	claims := func(size uint64, image []byte) []byte {
		le.PutUint64(image[16:], size)
		return image
	}
	small := plain(nil)
	for name, image := range map[string][]byte{
		"over the limit":     claims(MaxRawBytes+1, compress(t, small, 3, methodZstd)),
		"claims too much":    claims(MaxRawBytes, compress(t, small, 3, methodZstd)),
		"holds too much":     claims(1000, compress(t, append(small, make([]byte, 32<<20)...), 3, methodZlib)),
		"holds no bundle":    compress(t, make([]byte, 32<<20), 3, methodZlib),
		"too many entries":   le.AppendUint64([]byte(plainMagic), 1<<60),
		"an unknown method":  compress(t, small, 3, 9),
		"an unknown version": compress(t, small, 4, methodZstd),
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read(image)
		runtime.ReadMemStats(&after)
		if spent := after.TotalAlloc - before.TotalAlloc; !errors.Is(err, ErrMalformed) || spent > 16<<20 {
			t.Errorf("%s: error %v after allocating %d bytes", name, err, spent)
		}
	}
}

func TestReadsWhatClangWrites(t *testing.T) {
	input := filepath.Join(t.TempDir(), "code")
	if err := os.WriteFile(input, []byte("device code"), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, version := range []string{"2", "3"} {
		bundler := exec.CommandContext(t.Context(), "clang-offload-bundler-22", "-type=o", "-compress", "-output=-",
			"-targets=host-x86_64-unknown-linux-gnu,hipv4-amdgcn-amd-amdhsa--gfx90a:xnack-", "-input=/dev/null", "-input="+input)
		bundler.Env = append(os.Environ(), "COMPRESSED_BUNDLE_FORMAT_VERSION="+version)
		image, err := bundler.Output()
		if err != nil {
			t.Fatal(err)
		}
		got, err := Read(image)
		if err != nil || image[4] != version[0]-'0' || len(got) != 2 {
			t.Fatalf("version %s: got %v, %v", version, got, err)
		}
		if !got[0].IsHost() || got[1].Target() != "gfx90a:xnack-" || string(got[1].Code) != "device code" {
			t.Errorf("version %s: got %v", version, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, image := range encodings(f, randomEntries(rand.New(rand.NewPCG(5, 6)))) {
		f.Add(image)
	}
	f.Fuzz(func(t *testing.T, image []byte) {
		entries, err := Read(image)
		if err != nil && !errors.Is(err, ErrMalformed) {
			t.Fatal(err)
		}
		for _, e := range entries {
			if !strings.Contains(e.ID, e.Target()) {
				t.Fatalf("%q has the target %q", e.ID, e.Target())
			}
		}
	})
}
