// Barriers and fences.

void spirv_llvm_amdgcn_s_barrier(void) { barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }

void __atomic_work_item_fence(uint flags, uint order, uint scope) {
  atomic_work_item_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE, memory_order_seq_cst, memory_scope_device);
}
