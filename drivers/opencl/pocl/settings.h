// PoCL takes settings only from the environment. These functions give it some that the process does not have.
#pragma once

char* hipicd_pocl_getenv(const char* name);
int hipicd_pocl_setenv(const char* name, const char* value, int overwrite);

// Withdraws the setting that PoCL makes for hwloc as it starts, since the program may use hwloc too.
void hipicd_pocl_started(void);
