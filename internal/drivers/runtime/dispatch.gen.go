// Code generated from internal/dispatch/api.yaml. DO NOT EDIT.

package runtime

import (
	"unsafe"

	"hipicd/internal/dispatch/hip"
)

func (c call) dispatch(slot Slot, frame unsafe.Pointer) error {
	switch slot {
	case 12:
		a := (*struct {
			Event  hip.Event
			Stream hip.Stream
			Flags  uint32
		})(frame)
		return c.hipEventRecordWithFlags(a.Event, a.Stream, a.Flags)
	case 18:
		a := (*struct {
			Major  *int32
			Minor  *int32
			Device int32
		})(frame)
		return c.hipDeviceComputeCapability(a.Major, a.Minor, a.Device)
	case 19:
		a := (*struct {
			Name   *byte
			Len    int32
			Device int32
		})(frame)
		return c.hipDeviceGetName(a.Name, a.Len, a.Device)
	case 20:
		a := (*struct {
			Uuid   *hip.UUID
			Device int32
		})(frame)
		return c.hipDeviceGetUuid(a.Uuid, a.Device)
	case 21:
		a := (*struct {
			Value     *int32
			Attr      hip.DeviceP2PAttr
			SrcDevice int32
			DstDevice int32
		})(frame)
		return c.hipDeviceGetP2PAttribute(a.Value, a.Attr, a.SrcDevice, a.DstDevice)
	case 22:
		a := (*struct {
			PciBusId *byte
			Len      int32
			Device   int32
		})(frame)
		return c.hipDeviceGetPCIBusId(a.PciBusId, a.Len, a.Device)
	case 24:
		a := (*struct {
			Bytes  *uint64
			Device int32
		})(frame)
		return c.hipDeviceTotalMem(a.Bytes, a.Device)
	case 25:
		return c.hipDeviceSynchronize()
	case 26:
		return c.hipDeviceReset()
	case 31:
		a := (*struct {
			Pi       *int32
			Attr     hip.DeviceAttribute
			DeviceId int32
		})(frame)
		return c.hipDeviceGetAttribute(a.Pi, a.Attr, a.DeviceId)
	case 32:
		a := (*struct {
			MemPool *hip.MemPool
			Device  int32
		})(frame)
		return c.hipDeviceGetDefaultMemPool(a.MemPool, a.Device)
	case 33:
		a := (*struct {
			Device  int32
			MemPool hip.MemPool
		})(frame)
		return c.hipDeviceSetMemPool(a.Device, a.MemPool)
	case 34:
		a := (*struct {
			MemPool *hip.MemPool
			Device  int32
		})(frame)
		return c.hipDeviceGetMemPool(a.MemPool, a.Device)
	case 35:
		a := (*struct {
			Prop     *hip.DevicePropR0600
			DeviceId int32
		})(frame)
		return c.hipGetDevicePropertiesR0600(a.Prop, a.DeviceId)
	case 36:
		a := (*struct {
			CacheConfig hip.FuncCache
		})(frame)
		return c.hipDeviceSetCacheConfig(a.CacheConfig)
	case 37:
		a := (*struct {
			CacheConfig *hip.FuncCache
		})(frame)
		return c.hipDeviceGetCacheConfig(a.CacheConfig)
	case 38:
		a := (*struct {
			PValue *uint64
			Limit  hip.Limit
		})(frame)
		return c.hipDeviceGetLimit(a.PValue, a.Limit)
	case 39:
		a := (*struct {
			Limit hip.Limit
			Value uint64
		})(frame)
		return c.hipDeviceSetLimit(a.Limit, a.Value)
	case 40:
		a := (*struct {
			PConfig *hip.SharedMemConfig
		})(frame)
		return c.hipDeviceGetSharedMemConfig(a.PConfig)
	case 41:
		a := (*struct {
			Flags *uint32
		})(frame)
		return c.hipGetDeviceFlags(a.Flags)
	case 42:
		a := (*struct {
			Config hip.SharedMemConfig
		})(frame)
		return c.hipDeviceSetSharedMemConfig(a.Config)
	case 43:
		a := (*struct {
			Flags uint32
		})(frame)
		return c.hipSetDeviceFlags(a.Flags)
	case 63:
		a := (*struct {
			Stream   *hip.Stream
			Flags    uint32
			Priority int32
		})(frame)
		return c.hipStreamCreateWithPriority(a.Stream, a.Flags, a.Priority)
	case 64:
		a := (*struct {
			LeastPriority    *int32
			GreatestPriority *int32
		})(frame)
		return c.hipDeviceGetStreamPriorityRange(a.LeastPriority, a.GreatestPriority)
	case 65:
		a := (*struct {
			Stream hip.Stream
		})(frame)
		return c.hipStreamDestroy(a.Stream)
	case 66:
		a := (*struct {
			Stream hip.Stream
		})(frame)
		return c.hipStreamQuery(a.Stream)
	case 67:
		a := (*struct {
			Stream hip.Stream
		})(frame)
		return c.hipStreamSynchronize(a.Stream)
	case 68:
		a := (*struct {
			Stream hip.Stream
			Event  hip.Event
			Flags  uint32
		})(frame)
		return c.hipStreamWaitEvent(a.Stream, a.Event, a.Flags)
	case 69:
		a := (*struct {
			Stream hip.Stream
			Flags  *uint32
		})(frame)
		return c.hipStreamGetFlags(a.Stream, a.Flags)
	case 70:
		a := (*struct {
			Stream   hip.Stream
			Priority *int32
		})(frame)
		return c.hipStreamGetPriority(a.Stream, a.Priority)
	case 71:
		a := (*struct {
			Stream hip.Stream
			Device *int32
		})(frame)
		return c.hipStreamGetDevice(a.Stream, a.Device)
	case 72:
		a := (*struct {
			Stream     *hip.Stream
			CuMaskSize uint32
			CuMask     *uint32
		})(frame)
		return c.hipExtStreamCreateWithCUMask(a.Stream, a.CuMaskSize, a.CuMask)
	case 73:
		a := (*struct {
			Stream     hip.Stream
			CuMaskSize uint32
			CuMask     *uint32
		})(frame)
		return c.hipExtStreamGetCUMask(a.Stream, a.CuMaskSize, a.CuMask)
	case 74:
		a := (*struct {
			Stream   hip.Stream
			Callback hip.Address
			UserData hip.Address
			Flags    uint32
		})(frame)
		return c.hipStreamAddCallback(a.Stream, a.Callback, a.UserData, a.Flags)
	case 75:
		a := (*struct {
			Stream hip.Stream
			Ptr    hip.Address
			Value  uint32
			Flags  uint32
			Mask   uint32
		})(frame)
		return c.hipStreamWaitValue32(a.Stream, a.Ptr, a.Value, a.Flags, a.Mask)
	case 76:
		a := (*struct {
			Stream hip.Stream
			Ptr    hip.Address
			Value  uint64
			Flags  uint32
			Mask   uint64
		})(frame)
		return c.hipStreamWaitValue64(a.Stream, a.Ptr, a.Value, a.Flags, a.Mask)
	case 77:
		a := (*struct {
			Stream hip.Stream
			Ptr    hip.Address
			Value  uint32
			Flags  uint32
		})(frame)
		return c.hipStreamWriteValue32(a.Stream, a.Ptr, a.Value, a.Flags)
	case 78:
		a := (*struct {
			Stream hip.Stream
			Ptr    hip.Address
			Value  uint64
			Flags  uint32
		})(frame)
		return c.hipStreamWriteValue64(a.Stream, a.Ptr, a.Value, a.Flags)
	case 79:
		a := (*struct {
			Stream     hip.Stream
			Count      uint32
			ParamArray *hip.StreamBatchMemOpParams
			Flags      uint32
		})(frame)
		return c.hipStreamBatchMemOp(a.Stream, a.Count, a.ParamArray, a.Flags)
	case 84:
		a := (*struct {
			Event *hip.Event
			Flags uint32
		})(frame)
		return c.hipEventCreateWithFlags(a.Event, a.Flags)
	case 86:
		a := (*struct {
			Event  hip.Event
			Stream hip.Stream
		})(frame)
		return c.hipEventRecord(a.Event, a.Stream)
	case 87:
		a := (*struct {
			Event hip.Event
		})(frame)
		return c.hipEventDestroy(a.Event)
	case 88:
		a := (*struct {
			Event hip.Event
		})(frame)
		return c.hipEventSynchronize(a.Event)
	case 89:
		a := (*struct {
			Ms    *float32
			Start hip.Event
			Stop  hip.Event
		})(frame)
		return c.hipEventElapsedTime(a.Ms, a.Start, a.Stop)
	case 90:
		a := (*struct {
			Event hip.Event
		})(frame)
		return c.hipEventQuery(a.Event)
	case 92:
		a := (*struct {
			Attributes *hip.PointerAttribute
			Ptr        hip.Address
		})(frame)
		return c.hipPointerGetAttributes(a.Attributes, a.Ptr)
	case 103:
		a := (*struct {
			Ptr  *hip.Address
			Size uint64
		})(frame)
		return c.hipMalloc(a.Ptr, a.Size)
	case 104:
		a := (*struct {
			Ptr       *hip.Address
			SizeBytes uint64
			Flags     uint32
		})(frame)
		return c.hipExtMallocWithFlags(a.Ptr, a.SizeBytes, a.Flags)
	case 107:
		a := (*struct {
			Ptr   *hip.Address
			Size  uint64
			Flags uint32
		})(frame)
		return c.hipHostMalloc(a.Ptr, a.Size, a.Flags)
	case 108:
		a := (*struct {
			DevPtr *hip.Address
			Size   uint64
			Flags  uint32
		})(frame)
		return c.hipMallocManaged(a.DevPtr, a.Size, a.Flags)
	case 114:
		a := (*struct {
			DevPtr *hip.Address
			Size   uint64
			Stream hip.Stream
		})(frame)
		return c.hipMallocAsync(a.DevPtr, a.Size, a.Stream)
	case 115:
		a := (*struct {
			DevPtr hip.Address
			Stream hip.Stream
		})(frame)
		return c.hipFreeAsync(a.DevPtr, a.Stream)
	case 116:
		a := (*struct {
			MemPool        hip.MemPool
			MinBytesToHold uint64
		})(frame)
		return c.hipMemPoolTrimTo(a.MemPool, a.MinBytesToHold)
	case 117:
		a := (*struct {
			MemPool hip.MemPool
			Attr    hip.MemPoolAttr
			Value   hip.Address
		})(frame)
		return c.hipMemPoolSetAttribute(a.MemPool, a.Attr, a.Value)
	case 118:
		a := (*struct {
			MemPool hip.MemPool
			Attr    hip.MemPoolAttr
			Value   hip.Address
		})(frame)
		return c.hipMemPoolGetAttribute(a.MemPool, a.Attr, a.Value)
	case 119:
		a := (*struct {
			MemPool  hip.MemPool
			DescList *hip.MemAccessDesc
			Count    uint64
		})(frame)
		return c.hipMemPoolSetAccess(a.MemPool, a.DescList, a.Count)
	case 120:
		a := (*struct {
			Flags    *hip.MemAccessFlags
			MemPool  hip.MemPool
			Location *hip.MemLocation
		})(frame)
		return c.hipMemPoolGetAccess(a.Flags, a.MemPool, a.Location)
	case 121:
		a := (*struct {
			MemPool   *hip.MemPool
			PoolProps *hip.MemPoolProps
		})(frame)
		return c.hipMemPoolCreate(a.MemPool, a.PoolProps)
	case 122:
		a := (*struct {
			MemPool hip.MemPool
		})(frame)
		return c.hipMemPoolDestroy(a.MemPool)
	case 123:
		a := (*struct {
			DevPtr  *hip.Address
			Size    uint64
			MemPool hip.MemPool
			Stream  hip.Stream
		})(frame)
		return c.hipMallocFromPoolAsync(a.DevPtr, a.Size, a.MemPool, a.Stream)
	case 129:
		a := (*struct {
			DevPtr *hip.Address
			HstPtr hip.Address
			Flags  uint32
		})(frame)
		return c.hipHostGetDevicePointer(a.DevPtr, a.HstPtr, a.Flags)
	case 130:
		a := (*struct {
			FlagsPtr *uint32
			HostPtr  hip.Address
		})(frame)
		return c.hipHostGetFlags(a.FlagsPtr, a.HostPtr)
	case 131:
		a := (*struct {
			HostPtr   hip.Address
			SizeBytes uint64
			Flags     uint32
		})(frame)
		return c.hipHostRegister(a.HostPtr, a.SizeBytes, a.Flags)
	case 132:
		a := (*struct {
			HostPtr hip.Address
		})(frame)
		return c.hipHostUnregister(a.HostPtr)
	case 133:
		a := (*struct {
			Ptr    *hip.Address
			Pitch  *uint64
			Width  uint64
			Height uint64
		})(frame)
		return c.hipMallocPitch(a.Ptr, a.Pitch, a.Width, a.Height)
	case 134:
		a := (*struct {
			Dptr             *hip.Address
			Pitch            *uint64
			WidthInBytes     uint64
			Height           uint64
			ElementSizeBytes uint32
		})(frame)
		return c.hipMemAllocPitch(a.Dptr, a.Pitch, a.WidthInBytes, a.Height, a.ElementSizeBytes)
	case 135:
		a := (*struct {
			Ptr hip.Address
		})(frame)
		return c.hipFree(a.Ptr)
	case 137:
		a := (*struct {
			Ptr hip.Address
		})(frame)
		return c.hipHostFree(a.Ptr)
	case 139:
		a := (*struct {
			Dst       hip.Address
			Src       hip.Address
			SizeBytes uint64
			Kind      hip.MemcpyKind
			Stream    hip.Stream
		})(frame)
		return c.hipMemcpyWithStream(a.Dst, a.Src, a.SizeBytes, a.Kind, a.Stream)
	case 151:
		a := (*struct {
			Dptr  *hip.Address
			Bytes *uint64
			Hmod  hip.Module
			Name  *byte
		})(frame)
		return c.hipModuleGetGlobal(a.Dptr, a.Bytes, a.Hmod, a.Name)
	case 159:
		a := (*struct {
			Dst       hip.Address
			Src       hip.Address
			SizeBytes uint64
			Kind      hip.MemcpyKind
			Stream    hip.Stream
		})(frame)
		return c.hipMemcpyAsync(a.Dst, a.Src, a.SizeBytes, a.Kind, a.Stream)
	case 162:
		a := (*struct {
			Dest   hip.Address
			Value  uint8
			Count  uint64
			Stream hip.Stream
		})(frame)
		return c.hipMemsetD8Async(a.Dest, a.Value, a.Count, a.Stream)
	case 164:
		a := (*struct {
			Dest   hip.Address
			Value  uint16
			Count  uint64
			Stream hip.Stream
		})(frame)
		return c.hipMemsetD16Async(a.Dest, a.Value, a.Count, a.Stream)
	case 167:
		a := (*struct {
			Dst    hip.Address
			Value  int32
			Count  uint64
			Stream hip.Stream
		})(frame)
		return c.hipMemsetD32Async(a.Dst, a.Value, a.Count, a.Stream)
	case 169:
		a := (*struct {
			Dst    hip.Address
			Pitch  uint64
			Value  int32
			Width  uint64
			Height uint64
			Stream hip.Stream
		})(frame)
		return c.hipMemset2DAsync(a.Dst, a.Pitch, a.Value, a.Width, a.Height, a.Stream)
	case 171:
		a := (*struct {
			PitchedDevPtr hip.PitchedPtr
			Value         int32
			Extent        hip.Extent
			Stream        hip.Stream
		})(frame)
		return c.hipMemset3DAsync(a.PitchedDevPtr, a.Value, a.Extent, a.Stream)
	case 172:
		a := (*struct {
			Free  *uint64
			Total *uint64
		})(frame)
		return c.hipMemGetInfo(a.Free, a.Total)
	case 174:
		a := (*struct {
			Array  *hip.Array
			Desc   *hip.ChannelFormatDesc
			Width  uint64
			Height uint64
			Flags  uint32
		})(frame)
		return c.hipMallocArray(a.Array, a.Desc, a.Width, a.Height, a.Flags)
	case 175:
		a := (*struct {
			PHandle        *hip.Array
			PAllocateArray *hip.DrvArrayDescriptor
		})(frame)
		return c.hipArrayCreate(a.PHandle, a.PAllocateArray)
	case 177:
		a := (*struct {
			Array          *hip.Array
			PAllocateArray *hip.DrvArray3dDescriptor
		})(frame)
		return c.hipArray3DCreate(a.Array, a.PAllocateArray)
	case 178:
		a := (*struct {
			PitchedDevPtr *hip.PitchedPtr
			Extent        hip.Extent
		})(frame)
		return c.hipMalloc3D(a.PitchedDevPtr, a.Extent)
	case 179:
		a := (*struct {
			Array hip.Array
		})(frame)
		return c.hipFreeArray(a.Array)
	case 180:
		a := (*struct {
			Array  *hip.Array
			Desc   *hip.ChannelFormatDesc
			Extent hip.Extent
			Flags  uint32
		})(frame)
		return c.hipMalloc3DArray(a.Array, a.Desc, a.Extent, a.Flags)
	case 181:
		a := (*struct {
			Desc   *hip.ChannelFormatDesc
			Extent *hip.Extent
			Flags  *uint32
			Array  hip.Array
		})(frame)
		return c.hipArrayGetInfo(a.Desc, a.Extent, a.Flags, a.Array)
	case 182:
		a := (*struct {
			PArrayDescriptor *hip.DrvArrayDescriptor
			Array            hip.Array
		})(frame)
		return c.hipArrayGetDescriptor(a.PArrayDescriptor, a.Array)
	case 183:
		a := (*struct {
			PArrayDescriptor *hip.DrvArray3dDescriptor
			Array            hip.Array
		})(frame)
		return c.hipArray3DGetDescriptor(a.PArrayDescriptor, a.Array)
	case 187:
		a := (*struct {
			Dst    hip.Address
			Dpitch uint64
			Src    hip.Address
			Spitch uint64
			Width  uint64
			Height uint64
			Kind   hip.MemcpyKind
			Stream hip.Stream
		})(frame)
		return c.hipMemcpy2DAsync(a.Dst, a.Dpitch, a.Src, a.Spitch, a.Width, a.Height, a.Kind, a.Stream)
	case 198:
		a := (*struct {
			P      *hip.Memcpy3DParms
			Stream hip.Stream
		})(frame)
		return c.hipMemcpy3DAsync(a.P, a.Stream)
	case 200:
		a := (*struct {
			PCopy  *hip.DrvMemcpy3d
			Stream hip.Stream
		})(frame)
		return c.hipDrvMemcpy3DAsync(a.PCopy, a.Stream)
	case 201:
		a := (*struct {
			CanAccessPeer *int32
			DeviceId      int32
			PeerDeviceId  int32
		})(frame)
		return c.hipDeviceCanAccessPeer(a.CanAccessPeer, a.DeviceId, a.PeerDeviceId)
	case 202:
		a := (*struct {
			PeerDeviceId int32
			Flags        uint32
		})(frame)
		return c.hipDeviceEnablePeerAccess(a.PeerDeviceId, a.Flags)
	case 203:
		a := (*struct {
			PeerDeviceId int32
		})(frame)
		return c.hipDeviceDisablePeerAccess(a.PeerDeviceId)
	case 204:
		a := (*struct {
			Pbase *hip.Address
			Psize *uint64
			Dptr  hip.Address
		})(frame)
		return c.hipMemGetAddressRange(a.Pbase, a.Psize, a.Dptr)
	case 223:
		a := (*struct {
			Dev    int32
			Flags  *uint32
			Active *int32
		})(frame)
		return c.hipDevicePrimaryCtxGetState(a.Dev, a.Flags, a.Active)
	case 228:
		a := (*struct {
			Module *hip.Module
			Fname  *byte
		})(frame)
		return c.hipModuleLoad(a.Module, a.Fname)
	case 229:
		a := (*struct {
			Module hip.Module
		})(frame)
		return c.hipModuleUnload(a.Module)
	case 230:
		a := (*struct {
			Function *hip.Function
			Module   hip.Module
			Kname    *byte
		})(frame)
		return c.hipModuleGetFunction(a.Function, a.Module, a.Kname)
	case 232:
		a := (*struct {
			Value  *int32
			Attrib hip.FunctionAttribute
			Hfunc  hip.Function
		})(frame)
		return c.hipFuncGetAttribute(a.Value, a.Attrib, a.Hfunc)
	case 235:
		a := (*struct {
			Module *hip.Module
			Image  hip.Address
		})(frame)
		return c.hipModuleLoadData(a.Module, a.Image)
	case 237:
		a := (*struct {
			F              hip.Function
			GridDimX       uint32
			GridDimY       uint32
			GridDimZ       uint32
			BlockDimX      uint32
			BlockDimY      uint32
			BlockDimZ      uint32
			SharedMemBytes uint32
			Stream         hip.Stream
			KernelParams   *hip.Address
			Extra          *hip.Address
		})(frame)
		return c.hipModuleLaunchKernel(a.F, a.GridDimX, a.GridDimY, a.GridDimZ, a.BlockDimX, a.BlockDimY, a.BlockDimZ, a.SharedMemBytes, a.Stream, a.KernelParams, a.Extra)
	case 243:
		a := (*struct {
			GridSize           *int32
			BlockSize          *int32
			F                  hip.Function
			DynSharedMemPerBlk uint64
			BlockSizeLimit     int32
		})(frame)
		return c.hipModuleOccupancyMaxPotentialBlockSize(a.GridSize, a.BlockSize, a.F, a.DynSharedMemPerBlk, a.BlockSizeLimit)
	case 245:
		a := (*struct {
			NumBlocks          *int32
			F                  hip.Function
			BlockSize          int32
			DynSharedMemPerBlk uint64
		})(frame)
		return c.hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(a.NumBlocks, a.F, a.BlockSize, a.DynSharedMemPerBlk)
	case 258:
		a := (*struct {
			Stream   hip.Stream
			Fn       hip.Address
			UserData hip.Address
		})(frame)
		return c.hipLaunchHostFunc(a.Stream, a.Fn, a.UserData)
	case 263:
		a := (*struct {
			Desc  *hip.ChannelFormatDesc
			Array hip.ArrayConst
		})(frame)
		return c.hipGetChannelDesc(a.Desc, a.Array)
	case 461:
		a := (*struct {
			Stream   hip.Stream
			StreamId *uint64
		})(frame)
		return c.hipStreamGetId(a.Stream, a.StreamId)
	case 462:
		a := (*struct {
			Stream   hip.Stream
			Attr     hip.LaunchAttributeID
			ValueOut *hip.LaunchAttributeValue
		})(frame)
		return c.hipStreamGetAttribute(a.Stream, a.Attr, a.ValueOut)
	case 463:
		a := (*struct {
			Stream hip.Stream
			Attr   hip.LaunchAttributeID
			Value  *hip.LaunchAttributeValue
		})(frame)
		return c.hipStreamSetAttribute(a.Stream, a.Attr, a.Value)
	case 467:
		a := (*struct {
			Count *uint32
			Mod   hip.Module
		})(frame)
		return c.hipModuleGetFunctionCount(a.Count, a.Mod)
	case 469:
		a := (*struct {
			Name   **byte
			Kernel hip.Function
		})(frame)
		return c.hipKernelGetName(a.Name, a.Kernel)
	}
	return hip.ErrorNotSupported
}

var slotNames = map[Slot]string{
	12:  "hipEventRecordWithFlags",
	18:  "hipDeviceComputeCapability",
	19:  "hipDeviceGetName",
	20:  "hipDeviceGetUuid",
	21:  "hipDeviceGetP2PAttribute",
	22:  "hipDeviceGetPCIBusId",
	24:  "hipDeviceTotalMem",
	25:  "hipDeviceSynchronize",
	26:  "hipDeviceReset",
	31:  "hipDeviceGetAttribute",
	32:  "hipDeviceGetDefaultMemPool",
	33:  "hipDeviceSetMemPool",
	34:  "hipDeviceGetMemPool",
	35:  "hipGetDevicePropertiesR0600",
	36:  "hipDeviceSetCacheConfig",
	37:  "hipDeviceGetCacheConfig",
	38:  "hipDeviceGetLimit",
	39:  "hipDeviceSetLimit",
	40:  "hipDeviceGetSharedMemConfig",
	41:  "hipGetDeviceFlags",
	42:  "hipDeviceSetSharedMemConfig",
	43:  "hipSetDeviceFlags",
	63:  "hipStreamCreateWithPriority",
	64:  "hipDeviceGetStreamPriorityRange",
	65:  "hipStreamDestroy",
	66:  "hipStreamQuery",
	67:  "hipStreamSynchronize",
	68:  "hipStreamWaitEvent",
	69:  "hipStreamGetFlags",
	70:  "hipStreamGetPriority",
	71:  "hipStreamGetDevice",
	72:  "hipExtStreamCreateWithCUMask",
	73:  "hipExtStreamGetCUMask",
	74:  "hipStreamAddCallback",
	75:  "hipStreamWaitValue32",
	76:  "hipStreamWaitValue64",
	77:  "hipStreamWriteValue32",
	78:  "hipStreamWriteValue64",
	79:  "hipStreamBatchMemOp",
	84:  "hipEventCreateWithFlags",
	86:  "hipEventRecord",
	87:  "hipEventDestroy",
	88:  "hipEventSynchronize",
	89:  "hipEventElapsedTime",
	90:  "hipEventQuery",
	92:  "hipPointerGetAttributes",
	103: "hipMalloc",
	104: "hipExtMallocWithFlags",
	107: "hipHostMalloc",
	108: "hipMallocManaged",
	114: "hipMallocAsync",
	115: "hipFreeAsync",
	116: "hipMemPoolTrimTo",
	117: "hipMemPoolSetAttribute",
	118: "hipMemPoolGetAttribute",
	119: "hipMemPoolSetAccess",
	120: "hipMemPoolGetAccess",
	121: "hipMemPoolCreate",
	122: "hipMemPoolDestroy",
	123: "hipMallocFromPoolAsync",
	129: "hipHostGetDevicePointer",
	130: "hipHostGetFlags",
	131: "hipHostRegister",
	132: "hipHostUnregister",
	133: "hipMallocPitch",
	134: "hipMemAllocPitch",
	135: "hipFree",
	137: "hipHostFree",
	139: "hipMemcpyWithStream",
	151: "hipModuleGetGlobal",
	159: "hipMemcpyAsync",
	162: "hipMemsetD8Async",
	164: "hipMemsetD16Async",
	167: "hipMemsetD32Async",
	169: "hipMemset2DAsync",
	171: "hipMemset3DAsync",
	172: "hipMemGetInfo",
	174: "hipMallocArray",
	175: "hipArrayCreate",
	177: "hipArray3DCreate",
	178: "hipMalloc3D",
	179: "hipFreeArray",
	180: "hipMalloc3DArray",
	181: "hipArrayGetInfo",
	182: "hipArrayGetDescriptor",
	183: "hipArray3DGetDescriptor",
	187: "hipMemcpy2DAsync",
	198: "hipMemcpy3DAsync",
	200: "hipDrvMemcpy3DAsync",
	201: "hipDeviceCanAccessPeer",
	202: "hipDeviceEnablePeerAccess",
	203: "hipDeviceDisablePeerAccess",
	204: "hipMemGetAddressRange",
	223: "hipDevicePrimaryCtxGetState",
	228: "hipModuleLoad",
	229: "hipModuleUnload",
	230: "hipModuleGetFunction",
	232: "hipFuncGetAttribute",
	235: "hipModuleLoadData",
	237: "hipModuleLaunchKernel",
	243: "hipModuleOccupancyMaxPotentialBlockSize",
	245: "hipModuleOccupancyMaxActiveBlocksPerMultiprocessor",
	258: "hipLaunchHostFunc",
	263: "hipGetChannelDesc",
	461: "hipStreamGetId",
	462: "hipStreamGetAttribute",
	463: "hipStreamSetAttribute",
	467: "hipModuleGetFunctionCount",
	469: "hipKernelGetName",
}
