// The graph calls with a parameter that the generator cannot translate: a union, a context, or an
// array behind a pointer. Each translates that one, and leaves the rest to the generated wrapper.
#include "wrappers.h"

static const struct hipicd_handle* routed_device(void) { return hipicd_contexts[hipicd_self.routed->ordinal]; }

// Translated arrays that the program may read until its next such call on the handle, by handle.
static struct hipicd_ranges loans = HIPICD_RANGES_INITIALIZER;

void hipicd_forward_end_loan(const void* handle) {
  struct hipicd_range loan;
  if (hipicd_ranges_find(&loans, (uintptr_t)handle, &loan) && hipicd_ranges_remove(&loans, loan.base)) free((void*)loan.owner);
}

// Returns a copy of an array, or NULL when memory runs out.
static void* lend(const void* handle, const void* array, size_t size) {
  hipicd_forward_end_loan(handle);
  void* copy = malloc(size + 1);
  if (!copy || !hipicd_ranges_add(&loans, &(struct hipicd_range){.base = (uintptr_t)handle, .size = 1, .owner = (uintptr_t)copy})) {
    free(copy);
    return NULL;
  }
  return size ? memcpy(copy, array, size) : copy;
}

static hipError_t capture_info(hipStream_t stream, hipStreamCaptureStatus* status, unsigned long long* id, hipGraph_t* graph,
                               const hipGraphNode_t** before, size_t* count) {
  const struct hipicd_handle* device = routed_device();
  hipGraph_t own_graph;
  const hipGraphNode_t* native = NULL;
  size_t own_count = 0;
  HIPICD_TRY(hipicd_forward_table.hipStreamGetCaptureInfo_v2(stream, status, id, &own_graph, &native, &own_count));
  if (*status != hipStreamCaptureStatusActive) return hipSuccess;
  if (graph) *graph = own_graph;
  if (count) *count = own_count;
  if (!before) return hipSuccess;
  hipGraphNode_t* nodes = lend(stream, native, own_count * sizeof *native);
  if (!nodes) return hipErrorOutOfMemory;
  hipicd_self.routed = (const struct hipicd_handle*)own_graph;  // the nodes' parent
  for (size_t i = 0; i < own_count; i++) hipicd_forward_wrap(device, &nodes[i], HIPICD_GRAPH_NODE);
  *before = nodes;
  return hipSuccess;
}

static hipError_t context_in(hipCtx_t* ctx) {
  if (!*ctx) return hipSuccess;
  const struct hipicd_handle* device = hipicd_handle_find((uintptr_t)*ctx, HIPICD_CONTEXT);
  if (!device || hipicd_of_other_table(device)) return hipErrorInvalidContext;
  const struct hipicd_table* native = &hipicd_library_of(device)->native;
  HIPICD_TRY(hipicd_forward_select(device));
  return native->hipCtxGetCurrent ? native->hipCtxGetCurrent(ctx) : HIPICD_REFUSE("hipCtxGetCurrent");
}

static hipError_t add_copy(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* before, size_t count,
                           const HIP_MEMCPY3D* params, hipCtx_t ctx) {
  HIPICD_TRY(context_in(&ctx));
  return hipicd_forward_table.hipDrvGraphAddMemcpyNode(node, graph, before, count, params, ctx);
}

static hipError_t set_exec_copy(hipGraphExec_t exec, hipGraphNode_t node, const HIP_MEMCPY3D* params, hipCtx_t ctx) {
  HIPICD_TRY(context_in(&ctx));
  return hipicd_forward_table.hipDrvGraphExecMemcpyNodeSetParams(exec, node, params, ctx);
}

static hipError_t batch_in(const hipBatchMemOpNodeParams* given, hipBatchMemOpNodeParams* own) {
  if (!given) return hipErrorInvalidValue;
  *own = *given;
  return context_in(&own->ctx);
}

static hipError_t add_batch(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* before, size_t count,
                            const hipBatchMemOpNodeParams* params) {
  hipBatchMemOpNodeParams own;
  HIPICD_TRY(batch_in(params, &own));
  return hipicd_forward_table.hipGraphAddBatchMemOpNode(node, graph, before, count, &own);
}

static hipError_t set_batch(hipGraphNode_t node, hipBatchMemOpNodeParams* params) {
  hipBatchMemOpNodeParams own;
  HIPICD_TRY(batch_in(params, &own));
  return hipicd_forward_table.hipGraphBatchMemOpNodeSetParams(node, &own);
}

static hipError_t set_exec_batch(hipGraphExec_t exec, hipGraphNode_t node, const hipBatchMemOpNodeParams* params) {
  hipBatchMemOpNodeParams own;
  HIPICD_TRY(batch_in(params, &own));
  return hipicd_forward_table.hipGraphExecBatchMemOpNodeSetParams(exec, node, &own);
}

static hipError_t get_batch(hipGraphNode_t node, hipBatchMemOpNodeParams* params) {
  const struct hipicd_table* library = hipicd_driver();
  HIPICD_TRY(hipicd_forward_table.hipGraphBatchMemOpNodeGetParams(node, params));
  hipCtx_t native = params->ctx;
  params->ctx = NULL;
  for (int i = 0; i < hipicd_device_count; i++) {
    hipCtx_t ctx = (hipCtx_t)hipicd_contexts[i];
    if (hipicd_contexts[i]->table == library && context_in(&ctx) == hipSuccess && ctx == native) {
      params->ctx = (hipCtx_t)hipicd_contexts[i];
    }
  }
  return hipSuccess;
}

// An allocation node's parameters as the library sees them, with room for their array.
static hipError_t allocation_in(hipMemAllocNodeParams* params, hipMemAccessDesc access[HIPICD_MAX_DEVICES]) {
  if (params->accessDescCount > HIPICD_MAX_DEVICES || (params->accessDescCount && !params->accessDescs))
    return hipErrorInvalidValue;
  for (size_t i = 0; i < params->accessDescCount; i++) {
    access[i] = params->accessDescs[i];
    HIPICD_TRY(hipicd_forward_in_hipDevice_t(routed_device(), &access[i].location.id));
  }
  if (params->accessDescs) params->accessDescs = access;
  return hipicd_forward_in_hipDevice_t(routed_device(), &params->poolProps.location.id);
}

static hipError_t allocated(hipMemAllocNodeParams* params, void* address) {
  params->dptr = address;
  int ordinal = params->poolProps.location.id;
  if (ordinal < 0 || ordinal >= hipicd_device_count) return hipSuccess;
  return hipicd_forward_allocated(hipicd_contexts[ordinal], HIPICD_DEVICE_MEMORY, address, params->bytesize, 0);
}

static hipError_t add_allocation(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* before, size_t count,
                                 hipMemAllocNodeParams* params) {
  if (!params) return hipErrorInvalidValue;
  hipMemAllocNodeParams own = *params;
  hipMemAccessDesc access[HIPICD_MAX_DEVICES];
  HIPICD_TRY(allocation_in(&own, access));
  HIPICD_TRY(hipicd_forward_table.hipGraphAddMemAllocNode(node, graph, before, count, &own));
  return allocated(params, own.dptr);
}

static hipError_t get_allocation(hipGraphNode_t node, hipMemAllocNodeParams* params) {
  const struct hipicd_handle* device = routed_device();
  HIPICD_TRY(hipicd_forward_table.hipGraphMemAllocNodeGetParams(node, params));
  hipicd_forward_out_hipDevice_t(device, &params->poolProps.location.id);
  if (!params->accessDescs) return hipSuccess;
  hipMemAccessDesc* access = lend(node, params->accessDescs, params->accessDescCount * sizeof *access);
  if (!(params->accessDescs = access)) return hipErrorOutOfMemory;
  for (size_t i = 0; i < params->accessDescCount; i++) hipicd_forward_out_hipDevice_t(device, &access[i].location.id);
  return hipSuccess;
}

struct any_params {
  hipGraphNodeParams params;
  hipMemAccessDesc access[HIPICD_MAX_DEVICES];
};

static hipError_t any_in(const hipGraphNodeParams* given, struct any_params* own) {
  if (!given) return hipErrorInvalidValue;
  own->params = *given;
  switch (given->type) {
    case hipGraphNodeTypeKernel: return hipicd_forward_in_hipicd_symbol_t(routed_device(), &own->params.kernel.func);
    case hipGraphNodeTypeGraph:
      return hipicd_forward_unwrap(routed_device(), &own->params.graph.graph, HIPICD_GRAPH, hipErrorInvalidValue);
    case hipGraphNodeTypeWaitEvent:
    case hipGraphNodeTypeEventRecord:  // which has its event in the same place
      return hipicd_forward_unwrap(routed_device(), &own->params.eventWait.event, HIPICD_EVENT, hipErrorInvalidValue);
    case hipGraphNodeTypeMemAlloc: return allocation_in(&own->params.alloc, own->access);
    case hipGraphNodeTypeExtSemaphoreSignal:
    case hipGraphNodeTypeExtSemaphoreWait:  // which has its array and count in the same places
      return hipicd_forward_semaphores_in(&own->params.extSemWait.extSemArray, given->extSemWait.numExtSems);
    default: return hipSuccess;
  }
}

static hipError_t add_any(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* before, size_t count,
                          hipGraphNodeParams* params) {
  struct any_params own;
  HIPICD_TRY(any_in(params, &own));
  HIPICD_TRY(hipicd_forward_table.hipGraphAddNode(node, graph, before, count, &own.params));
  if (params->type == hipGraphNodeTypeMemFree) hipicd_forward_free(params->free.dptr);
  return params->type == hipGraphNodeTypeMemAlloc ? allocated(&params->alloc, own.params.alloc.dptr) : hipSuccess;
}

static hipError_t set_any(hipGraphNode_t node, hipGraphNodeParams* params) {
  struct any_params own;
  HIPICD_TRY(any_in(params, &own));
  return hipicd_forward_table.hipGraphNodeSetParams(node, &own.params);
}

static hipError_t set_exec_any(hipGraphExec_t exec, hipGraphNode_t node, hipGraphNodeParams* params) {
  struct any_params own;
  HIPICD_TRY(any_in(params, &own));
  return hipicd_forward_table.hipGraphExecNodeSetParams(exec, node, &own.params);
}

void hipicd_forward_wrap_graph_calls(struct hipicd_table* table) {
  table->hipStreamGetCaptureInfo_v2 = capture_info;
  table->hipDrvGraphAddMemcpyNode = add_copy;
  table->hipDrvGraphExecMemcpyNodeSetParams = set_exec_copy;
  table->hipGraphAddBatchMemOpNode = add_batch;
  table->hipGraphBatchMemOpNodeGetParams = get_batch;
  table->hipGraphBatchMemOpNodeSetParams = set_batch;
  table->hipGraphExecBatchMemOpNodeSetParams = set_exec_batch;
  table->hipGraphAddMemAllocNode = add_allocation;
  table->hipGraphMemAllocNodeGetParams = get_allocation;
  table->hipGraphAddNode = add_any;
  table->hipGraphNodeSetParams = set_any;
  table->hipGraphExecNodeSetParams = set_exec_any;
}
