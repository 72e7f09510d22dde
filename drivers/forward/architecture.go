package forward

import (
	"fmt"
	"strings"

	"hipicd/dispatch/hip"
	"hipicd/internal/dl"
	"hipicd/kernel/bundle"
	"hipicd/kernel/spirv"
)

// Architecture is what decides which code a device takes.
type Architecture struct {
	Name     string // such as gfx90a:xnack-
	WarpSize int
	ChipStar bool
}

// CheckImage is Takes for code in the program's memory.
func (d *Device) CheckImage(address hip.Address) error {
	image, err := dl.ReadableFrom(address)
	if err != nil {
		return hip.ErrorInvalidImage.Because("%w", err)
	}
	if err := d.Architecture.Takes(image); err != nil {
		return fmt.Errorf("%s: %w", d.info.Name, err)
	}
	return nil
}

// Takes checks that a bundle has code that the device runs correctly. Some libraries abort when it
// has none, and none can tell that portable code was built for another warp width. Whatever is not
// a bundle is left to the library.
func (a Architecture) Takes(image []byte) error {
	if !bundle.Is(image) {
		return nil
	}
	entries, err := bundle.Read(image)
	if err != nil {
		return hip.ErrorInvalidImage.Because("corrupt device code: %w", err)
	}
	var found []string
	var wrongWidth error
	for _, e := range entries {
		switch {
		case e.IsHost():
		case e.IsPortable() && !a.ChipStar:
			if wrongWidth = spirv.CheckWarpSize(e.Code, a.WarpSize); wrongWidth == nil {
				return nil
			}
		case a.matches(e):
			return nil
		default:
			found = append(found, e.Target())
		}
	}
	// Without the portable target in the list, `hipicd cc` would make no code for the processor.
	remedy := "--offload-arch=" + bundle.PortableTarget + "," + a.Name
	if wrongWidth != nil {
		return hip.ErrorNoBinaryForGpu.Because("%w, or with %s", wrongWidth, remedy)
	}
	if a.ChipStar {
		remedy = "chipStar's hipcc"
	}
	return hip.ErrorNoBinaryForGpu.Because("the binary holds code for %s; rebuild it with %s", strings.Join(found, ", "), remedy)
}

// matches compares processors, and leaves features and generic targets to the library.
func (a Architecture) matches(e bundle.Entry) bool {
	if a.ChipStar {
		return e.IsChipStar()
	}
	processor, _, _ := strings.Cut(e.Target(), ":")
	own, _, _ := strings.Cut(a.Name, ":")
	return processor == own || strings.HasSuffix(processor, "-generic")
}
