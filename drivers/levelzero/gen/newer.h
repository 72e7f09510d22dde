// What Level Zero has gained since the headers of Debian 12's libze-dev 1.8.
#pragma once
#include <level_zero/ze_api.h>

#define ZE_API_VERSION_1_6 ZE_MAKE_VERSION(1, 6)
#define ZE_API_VERSION_1_7 ZE_MAKE_VERSION(1, 7)
#define ZE_API_VERSION_1_10 ZE_MAKE_VERSION(1, 10)
#define ZE_API_VERSION_1_15 ZE_MAKE_VERSION(1, 15)
#define ZE_COMMAND_QUEUE_FLAG_IN_ORDER ZE_BIT(1)
#define ZE_EXTERNAL_MEMORY_MAPPING_EXT_NAME "ZE_extension_external_memmap_sysmem"
#define ZE_INIT_DRIVER_TYPE_FLAG_GPU ZE_BIT(0)
#define ZE_STRUCTURE_TYPE_INIT_DRIVER_TYPE_DESC 0x20021
#define ZE_STRUCTURE_TYPE_EXTERNAL_MEMMAP_SYSMEM_EXT_DESC 0x20037
#define ZE_STRUCTURE_TYPE_PHYSICAL_MEM_PROPERTIES 0x20040

// Later headers declare these too, so here their names start with newer_, which the generator drops.
#define ze_init_driver_type_desc_t newer_ze_init_driver_type_desc_t
typedef struct newer_init_desc {
  ze_structure_type_t stype;
  const void* pNext;
  uint32_t flags;
} ze_init_driver_type_desc_t;

#define ze_physical_mem_properties_t newer_ze_physical_mem_properties_t
typedef struct newer_physical_properties {
  ze_structure_type_t stype;
  void* pNext;
  uint64_t id, size;
} ze_physical_mem_properties_t;

#define ze_external_memmap_sysmem_ext_desc_t newer_ze_external_memmap_sysmem_ext_desc_t
typedef struct newer_memmap_desc {
  ze_structure_type_t stype;
  const void* pNext;
  uint64_t pSystemMemory, size;  // the first is a pointer, but not to Go's memory
} ze_external_memmap_sysmem_ext_desc_t;

ze_result_t newer_zeInitDrivers(uint32_t* count, ze_driver_handle_t* drivers, ze_init_driver_type_desc_t* desc);
ze_result_t newer_zeMemPutIpcHandle(ze_context_handle_t context, ze_ipc_mem_handle_t handle);
ze_result_t newer_zePhysicalMemGetProperties(ze_context_handle_t context, ze_physical_mem_handle_t memory,
                                             ze_physical_mem_properties_t* properties);
