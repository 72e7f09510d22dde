// The graph nodes that signal and await external semaphores.
#include <pthread.h>

#include "wrappers.h"

// AMD's library keeps the address of a node's array, in the node's clones too. So each distinct array is kept for good.
struct kept {
  struct kept* next;
  unsigned count;
  hipExternalSemaphore_t semaphores[];
};

// Returns NULL when memory runs out.
static hipExternalSemaphore_t* keep(const hipExternalSemaphore_t* array, unsigned count) {
  static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
  static struct kept* all;
  size_t size = count * sizeof *array;
  pthread_mutex_lock(&lock);
  struct kept* kept = all;
  while (kept && (kept->count != count || memcmp(kept->semaphores, array, size))) kept = kept->next;
  if (!kept && (kept = malloc(sizeof *kept + size))) {
    *kept = (struct kept){all, count};
    memcpy(kept->semaphores, array, size);
    all = kept;
  }
  pthread_mutex_unlock(&lock);
  return kept ? kept->semaphores : NULL;
}

hipError_t hipicd_forward_semaphores_in(hipExternalSemaphore_t** array, unsigned count) {
  if (!*array) return hipSuccess;
  HIPICD_FORWARD_COPY(hipExternalSemaphore_t, own, *array, count);
  for (unsigned i = 0; i < count; i++) {
    HIPICD_TRY(hipicd_forward_unwrap(hipicd_self.routed, &own[i], HIPICD_EXTERNAL_SEMAPHORE, hipErrorInvalidValue));
  }
  return (*array = keep(own, count)) ? hipSuccess : hipErrorOutOfMemory;
}

static hipError_t semaphores_out(hipExternalSemaphore_t** array, unsigned count) {
  if (!*array) return hipSuccess;
  HIPICD_FORWARD_COPY(hipExternalSemaphore_t, wrapped, *array, count);
  for (unsigned i = 0; i < count; i++) hipicd_forward_wrap(hipicd_self.routed, &wrapped[i], HIPICD_EXTERNAL_SEMAPHORE);
  return (*array = keep(wrapped, count)) ? hipSuccess : hipErrorOutOfMemory;
}

// Declares `own`, which is `params` as the library sees them.
#define TRANSLATE(Kind)                                 \
  if (!params) return hipErrorInvalidValue;             \
  hipExternalSemaphore##Kind##NodeParams own = *params; \
  HIPICD_TRY(hipicd_forward_semaphores_in(&own.extSemArray, own.numExtSems))

#define WRAPPERS(Kind)                                                                                            \
  static hipError_t add##Kind(hipGraphNode_t* node, hipGraph_t graph, const hipGraphNode_t* before, size_t count, \
                              const hipExternalSemaphore##Kind##NodeParams* params) {                             \
    TRANSLATE(Kind);                                                                                              \
    return hipicd_forward_table.hipGraphAddExternalSemaphores##Kind##Node(node, graph, before, count, &own);      \
  }                                                                                                               \
  static hipError_t set##Kind(hipGraphNode_t node, const hipExternalSemaphore##Kind##NodeParams* params) {        \
    TRANSLATE(Kind);                                                                                              \
    return hipicd_forward_table.hipGraphExternalSemaphores##Kind##NodeSetParams(node, &own);                      \
  }                                                                                                               \
  static hipError_t setExec##Kind(hipGraphExec_t exec, hipGraphNode_t node,                                       \
                                  const hipExternalSemaphore##Kind##NodeParams* params) {                         \
    TRANSLATE(Kind);                                                                                              \
    return hipicd_forward_table.hipGraphExecExternalSemaphores##Kind##NodeSetParams(exec, node, &own);            \
  }                                                                                                               \
  static hipError_t get##Kind(hipGraphNode_t node, hipExternalSemaphore##Kind##NodeParams* params) {              \
    HIPICD_TRY(hipicd_forward_table.hipGraphExternalSemaphores##Kind##NodeGetParams(node, params));               \
    return semaphores_out(&params->extSemArray, params->numExtSems);                                              \
  }

WRAPPERS(Signal)
WRAPPERS(Wait)

void hipicd_forward_wrap_semaphore_nodes(struct hipicd_table* table) {
  table->hipGraphAddExternalSemaphoresSignalNode = addSignal;
  table->hipGraphExternalSemaphoresSignalNodeSetParams = setSignal;
  table->hipGraphExecExternalSemaphoresSignalNodeSetParams = setExecSignal;
  table->hipGraphExternalSemaphoresSignalNodeGetParams = getSignal;
  table->hipGraphAddExternalSemaphoresWaitNode = addWait;
  table->hipGraphExternalSemaphoresWaitNodeSetParams = setWait;
  table->hipGraphExecExternalSemaphoresWaitNodeSetParams = setExecWait;
  table->hipGraphExternalSemaphoresWaitNodeGetParams = getWait;
}
