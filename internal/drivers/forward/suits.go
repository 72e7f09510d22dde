package forward

import (
	"strings"

	"hipicd/internal/dispatch/hip"
	"hipicd/internal/drivers/dl"
	"hipicd/internal/drivers/kernel/bundle"
	"hipicd/internal/drivers/kernel/spirv"
)

// Suits checks that a bundle has code that the device runs correctly. Some libraries abort when it
// has none, and none can tell that portable code was built for another warp width. Whatever is not
// a bundle is left to the library.
func (d *Device) Suits(address hip.Address) error {
	image, err := dl.ReadableFrom(address)
	if err != nil {
		return hip.ErrorInvalidImage.Because("%w", err)
	}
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
		case e.IsPortable() && !d.chipStar:
			if wrongWidth = spirv.CheckWarpSize(e.Code, d.warpSize); wrongWidth == nil {
				return nil
			}
		case d.takes(e):
			return nil
		default:
			found = append(found, e.Target())
		}
	}
	if wrongWidth != nil {
		return hip.ErrorNoBinaryForGpu.Because("%s: %w", d.info.Name, wrongWidth)
	}
	remedy := "--offload-arch=" + d.architecture
	if d.chipStar {
		remedy = "chipStar's hipcc"
	}
	return hip.ErrorNoBinaryForGpu.Because("%s: the binary holds code for %s; rebuild it with %s",
		d.info.Name, strings.Join(found, ", "), remedy)
}

// takes compares processors, and leaves features and generic targets to the library.
func (d *Device) takes(e bundle.Entry) bool {
	if d.chipStar {
		return e.IsChipStar()
	}
	processor, _, _ := strings.Cut(e.Target(), ":")
	own, _, _ := strings.Cut(d.architecture, ":")
	return processor == own || strings.HasSuffix(processor, "-generic")
}
