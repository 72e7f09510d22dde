// While the program makes HIP calls, Go's monitor thread wakes thousands of times a second. If kernels run on all the cores, each
// of those would interrupt one. So the monitor gets the policy SCHED_BATCH, under which it waits for its turn.
#pragma once

// What a thread that this library starts is to the monitor.
enum hipicd_lineage { HIPICD_UNRELATED, HIPICD_GOS_FIRST, HIPICD_MONITOR, HIPICD_MONITORS_CHILD };

// Returns the lineage of the thread that the caller is about to start.
enum hipicd_lineage hipicd_monitor_next_lineage(void);

// The new thread calls this first.
void hipicd_monitor_adopt(enum hipicd_lineage lineage);
