// Where a thread is in its block and its grid.

ulong __ockl_get_local_id(uint dim) { return get_local_id(dim); }
ulong __ockl_get_group_id(uint dim) { return get_group_id(dim); }
ulong __ockl_get_global_id(uint dim) { return get_global_id(dim); }
ulong __ockl_get_local_size(uint dim) { return get_local_size(dim); }
ulong __ockl_get_num_groups(uint dim) { return get_num_groups(dim); }
ulong __ockl_get_global_size(uint dim) { return get_global_size(dim); }

uint spirv_llvm_amdgcn_workitem_id_x(void) { return get_local_id(0); }
uint spirv_llvm_amdgcn_workitem_id_y(void) { return get_local_id(1); }
uint spirv_llvm_amdgcn_workitem_id_z(void) { return get_local_id(2); }
uint spirv_llvm_amdgcn_workgroup_id_x(void) { return get_group_id(0); }
uint spirv_llvm_amdgcn_workgroup_id_y(void) { return get_group_id(1); }
uint spirv_llvm_amdgcn_workgroup_id_z(void) { return get_group_id(2); }

// The thread's place in its block, with x running fastest.
uint __hipicd_thread(void) { return (get_local_id(2) * get_local_size(1) + get_local_id(1)) * get_local_size(0) + get_local_id(0); }

uint __hipicd_threads(void) { return get_local_size(0) * get_local_size(1) * get_local_size(2); }

ulong __ockl_get_local_linear_id(void) { return __hipicd_thread(); }

// AMD's kernels also read their launch from two structs. The back end replaces calls of these.
const void* __hipicd_dispatch_packet(void);
const void* __hipicd_implicit_arguments(void);

const void* spirv_llvm_amdgcn_dispatch_ptr(void) { return __hipicd_dispatch_packet(); }
const void* spirv_llvm_amdgcn_implicitarg_ptr(void) { return __hipicd_implicit_arguments(); }
