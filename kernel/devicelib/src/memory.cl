// Fills and overlapping copies. Plain copies are an instruction of SPIR-V.

// Lowering recognises calls of this function, so it must stay one.
__attribute__((noinline)) void __hipicd_memset(uchar* to, uchar value, ulong size) {
  for (ulong i = 0; i < size; i++) to[i] = value;
}

void __hipicd_memmove(uchar* to, const uchar* from, ulong size) {
  if ((ulong)to <= (ulong)from) {
    for (ulong i = 0; i < size; i++) to[i] = from[i];
  } else {
    for (ulong i = size; i > 0; i--) to[i - 1] = from[i - 1];
  }
}
