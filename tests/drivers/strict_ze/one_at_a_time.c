// Stands before the real loader, and passes on one at a time the calls that its events checker
// watches: the checker changes its maps without a lock. dlsym finds all other functions in the loader.
#define _GNU_SOURCE
#include <dlfcn.h>
#include <level_zero/ze_api.h>
#include <pthread.h>

static pthread_mutex_t mutex = PTHREAD_MUTEX_INITIALIZER;

#define SERIAL(name, parameters, ...)                                                                                      \
  static __typeof__(name)* next_##name;                                                                                    \
  __attribute__((constructor)) static void find_##name(void) { next_##name = (__typeof__(name)*)dlsym(RTLD_NEXT, #name); } \
  ze_result_t name parameters {                                                                                            \
    pthread_mutex_lock(&mutex);                                                                                            \
    ze_result_t result = next_##name(__VA_ARGS__);                                                                         \
    pthread_mutex_unlock(&mutex);                                                                                          \
    return result;                                                                                                         \
  }

#define APPEND(name, parameters, ...)                                                                                           \
  SERIAL(zeCommandListAppend##name,                                                                                             \
         (ze_command_list_handle_t list, UNPACK parameters ze_event_handle_t signal, uint32_t count, ze_event_handle_t* waits), \
         list, ##__VA_ARGS__, signal, count, waits)
#define UNPACK(...) __VA_ARGS__

SERIAL(zeEventCreate, (ze_event_pool_handle_t pool, const ze_event_desc_t* desc, ze_event_handle_t* event), pool, desc, event)
SERIAL(zeEventDestroy, (ze_event_handle_t event), event)
SERIAL(zeEventHostSignal, (ze_event_handle_t event), event)
SERIAL(zeEventHostReset, (ze_event_handle_t event), event)
APPEND(Barrier, ())
APPEND(WriteGlobalTimestamp, (uint64_t* dst, ), dst)
APPEND(MemoryCopy, (void* dst, const void* src, size_t size, ), dst, src, size)
APPEND(MemoryCopyRegion,
       (void* dst, const ze_copy_region_t* to, uint32_t dst_pitch, uint32_t dst_slice, const void* src,
        const ze_copy_region_t* from, uint32_t src_pitch, uint32_t src_slice, ),
       dst, to, dst_pitch, dst_slice, src, from, src_pitch, src_slice)
APPEND(MemoryFill, (void* dst, const void* pattern, size_t width, size_t size, ), dst, pattern, width, size)
APPEND(LaunchKernel, (ze_kernel_handle_t kernel, const ze_group_count_t* groups, ), kernel, groups)
APPEND(LaunchCooperativeKernel, (ze_kernel_handle_t kernel, const ze_group_count_t* groups, ), kernel, groups)
