package device

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// A driver that is given only the changes ends up with every argument, and is given none twice.
func TestChangesAddUpToTheLaunch(t *testing.T) {
	args := []Arg{{Value, 0, 1}, {Pointer, 8, 8}, {Shared, 0, 0}, {Value, 16, 12}}
	arguments, random := NewArguments(args), rand.New(rand.NewPCG(1, 2))
	launch := Launch{Values: make([]byte, 28)}
	held := map[uint32][]byte{}
	value := func(a Arg, shared uint32) []byte {
		if a.Kind == Shared {
			return []byte{byte(shared)}
		}
		return slices.Clone(launch.Values[a.Offset:][:a.Size])
	}
	for range 2000 {
		launch.Values[random.IntN(28)] ^= byte(random.IntN(2))
		launch.Shared = 2 * uint32(random.IntN(2))
		memoryChanged := random.IntN(8) == 0
		if memoryChanged {
			delete(held, 1)
		}
		if random.IntN(50) == 0 {
			arguments.Forget()
			clear(held)
		}
		for _, s := range arguments.Changed(&launch, memoryChanged) {
			if slices.Equal(held[s.Index], value(s.Arg, s.Size)) {
				t.Fatalf("argument %d is set again", s.Index)
			}
			held[s.Index] = value(s.Arg, s.Size)
		}
		for i, a := range args {
			if want := value(a, max(launch.Shared, 1)); !slices.Equal(held[uint32(i)], want) {
				t.Fatalf("argument %d is %v, not %v", i, held[uint32(i)], want)
			}
		}
	}
}
