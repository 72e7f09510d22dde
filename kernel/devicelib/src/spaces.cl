// Which kind of memory a pointer points to.

// The back end replaces calls of these.
uint __hipicd_is_shared(const void* p);
uint __hipicd_is_private(const void* p);
uint __hipicd_static_shared(void);

uint spirv_llvm_amdgcn_is_shared(const void* p) { return __hipicd_is_shared(p); }
uint spirv_llvm_amdgcn_is_private(const void* p) { return __hipicd_is_private(p); }
uint spirv_llvm_amdgcn_groupstaticsize(void) { return __hipicd_static_shared(); }

// A variable's extent, in a list of them. space is a storage class of SPIR-V.
typedef struct {
  ulong next, start, size, space;
} Extent;

// Returns the space of the variable that holds an address, or else of one that ends there, or else 0.
uint __hipicd_find_space(ulong extents, ulong address) {
  uint space = 0;
  while (extents) {
   private
    const Extent* e = (private const Extent*)extents;
    if (address - e->start < e->size) return e->space;
    if (address - e->start == e->size) space = e->space;
    extents = e->next;
  }
  return space;
}
