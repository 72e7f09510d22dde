// Code generated from dispatch/api.yaml. DO NOT EDIT.

package core

import (
	"unsafe"

	"hipicd/dispatch/hip"
)

func (c *API) dispatch(slot Slot, frame unsafe.Pointer) error {
	switch slot {
	case 12:
		a := (*struct {
			Event  hip.Event
			Stream hip.Stream
			Flags  uint32
		})(frame)
		return c.HipEventRecordWithFlags(a.Event, a.Stream, a.Flags)
	case 18:
		a := (*struct {
			Major  *int32
			Minor  *int32
			Device int32
		})(frame)
		return c.HipDeviceComputeCapability(a.Major, a.Minor, a.Device)
	case 19:
		a := (*struct {
			Name   *byte
			Len    int32
			Device int32
		})(frame)
		return c.HipDeviceGetName(a.Name, a.Len, a.Device)
	case 20:
		a := (*struct {
			Uuid   *hip.UUID
			Device int32
		})(frame)
		return c.HipDeviceGetUuid(a.Uuid, a.Device)
	case 21:
		a := (*struct {
			Value     *int32
			Attr      hip.DeviceP2PAttr
			SrcDevice int32
			DstDevice int32
		})(frame)
		return c.HipDeviceGetP2PAttribute(a.Value, a.Attr, a.SrcDevice, a.DstDevice)
	case 22:
		a := (*struct {
			PciBusId *byte
			Len      int32
			Device   int32
		})(frame)
		return c.HipDeviceGetPCIBusId(a.PciBusId, a.Len, a.Device)
	case 24:
		a := (*struct {
			Bytes  *uint64
			Device int32
		})(frame)
		return c.HipDeviceTotalMem(a.Bytes, a.Device)
	case 25:
		return c.HipDeviceSynchronize()
	case 26:
		return c.HipDeviceReset()
	case 31:
		a := (*struct {
			Pi       *int32
			Attr     hip.DeviceAttribute
			DeviceId int32
		})(frame)
		return c.HipDeviceGetAttribute(a.Pi, a.Attr, a.DeviceId)
	case 32:
		a := (*struct {
			MemPool *hip.MemPool
			Device  int32
		})(frame)
		return c.HipDeviceGetDefaultMemPool(a.MemPool, a.Device)
	case 33:
		a := (*struct {
			Device  int32
			MemPool hip.MemPool
		})(frame)
		return c.HipDeviceSetMemPool(a.Device, a.MemPool)
	case 34:
		a := (*struct {
			MemPool *hip.MemPool
			Device  int32
		})(frame)
		return c.HipDeviceGetMemPool(a.MemPool, a.Device)
	case 35:
		a := (*struct {
			Prop     *hip.DevicePropR0600
			DeviceId int32
		})(frame)
		return c.HipGetDevicePropertiesR0600(a.Prop, a.DeviceId)
	case 36:
		a := (*struct {
			CacheConfig hip.FuncCache
		})(frame)
		return c.HipDeviceSetCacheConfig(a.CacheConfig)
	case 37:
		a := (*struct {
			CacheConfig *hip.FuncCache
		})(frame)
		return c.HipDeviceGetCacheConfig(a.CacheConfig)
	case 38:
		a := (*struct {
			PValue *uint64
			Limit  hip.Limit
		})(frame)
		return c.HipDeviceGetLimit(a.PValue, a.Limit)
	case 39:
		a := (*struct {
			Limit hip.Limit
			Value uint64
		})(frame)
		return c.HipDeviceSetLimit(a.Limit, a.Value)
	case 40:
		a := (*struct {
			PConfig *hip.SharedMemConfig
		})(frame)
		return c.HipDeviceGetSharedMemConfig(a.PConfig)
	case 41:
		a := (*struct {
			Flags *uint32
		})(frame)
		return c.HipGetDeviceFlags(a.Flags)
	case 42:
		a := (*struct {
			Config hip.SharedMemConfig
		})(frame)
		return c.HipDeviceSetSharedMemConfig(a.Config)
	case 43:
		a := (*struct {
			Flags uint32
		})(frame)
		return c.HipSetDeviceFlags(a.Flags)
	case 45:
		a := (*struct {
			Device1  int32
			Device2  int32
			Linktype *uint32
			Hopcount *uint32
		})(frame)
		return c.HipExtGetLinkTypeAndHopCount(a.Device1, a.Device2, a.Linktype, a.Hopcount)
	case 46:
		a := (*struct {
			Handle *hip.IpcMemHandle
			DevPtr hip.Address
		})(frame)
		return c.HipIpcGetMemHandle(a.Handle, a.DevPtr)
	case 47:
		a := (*struct {
			DevPtr *hip.Address
			Handle hip.IpcMemHandle
			Flags  uint32
		})(frame)
		return c.HipIpcOpenMemHandle(a.DevPtr, a.Handle, a.Flags)
	case 48:
		a := (*struct {
			DevPtr hip.Address
		})(frame)
		return c.HipIpcCloseMemHandle(a.DevPtr)
	case 49:
		a := (*struct {
			Handle *hip.IpcEventHandle
			Event  hip.Event
		})(frame)
		return c.HipIpcGetEventHandle(a.Handle, a.Event)
	case 50:
		a := (*struct {
			Event  *hip.Event
			Handle hip.IpcEventHandle
		})(frame)
		return c.HipIpcOpenEventHandle(a.Event, a.Handle)
	case 63:
		a := (*struct {
			Stream   *hip.Stream
			Flags    uint32
			Priority int32
		})(frame)
		return c.HipStreamCreateWithPriority(a.Stream, a.Flags, a.Priority)
	case 64:
		a := (*struct {
			LeastPriority    *int32
			GreatestPriority *int32
		})(frame)
		return c.HipDeviceGetStreamPriorityRange(a.LeastPriority, a.GreatestPriority)
	case 65:
		a := (*struct {
			Stream hip.Stream
		})(frame)
		return c.HipStreamDestroy(a.Stream)
	case 66:
		a := (*struct {
			Stream hip.Stream
		})(frame)
		return c.HipStreamQuery(a.Stream)
	case 67:
		a := (*struct {
			Stream hip.Stream
		})(frame)
		return c.HipStreamSynchronize(a.Stream)
	case 68:
		a := (*struct {
			Stream hip.Stream
			Event  hip.Event
			Flags  uint32
		})(frame)
		return c.HipStreamWaitEvent(a.Stream, a.Event, a.Flags)
	case 69:
		a := (*struct {
			Stream hip.Stream
			Flags  *uint32
		})(frame)
		return c.HipStreamGetFlags(a.Stream, a.Flags)
	case 70:
		a := (*struct {
			Stream   hip.Stream
			Priority *int32
		})(frame)
		return c.HipStreamGetPriority(a.Stream, a.Priority)
	case 71:
		a := (*struct {
			Stream hip.Stream
			Device *int32
		})(frame)
		return c.HipStreamGetDevice(a.Stream, a.Device)
	case 72:
		a := (*struct {
			Stream     *hip.Stream
			CuMaskSize uint32
			CuMask     *uint32
		})(frame)
		return c.HipExtStreamCreateWithCUMask(a.Stream, a.CuMaskSize, a.CuMask)
	case 73:
		a := (*struct {
			Stream     hip.Stream
			CuMaskSize uint32
			CuMask     *uint32
		})(frame)
		return c.HipExtStreamGetCUMask(a.Stream, a.CuMaskSize, a.CuMask)
	case 74:
		a := (*struct {
			Stream   hip.Stream
			Callback hip.Address
			UserData hip.Address
			Flags    uint32
		})(frame)
		return c.HipStreamAddCallback(a.Stream, a.Callback, a.UserData, a.Flags)
	case 75:
		a := (*struct {
			Stream hip.Stream
			Ptr    hip.Address
			Value  uint32
			Flags  uint32
			Mask   uint32
		})(frame)
		return c.HipStreamWaitValue32(a.Stream, a.Ptr, a.Value, a.Flags, a.Mask)
	case 76:
		a := (*struct {
			Stream hip.Stream
			Ptr    hip.Address
			Value  uint64
			Flags  uint32
			Mask   uint64
		})(frame)
		return c.HipStreamWaitValue64(a.Stream, a.Ptr, a.Value, a.Flags, a.Mask)
	case 77:
		a := (*struct {
			Stream hip.Stream
			Ptr    hip.Address
			Value  uint32
			Flags  uint32
		})(frame)
		return c.HipStreamWriteValue32(a.Stream, a.Ptr, a.Value, a.Flags)
	case 78:
		a := (*struct {
			Stream hip.Stream
			Ptr    hip.Address
			Value  uint64
			Flags  uint32
		})(frame)
		return c.HipStreamWriteValue64(a.Stream, a.Ptr, a.Value, a.Flags)
	case 79:
		a := (*struct {
			Stream     hip.Stream
			Count      uint32
			ParamArray *hip.StreamBatchMemOpParams
			Flags      uint32
		})(frame)
		return c.HipStreamBatchMemOp(a.Stream, a.Count, a.ParamArray, a.Flags)
	case 80:
		a := (*struct {
			PhGraphNode     *hip.GraphNode
			HGraph          hip.Graph
			Dependencies    *hip.GraphNode
			NumDependencies uint64
			NodeParams      *hip.BatchMemOpNodeParams
		})(frame)
		return c.HipGraphAddBatchMemOpNode(a.PhGraphNode, a.HGraph, a.Dependencies, a.NumDependencies, a.NodeParams)
	case 81:
		a := (*struct {
			HNode         hip.GraphNode
			NodeParamsOut *hip.BatchMemOpNodeParams
		})(frame)
		return c.HipGraphBatchMemOpNodeGetParams(a.HNode, a.NodeParamsOut)
	case 82:
		a := (*struct {
			HNode      hip.GraphNode
			NodeParams *hip.BatchMemOpNodeParams
		})(frame)
		return c.HipGraphBatchMemOpNodeSetParams(a.HNode, a.NodeParams)
	case 83:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			NodeParams *hip.BatchMemOpNodeParams
		})(frame)
		return c.HipGraphExecBatchMemOpNodeSetParams(a.HGraphExec, a.HNode, a.NodeParams)
	case 84:
		a := (*struct {
			Event *hip.Event
			Flags uint32
		})(frame)
		return c.HipEventCreateWithFlags(a.Event, a.Flags)
	case 86:
		a := (*struct {
			Event  hip.Event
			Stream hip.Stream
		})(frame)
		return c.HipEventRecord(a.Event, a.Stream)
	case 87:
		a := (*struct {
			Event hip.Event
		})(frame)
		return c.HipEventDestroy(a.Event)
	case 88:
		a := (*struct {
			Event hip.Event
		})(frame)
		return c.HipEventSynchronize(a.Event)
	case 89:
		a := (*struct {
			Ms    *float32
			Start hip.Event
			Stop  hip.Event
		})(frame)
		return c.HipEventElapsedTime(a.Ms, a.Start, a.Stop)
	case 90:
		a := (*struct {
			Event hip.Event
		})(frame)
		return c.HipEventQuery(a.Event)
	case 92:
		a := (*struct {
			Attributes *hip.PointerAttribute
			Ptr        hip.Address
		})(frame)
		return c.HipPointerGetAttributes(a.Attributes, a.Ptr)
	case 103:
		a := (*struct {
			Ptr  *hip.Address
			Size uint64
		})(frame)
		return c.HipMalloc(a.Ptr, a.Size)
	case 104:
		a := (*struct {
			Ptr       *hip.Address
			SizeBytes uint64
			Flags     uint32
		})(frame)
		return c.HipExtMallocWithFlags(a.Ptr, a.SizeBytes, a.Flags)
	case 107:
		a := (*struct {
			Ptr   *hip.Address
			Size  uint64
			Flags uint32
		})(frame)
		return c.HipHostMalloc(a.Ptr, a.Size, a.Flags)
	case 108:
		a := (*struct {
			DevPtr *hip.Address
			Size   uint64
			Flags  uint32
		})(frame)
		return c.HipMallocManaged(a.DevPtr, a.Size, a.Flags)
	case 109:
		a := (*struct {
			DevPtr hip.Address
			Count  uint64
			Device int32
			Stream hip.Stream
		})(frame)
		return c.HipMemPrefetchAsync(a.DevPtr, a.Count, a.Device, a.Stream)
	case 110:
		a := (*struct {
			DevPtr hip.Address
			Count  uint64
			Advice hip.MemoryAdvise
			Device int32
		})(frame)
		return c.HipMemAdvise(a.DevPtr, a.Count, a.Advice, a.Device)
	case 111:
		a := (*struct {
			Data      hip.Address
			DataSize  uint64
			Attribute hip.MemRangeAttribute
			DevPtr    hip.Address
			Count     uint64
		})(frame)
		return c.HipMemRangeGetAttribute(a.Data, a.DataSize, a.Attribute, a.DevPtr, a.Count)
	case 112:
		a := (*struct {
			Data          *hip.Address
			DataSizes     *uint64
			Attributes    *hip.MemRangeAttribute
			NumAttributes uint64
			DevPtr        hip.Address
			Count         uint64
		})(frame)
		return c.HipMemRangeGetAttributes(a.Data, a.DataSizes, a.Attributes, a.NumAttributes, a.DevPtr, a.Count)
	case 113:
		a := (*struct {
			Stream hip.Stream
			DevPtr hip.Address
			Length uint64
			Flags  uint32
		})(frame)
		return c.HipStreamAttachMemAsync(a.Stream, a.DevPtr, a.Length, a.Flags)
	case 114:
		a := (*struct {
			DevPtr *hip.Address
			Size   uint64
			Stream hip.Stream
		})(frame)
		return c.HipMallocAsync(a.DevPtr, a.Size, a.Stream)
	case 115:
		a := (*struct {
			DevPtr hip.Address
			Stream hip.Stream
		})(frame)
		return c.HipFreeAsync(a.DevPtr, a.Stream)
	case 116:
		a := (*struct {
			MemPool        hip.MemPool
			MinBytesToHold uint64
		})(frame)
		return c.HipMemPoolTrimTo(a.MemPool, a.MinBytesToHold)
	case 117:
		a := (*struct {
			MemPool hip.MemPool
			Attr    hip.MemPoolAttr
			Value   hip.Address
		})(frame)
		return c.HipMemPoolSetAttribute(a.MemPool, a.Attr, a.Value)
	case 118:
		a := (*struct {
			MemPool hip.MemPool
			Attr    hip.MemPoolAttr
			Value   hip.Address
		})(frame)
		return c.HipMemPoolGetAttribute(a.MemPool, a.Attr, a.Value)
	case 119:
		a := (*struct {
			MemPool  hip.MemPool
			DescList *hip.MemAccessDesc
			Count    uint64
		})(frame)
		return c.HipMemPoolSetAccess(a.MemPool, a.DescList, a.Count)
	case 120:
		a := (*struct {
			Flags    *hip.MemAccessFlags
			MemPool  hip.MemPool
			Location *hip.MemLocation
		})(frame)
		return c.HipMemPoolGetAccess(a.Flags, a.MemPool, a.Location)
	case 121:
		a := (*struct {
			MemPool   *hip.MemPool
			PoolProps *hip.MemPoolProps
		})(frame)
		return c.HipMemPoolCreate(a.MemPool, a.PoolProps)
	case 122:
		a := (*struct {
			MemPool hip.MemPool
		})(frame)
		return c.HipMemPoolDestroy(a.MemPool)
	case 123:
		a := (*struct {
			DevPtr  *hip.Address
			Size    uint64
			MemPool hip.MemPool
			Stream  hip.Stream
		})(frame)
		return c.HipMallocFromPoolAsync(a.DevPtr, a.Size, a.MemPool, a.Stream)
	case 124:
		a := (*struct {
			SharedHandle hip.Address
			MemPool      hip.MemPool
			HandleType   hip.MemAllocationHandleType
			Flags        uint32
		})(frame)
		return c.HipMemPoolExportToShareableHandle(a.SharedHandle, a.MemPool, a.HandleType, a.Flags)
	case 125:
		a := (*struct {
			MemPool      *hip.MemPool
			SharedHandle hip.Address
			HandleType   hip.MemAllocationHandleType
			Flags        uint32
		})(frame)
		return c.HipMemPoolImportFromShareableHandle(a.MemPool, a.SharedHandle, a.HandleType, a.Flags)
	case 126:
		a := (*struct {
			ExportData *hip.MemPoolPtrExportData
			DevPtr     hip.Address
		})(frame)
		return c.HipMemPoolExportPointer(a.ExportData, a.DevPtr)
	case 127:
		a := (*struct {
			DevPtr     *hip.Address
			MemPool    hip.MemPool
			ExportData *hip.MemPoolPtrExportData
		})(frame)
		return c.HipMemPoolImportPointer(a.DevPtr, a.MemPool, a.ExportData)
	case 129:
		a := (*struct {
			DevPtr *hip.Address
			HstPtr hip.Address
			Flags  uint32
		})(frame)
		return c.HipHostGetDevicePointer(a.DevPtr, a.HstPtr, a.Flags)
	case 130:
		a := (*struct {
			FlagsPtr *uint32
			HostPtr  hip.Address
		})(frame)
		return c.HipHostGetFlags(a.FlagsPtr, a.HostPtr)
	case 131:
		a := (*struct {
			HostPtr   hip.Address
			SizeBytes uint64
			Flags     uint32
		})(frame)
		return c.HipHostRegister(a.HostPtr, a.SizeBytes, a.Flags)
	case 132:
		a := (*struct {
			HostPtr hip.Address
		})(frame)
		return c.HipHostUnregister(a.HostPtr)
	case 133:
		a := (*struct {
			Ptr    *hip.Address
			Pitch  *uint64
			Width  uint64
			Height uint64
		})(frame)
		return c.HipMallocPitch(a.Ptr, a.Pitch, a.Width, a.Height)
	case 134:
		a := (*struct {
			Dptr             *hip.Address
			Pitch            *uint64
			WidthInBytes     uint64
			Height           uint64
			ElementSizeBytes uint32
		})(frame)
		return c.HipMemAllocPitch(a.Dptr, a.Pitch, a.WidthInBytes, a.Height, a.ElementSizeBytes)
	case 135:
		a := (*struct {
			Ptr hip.Address
		})(frame)
		return c.HipFree(a.Ptr)
	case 137:
		a := (*struct {
			Ptr hip.Address
		})(frame)
		return c.HipHostFree(a.Ptr)
	case 139:
		a := (*struct {
			Dst       hip.Address
			Src       hip.Address
			SizeBytes uint64
			Kind      hip.MemcpyKind
			Stream    hip.Stream
		})(frame)
		return c.HipMemcpyWithStream(a.Dst, a.Src, a.SizeBytes, a.Kind, a.Stream)
	case 151:
		a := (*struct {
			Dptr  *hip.Address
			Bytes *uint64
			Hmod  hip.Module
			Name  *byte
		})(frame)
		return c.HipModuleGetGlobal(a.Dptr, a.Bytes, a.Hmod, a.Name)
	case 159:
		a := (*struct {
			Dst       hip.Address
			Src       hip.Address
			SizeBytes uint64
			Kind      hip.MemcpyKind
			Stream    hip.Stream
		})(frame)
		return c.HipMemcpyAsync(a.Dst, a.Src, a.SizeBytes, a.Kind, a.Stream)
	case 162:
		a := (*struct {
			Dest   hip.Address
			Value  uint8
			Count  uint64
			Stream hip.Stream
		})(frame)
		return c.HipMemsetD8Async(a.Dest, a.Value, a.Count, a.Stream)
	case 164:
		a := (*struct {
			Dest   hip.Address
			Value  uint16
			Count  uint64
			Stream hip.Stream
		})(frame)
		return c.HipMemsetD16Async(a.Dest, a.Value, a.Count, a.Stream)
	case 167:
		a := (*struct {
			Dst    hip.Address
			Value  int32
			Count  uint64
			Stream hip.Stream
		})(frame)
		return c.HipMemsetD32Async(a.Dst, a.Value, a.Count, a.Stream)
	case 169:
		a := (*struct {
			Dst    hip.Address
			Pitch  uint64
			Value  int32
			Width  uint64
			Height uint64
			Stream hip.Stream
		})(frame)
		return c.HipMemset2DAsync(a.Dst, a.Pitch, a.Value, a.Width, a.Height, a.Stream)
	case 171:
		a := (*struct {
			PitchedDevPtr hip.PitchedPtr
			Value         int32
			Extent        hip.Extent
			Stream        hip.Stream
		})(frame)
		return c.HipMemset3DAsync(a.PitchedDevPtr, a.Value, a.Extent, a.Stream)
	case 172:
		a := (*struct {
			Free  *uint64
			Total *uint64
		})(frame)
		return c.HipMemGetInfo(a.Free, a.Total)
	case 174:
		a := (*struct {
			Array  *hip.Array
			Desc   *hip.ChannelFormatDesc
			Width  uint64
			Height uint64
			Flags  uint32
		})(frame)
		return c.HipMallocArray(a.Array, a.Desc, a.Width, a.Height, a.Flags)
	case 175:
		a := (*struct {
			PHandle        *hip.Array
			PAllocateArray *hip.DrvArrayDescriptor
		})(frame)
		return c.HipArrayCreate(a.PHandle, a.PAllocateArray)
	case 177:
		a := (*struct {
			Array          *hip.Array
			PAllocateArray *hip.DrvArray3dDescriptor
		})(frame)
		return c.HipArray3DCreate(a.Array, a.PAllocateArray)
	case 178:
		a := (*struct {
			PitchedDevPtr *hip.PitchedPtr
			Extent        hip.Extent
		})(frame)
		return c.HipMalloc3D(a.PitchedDevPtr, a.Extent)
	case 179:
		a := (*struct {
			Array hip.Array
		})(frame)
		return c.HipFreeArray(a.Array)
	case 180:
		a := (*struct {
			Array  *hip.Array
			Desc   *hip.ChannelFormatDesc
			Extent hip.Extent
			Flags  uint32
		})(frame)
		return c.HipMalloc3DArray(a.Array, a.Desc, a.Extent, a.Flags)
	case 181:
		a := (*struct {
			Desc   *hip.ChannelFormatDesc
			Extent *hip.Extent
			Flags  *uint32
			Array  hip.Array
		})(frame)
		return c.HipArrayGetInfo(a.Desc, a.Extent, a.Flags, a.Array)
	case 182:
		a := (*struct {
			PArrayDescriptor *hip.DrvArrayDescriptor
			Array            hip.Array
		})(frame)
		return c.HipArrayGetDescriptor(a.PArrayDescriptor, a.Array)
	case 183:
		a := (*struct {
			PArrayDescriptor *hip.DrvArray3dDescriptor
			Array            hip.Array
		})(frame)
		return c.HipArray3DGetDescriptor(a.PArrayDescriptor, a.Array)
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
		return c.HipMemcpy2DAsync(a.Dst, a.Dpitch, a.Src, a.Spitch, a.Width, a.Height, a.Kind, a.Stream)
	case 198:
		a := (*struct {
			P      *hip.Memcpy3DParms
			Stream hip.Stream
		})(frame)
		return c.HipMemcpy3DAsync(a.P, a.Stream)
	case 200:
		a := (*struct {
			PCopy  *hip.DrvMemcpy3d
			Stream hip.Stream
		})(frame)
		return c.HipDrvMemcpy3DAsync(a.PCopy, a.Stream)
	case 201:
		a := (*struct {
			CanAccessPeer *int32
			DeviceId      int32
			PeerDeviceId  int32
		})(frame)
		return c.HipDeviceCanAccessPeer(a.CanAccessPeer, a.DeviceId, a.PeerDeviceId)
	case 202:
		a := (*struct {
			PeerDeviceId int32
			Flags        uint32
		})(frame)
		return c.HipDeviceEnablePeerAccess(a.PeerDeviceId, a.Flags)
	case 203:
		a := (*struct {
			PeerDeviceId int32
		})(frame)
		return c.HipDeviceDisablePeerAccess(a.PeerDeviceId)
	case 204:
		a := (*struct {
			Pbase *hip.Address
			Psize *uint64
			Dptr  hip.Address
		})(frame)
		return c.HipMemGetAddressRange(a.Pbase, a.Psize, a.Dptr)
	case 223:
		a := (*struct {
			Dev    int32
			Flags  *uint32
			Active *int32
		})(frame)
		return c.HipDevicePrimaryCtxGetState(a.Dev, a.Flags, a.Active)
	case 228:
		a := (*struct {
			Module *hip.Module
			Fname  *byte
		})(frame)
		return c.HipModuleLoad(a.Module, a.Fname)
	case 229:
		a := (*struct {
			Module hip.Module
		})(frame)
		return c.HipModuleUnload(a.Module)
	case 230:
		a := (*struct {
			Function *hip.Function
			Module   hip.Module
			Kname    *byte
		})(frame)
		return c.HipModuleGetFunction(a.Function, a.Module, a.Kname)
	case 232:
		a := (*struct {
			Value  *int32
			Attrib hip.FunctionAttribute
			Hfunc  hip.Function
		})(frame)
		return c.HipFuncGetAttribute(a.Value, a.Attrib, a.Hfunc)
	case 235:
		a := (*struct {
			Module *hip.Module
			Image  hip.Address
		})(frame)
		return c.HipModuleLoadData(a.Module, a.Image)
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
		return c.HipModuleLaunchKernel(a.F, a.GridDimX, a.GridDimY, a.GridDimZ, a.BlockDimX, a.BlockDimY, a.BlockDimZ, a.SharedMemBytes, a.Stream, a.KernelParams, a.Extra)
	case 238:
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
		})(frame)
		return c.HipModuleLaunchCooperativeKernel(a.F, a.GridDimX, a.GridDimY, a.GridDimZ, a.BlockDimX, a.BlockDimY, a.BlockDimZ, a.SharedMemBytes, a.Stream, a.KernelParams)
	case 243:
		a := (*struct {
			GridSize           *int32
			BlockSize          *int32
			F                  hip.Function
			DynSharedMemPerBlk uint64
			BlockSizeLimit     int32
		})(frame)
		return c.HipModuleOccupancyMaxPotentialBlockSize(a.GridSize, a.BlockSize, a.F, a.DynSharedMemPerBlk, a.BlockSizeLimit)
	case 245:
		a := (*struct {
			NumBlocks          *int32
			F                  hip.Function
			BlockSize          int32
			DynSharedMemPerBlk uint64
		})(frame)
		return c.HipModuleOccupancyMaxActiveBlocksPerMultiprocessor(a.NumBlocks, a.F, a.BlockSize, a.DynSharedMemPerBlk)
	case 258:
		a := (*struct {
			Stream   hip.Stream
			Fn       hip.Address
			UserData hip.Address
		})(frame)
		return c.HipLaunchHostFunc(a.Stream, a.Fn, a.UserData)
	case 261:
		a := (*struct {
			PTexObject   *hip.TextureObject
			PResDesc     *hip.ResourceDesc
			PTexDesc     *hip.TextureDesc
			PResViewDesc *hip.ResourceViewDesc
		})(frame)
		return c.HipCreateTextureObject(a.PTexObject, a.PResDesc, a.PTexDesc, a.PResViewDesc)
	case 262:
		a := (*struct {
			TextureObject hip.TextureObject
		})(frame)
		return c.HipDestroyTextureObject(a.TextureObject)
	case 263:
		a := (*struct {
			Desc  *hip.ChannelFormatDesc
			Array hip.ArrayConst
		})(frame)
		return c.HipGetChannelDesc(a.Desc, a.Array)
	case 264:
		a := (*struct {
			PResDesc      *hip.ResourceDesc
			TextureObject hip.TextureObject
		})(frame)
		return c.HipGetTextureObjectResourceDesc(a.PResDesc, a.TextureObject)
	case 265:
		a := (*struct {
			PResViewDesc  *hip.ResourceViewDesc
			TextureObject hip.TextureObject
		})(frame)
		return c.HipGetTextureObjectResourceViewDesc(a.PResViewDesc, a.TextureObject)
	case 266:
		a := (*struct {
			PTexDesc      *hip.TextureDesc
			TextureObject hip.TextureObject
		})(frame)
		return c.HipGetTextureObjectTextureDesc(a.PTexDesc, a.TextureObject)
	case 267:
		a := (*struct {
			PTexObject   *hip.TextureObject
			PResDesc     *hip.DrvResourceDesc
			PTexDesc     *hip.DrvTextureDesc
			PResViewDesc *hip.DrvResourceViewDesc
		})(frame)
		return c.HipTexObjectCreate(a.PTexObject, a.PResDesc, a.PTexDesc, a.PResViewDesc)
	case 269:
		a := (*struct {
			PResDesc  *hip.DrvResourceDesc
			TexObject hip.TextureObject
		})(frame)
		return c.HipTexObjectGetResourceDesc(a.PResDesc, a.TexObject)
	case 270:
		a := (*struct {
			PResViewDesc *hip.DrvResourceViewDesc
			TexObject    hip.TextureObject
		})(frame)
		return c.HipTexObjectGetResourceViewDesc(a.PResViewDesc, a.TexObject)
	case 271:
		a := (*struct {
			PTexDesc  *hip.DrvTextureDesc
			TexObject hip.TextureObject
		})(frame)
		return c.HipTexObjectGetTextureDesc(a.PTexDesc, a.TexObject)
	case 272:
		a := (*struct {
			MipmappedArray *hip.MipmappedArray
			Desc           *hip.ChannelFormatDesc
			Extent         hip.Extent
			NumLevels      uint32
			Flags          uint32
		})(frame)
		return c.HipMallocMipmappedArray(a.MipmappedArray, a.Desc, a.Extent, a.NumLevels, a.Flags)
	case 274:
		a := (*struct {
			LevelArray     *hip.Array
			MipmappedArray hip.MipmappedArrayConst
			Level          uint32
		})(frame)
		return c.HipGetMipmappedArrayLevel(a.LevelArray, a.MipmappedArray, a.Level)
	case 275:
		a := (*struct {
			PHandle             *hip.MipmappedArray
			PMipmappedArrayDesc *hip.DrvArray3dDescriptor
			NumMipmapLevels     uint32
		})(frame)
		return c.HipMipmappedArrayCreate(a.PHandle, a.PMipmappedArrayDesc, a.NumMipmapLevels)
	case 276:
		a := (*struct {
			HMipmappedArray hip.MipmappedArray
		})(frame)
		return c.HipMipmappedArrayDestroy(a.HMipmappedArray)
	case 277:
		a := (*struct {
			PLevelArray     *hip.Array
			HMipMappedArray hip.MipmappedArray
			Level           uint32
		})(frame)
		return c.HipMipmappedArrayGetLevel(a.PLevelArray, a.HMipMappedArray, a.Level)
	case 314:
		a := (*struct {
			Stream hip.Stream
			Mode   hip.StreamCaptureMode
		})(frame)
		return c.HipStreamBeginCapture(a.Stream, a.Mode)
	case 315:
		a := (*struct {
			Stream          hip.Stream
			Graph           hip.Graph
			Dependencies    *hip.GraphNode
			DependencyData  *hip.GraphEdgeData
			NumDependencies uint64
			Mode            hip.StreamCaptureMode
		})(frame)
		return c.HipStreamBeginCaptureToGraph(a.Stream, a.Graph, a.Dependencies, a.DependencyData, a.NumDependencies, a.Mode)
	case 316:
		a := (*struct {
			Stream hip.Stream
			PGraph *hip.Graph
		})(frame)
		return c.HipStreamEndCapture(a.Stream, a.PGraph)
	case 317:
		a := (*struct {
			Stream         hip.Stream
			PCaptureStatus *hip.StreamCaptureStatus
			PId            *uint64
		})(frame)
		return c.HipStreamGetCaptureInfo(a.Stream, a.PCaptureStatus, a.PId)
	case 318:
		a := (*struct {
			Stream             hip.Stream
			CaptureStatusOut   *hip.StreamCaptureStatus
			IdOut              *uint64
			GraphOut           *hip.Graph
			DependenciesOut    **hip.GraphNode
			NumDependenciesOut *uint64
		})(frame)
		return c.HipStreamGetCaptureInfo_v2(a.Stream, a.CaptureStatusOut, a.IdOut, a.GraphOut, a.DependenciesOut, a.NumDependenciesOut)
	case 319:
		a := (*struct {
			Stream         hip.Stream
			PCaptureStatus *hip.StreamCaptureStatus
		})(frame)
		return c.HipStreamIsCapturing(a.Stream, a.PCaptureStatus)
	case 320:
		a := (*struct {
			Stream          hip.Stream
			Dependencies    *hip.GraphNode
			NumDependencies uint64
			Flags           uint32
		})(frame)
		return c.HipStreamUpdateCaptureDependencies(a.Stream, a.Dependencies, a.NumDependencies, a.Flags)
	case 322:
		a := (*struct {
			PGraph *hip.Graph
			Flags  uint32
		})(frame)
		return c.HipGraphCreate(a.PGraph, a.Flags)
	case 323:
		a := (*struct {
			Graph hip.Graph
		})(frame)
		return c.HipGraphDestroy(a.Graph)
	case 324:
		a := (*struct {
			Graph           hip.Graph
			From            *hip.GraphNode
			To              *hip.GraphNode
			NumDependencies uint64
		})(frame)
		return c.HipGraphAddDependencies(a.Graph, a.From, a.To, a.NumDependencies)
	case 325:
		a := (*struct {
			Graph           hip.Graph
			From            *hip.GraphNode
			To              *hip.GraphNode
			NumDependencies uint64
		})(frame)
		return c.HipGraphRemoveDependencies(a.Graph, a.From, a.To, a.NumDependencies)
	case 326:
		a := (*struct {
			Graph    hip.Graph
			From     *hip.GraphNode
			To       *hip.GraphNode
			NumEdges *uint64
		})(frame)
		return c.HipGraphGetEdges(a.Graph, a.From, a.To, a.NumEdges)
	case 327:
		a := (*struct {
			Graph    hip.Graph
			Nodes    *hip.GraphNode
			NumNodes *uint64
		})(frame)
		return c.HipGraphGetNodes(a.Graph, a.Nodes, a.NumNodes)
	case 328:
		a := (*struct {
			Graph         hip.Graph
			PRootNodes    *hip.GraphNode
			PNumRootNodes *uint64
		})(frame)
		return c.HipGraphGetRootNodes(a.Graph, a.PRootNodes, a.PNumRootNodes)
	case 329:
		a := (*struct {
			Node             hip.GraphNode
			PDependencies    *hip.GraphNode
			PNumDependencies *uint64
		})(frame)
		return c.HipGraphNodeGetDependencies(a.Node, a.PDependencies, a.PNumDependencies)
	case 330:
		a := (*struct {
			Node               hip.GraphNode
			PDependentNodes    *hip.GraphNode
			PNumDependentNodes *uint64
		})(frame)
		return c.HipGraphNodeGetDependentNodes(a.Node, a.PDependentNodes, a.PNumDependentNodes)
	case 331:
		a := (*struct {
			Node  hip.GraphNode
			PType *hip.GraphNodeType
		})(frame)
		return c.HipGraphNodeGetType(a.Node, a.PType)
	case 332:
		a := (*struct {
			Node hip.GraphNode
		})(frame)
		return c.HipGraphDestroyNode(a.Node)
	case 333:
		a := (*struct {
			PGraphClone   *hip.Graph
			OriginalGraph hip.Graph
		})(frame)
		return c.HipGraphClone(a.PGraphClone, a.OriginalGraph)
	case 334:
		a := (*struct {
			PNode        *hip.GraphNode
			OriginalNode hip.GraphNode
			ClonedGraph  hip.Graph
		})(frame)
		return c.HipGraphNodeFindInClone(a.PNode, a.OriginalNode, a.ClonedGraph)
	case 335:
		a := (*struct {
			PGraphExec *hip.GraphExec
			Graph      hip.Graph
			PErrorNode *hip.GraphNode
			PLogBuffer *byte
			BufferSize uint64
		})(frame)
		return c.HipGraphInstantiate(a.PGraphExec, a.Graph, a.PErrorNode, a.PLogBuffer, a.BufferSize)
	case 336:
		a := (*struct {
			PGraphExec *hip.GraphExec
			Graph      hip.Graph
			Flags      uint64
		})(frame)
		return c.HipGraphInstantiateWithFlags(a.PGraphExec, a.Graph, a.Flags)
	case 337:
		a := (*struct {
			PGraphExec        *hip.GraphExec
			Graph             hip.Graph
			InstantiateParams *hip.GraphInstantiateParams
		})(frame)
		return c.HipGraphInstantiateWithParams(a.PGraphExec, a.Graph, a.InstantiateParams)
	case 338:
		a := (*struct {
			GraphExec hip.GraphExec
			Stream    hip.Stream
		})(frame)
		return c.HipGraphLaunch(a.GraphExec, a.Stream)
	case 339:
		a := (*struct {
			GraphExec hip.GraphExec
			Stream    hip.Stream
		})(frame)
		return c.HipGraphUpload(a.GraphExec, a.Stream)
	case 340:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			NodeParams      *hip.GraphNodeParams
		})(frame)
		return c.HipGraphAddNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.NodeParams)
	case 341:
		a := (*struct {
			GraphExec hip.GraphExec
			Flags     *uint64
		})(frame)
		return c.HipGraphExecGetFlags(a.GraphExec, a.Flags)
	case 342:
		a := (*struct {
			Node       hip.GraphNode
			NodeParams *hip.GraphNodeParams
		})(frame)
		return c.HipGraphNodeSetParams(a.Node, a.NodeParams)
	case 343:
		a := (*struct {
			GraphExec  hip.GraphExec
			Node       hip.GraphNode
			NodeParams *hip.GraphNodeParams
		})(frame)
		return c.HipGraphExecNodeSetParams(a.GraphExec, a.Node, a.NodeParams)
	case 344:
		a := (*struct {
			GraphExec hip.GraphExec
		})(frame)
		return c.HipGraphExecDestroy(a.GraphExec)
	case 345:
		a := (*struct {
			HGraphExec      hip.GraphExec
			HGraph          hip.Graph
			HErrorNodeOut   *hip.GraphNode
			UpdateResultOut *hip.GraphExecUpdateResult
		})(frame)
		return c.HipGraphExecUpdate(a.HGraphExec, a.HGraph, a.HErrorNodeOut, a.UpdateResultOut)
	case 346:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PNodeParams     *hip.KernelNodeParams
		})(frame)
		return c.HipGraphAddKernelNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PNodeParams)
	case 347:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.KernelNodeParams
		})(frame)
		return c.HipGraphKernelNodeGetParams(a.Node, a.PNodeParams)
	case 348:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.KernelNodeParams
		})(frame)
		return c.HipGraphKernelNodeSetParams(a.Node, a.PNodeParams)
	case 349:
		a := (*struct {
			HGraphExec  hip.GraphExec
			Node        hip.GraphNode
			PNodeParams *hip.KernelNodeParams
		})(frame)
		return c.HipGraphExecKernelNodeSetParams(a.HGraphExec, a.Node, a.PNodeParams)
	case 350:
		a := (*struct {
			PhGraphNode     *hip.GraphNode
			HGraph          hip.Graph
			Dependencies    *hip.GraphNode
			NumDependencies uint64
			CopyParams      *hip.DrvMemcpy3d
			Ctx             hip.Ctx
		})(frame)
		return c.HipDrvGraphAddMemcpyNode(a.PhGraphNode, a.HGraph, a.Dependencies, a.NumDependencies, a.CopyParams, a.Ctx)
	case 351:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PCopyParams     *hip.Memcpy3DParms
		})(frame)
		return c.HipGraphAddMemcpyNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PCopyParams)
	case 352:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.Memcpy3DParms
		})(frame)
		return c.HipGraphMemcpyNodeGetParams(a.Node, a.PNodeParams)
	case 353:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.Memcpy3DParms
		})(frame)
		return c.HipGraphMemcpyNodeSetParams(a.Node, a.PNodeParams)
	case 354:
		a := (*struct {
			HNode hip.GraphNode
			Attr  hip.LaunchAttributeID
			Value *hip.LaunchAttributeValue
		})(frame)
		return c.HipGraphKernelNodeSetAttribute(a.HNode, a.Attr, a.Value)
	case 355:
		a := (*struct {
			HNode hip.GraphNode
			Attr  hip.LaunchAttributeID
			Value *hip.LaunchAttributeValue
		})(frame)
		return c.HipGraphKernelNodeGetAttribute(a.HNode, a.Attr, a.Value)
	case 356:
		a := (*struct {
			HGraphExec  hip.GraphExec
			Node        hip.GraphNode
			PNodeParams *hip.Memcpy3DParms
		})(frame)
		return c.HipGraphExecMemcpyNodeSetParams(a.HGraphExec, a.Node, a.PNodeParams)
	case 357:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			Dst             hip.Address
			Src             hip.Address
			Count           uint64
			Kind            hip.MemcpyKind
		})(frame)
		return c.HipGraphAddMemcpyNode1D(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Dst, a.Src, a.Count, a.Kind)
	case 358:
		a := (*struct {
			Node  hip.GraphNode
			Dst   hip.Address
			Src   hip.Address
			Count uint64
			Kind  hip.MemcpyKind
		})(frame)
		return c.HipGraphMemcpyNodeSetParams1D(a.Node, a.Dst, a.Src, a.Count, a.Kind)
	case 359:
		a := (*struct {
			HGraphExec hip.GraphExec
			Node       hip.GraphNode
			Dst        hip.Address
			Src        hip.Address
			Count      uint64
			Kind       hip.MemcpyKind
		})(frame)
		return c.HipGraphExecMemcpyNodeSetParams1D(a.HGraphExec, a.Node, a.Dst, a.Src, a.Count, a.Kind)
	case 360:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			Dst             hip.Address
			Symbol          hip.Address
			Count           uint64
			Offset          uint64
			Kind            hip.MemcpyKind
		})(frame)
		return c.HipGraphAddMemcpyNodeFromSymbol(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Dst, a.Symbol, a.Count, a.Offset, a.Kind)
	case 361:
		a := (*struct {
			Node   hip.GraphNode
			Dst    hip.Address
			Symbol hip.Address
			Count  uint64
			Offset uint64
			Kind   hip.MemcpyKind
		})(frame)
		return c.HipGraphMemcpyNodeSetParamsFromSymbol(a.Node, a.Dst, a.Symbol, a.Count, a.Offset, a.Kind)
	case 362:
		a := (*struct {
			HGraphExec hip.GraphExec
			Node       hip.GraphNode
			Dst        hip.Address
			Symbol     hip.Address
			Count      uint64
			Offset     uint64
			Kind       hip.MemcpyKind
		})(frame)
		return c.HipGraphExecMemcpyNodeSetParamsFromSymbol(a.HGraphExec, a.Node, a.Dst, a.Symbol, a.Count, a.Offset, a.Kind)
	case 363:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			Symbol          hip.Address
			Src             hip.Address
			Count           uint64
			Offset          uint64
			Kind            hip.MemcpyKind
		})(frame)
		return c.HipGraphAddMemcpyNodeToSymbol(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Symbol, a.Src, a.Count, a.Offset, a.Kind)
	case 364:
		a := (*struct {
			Node   hip.GraphNode
			Symbol hip.Address
			Src    hip.Address
			Count  uint64
			Offset uint64
			Kind   hip.MemcpyKind
		})(frame)
		return c.HipGraphMemcpyNodeSetParamsToSymbol(a.Node, a.Symbol, a.Src, a.Count, a.Offset, a.Kind)
	case 365:
		a := (*struct {
			HGraphExec hip.GraphExec
			Node       hip.GraphNode
			Symbol     hip.Address
			Src        hip.Address
			Count      uint64
			Offset     uint64
			Kind       hip.MemcpyKind
		})(frame)
		return c.HipGraphExecMemcpyNodeSetParamsToSymbol(a.HGraphExec, a.Node, a.Symbol, a.Src, a.Count, a.Offset, a.Kind)
	case 366:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PMemsetParams   *hip.MemsetParams
		})(frame)
		return c.HipGraphAddMemsetNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PMemsetParams)
	case 367:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.MemsetParams
		})(frame)
		return c.HipGraphMemsetNodeGetParams(a.Node, a.PNodeParams)
	case 368:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.MemsetParams
		})(frame)
		return c.HipGraphMemsetNodeSetParams(a.Node, a.PNodeParams)
	case 369:
		a := (*struct {
			HGraphExec  hip.GraphExec
			Node        hip.GraphNode
			PNodeParams *hip.MemsetParams
		})(frame)
		return c.HipGraphExecMemsetNodeSetParams(a.HGraphExec, a.Node, a.PNodeParams)
	case 370:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PNodeParams     *hip.HostNodeParams
		})(frame)
		return c.HipGraphAddHostNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PNodeParams)
	case 371:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.HostNodeParams
		})(frame)
		return c.HipGraphHostNodeGetParams(a.Node, a.PNodeParams)
	case 372:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.HostNodeParams
		})(frame)
		return c.HipGraphHostNodeSetParams(a.Node, a.PNodeParams)
	case 373:
		a := (*struct {
			HGraphExec  hip.GraphExec
			Node        hip.GraphNode
			PNodeParams *hip.HostNodeParams
		})(frame)
		return c.HipGraphExecHostNodeSetParams(a.HGraphExec, a.Node, a.PNodeParams)
	case 374:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			ChildGraph      hip.Graph
		})(frame)
		return c.HipGraphAddChildGraphNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.ChildGraph)
	case 375:
		a := (*struct {
			Node   hip.GraphNode
			PGraph *hip.Graph
		})(frame)
		return c.HipGraphChildGraphNodeGetGraph(a.Node, a.PGraph)
	case 376:
		a := (*struct {
			HGraphExec hip.GraphExec
			Node       hip.GraphNode
			ChildGraph hip.Graph
		})(frame)
		return c.HipGraphExecChildGraphNodeSetParams(a.HGraphExec, a.Node, a.ChildGraph)
	case 377:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
		})(frame)
		return c.HipGraphAddEmptyNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies)
	case 378:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			Event           hip.Event
		})(frame)
		return c.HipGraphAddEventRecordNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Event)
	case 379:
		a := (*struct {
			Node     hip.GraphNode
			EventOut *hip.Event
		})(frame)
		return c.HipGraphEventRecordNodeGetEvent(a.Node, a.EventOut)
	case 380:
		a := (*struct {
			Node  hip.GraphNode
			Event hip.Event
		})(frame)
		return c.HipGraphEventRecordNodeSetEvent(a.Node, a.Event)
	case 381:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			Event      hip.Event
		})(frame)
		return c.HipGraphExecEventRecordNodeSetEvent(a.HGraphExec, a.HNode, a.Event)
	case 382:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			Event           hip.Event
		})(frame)
		return c.HipGraphAddEventWaitNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Event)
	case 383:
		a := (*struct {
			Node     hip.GraphNode
			EventOut *hip.Event
		})(frame)
		return c.HipGraphEventWaitNodeGetEvent(a.Node, a.EventOut)
	case 384:
		a := (*struct {
			Node  hip.GraphNode
			Event hip.Event
		})(frame)
		return c.HipGraphEventWaitNodeSetEvent(a.Node, a.Event)
	case 385:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			Event      hip.Event
		})(frame)
		return c.HipGraphExecEventWaitNodeSetEvent(a.HGraphExec, a.HNode, a.Event)
	case 386:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PNodeParams     *hip.MemAllocNodeParams
		})(frame)
		return c.HipGraphAddMemAllocNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PNodeParams)
	case 387:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.MemAllocNodeParams
		})(frame)
		return c.HipGraphMemAllocNodeGetParams(a.Node, a.PNodeParams)
	case 388:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			DevPtr          hip.Address
		})(frame)
		return c.HipGraphAddMemFreeNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.DevPtr)
	case 389:
		a := (*struct {
			Node   hip.GraphNode
			DevPtr hip.Address
		})(frame)
		return c.HipGraphMemFreeNodeGetParams(a.Node, a.DevPtr)
	case 390:
		a := (*struct {
			Device int32
			Attr   hip.GraphMemAttributeType
			Value  hip.Address
		})(frame)
		return c.HipDeviceGetGraphMemAttribute(a.Device, a.Attr, a.Value)
	case 391:
		a := (*struct {
			Device int32
			Attr   hip.GraphMemAttributeType
			Value  hip.Address
		})(frame)
		return c.HipDeviceSetGraphMemAttribute(a.Device, a.Attr, a.Value)
	case 392:
		a := (*struct {
			Device int32
		})(frame)
		return c.HipDeviceGraphMemTrim(a.Device)
	case 393:
		a := (*struct {
			ObjectOut       *hip.UserObject
			Ptr             hip.Address
			Destroy         hip.Address
			InitialRefcount uint32
			Flags           uint32
		})(frame)
		return c.HipUserObjectCreate(a.ObjectOut, a.Ptr, a.Destroy, a.InitialRefcount, a.Flags)
	case 394:
		a := (*struct {
			Object hip.UserObject
			Count  uint32
		})(frame)
		return c.HipUserObjectRelease(a.Object, a.Count)
	case 395:
		a := (*struct {
			Object hip.UserObject
			Count  uint32
		})(frame)
		return c.HipUserObjectRetain(a.Object, a.Count)
	case 396:
		a := (*struct {
			Graph  hip.Graph
			Object hip.UserObject
			Count  uint32
			Flags  uint32
		})(frame)
		return c.HipGraphRetainUserObject(a.Graph, a.Object, a.Count, a.Flags)
	case 397:
		a := (*struct {
			Graph  hip.Graph
			Object hip.UserObject
			Count  uint32
		})(frame)
		return c.HipGraphReleaseUserObject(a.Graph, a.Object, a.Count)
	case 398:
		a := (*struct {
			Graph hip.Graph
			Path  *byte
			Flags uint32
		})(frame)
		return c.HipGraphDebugDotPrint(a.Graph, a.Path, a.Flags)
	case 399:
		a := (*struct {
			HSrc hip.GraphNode
			HDst hip.GraphNode
		})(frame)
		return c.HipGraphKernelNodeCopyAttributes(a.HSrc, a.HDst)
	case 400:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			IsEnabled  uint32
		})(frame)
		return c.HipGraphNodeSetEnabled(a.HGraphExec, a.HNode, a.IsEnabled)
	case 401:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			IsEnabled  *uint32
		})(frame)
		return c.HipGraphNodeGetEnabled(a.HGraphExec, a.HNode, a.IsEnabled)
	case 410:
		a := (*struct {
			HNode      hip.GraphNode
			NodeParams *hip.DrvMemcpy3d
		})(frame)
		return c.HipDrvGraphMemcpyNodeGetParams(a.HNode, a.NodeParams)
	case 411:
		a := (*struct {
			HNode      hip.GraphNode
			NodeParams *hip.DrvMemcpy3d
		})(frame)
		return c.HipDrvGraphMemcpyNodeSetParams(a.HNode, a.NodeParams)
	case 414:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			CopyParams *hip.DrvMemcpy3d
			Ctx        hip.Ctx
		})(frame)
		return c.HipDrvGraphExecMemcpyNodeSetParams(a.HGraphExec, a.HNode, a.CopyParams, a.Ctx)
	case 416:
		a := (*struct {
			DevPtr hip.Address
			Size   uint64
		})(frame)
		return c.HipMemAddressFree(a.DevPtr, a.Size)
	case 417:
		a := (*struct {
			Ptr       *hip.Address
			Size      uint64
			Alignment uint64
			Addr      hip.Address
			Flags     uint64
		})(frame)
		return c.HipMemAddressReserve(a.Ptr, a.Size, a.Alignment, a.Addr, a.Flags)
	case 418:
		a := (*struct {
			Handle *hip.MemGenericAllocationHandle
			Size   uint64
			Prop   *hip.MemAllocationProp
			Flags  uint64
		})(frame)
		return c.HipMemCreate(a.Handle, a.Size, a.Prop, a.Flags)
	case 419:
		a := (*struct {
			ShareableHandle hip.Address
			Handle          hip.MemGenericAllocationHandle
			HandleType      hip.MemAllocationHandleType
			Flags           uint64
		})(frame)
		return c.HipMemExportToShareableHandle(a.ShareableHandle, a.Handle, a.HandleType, a.Flags)
	case 420:
		a := (*struct {
			Flags    *uint64
			Location *hip.MemLocation
			Ptr      hip.Address
		})(frame)
		return c.HipMemGetAccess(a.Flags, a.Location, a.Ptr)
	case 421:
		a := (*struct {
			Granularity *uint64
			Prop        *hip.MemAllocationProp
			Option      hip.MemAllocationGranularityFlags
		})(frame)
		return c.HipMemGetAllocationGranularity(a.Granularity, a.Prop, a.Option)
	case 422:
		a := (*struct {
			Prop   *hip.MemAllocationProp
			Handle hip.MemGenericAllocationHandle
		})(frame)
		return c.HipMemGetAllocationPropertiesFromHandle(a.Prop, a.Handle)
	case 423:
		a := (*struct {
			Handle       *hip.MemGenericAllocationHandle
			OsHandle     hip.Address
			ShHandleType hip.MemAllocationHandleType
		})(frame)
		return c.HipMemImportFromShareableHandle(a.Handle, a.OsHandle, a.ShHandleType)
	case 424:
		a := (*struct {
			Ptr    hip.Address
			Size   uint64
			Offset uint64
			Handle hip.MemGenericAllocationHandle
			Flags  uint64
		})(frame)
		return c.HipMemMap(a.Ptr, a.Size, a.Offset, a.Handle, a.Flags)
	case 426:
		a := (*struct {
			Handle hip.MemGenericAllocationHandle
		})(frame)
		return c.HipMemRelease(a.Handle)
	case 427:
		a := (*struct {
			Handle *hip.MemGenericAllocationHandle
			Addr   hip.Address
		})(frame)
		return c.HipMemRetainAllocationHandle(a.Handle, a.Addr)
	case 428:
		a := (*struct {
			Ptr   hip.Address
			Size  uint64
			Desc  *hip.MemAccessDesc
			Count uint64
		})(frame)
		return c.HipMemSetAccess(a.Ptr, a.Size, a.Desc, a.Count)
	case 429:
		a := (*struct {
			Ptr  hip.Address
			Size uint64
		})(frame)
		return c.HipMemUnmap(a.Ptr, a.Size)
	case 435:
		a := (*struct {
			PSurfObject *hip.SurfaceObject
			PResDesc    *hip.ResourceDesc
		})(frame)
		return c.HipCreateSurfaceObject(a.PSurfObject, a.PResDesc)
	case 436:
		a := (*struct {
			SurfaceObject hip.SurfaceObject
		})(frame)
		return c.HipDestroySurfaceObject(a.SurfaceObject)
	case 461:
		a := (*struct {
			Stream   hip.Stream
			StreamId *uint64
		})(frame)
		return c.HipStreamGetId(a.Stream, a.StreamId)
	case 462:
		a := (*struct {
			Stream   hip.Stream
			Attr     hip.LaunchAttributeID
			ValueOut *hip.LaunchAttributeValue
		})(frame)
		return c.HipStreamGetAttribute(a.Stream, a.Attr, a.ValueOut)
	case 463:
		a := (*struct {
			Stream hip.Stream
			Attr   hip.LaunchAttributeID
			Value  *hip.LaunchAttributeValue
		})(frame)
		return c.HipStreamSetAttribute(a.Stream, a.Attr, a.Value)
	case 467:
		a := (*struct {
			Count *uint32
			Mod   hip.Module
		})(frame)
		return c.HipModuleGetFunctionCount(a.Count, a.Mod)
	case 469:
		a := (*struct {
			Name   **byte
			Kernel hip.Function
		})(frame)
		return c.HipKernelGetName(a.Name, a.Kernel)
	case 473:
		a := (*struct {
			Handle     hip.Address
			Dptr       hip.Address
			Size       uint64
			HandleType hip.MemRangeHandleType
			Flags      uint64
		})(frame)
		return c.HipMemGetHandleForAddressRange(a.Handle, a.Dptr, a.Size, a.HandleType, a.Flags)
	case 477:
		a := (*struct {
			Dst      hip.Address
			DstPitch uint64
			Value    uint16
			Width    uint64
			Height   uint64
			Stream   hip.Stream
		})(frame)
		return c.HipMemsetD2D16Async(a.Dst, a.DstPitch, a.Value, a.Width, a.Height, a.Stream)
	case 479:
		a := (*struct {
			Dst      hip.Address
			DstPitch uint64
			Value    uint32
			Width    uint64
			Height   uint64
			Stream   hip.Stream
		})(frame)
		return c.HipMemsetD2D32Async(a.Dst, a.DstPitch, a.Value, a.Width, a.Height, a.Stream)
	case 483:
		a := (*struct {
			Width  *uint64
			Desc   *hip.ChannelFormatDesc
			Device int32
		})(frame)
		return c.HipDeviceGetTexture1DLinearMaxWidth(a.Width, a.Desc, a.Device)
	case 484:
		a := (*struct {
			Lib                 *hip.Library
			Code                hip.Address
			JitOptions          *hip.JitOption
			JitOptionsValues    *hip.Address
			NumJitOptions       uint32
			LibraryOptions      *hip.LibraryOption
			LibraryOptionValues *hip.Address
			NumLibraryOptions   uint32
		})(frame)
		return c.HipLibraryLoadData(a.Lib, a.Code, a.JitOptions, a.JitOptionsValues, a.NumJitOptions, a.LibraryOptions, a.LibraryOptionValues, a.NumLibraryOptions)
	case 485:
		a := (*struct {
			Lib                 *hip.Library
			FileName            *byte
			JitOptions          *hip.JitOption
			JitOptionsValues    *hip.Address
			NumJitOptions       uint32
			LibraryOptions      *hip.LibraryOption
			LibraryOptionValues *hip.Address
			NumLibraryOptions   uint32
		})(frame)
		return c.HipLibraryLoadFromFile(a.Lib, a.FileName, a.JitOptions, a.JitOptionsValues, a.NumJitOptions, a.LibraryOptions, a.LibraryOptionValues, a.NumLibraryOptions)
	case 486:
		a := (*struct {
			Lib hip.Library
		})(frame)
		return c.HipLibraryUnload(a.Lib)
	case 487:
		a := (*struct {
			Kernel *hip.Function
			Lib    hip.Library
			Name   *byte
		})(frame)
		return c.HipLibraryGetKernel(a.Kernel, a.Lib, a.Name)
	case 488:
		a := (*struct {
			Count *uint32
			Lib   hip.Library
		})(frame)
		return c.HipLibraryGetKernelCount(a.Count, a.Lib)
	case 489:
		a := (*struct {
			Kernels    *hip.Function
			NumKernels uint32
			Lib        hip.Library
		})(frame)
		return c.HipLibraryEnumerateKernels(a.Kernels, a.NumKernels, a.Lib)
	case 490:
		a := (*struct {
			Dptr  *hip.Address
			Bytes *uint64
			Lib   hip.Library
			Name  *byte
		})(frame)
		return c.HipLibraryGetGlobal(a.Dptr, a.Bytes, a.Lib, a.Name)
	case 491:
		a := (*struct {
			Dptr  *hip.Address
			Bytes *uint64
			Lib   hip.Library
			Name  *byte
		})(frame)
		return c.HipLibraryGetManaged(a.Dptr, a.Bytes, a.Lib, a.Name)
	case 492:
		a := (*struct {
			Module *hip.Module
			Lib    hip.Library
		})(frame)
		return c.HipLibraryGetModule(a.Module, a.Lib)
	case 493:
		a := (*struct {
			Lib    *hip.Library
			Kernel hip.Function
		})(frame)
		return c.HipKernelGetLibrary(a.Lib, a.Kernel)
	case 495:
		a := (*struct {
			Kernel      hip.Function
			ParamIndex  uint64
			ParamOffset *uint64
			ParamSize   *uint64
		})(frame)
		return c.HipKernelGetParamInfo(a.Kernel, a.ParamIndex, a.ParamOffset, a.ParamSize)
	case 500:
		a := (*struct {
			Functions    *hip.Function
			NumFunctions uint32
			Module       hip.Module
		})(frame)
		return c.HipModuleEnumerateFunctions(a.Functions, a.NumFunctions, a.Module)
	case 501:
		a := (*struct {
			NumOptions   uint32
			Options      *hip.JitOption
			OptionValues *hip.Address
			State        *hip.LinkState
		})(frame)
		return c.HipLinkCreate(a.NumOptions, a.Options, a.OptionValues, a.State)
	case 502:
		a := (*struct {
			State        hip.LinkState
			Kind         hip.JitInputType
			Data         hip.Address
			Size         uint64
			Name         *byte
			NumOptions   uint32
			Options      *hip.JitOption
			OptionValues *hip.Address
		})(frame)
		return c.HipLinkAddData(a.State, a.Kind, a.Data, a.Size, a.Name, a.NumOptions, a.Options, a.OptionValues)
	case 503:
		a := (*struct {
			State        hip.LinkState
			Kind         hip.JitInputType
			Path         *byte
			NumOptions   uint32
			Options      *hip.JitOption
			OptionValues *hip.Address
		})(frame)
		return c.HipLinkAddFile(a.State, a.Kind, a.Path, a.NumOptions, a.Options, a.OptionValues)
	case 504:
		a := (*struct {
			State hip.LinkState
			Image *hip.Address
			Size  *uint64
		})(frame)
		return c.HipLinkComplete(a.State, a.Image, a.Size)
	case 505:
		a := (*struct {
			State hip.LinkState
		})(frame)
		return c.HipLinkDestroy(a.State)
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
	45:  "hipExtGetLinkTypeAndHopCount",
	46:  "hipIpcGetMemHandle",
	47:  "hipIpcOpenMemHandle",
	48:  "hipIpcCloseMemHandle",
	49:  "hipIpcGetEventHandle",
	50:  "hipIpcOpenEventHandle",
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
	80:  "hipGraphAddBatchMemOpNode",
	81:  "hipGraphBatchMemOpNodeGetParams",
	82:  "hipGraphBatchMemOpNodeSetParams",
	83:  "hipGraphExecBatchMemOpNodeSetParams",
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
	109: "hipMemPrefetchAsync",
	110: "hipMemAdvise",
	111: "hipMemRangeGetAttribute",
	112: "hipMemRangeGetAttributes",
	113: "hipStreamAttachMemAsync",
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
	124: "hipMemPoolExportToShareableHandle",
	125: "hipMemPoolImportFromShareableHandle",
	126: "hipMemPoolExportPointer",
	127: "hipMemPoolImportPointer",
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
	238: "hipModuleLaunchCooperativeKernel",
	243: "hipModuleOccupancyMaxPotentialBlockSize",
	245: "hipModuleOccupancyMaxActiveBlocksPerMultiprocessor",
	258: "hipLaunchHostFunc",
	261: "hipCreateTextureObject",
	262: "hipDestroyTextureObject",
	263: "hipGetChannelDesc",
	264: "hipGetTextureObjectResourceDesc",
	265: "hipGetTextureObjectResourceViewDesc",
	266: "hipGetTextureObjectTextureDesc",
	267: "hipTexObjectCreate",
	269: "hipTexObjectGetResourceDesc",
	270: "hipTexObjectGetResourceViewDesc",
	271: "hipTexObjectGetTextureDesc",
	272: "hipMallocMipmappedArray",
	274: "hipGetMipmappedArrayLevel",
	275: "hipMipmappedArrayCreate",
	276: "hipMipmappedArrayDestroy",
	277: "hipMipmappedArrayGetLevel",
	314: "hipStreamBeginCapture",
	315: "hipStreamBeginCaptureToGraph",
	316: "hipStreamEndCapture",
	317: "hipStreamGetCaptureInfo",
	318: "hipStreamGetCaptureInfo_v2",
	319: "hipStreamIsCapturing",
	320: "hipStreamUpdateCaptureDependencies",
	322: "hipGraphCreate",
	323: "hipGraphDestroy",
	324: "hipGraphAddDependencies",
	325: "hipGraphRemoveDependencies",
	326: "hipGraphGetEdges",
	327: "hipGraphGetNodes",
	328: "hipGraphGetRootNodes",
	329: "hipGraphNodeGetDependencies",
	330: "hipGraphNodeGetDependentNodes",
	331: "hipGraphNodeGetType",
	332: "hipGraphDestroyNode",
	333: "hipGraphClone",
	334: "hipGraphNodeFindInClone",
	335: "hipGraphInstantiate",
	336: "hipGraphInstantiateWithFlags",
	337: "hipGraphInstantiateWithParams",
	338: "hipGraphLaunch",
	339: "hipGraphUpload",
	340: "hipGraphAddNode",
	341: "hipGraphExecGetFlags",
	342: "hipGraphNodeSetParams",
	343: "hipGraphExecNodeSetParams",
	344: "hipGraphExecDestroy",
	345: "hipGraphExecUpdate",
	346: "hipGraphAddKernelNode",
	347: "hipGraphKernelNodeGetParams",
	348: "hipGraphKernelNodeSetParams",
	349: "hipGraphExecKernelNodeSetParams",
	350: "hipDrvGraphAddMemcpyNode",
	351: "hipGraphAddMemcpyNode",
	352: "hipGraphMemcpyNodeGetParams",
	353: "hipGraphMemcpyNodeSetParams",
	354: "hipGraphKernelNodeSetAttribute",
	355: "hipGraphKernelNodeGetAttribute",
	356: "hipGraphExecMemcpyNodeSetParams",
	357: "hipGraphAddMemcpyNode1D",
	358: "hipGraphMemcpyNodeSetParams1D",
	359: "hipGraphExecMemcpyNodeSetParams1D",
	360: "hipGraphAddMemcpyNodeFromSymbol",
	361: "hipGraphMemcpyNodeSetParamsFromSymbol",
	362: "hipGraphExecMemcpyNodeSetParamsFromSymbol",
	363: "hipGraphAddMemcpyNodeToSymbol",
	364: "hipGraphMemcpyNodeSetParamsToSymbol",
	365: "hipGraphExecMemcpyNodeSetParamsToSymbol",
	366: "hipGraphAddMemsetNode",
	367: "hipGraphMemsetNodeGetParams",
	368: "hipGraphMemsetNodeSetParams",
	369: "hipGraphExecMemsetNodeSetParams",
	370: "hipGraphAddHostNode",
	371: "hipGraphHostNodeGetParams",
	372: "hipGraphHostNodeSetParams",
	373: "hipGraphExecHostNodeSetParams",
	374: "hipGraphAddChildGraphNode",
	375: "hipGraphChildGraphNodeGetGraph",
	376: "hipGraphExecChildGraphNodeSetParams",
	377: "hipGraphAddEmptyNode",
	378: "hipGraphAddEventRecordNode",
	379: "hipGraphEventRecordNodeGetEvent",
	380: "hipGraphEventRecordNodeSetEvent",
	381: "hipGraphExecEventRecordNodeSetEvent",
	382: "hipGraphAddEventWaitNode",
	383: "hipGraphEventWaitNodeGetEvent",
	384: "hipGraphEventWaitNodeSetEvent",
	385: "hipGraphExecEventWaitNodeSetEvent",
	386: "hipGraphAddMemAllocNode",
	387: "hipGraphMemAllocNodeGetParams",
	388: "hipGraphAddMemFreeNode",
	389: "hipGraphMemFreeNodeGetParams",
	390: "hipDeviceGetGraphMemAttribute",
	391: "hipDeviceSetGraphMemAttribute",
	392: "hipDeviceGraphMemTrim",
	393: "hipUserObjectCreate",
	394: "hipUserObjectRelease",
	395: "hipUserObjectRetain",
	396: "hipGraphRetainUserObject",
	397: "hipGraphReleaseUserObject",
	398: "hipGraphDebugDotPrint",
	399: "hipGraphKernelNodeCopyAttributes",
	400: "hipGraphNodeSetEnabled",
	401: "hipGraphNodeGetEnabled",
	410: "hipDrvGraphMemcpyNodeGetParams",
	411: "hipDrvGraphMemcpyNodeSetParams",
	414: "hipDrvGraphExecMemcpyNodeSetParams",
	416: "hipMemAddressFree",
	417: "hipMemAddressReserve",
	418: "hipMemCreate",
	419: "hipMemExportToShareableHandle",
	420: "hipMemGetAccess",
	421: "hipMemGetAllocationGranularity",
	422: "hipMemGetAllocationPropertiesFromHandle",
	423: "hipMemImportFromShareableHandle",
	424: "hipMemMap",
	426: "hipMemRelease",
	427: "hipMemRetainAllocationHandle",
	428: "hipMemSetAccess",
	429: "hipMemUnmap",
	435: "hipCreateSurfaceObject",
	436: "hipDestroySurfaceObject",
	461: "hipStreamGetId",
	462: "hipStreamGetAttribute",
	463: "hipStreamSetAttribute",
	467: "hipModuleGetFunctionCount",
	469: "hipKernelGetName",
	473: "hipMemGetHandleForAddressRange",
	477: "hipMemsetD2D16Async",
	479: "hipMemsetD2D32Async",
	483: "hipDeviceGetTexture1DLinearMaxWidth",
	484: "hipLibraryLoadData",
	485: "hipLibraryLoadFromFile",
	486: "hipLibraryUnload",
	487: "hipLibraryGetKernel",
	488: "hipLibraryGetKernelCount",
	489: "hipLibraryEnumerateKernels",
	490: "hipLibraryGetGlobal",
	491: "hipLibraryGetManaged",
	492: "hipLibraryGetModule",
	493: "hipKernelGetLibrary",
	495: "hipKernelGetParamInfo",
	500: "hipModuleEnumerateFunctions",
	501: "hipLinkCreate",
	502: "hipLinkAddData",
	503: "hipLinkAddFile",
	504: "hipLinkComplete",
	505: "hipLinkDestroy",
}
