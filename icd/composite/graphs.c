// The driver-style calls for fill nodes. Their context is ignored, as it is by AMD's runtime.
#include "icd/router/router.h"

// Before ROCm 7 they take another struct. Returns NULL for NULL.
static const hipMemsetParams* converted(const hipMemsetParams* given, hipMemsetParams* place) {
  if (!given || hipicd_self.abi >= 7) return given;
  const HIP_MEMSET_NODE_PARAMS* old = (const void*)given;
  *place = (hipMemsetParams){.dst = old->dst,
                             .elementSize = old->elementSize,
                             .height = old->height,
                             .pitch = old->pitch,
                             .value = old->value,
                             .width = old->width};
  return place;
}

hipError_t hipicd_fallback_hipDrvGraphAddMemsetNode(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* before,
                                                    size_t count, const hipMemsetParams* params, hipCtx_t ctx) {
  (void)ctx;
  return hipicd_loader_hipGraphAddMemsetNode(node, graph, before, count, converted(params, &(hipMemsetParams){0}));
}

hipError_t hipicd_fallback_hipDrvGraphExecMemsetNodeSetParams(hipGraphExec_t exec, hipGraphNode_t node,
                                                              const hipMemsetParams* params, hipCtx_t ctx) {
  (void)ctx;
  return hipicd_loader_hipGraphExecMemsetNodeSetParams(exec, node, converted(params, &(hipMemsetParams){0}));
}
