package object

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ebitengine/purego"

	"hipicd/dispatch/hip"
	"hipicd/internal/clang"
	"hipicd/internal/dl"
)

const source = `
@table = private constant [3 x i32] [i32 -5, i32 6, i32 -7]
declare i32 @toupper(i32) nobuiltin
define i32 @entry(i64 %i) {
  %at = getelementptr i32, ptr @table, i64 %i
  %entry = load i32, ptr %at
  %letter = call i32 @toupper(i32 97) nobuiltin
  %sum = add i32 %letter, %entry
  ret i32 %sum
}`

var names = map[string]string{"entry": "_Z6kernelPi"}

func compile(t testing.TB) (object []byte, resolve func(string) hip.Address) {
	t.Helper()
	tool, err := clang.Find()
	if err == nil {
		object, err = clang.Object(tool, clang.ObjectJob{IR: []byte(source), Arch: "x86-64", Limit: time.Minute})
	}
	libc, openErr := dl.Open("libc.so.6")
	if err != nil || openErr != nil {
		t.Fatal(err, openErr)
	}
	return object, func(name string) hip.Address { return hip.Address(libc.Find(name)) }
}

func TestCodeReachesItsTablesAndImports(t *testing.T) {
	object, resolve := compile(t)
	image, err := Load(object, "entry", names, resolve)
	if err != nil {
		t.Fatal(err)
	}
	defer image.Release()
	var entry func(int64) int32
	if purego.RegisterFunc(&entry, uintptr(image.Entry)); entry(2) != 'A'-7 || image.FrameBytes == 0 {
		t.Errorf("it gives %d, with frames of %d bytes", entry(2), image.FrameBytes)
	}
	if _, err := Load(object, "entry", names, func(string) hip.Address { return 0 }); err == nil || !strings.Contains(err.Error(), "toupper") {
		t.Errorf("without its import, the error is %v", err)
	}
}

func FuzzLoad(f *testing.F) {
	object, resolve := compile(f)
	f.Add(object)
	f.Add(object[:len(object)/2])
	f.Fuzz(func(t *testing.T, object []byte) {
		if image, err := Load(object, "entry", names, resolve); err == nil {
			if offset := uint64(image.Entry - image.start()); offset >= uint64(len(image.memory)) {
				t.Errorf("the entry is at %d of %d bytes", offset, len(image.memory))
			}
			image.Release()
		}
	})
}

func FuzzPostponePrologueEnds(f *testing.F) {
	header := []byte{38, 0, 0, 0, 4, 0, 20, 0, 0, 0, 1, 1, 1, 0xfb, 14, 13, 0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0}
	const row, advanceLine = 0x20, 3
	early := slices.Concat(header, []byte{linePrologueEnd, row, advanceLine, lineSetColumn, row, lineSetColumn, 7, row, linePrologueEnd, lineSetColumn, 8, row})
	want := slices.Concat(header, []byte{row, advanceLine, lineSetColumn, row, linePrologueEnd, lineSetColumn, 7, row, linePrologueEnd, lineSetColumn, 8, row})
	f.Add(slices.Clone(early))
	if postponePrologueEnds(early); !slices.Equal(early, want) {
		f.Errorf("got %v", early[len(header):])
	}
	f.Fuzz(func(t *testing.T, table []byte) {
		edited := slices.Clone(table)
		if postponePrologueEnds(edited); !slices.Equal(slices.Sorted(slices.Values(edited)), slices.Sorted(slices.Values(table))) {
			t.Error("it has done more than move bytes")
		}
	})
}
