// The kernel that `hipicd doctor` runs. It needs no header, and no warp of a certain width.
#define DEVICE extern "C" __attribute__((device))
DEVICE unsigned long __ockl_get_local_id(unsigned), __ockl_get_local_size(unsigned), __ockl_get_group_id(unsigned);

extern "C" __attribute__((global)) void square(unsigned* values) {
  unsigned i = __ockl_get_group_id(0) * __ockl_get_local_size(0) + __ockl_get_local_id(0);
  values[i] = values[i] * values[i] + 1;
}
