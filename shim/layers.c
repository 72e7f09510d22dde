#include "layers.h"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "dispatch/calls.h"
#include "internal/process/golang.h"
#include "internal/process/log.h"
#include "layers/exports.h"
#include "table.h"

enum { MAX_LAYERS = 16 };

static struct link {
  struct hipicd_layer_host host;
  struct hipicd_layer layer;
  struct hipicd_table table;  // the next one, with the layer's slots over it
} chain[MAX_LAYERS];

static const struct hipicd_table* top = &hipicd_loader_table;
static int chained;  // chain[0] is the nearest to the router
static bool ready;
static char run[64];

static bool asked_for(void) {
  const char* names = secure_getenv("HIPICD_LAYERS");
  return names && *names;
}

// The name is chosen at load, so that children that are forked before any HIP call agree on it.
__attribute__((constructor)) static void choose_run(void) {
  if (*run || !asked_for()) return;
  const char* inherited = secure_getenv("HIPICD_RUN");
  struct timespec now;
  clock_gettime(CLOCK_REALTIME, &now);
  if (inherited && *inherited) {
    snprintf(run, sizeof run, "%s", inherited);
  } else {
    snprintf(run, sizeof run, "%d-%lld%09ld", getpid(), (long long)now.tv_sec, now.tv_nsec);
  }
}

static void export_run(void) {
  choose_run();
  const char* inherited = secure_getenv("HIPICD_RUN");
  if (!inherited || !*inherited) setenv("HIPICD_RUN", run, true);
}

void hipicd_layers_name_run(void) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  if (asked_for()) pthread_once(&once, export_run);
}

// Returns why the layer cannot be used, or NULL.
static const char* ask(__typeof__(hipicdGetLayer)* factory, struct link* link) {
  unsigned version = HIPICD_LAYER_VERSION;
  const struct hipicd_layer* layer = NULL;
  static char why[128];
  hipError_t error = factory(&version, &link->host, &layer);
  if (error != hipSuccess) {
    snprintf(why, sizeof why, "hipicdGetLayer failed with %s", hipicd_loader_hipGetErrorName(error));
  } else if (version < 1 || version > HIPICD_LAYER_VERSION) {
    snprintf(why, sizeof why, "it chose version %u, and this hipicd knows 1 to %d", version, HIPICD_LAYER_VERSION);
  } else if (!layer || layer->size < offsetof(struct hipicd_layer, finish) ||
             (layer->table && layer->table->size < sizeof(size_t))) {
    return "hipicdGetLayer gave no layer, or one without its sizes";
  } else {
    memcpy(&link->layer, layer, layer->size < sizeof *layer ? layer->size : sizeof *layer);
    return NULL;
  }
  return why;
}

static void add(const struct hipicd_found_layer* found) {
  struct link* link = &chain[chained];
  link->host = hipicd_layer_services;
  link->host.next = top;
  link->host.run = run;
  const char* why = ask((__typeof__(hipicdGetLayer)*)found->factory, link);
  if (why) {
    hipicd_error("running without the layer \"%s\": %s", found->name, why);
    return;
  }
  link->table = *top;
  const struct hipicd_table* own = link->layer.table;
  size_t slots = own ? (own->size - sizeof own->size) / sizeof(hipicd_slot) : 0;
  for (size_t slot = 0; slot < slots && slot < HIPICD_SLOTS; slot++) {
    if (hipicd_slots(own)[slot] && hipicd_slots(top)[slot]) hipicd_slots(&link->table)[slot] = hipicd_slots(own)[slot];
  }
  top = &link->table;
  chained++;
}

const struct hipicd_table* hipicd_layers_top(void) {
  if (__atomic_load_n(&ready, __ATOMIC_ACQUIRE)) return top;
  struct hipicd_found_layer found[MAX_LAYERS];
  int count = 0;
  if (asked_for() && !hipicd_go_obstacle()) {
    hipicd_layers_name_run();
    // Each thread that comes first opens the libraries itself, since another may hold the dynamic loader's lock.
    count = HIPICD_IN_GO(hipicd_go_open_layers(found, MAX_LAYERS));
  }
  static pthread_mutex_t chaining = PTHREAD_MUTEX_INITIALIZER;
  pthread_mutex_lock(&chaining);
  while (!ready && count > 0) add(&found[--count]);
  __atomic_store_n(&ready, true, __ATOMIC_RELEASE);
  pthread_mutex_unlock(&chaining);
  return top;
}

void hipicd_layers_finish(void) {
  for (int i = chained; i-- > 0;) {
    if (chain[i].layer.finish) chain[i].layer.finish();
  }
}

// Its priority puts it after the library's other destructors.
__attribute__((destructor(101))) void hipicd_layers_end(void) {
  for (int i = chained; i-- > 0;) {
    if (chain[i].layer.end) chain[i].layer.end();
  }
}
