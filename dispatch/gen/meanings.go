package main

import (
	"regexp"
	"slices"
	"strings"

	"hipicd/dispatch"
)

var (
	meaningsByType = map[dispatch.Type]string{
		"hipStream_t": "STREAM", "hipicd_symbol_t": "SYMBOL", "hipFunction_t": "FUNCTION", "hipDevice_t": "DEVICE",
		"hipError_t": "ERROR", "hipMemcpyKind": "DIRECTION",
	}
	// meaningfulStructs have a meaning of their own name.
	meaningfulStructs = []string{
		"hipExtent", "hipPitchedPtr", "hipMemcpy3DParms", "hipMemcpy3DPeerParms", "hip_Memcpy2D", "HIP_MEMCPY3D",
		"hipMemsetParams", "hipKernelNodeParams", "hipMemAllocNodeParams", "hipGraphNodeParams", "hipLaunchConfig_t", "HIP_LAUNCH_CONFIG",
	}
	meaningsInTransfers = map[string]string{
		"sizeBytes": "WIDTH", "count": "WIDTH", "ByteCount": "WIDTH", "width": "WIDTH", "height": "HEIGHT", "offset": "OFFSET",
		"pitch": "DESTINATION_PITCH", "dpitch": "DESTINATION_PITCH", "dstPitch": "DESTINATION_PITCH", "spitch": "SOURCE_PITCH",
	}
	makesArray    = regexp.MustCompile(`Malloc|Create`)
	destroysArray = regexp.MustCompile(`Free|Destroy`)
)

// meaning names the value of enum meaning for a function's i-th parameter.
func (o *output) meaning(name string, f dispatch.Function, i int) string {
	p := f.Params[i]
	_, isHandle := o.Handles.Find(p.Type.Base())
	isHandle = isHandle && p.Type.Base() != "hipCtx_t" // a context outlives hipCtxDestroy
	isArray := slices.Contains(o.Objects, p.Type.Base()) && strings.Contains(p.Type.Base(), "Array")
	single := p.Length == "" && p.Type.Stars() == 1
	switch {
	case p.Role == dispatch.Out && f.Allocates != "" && i == slices.IndexFunc(f.Params, func(p dispatch.Param) bool { return p.Role == dispatch.Out }) &&
		!isHandle:
		return "ALLOCATED"
	case p.Role == dispatch.Out && single && isArray && makesArray.MatchString(name):
		return "ARRAY_ALLOCATED"
	case p.Role == dispatch.Out && single && (isArray || isHandle):
		return "OBJECT_MADE"
	case p.Role == dispatch.Out:
		return "NOTHING"
	case p.Role == dispatch.Address:
		return addressMeaning(name, f, p)
	case isHandle && p.Role == dispatch.Consumed, isArray && p.Type.Stars() == 0 && destroysArray.MatchString(name):
		return "OBJECT_DESTROYED"
	case meaningsByType[p.Type] != "":
		return meaningsByType[p.Type]
	case (isHandle || isArray) && p.Type.Stars() == 0:
		return "OBJECT"
	case slices.Contains(meaningfulStructs, p.Type.Base()) && p.Length == "":
		return p.Type.Base()
	case launches(name, f) && p.Type == "const void*":
		return "SYMBOL"
	case launches(name, f) && p.Type == "void**" && p.Name == "extra":
		return "EXTRA"
	case launches(name, f) && p.Type == "void**":
		return "ARGUMENTS"
	case transfers.MatchString(name) && p.Type == "size_t" && meaningsInTransfers[p.Name] != "":
		return meaningsInTransfers[p.Name]
	}
	return "NOTHING"
}

func addressMeaning(name string, f dispatch.Function, p dispatch.Param) string {
	switch {
	case p.Name == f.Frees, strings.HasSuffix(name, "AddMemFreeNode"):
		return "FREED"
	case !transfers.MatchString(name):
		return "ADDRESS"
	case strings.HasPrefix(p.Name, "src"):
		return "SOURCE"
	}
	return "DESTINATION"
}
