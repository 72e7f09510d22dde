// Advice to an AMD GPU's scheduler, which means nothing to another device.

void spirv_llvm_amdgcn_s_sleep(uint cycles) {}
void spirv_llvm_amdgcn_s_nop(ushort count) {}
void spirv_llvm_amdgcn_s_setprio(ushort priority) {}
void spirv_llvm_amdgcn_sched_barrier(uint mask) {}
void spirv_llvm_amdgcn_sched_group_barrier(uint mask, uint size, uint id) {}
void spirv_llvm_amdgcn_iglp_opt(uint strategy) {}
