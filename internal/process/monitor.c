#include "monitor.h"

#include <sched.h>

#include "thread.h"

static HIPICD_THREAD_LOCAL enum hipicd_lineage next;

// Go's is the first thread that this library starts, and the first that it starts in turn is the monitor.
enum hipicd_lineage hipicd_monitor_next_lineage(void) {
  static bool any;
  if (!__atomic_exchange_n(&any, true, __ATOMIC_RELAXED)) return HIPICD_GOS_FIRST;
  enum hipicd_lineage lineage = next;
  if (lineage == HIPICD_MONITOR) next = HIPICD_UNRELATED;
  return lineage;
}

static bool change_policy(int from, int to) {
  return sched_getscheduler(0) == from && !sched_setscheduler(0, to, &(struct sched_param){0});
}

// The monitor's children inherit its policy, but may run the program's callbacks.
void hipicd_monitor_adopt(enum hipicd_lineage lineage) {
  if (lineage == HIPICD_GOS_FIRST) next = HIPICD_MONITOR;
  if (lineage == HIPICD_MONITOR && change_policy(SCHED_OTHER, SCHED_BATCH)) next = HIPICD_MONITORS_CHILD;
  if (lineage == HIPICD_MONITORS_CHILD) change_policy(SCHED_BATCH, SCHED_OTHER);
}
