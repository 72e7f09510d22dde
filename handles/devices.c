#include "devices.h"

int hipicd_device_count;
const struct hipicd_handle* hipicd_contexts[HIPICD_MAX_DEVICES];
const struct hipicd_driver_ops* hipicd_ops[HIPICD_MAX_DEVICES];
int hipicd_domains[HIPICD_MAX_DEVICES];
bool hipicd_several_domains;
bool hipicd_memory_on_host[HIPICD_MAX_DEVICES];
