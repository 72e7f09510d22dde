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
	case 45:
		a := (*struct {
			Device1  int32
			Device2  int32
			Linktype *uint32
			Hopcount *uint32
		})(frame)
		return c.hipExtGetLinkTypeAndHopCount(a.Device1, a.Device2, a.Linktype, a.Hopcount)
	case 46:
		a := (*struct {
			Handle *hip.IpcMemHandle
			DevPtr hip.Address
		})(frame)
		return c.hipIpcGetMemHandle(a.Handle, a.DevPtr)
	case 47:
		a := (*struct {
			DevPtr *hip.Address
			Handle hip.IpcMemHandle
			Flags  uint32
		})(frame)
		return c.hipIpcOpenMemHandle(a.DevPtr, a.Handle, a.Flags)
	case 48:
		a := (*struct {
			DevPtr hip.Address
		})(frame)
		return c.hipIpcCloseMemHandle(a.DevPtr)
	case 49:
		a := (*struct {
			Handle *hip.IpcEventHandle
			Event  hip.Event
		})(frame)
		return c.hipIpcGetEventHandle(a.Handle, a.Event)
	case 50:
		a := (*struct {
			Event  *hip.Event
			Handle hip.IpcEventHandle
		})(frame)
		return c.hipIpcOpenEventHandle(a.Event, a.Handle)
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
	case 80:
		a := (*struct {
			PhGraphNode     *hip.GraphNode
			HGraph          hip.Graph
			Dependencies    *hip.GraphNode
			NumDependencies uint64
			NodeParams      *hip.BatchMemOpNodeParams
		})(frame)
		return c.hipGraphAddBatchMemOpNode(a.PhGraphNode, a.HGraph, a.Dependencies, a.NumDependencies, a.NodeParams)
	case 81:
		a := (*struct {
			HNode         hip.GraphNode
			NodeParamsOut *hip.BatchMemOpNodeParams
		})(frame)
		return c.hipGraphBatchMemOpNodeGetParams(a.HNode, a.NodeParamsOut)
	case 82:
		a := (*struct {
			HNode      hip.GraphNode
			NodeParams *hip.BatchMemOpNodeParams
		})(frame)
		return c.hipGraphBatchMemOpNodeSetParams(a.HNode, a.NodeParams)
	case 83:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			NodeParams *hip.BatchMemOpNodeParams
		})(frame)
		return c.hipGraphExecBatchMemOpNodeSetParams(a.HGraphExec, a.HNode, a.NodeParams)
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
	case 109:
		a := (*struct {
			DevPtr hip.Address
			Count  uint64
			Device int32
			Stream hip.Stream
		})(frame)
		return c.hipMemPrefetchAsync(a.DevPtr, a.Count, a.Device, a.Stream)
	case 110:
		a := (*struct {
			DevPtr hip.Address
			Count  uint64
			Advice hip.MemoryAdvise
			Device int32
		})(frame)
		return c.hipMemAdvise(a.DevPtr, a.Count, a.Advice, a.Device)
	case 111:
		a := (*struct {
			Data      hip.Address
			DataSize  uint64
			Attribute hip.MemRangeAttribute
			DevPtr    hip.Address
			Count     uint64
		})(frame)
		return c.hipMemRangeGetAttribute(a.Data, a.DataSize, a.Attribute, a.DevPtr, a.Count)
	case 112:
		a := (*struct {
			Data          *hip.Address
			DataSizes     *uint64
			Attributes    *hip.MemRangeAttribute
			NumAttributes uint64
			DevPtr        hip.Address
			Count         uint64
		})(frame)
		return c.hipMemRangeGetAttributes(a.Data, a.DataSizes, a.Attributes, a.NumAttributes, a.DevPtr, a.Count)
	case 113:
		a := (*struct {
			Stream hip.Stream
			DevPtr hip.Address
			Length uint64
			Flags  uint32
		})(frame)
		return c.hipStreamAttachMemAsync(a.Stream, a.DevPtr, a.Length, a.Flags)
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
	case 124:
		a := (*struct {
			SharedHandle hip.Address
			MemPool      hip.MemPool
			HandleType   hip.MemAllocationHandleType
			Flags        uint32
		})(frame)
		return c.hipMemPoolExportToShareableHandle(a.SharedHandle, a.MemPool, a.HandleType, a.Flags)
	case 125:
		a := (*struct {
			MemPool      *hip.MemPool
			SharedHandle hip.Address
			HandleType   hip.MemAllocationHandleType
			Flags        uint32
		})(frame)
		return c.hipMemPoolImportFromShareableHandle(a.MemPool, a.SharedHandle, a.HandleType, a.Flags)
	case 126:
		a := (*struct {
			ExportData *hip.MemPoolPtrExportData
			DevPtr     hip.Address
		})(frame)
		return c.hipMemPoolExportPointer(a.ExportData, a.DevPtr)
	case 127:
		a := (*struct {
			DevPtr     *hip.Address
			MemPool    hip.MemPool
			ExportData *hip.MemPoolPtrExportData
		})(frame)
		return c.hipMemPoolImportPointer(a.DevPtr, a.MemPool, a.ExportData)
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
	case 261:
		a := (*struct {
			PTexObject   *hip.TextureObject
			PResDesc     *hip.ResourceDesc
			PTexDesc     *hip.TextureDesc
			PResViewDesc *hip.ResourceViewDesc
		})(frame)
		return c.hipCreateTextureObject(a.PTexObject, a.PResDesc, a.PTexDesc, a.PResViewDesc)
	case 262:
		a := (*struct {
			TextureObject hip.TextureObject
		})(frame)
		return c.hipDestroyTextureObject(a.TextureObject)
	case 263:
		a := (*struct {
			Desc  *hip.ChannelFormatDesc
			Array hip.ArrayConst
		})(frame)
		return c.hipGetChannelDesc(a.Desc, a.Array)
	case 264:
		a := (*struct {
			PResDesc      *hip.ResourceDesc
			TextureObject hip.TextureObject
		})(frame)
		return c.hipGetTextureObjectResourceDesc(a.PResDesc, a.TextureObject)
	case 265:
		a := (*struct {
			PResViewDesc  *hip.ResourceViewDesc
			TextureObject hip.TextureObject
		})(frame)
		return c.hipGetTextureObjectResourceViewDesc(a.PResViewDesc, a.TextureObject)
	case 266:
		a := (*struct {
			PTexDesc      *hip.TextureDesc
			TextureObject hip.TextureObject
		})(frame)
		return c.hipGetTextureObjectTextureDesc(a.PTexDesc, a.TextureObject)
	case 267:
		a := (*struct {
			PTexObject   *hip.TextureObject
			PResDesc     *hip.DrvResourceDesc
			PTexDesc     *hip.DrvTextureDesc
			PResViewDesc *hip.DrvResourceViewDesc
		})(frame)
		return c.hipTexObjectCreate(a.PTexObject, a.PResDesc, a.PTexDesc, a.PResViewDesc)
	case 269:
		a := (*struct {
			PResDesc  *hip.DrvResourceDesc
			TexObject hip.TextureObject
		})(frame)
		return c.hipTexObjectGetResourceDesc(a.PResDesc, a.TexObject)
	case 270:
		a := (*struct {
			PResViewDesc *hip.DrvResourceViewDesc
			TexObject    hip.TextureObject
		})(frame)
		return c.hipTexObjectGetResourceViewDesc(a.PResViewDesc, a.TexObject)
	case 271:
		a := (*struct {
			PTexDesc  *hip.DrvTextureDesc
			TexObject hip.TextureObject
		})(frame)
		return c.hipTexObjectGetTextureDesc(a.PTexDesc, a.TexObject)
	case 272:
		a := (*struct {
			MipmappedArray *hip.MipmappedArray
			Desc           *hip.ChannelFormatDesc
			Extent         hip.Extent
			NumLevels      uint32
			Flags          uint32
		})(frame)
		return c.hipMallocMipmappedArray(a.MipmappedArray, a.Desc, a.Extent, a.NumLevels, a.Flags)
	case 274:
		a := (*struct {
			LevelArray     *hip.Array
			MipmappedArray hip.MipmappedArrayConst
			Level          uint32
		})(frame)
		return c.hipGetMipmappedArrayLevel(a.LevelArray, a.MipmappedArray, a.Level)
	case 275:
		a := (*struct {
			PHandle             *hip.MipmappedArray
			PMipmappedArrayDesc *hip.DrvArray3dDescriptor
			NumMipmapLevels     uint32
		})(frame)
		return c.hipMipmappedArrayCreate(a.PHandle, a.PMipmappedArrayDesc, a.NumMipmapLevels)
	case 276:
		a := (*struct {
			HMipmappedArray hip.MipmappedArray
		})(frame)
		return c.hipMipmappedArrayDestroy(a.HMipmappedArray)
	case 277:
		a := (*struct {
			PLevelArray     *hip.Array
			HMipMappedArray hip.MipmappedArray
			Level           uint32
		})(frame)
		return c.hipMipmappedArrayGetLevel(a.PLevelArray, a.HMipMappedArray, a.Level)
	case 314:
		a := (*struct {
			Stream hip.Stream
			Mode   hip.StreamCaptureMode
		})(frame)
		return c.hipStreamBeginCapture(a.Stream, a.Mode)
	case 315:
		a := (*struct {
			Stream          hip.Stream
			Graph           hip.Graph
			Dependencies    *hip.GraphNode
			DependencyData  *hip.GraphEdgeData
			NumDependencies uint64
			Mode            hip.StreamCaptureMode
		})(frame)
		return c.hipStreamBeginCaptureToGraph(a.Stream, a.Graph, a.Dependencies, a.DependencyData, a.NumDependencies, a.Mode)
	case 316:
		a := (*struct {
			Stream hip.Stream
			PGraph *hip.Graph
		})(frame)
		return c.hipStreamEndCapture(a.Stream, a.PGraph)
	case 317:
		a := (*struct {
			Stream         hip.Stream
			PCaptureStatus *hip.StreamCaptureStatus
			PId            *uint64
		})(frame)
		return c.hipStreamGetCaptureInfo(a.Stream, a.PCaptureStatus, a.PId)
	case 318:
		a := (*struct {
			Stream             hip.Stream
			CaptureStatusOut   *hip.StreamCaptureStatus
			IdOut              *uint64
			GraphOut           *hip.Graph
			DependenciesOut    **hip.GraphNode
			NumDependenciesOut *uint64
		})(frame)
		return c.hipStreamGetCaptureInfo_v2(a.Stream, a.CaptureStatusOut, a.IdOut, a.GraphOut, a.DependenciesOut, a.NumDependenciesOut)
	case 319:
		a := (*struct {
			Stream         hip.Stream
			PCaptureStatus *hip.StreamCaptureStatus
		})(frame)
		return c.hipStreamIsCapturing(a.Stream, a.PCaptureStatus)
	case 320:
		a := (*struct {
			Stream          hip.Stream
			Dependencies    *hip.GraphNode
			NumDependencies uint64
			Flags           uint32
		})(frame)
		return c.hipStreamUpdateCaptureDependencies(a.Stream, a.Dependencies, a.NumDependencies, a.Flags)
	case 322:
		a := (*struct {
			PGraph *hip.Graph
			Flags  uint32
		})(frame)
		return c.hipGraphCreate(a.PGraph, a.Flags)
	case 323:
		a := (*struct {
			Graph hip.Graph
		})(frame)
		return c.hipGraphDestroy(a.Graph)
	case 324:
		a := (*struct {
			Graph           hip.Graph
			From            *hip.GraphNode
			To              *hip.GraphNode
			NumDependencies uint64
		})(frame)
		return c.hipGraphAddDependencies(a.Graph, a.From, a.To, a.NumDependencies)
	case 325:
		a := (*struct {
			Graph           hip.Graph
			From            *hip.GraphNode
			To              *hip.GraphNode
			NumDependencies uint64
		})(frame)
		return c.hipGraphRemoveDependencies(a.Graph, a.From, a.To, a.NumDependencies)
	case 326:
		a := (*struct {
			Graph    hip.Graph
			From     *hip.GraphNode
			To       *hip.GraphNode
			NumEdges *uint64
		})(frame)
		return c.hipGraphGetEdges(a.Graph, a.From, a.To, a.NumEdges)
	case 327:
		a := (*struct {
			Graph    hip.Graph
			Nodes    *hip.GraphNode
			NumNodes *uint64
		})(frame)
		return c.hipGraphGetNodes(a.Graph, a.Nodes, a.NumNodes)
	case 328:
		a := (*struct {
			Graph         hip.Graph
			PRootNodes    *hip.GraphNode
			PNumRootNodes *uint64
		})(frame)
		return c.hipGraphGetRootNodes(a.Graph, a.PRootNodes, a.PNumRootNodes)
	case 329:
		a := (*struct {
			Node             hip.GraphNode
			PDependencies    *hip.GraphNode
			PNumDependencies *uint64
		})(frame)
		return c.hipGraphNodeGetDependencies(a.Node, a.PDependencies, a.PNumDependencies)
	case 330:
		a := (*struct {
			Node               hip.GraphNode
			PDependentNodes    *hip.GraphNode
			PNumDependentNodes *uint64
		})(frame)
		return c.hipGraphNodeGetDependentNodes(a.Node, a.PDependentNodes, a.PNumDependentNodes)
	case 331:
		a := (*struct {
			Node  hip.GraphNode
			PType *hip.GraphNodeType
		})(frame)
		return c.hipGraphNodeGetType(a.Node, a.PType)
	case 332:
		a := (*struct {
			Node hip.GraphNode
		})(frame)
		return c.hipGraphDestroyNode(a.Node)
	case 333:
		a := (*struct {
			PGraphClone   *hip.Graph
			OriginalGraph hip.Graph
		})(frame)
		return c.hipGraphClone(a.PGraphClone, a.OriginalGraph)
	case 334:
		a := (*struct {
			PNode        *hip.GraphNode
			OriginalNode hip.GraphNode
			ClonedGraph  hip.Graph
		})(frame)
		return c.hipGraphNodeFindInClone(a.PNode, a.OriginalNode, a.ClonedGraph)
	case 335:
		a := (*struct {
			PGraphExec *hip.GraphExec
			Graph      hip.Graph
			PErrorNode *hip.GraphNode
			PLogBuffer *byte
			BufferSize uint64
		})(frame)
		return c.hipGraphInstantiate(a.PGraphExec, a.Graph, a.PErrorNode, a.PLogBuffer, a.BufferSize)
	case 336:
		a := (*struct {
			PGraphExec *hip.GraphExec
			Graph      hip.Graph
			Flags      uint64
		})(frame)
		return c.hipGraphInstantiateWithFlags(a.PGraphExec, a.Graph, a.Flags)
	case 337:
		a := (*struct {
			PGraphExec        *hip.GraphExec
			Graph             hip.Graph
			InstantiateParams *hip.GraphInstantiateParams
		})(frame)
		return c.hipGraphInstantiateWithParams(a.PGraphExec, a.Graph, a.InstantiateParams)
	case 338:
		a := (*struct {
			GraphExec hip.GraphExec
			Stream    hip.Stream
		})(frame)
		return c.hipGraphLaunch(a.GraphExec, a.Stream)
	case 339:
		a := (*struct {
			GraphExec hip.GraphExec
			Stream    hip.Stream
		})(frame)
		return c.hipGraphUpload(a.GraphExec, a.Stream)
	case 340:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			NodeParams      *hip.GraphNodeParams
		})(frame)
		return c.hipGraphAddNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.NodeParams)
	case 341:
		a := (*struct {
			GraphExec hip.GraphExec
			Flags     *uint64
		})(frame)
		return c.hipGraphExecGetFlags(a.GraphExec, a.Flags)
	case 342:
		a := (*struct {
			Node       hip.GraphNode
			NodeParams *hip.GraphNodeParams
		})(frame)
		return c.hipGraphNodeSetParams(a.Node, a.NodeParams)
	case 343:
		a := (*struct {
			GraphExec  hip.GraphExec
			Node       hip.GraphNode
			NodeParams *hip.GraphNodeParams
		})(frame)
		return c.hipGraphExecNodeSetParams(a.GraphExec, a.Node, a.NodeParams)
	case 344:
		a := (*struct {
			GraphExec hip.GraphExec
		})(frame)
		return c.hipGraphExecDestroy(a.GraphExec)
	case 345:
		a := (*struct {
			HGraphExec      hip.GraphExec
			HGraph          hip.Graph
			HErrorNodeOut   *hip.GraphNode
			UpdateResultOut *hip.GraphExecUpdateResult
		})(frame)
		return c.hipGraphExecUpdate(a.HGraphExec, a.HGraph, a.HErrorNodeOut, a.UpdateResultOut)
	case 346:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PNodeParams     *hip.KernelNodeParams
		})(frame)
		return c.hipGraphAddKernelNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PNodeParams)
	case 347:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.KernelNodeParams
		})(frame)
		return c.hipGraphKernelNodeGetParams(a.Node, a.PNodeParams)
	case 348:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.KernelNodeParams
		})(frame)
		return c.hipGraphKernelNodeSetParams(a.Node, a.PNodeParams)
	case 349:
		a := (*struct {
			HGraphExec  hip.GraphExec
			Node        hip.GraphNode
			PNodeParams *hip.KernelNodeParams
		})(frame)
		return c.hipGraphExecKernelNodeSetParams(a.HGraphExec, a.Node, a.PNodeParams)
	case 350:
		a := (*struct {
			PhGraphNode     *hip.GraphNode
			HGraph          hip.Graph
			Dependencies    *hip.GraphNode
			NumDependencies uint64
			CopyParams      *hip.DrvMemcpy3d
			Ctx             hip.Ctx
		})(frame)
		return c.hipDrvGraphAddMemcpyNode(a.PhGraphNode, a.HGraph, a.Dependencies, a.NumDependencies, a.CopyParams, a.Ctx)
	case 351:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PCopyParams     *hip.Memcpy3DParms
		})(frame)
		return c.hipGraphAddMemcpyNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PCopyParams)
	case 352:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.Memcpy3DParms
		})(frame)
		return c.hipGraphMemcpyNodeGetParams(a.Node, a.PNodeParams)
	case 353:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.Memcpy3DParms
		})(frame)
		return c.hipGraphMemcpyNodeSetParams(a.Node, a.PNodeParams)
	case 354:
		a := (*struct {
			HNode hip.GraphNode
			Attr  hip.LaunchAttributeID
			Value *hip.LaunchAttributeValue
		})(frame)
		return c.hipGraphKernelNodeSetAttribute(a.HNode, a.Attr, a.Value)
	case 355:
		a := (*struct {
			HNode hip.GraphNode
			Attr  hip.LaunchAttributeID
			Value *hip.LaunchAttributeValue
		})(frame)
		return c.hipGraphKernelNodeGetAttribute(a.HNode, a.Attr, a.Value)
	case 356:
		a := (*struct {
			HGraphExec  hip.GraphExec
			Node        hip.GraphNode
			PNodeParams *hip.Memcpy3DParms
		})(frame)
		return c.hipGraphExecMemcpyNodeSetParams(a.HGraphExec, a.Node, a.PNodeParams)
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
		return c.hipGraphAddMemcpyNode1D(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Dst, a.Src, a.Count, a.Kind)
	case 358:
		a := (*struct {
			Node  hip.GraphNode
			Dst   hip.Address
			Src   hip.Address
			Count uint64
			Kind  hip.MemcpyKind
		})(frame)
		return c.hipGraphMemcpyNodeSetParams1D(a.Node, a.Dst, a.Src, a.Count, a.Kind)
	case 359:
		a := (*struct {
			HGraphExec hip.GraphExec
			Node       hip.GraphNode
			Dst        hip.Address
			Src        hip.Address
			Count      uint64
			Kind       hip.MemcpyKind
		})(frame)
		return c.hipGraphExecMemcpyNodeSetParams1D(a.HGraphExec, a.Node, a.Dst, a.Src, a.Count, a.Kind)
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
		return c.hipGraphAddMemcpyNodeFromSymbol(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Dst, a.Symbol, a.Count, a.Offset, a.Kind)
	case 361:
		a := (*struct {
			Node   hip.GraphNode
			Dst    hip.Address
			Symbol hip.Address
			Count  uint64
			Offset uint64
			Kind   hip.MemcpyKind
		})(frame)
		return c.hipGraphMemcpyNodeSetParamsFromSymbol(a.Node, a.Dst, a.Symbol, a.Count, a.Offset, a.Kind)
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
		return c.hipGraphExecMemcpyNodeSetParamsFromSymbol(a.HGraphExec, a.Node, a.Dst, a.Symbol, a.Count, a.Offset, a.Kind)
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
		return c.hipGraphAddMemcpyNodeToSymbol(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Symbol, a.Src, a.Count, a.Offset, a.Kind)
	case 364:
		a := (*struct {
			Node   hip.GraphNode
			Symbol hip.Address
			Src    hip.Address
			Count  uint64
			Offset uint64
			Kind   hip.MemcpyKind
		})(frame)
		return c.hipGraphMemcpyNodeSetParamsToSymbol(a.Node, a.Symbol, a.Src, a.Count, a.Offset, a.Kind)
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
		return c.hipGraphExecMemcpyNodeSetParamsToSymbol(a.HGraphExec, a.Node, a.Symbol, a.Src, a.Count, a.Offset, a.Kind)
	case 366:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PMemsetParams   *hip.MemsetParams
		})(frame)
		return c.hipGraphAddMemsetNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PMemsetParams)
	case 367:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.MemsetParams
		})(frame)
		return c.hipGraphMemsetNodeGetParams(a.Node, a.PNodeParams)
	case 368:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.MemsetParams
		})(frame)
		return c.hipGraphMemsetNodeSetParams(a.Node, a.PNodeParams)
	case 369:
		a := (*struct {
			HGraphExec  hip.GraphExec
			Node        hip.GraphNode
			PNodeParams *hip.MemsetParams
		})(frame)
		return c.hipGraphExecMemsetNodeSetParams(a.HGraphExec, a.Node, a.PNodeParams)
	case 370:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PNodeParams     *hip.HostNodeParams
		})(frame)
		return c.hipGraphAddHostNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PNodeParams)
	case 371:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.HostNodeParams
		})(frame)
		return c.hipGraphHostNodeGetParams(a.Node, a.PNodeParams)
	case 372:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.HostNodeParams
		})(frame)
		return c.hipGraphHostNodeSetParams(a.Node, a.PNodeParams)
	case 373:
		a := (*struct {
			HGraphExec  hip.GraphExec
			Node        hip.GraphNode
			PNodeParams *hip.HostNodeParams
		})(frame)
		return c.hipGraphExecHostNodeSetParams(a.HGraphExec, a.Node, a.PNodeParams)
	case 374:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			ChildGraph      hip.Graph
		})(frame)
		return c.hipGraphAddChildGraphNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.ChildGraph)
	case 375:
		a := (*struct {
			Node   hip.GraphNode
			PGraph *hip.Graph
		})(frame)
		return c.hipGraphChildGraphNodeGetGraph(a.Node, a.PGraph)
	case 376:
		a := (*struct {
			HGraphExec hip.GraphExec
			Node       hip.GraphNode
			ChildGraph hip.Graph
		})(frame)
		return c.hipGraphExecChildGraphNodeSetParams(a.HGraphExec, a.Node, a.ChildGraph)
	case 377:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
		})(frame)
		return c.hipGraphAddEmptyNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies)
	case 378:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			Event           hip.Event
		})(frame)
		return c.hipGraphAddEventRecordNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Event)
	case 379:
		a := (*struct {
			Node     hip.GraphNode
			EventOut *hip.Event
		})(frame)
		return c.hipGraphEventRecordNodeGetEvent(a.Node, a.EventOut)
	case 380:
		a := (*struct {
			Node  hip.GraphNode
			Event hip.Event
		})(frame)
		return c.hipGraphEventRecordNodeSetEvent(a.Node, a.Event)
	case 381:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			Event      hip.Event
		})(frame)
		return c.hipGraphExecEventRecordNodeSetEvent(a.HGraphExec, a.HNode, a.Event)
	case 382:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			Event           hip.Event
		})(frame)
		return c.hipGraphAddEventWaitNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.Event)
	case 383:
		a := (*struct {
			Node     hip.GraphNode
			EventOut *hip.Event
		})(frame)
		return c.hipGraphEventWaitNodeGetEvent(a.Node, a.EventOut)
	case 384:
		a := (*struct {
			Node  hip.GraphNode
			Event hip.Event
		})(frame)
		return c.hipGraphEventWaitNodeSetEvent(a.Node, a.Event)
	case 385:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			Event      hip.Event
		})(frame)
		return c.hipGraphExecEventWaitNodeSetEvent(a.HGraphExec, a.HNode, a.Event)
	case 386:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			PNodeParams     *hip.MemAllocNodeParams
		})(frame)
		return c.hipGraphAddMemAllocNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.PNodeParams)
	case 387:
		a := (*struct {
			Node        hip.GraphNode
			PNodeParams *hip.MemAllocNodeParams
		})(frame)
		return c.hipGraphMemAllocNodeGetParams(a.Node, a.PNodeParams)
	case 388:
		a := (*struct {
			PGraphNode      *hip.GraphNode
			Graph           hip.Graph
			PDependencies   *hip.GraphNode
			NumDependencies uint64
			DevPtr          hip.Address
		})(frame)
		return c.hipGraphAddMemFreeNode(a.PGraphNode, a.Graph, a.PDependencies, a.NumDependencies, a.DevPtr)
	case 389:
		a := (*struct {
			Node   hip.GraphNode
			DevPtr hip.Address
		})(frame)
		return c.hipGraphMemFreeNodeGetParams(a.Node, a.DevPtr)
	case 390:
		a := (*struct {
			Device int32
			Attr   hip.GraphMemAttributeType
			Value  hip.Address
		})(frame)
		return c.hipDeviceGetGraphMemAttribute(a.Device, a.Attr, a.Value)
	case 391:
		a := (*struct {
			Device int32
			Attr   hip.GraphMemAttributeType
			Value  hip.Address
		})(frame)
		return c.hipDeviceSetGraphMemAttribute(a.Device, a.Attr, a.Value)
	case 392:
		a := (*struct {
			Device int32
		})(frame)
		return c.hipDeviceGraphMemTrim(a.Device)
	case 393:
		a := (*struct {
			ObjectOut       *hip.UserObject
			Ptr             hip.Address
			Destroy         hip.Address
			InitialRefcount uint32
			Flags           uint32
		})(frame)
		return c.hipUserObjectCreate(a.ObjectOut, a.Ptr, a.Destroy, a.InitialRefcount, a.Flags)
	case 394:
		a := (*struct {
			Object hip.UserObject
			Count  uint32
		})(frame)
		return c.hipUserObjectRelease(a.Object, a.Count)
	case 395:
		a := (*struct {
			Object hip.UserObject
			Count  uint32
		})(frame)
		return c.hipUserObjectRetain(a.Object, a.Count)
	case 396:
		a := (*struct {
			Graph  hip.Graph
			Object hip.UserObject
			Count  uint32
			Flags  uint32
		})(frame)
		return c.hipGraphRetainUserObject(a.Graph, a.Object, a.Count, a.Flags)
	case 397:
		a := (*struct {
			Graph  hip.Graph
			Object hip.UserObject
			Count  uint32
		})(frame)
		return c.hipGraphReleaseUserObject(a.Graph, a.Object, a.Count)
	case 398:
		a := (*struct {
			Graph hip.Graph
			Path  *byte
			Flags uint32
		})(frame)
		return c.hipGraphDebugDotPrint(a.Graph, a.Path, a.Flags)
	case 399:
		a := (*struct {
			HSrc hip.GraphNode
			HDst hip.GraphNode
		})(frame)
		return c.hipGraphKernelNodeCopyAttributes(a.HSrc, a.HDst)
	case 400:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			IsEnabled  uint32
		})(frame)
		return c.hipGraphNodeSetEnabled(a.HGraphExec, a.HNode, a.IsEnabled)
	case 401:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			IsEnabled  *uint32
		})(frame)
		return c.hipGraphNodeGetEnabled(a.HGraphExec, a.HNode, a.IsEnabled)
	case 410:
		a := (*struct {
			HNode      hip.GraphNode
			NodeParams *hip.DrvMemcpy3d
		})(frame)
		return c.hipDrvGraphMemcpyNodeGetParams(a.HNode, a.NodeParams)
	case 411:
		a := (*struct {
			HNode      hip.GraphNode
			NodeParams *hip.DrvMemcpy3d
		})(frame)
		return c.hipDrvGraphMemcpyNodeSetParams(a.HNode, a.NodeParams)
	case 414:
		a := (*struct {
			HGraphExec hip.GraphExec
			HNode      hip.GraphNode
			CopyParams *hip.DrvMemcpy3d
			Ctx        hip.Ctx
		})(frame)
		return c.hipDrvGraphExecMemcpyNodeSetParams(a.HGraphExec, a.HNode, a.CopyParams, a.Ctx)
	case 416:
		a := (*struct {
			DevPtr hip.Address
			Size   uint64
		})(frame)
		return c.hipMemAddressFree(a.DevPtr, a.Size)
	case 417:
		a := (*struct {
			Ptr       *hip.Address
			Size      uint64
			Alignment uint64
			Addr      hip.Address
			Flags     uint64
		})(frame)
		return c.hipMemAddressReserve(a.Ptr, a.Size, a.Alignment, a.Addr, a.Flags)
	case 418:
		a := (*struct {
			Handle *hip.MemGenericAllocationHandle
			Size   uint64
			Prop   *hip.MemAllocationProp
			Flags  uint64
		})(frame)
		return c.hipMemCreate(a.Handle, a.Size, a.Prop, a.Flags)
	case 419:
		a := (*struct {
			ShareableHandle hip.Address
			Handle          hip.MemGenericAllocationHandle
			HandleType      hip.MemAllocationHandleType
			Flags           uint64
		})(frame)
		return c.hipMemExportToShareableHandle(a.ShareableHandle, a.Handle, a.HandleType, a.Flags)
	case 420:
		a := (*struct {
			Flags    *uint64
			Location *hip.MemLocation
			Ptr      hip.Address
		})(frame)
		return c.hipMemGetAccess(a.Flags, a.Location, a.Ptr)
	case 421:
		a := (*struct {
			Granularity *uint64
			Prop        *hip.MemAllocationProp
			Option      hip.MemAllocationGranularityFlags
		})(frame)
		return c.hipMemGetAllocationGranularity(a.Granularity, a.Prop, a.Option)
	case 422:
		a := (*struct {
			Prop   *hip.MemAllocationProp
			Handle hip.MemGenericAllocationHandle
		})(frame)
		return c.hipMemGetAllocationPropertiesFromHandle(a.Prop, a.Handle)
	case 423:
		a := (*struct {
			Handle       *hip.MemGenericAllocationHandle
			OsHandle     hip.Address
			ShHandleType hip.MemAllocationHandleType
		})(frame)
		return c.hipMemImportFromShareableHandle(a.Handle, a.OsHandle, a.ShHandleType)
	case 424:
		a := (*struct {
			Ptr    hip.Address
			Size   uint64
			Offset uint64
			Handle hip.MemGenericAllocationHandle
			Flags  uint64
		})(frame)
		return c.hipMemMap(a.Ptr, a.Size, a.Offset, a.Handle, a.Flags)
	case 426:
		a := (*struct {
			Handle hip.MemGenericAllocationHandle
		})(frame)
		return c.hipMemRelease(a.Handle)
	case 427:
		a := (*struct {
			Handle *hip.MemGenericAllocationHandle
			Addr   hip.Address
		})(frame)
		return c.hipMemRetainAllocationHandle(a.Handle, a.Addr)
	case 428:
		a := (*struct {
			Ptr   hip.Address
			Size  uint64
			Desc  *hip.MemAccessDesc
			Count uint64
		})(frame)
		return c.hipMemSetAccess(a.Ptr, a.Size, a.Desc, a.Count)
	case 429:
		a := (*struct {
			Ptr  hip.Address
			Size uint64
		})(frame)
		return c.hipMemUnmap(a.Ptr, a.Size)
	case 435:
		a := (*struct {
			PSurfObject *hip.SurfaceObject
			PResDesc    *hip.ResourceDesc
		})(frame)
		return c.hipCreateSurfaceObject(a.PSurfObject, a.PResDesc)
	case 436:
		a := (*struct {
			SurfaceObject hip.SurfaceObject
		})(frame)
		return c.hipDestroySurfaceObject(a.SurfaceObject)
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
	case 473:
		a := (*struct {
			Handle     hip.Address
			Dptr       hip.Address
			Size       uint64
			HandleType hip.MemRangeHandleType
			Flags      uint64
		})(frame)
		return c.hipMemGetHandleForAddressRange(a.Handle, a.Dptr, a.Size, a.HandleType, a.Flags)
	case 477:
		a := (*struct {
			Dst      hip.Address
			DstPitch uint64
			Value    uint16
			Width    uint64
			Height   uint64
			Stream   hip.Stream
		})(frame)
		return c.hipMemsetD2D16Async(a.Dst, a.DstPitch, a.Value, a.Width, a.Height, a.Stream)
	case 479:
		a := (*struct {
			Dst      hip.Address
			DstPitch uint64
			Value    uint32
			Width    uint64
			Height   uint64
			Stream   hip.Stream
		})(frame)
		return c.hipMemsetD2D32Async(a.Dst, a.DstPitch, a.Value, a.Width, a.Height, a.Stream)
	case 483:
		a := (*struct {
			Width  *uint64
			Desc   *hip.ChannelFormatDesc
			Device int32
		})(frame)
		return c.hipDeviceGetTexture1DLinearMaxWidth(a.Width, a.Desc, a.Device)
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
}
