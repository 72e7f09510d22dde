package image_test

import (
	"testing"
	"unsafe"

	"hipicd/dispatch/hip"
	"hipicd/drivers/core/coretest"
	"hipicd/drivers/device/fake"
	"hipicd/kernel/abi"
)

var floats = hip.ChannelFormatDesc{X: 32, F: hip.ChannelFormatKindFloat}

func TestKernelsFindAnArrayThroughItsTexture(t *testing.T) {
	d := coretest.New(t)
	var seen abi.Image
	_, f := d.Load(abi.Data{}, fake.Kernel{Name: "reads", Params: []abi.ArgKind{abi.ArgPointer}, Body: func(r fake.Run) error {
		size := unsafe.Offsetof(seen.Levels) + unsafe.Sizeof(seen.Levels[0])
		copy(unsafe.Slice((*byte)(unsafe.Pointer(&seen)), size), r.Memory(hip.Address(r.Arg(0)), uint64(size)))
		return nil
	}})
	resource := hip.ResourceDesc{ResType: hip.ResourceTypeArray}
	var texture hip.TextureObject
	d.Must(d.HipMallocArray(&resource.Res.Array().Array, &floats, 5, 3, 0))
	d.Must(d.HipCreateTextureObject(&texture, &resource, &hip.TextureDesc{FilterMode: hip.FilterModeLinear}, nil))
	resume := d.Stall()
	d.Must(d.Launch(f, 0, hip.Address(texture)), d.HipDestroyTextureObject(texture))
	d.Refuses(hip.ErrorInvalidValue, d.HipDestroyTextureObject(texture))
	resume()
	d.Must(d.HipFreeArray(resource.Res.Array().Array))
	if level := seen.Levels[0]; seen.Kind != abi.ChannelFloat || seen.Linear != 1 || seen.Modes[0] != abi.AddressClamp ||
		level.Width != 5 || level.Height != 3 || level.RowPitch != 20 {
		t.Errorf("the kernel saw %+v", seen)
	}
}

func TestTheLevelsOfAMipmapHalveButKeepTheirLayers(t *testing.T) {
	d := coretest.New(t)
	var mipmap hip.MipmappedArray
	d.Must(d.HipMallocMipmappedArray(&mipmap, &floats, hip.Extent{Width: 9, Height: 2, Depth: 3}, 3, hip.ArrayLayered))
	var level hip.Array
	var extent hip.Extent
	d.Must(d.HipMipmappedArrayGetLevel(&level, mipmap, 2))
	if d.Must(d.HipArrayGetInfo(nil, &extent, nil, level)); extent != (hip.Extent{Width: 2, Height: 1, Depth: 3}) {
		t.Errorf("the last level is %+v", extent)
	}
	d.Refuses(hip.ErrorInvalidValue, d.HipMipmappedArrayGetLevel(&level, mipmap, 3))
	d.Must(d.HipMipmappedArrayDestroy(mipmap))
	d.Refuses(hip.ErrorInvalidHandle, d.HipArrayGetInfo(nil, nil, nil, level))
}

func TestShapesThatNoArrayHas(t *testing.T) {
	d := coretest.New(t)
	create := func(e hip.Extent, flags uint32) error { return d.HipMalloc3DArray(new(hip.Array), &floats, e, flags) }
	d.Refuses(hip.ErrorInvalidValue, create(hip.Extent{}, 0), create(hip.Extent{Width: 1<<16 + 1}, 0),
		create(hip.Extent{Width: 4, Depth: 4}, 0), create(hip.Extent{Width: 4, Height: 4, Depth: 5}, hip.ArrayCubemap))
}
