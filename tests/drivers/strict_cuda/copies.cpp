// Copies and fills.
#include "driver.h"

// One end of a copy, or what is filled.
struct Rows {
  uint64_t first, pitch = 0, slicePitch = 0;
};

struct Extent {
  uint64_t width, height = 1, depth = 1;
  uint64_t span(Rows rows) const { return (depth - 1) * rows.slicePitch + (height - 1) * rows.pitch + width; }
};

// Returns null for pageable memory. A range may run on only from one mapping into the next.
static char* reach(uint64_t start, uint64_t size, bool writing) {
  Region* region = findRegion(start);
  if (!region) {
    require(start && !isDeviceAddress(start), "an address is null, or of device memory that is not there");
    require(!overlapsRegion(start, size), "a range starts in pageable memory and runs into other memory");
    return nullptr;
  }
  for (Region* part = region;;) {
    require(part->origin != Origin::mapped || (writing ? part->writers : part->readers), "a mapping does not allow the access");
    if (start + size <= part->start + part->size) return region->bytes(start);
    part = findRegion(part->start + part->size);
    require(part && part->origin == Origin::mapped && region->origin == Origin::mapped, "a range runs past the end of its memory");
  }
}

static void moveRows(char* to, Rows toRows, const char* from, Rows fromRows, Extent extent) {
  for (uint64_t z = 0; z < extent.depth; z++) {
    for (uint64_t y = 0; y < extent.height; y++)
      memcpy(to + z * toRows.slicePitch + y * toRows.pitch, from + z * fromRows.slicePitch + y * fromRows.pitch, extent.width);
  }
}

// A copy of pageable memory waits for its stream. One from there has only read its source when it returns.
static void copy(Rows to, Rows from, Extent extent, CUstream stream) {
  CUcontext context = contextOf(stream);
  if (!extent.width || !extent.height || !extent.depth) return;
  if (!findRegion(to.first) || !findRegion(from.first)) drain(stream);
  requireHealthy(context);
  char *target = reach(to.first, extent.span(to), true), *source = reach(from.first, extent.span(from), false);
  require(
      extent.height * extent.depth > 1 || to.first - from.first + extent.width - 1 > 2 * extent.width - 2 || to.first == from.first,
      "a copy overlaps its source");
  if (!target) return moveRows((char*)to.first, to, source ? source : (char*)from.first, from, extent);
  std::shared_ptr<char[]> staged;
  if (!source) {
    Rows packed = {0, extent.width, extent.width * extent.height};
    staged.reset(source = new char[extent.span(packed)]);
    moveRows(source, packed, (char*)from.first, from, extent);
    from = packed;
  }
  enqueue(stream, [=] {
    {
      std::lock_guard lock(driver.mutex);
      require(findRegion(to.first) && (staged || findRegion(from.first)), "memory was freed before a copy ran",
              CUDA_ERROR_ILLEGAL_ADDRESS);
    }
    moveRows(target, to, source, from, extent);
    return true;
  });
}

CUresult cuMemcpyAsync(CUdeviceptr to, CUdeviceptr from, size_t size, CUstream stream) {
  CALL(health, { copy({to}, {from}, {size}, stream); });
}

CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D* c, CUstream stream) {
  CALL(health, {
    auto rows = [&](CUmemorytype type, CUdeviceptr base, size_t x, size_t y, size_t z, size_t pitch, size_t height) {
      require(type == CU_MEMORYTYPE_UNIFIED, "the stand-in takes only unified addresses");
      require(pitch <= size_t(attribute(CU_DEVICE_ATTRIBUTE_MAX_PITCH)), "a pitch is over the limit");
      require(pitch >= x + c->WidthInBytes, "a row is wider than its pitch");
      require(height >= y + c->Height || (height == 0 && c->Depth == 1), "a slice has more rows than its height");
      return Rows{base + (z * height + y) * pitch + x, pitch, pitch * height};
    };
    require(!c->srcLOD && !c->dstLOD && !c->reserved0 && !c->reserved1, "a reserved member is not 0");
    copy(rows(c->dstMemoryType, c->dstDevice, c->dstXInBytes, c->dstY, c->dstZ, c->dstPitch, c->dstHeight),
         rows(c->srcMemoryType, c->srcDevice, c->srcXInBytes, c->srcY, c->srcZ, c->srcPitch, c->srcHeight),
         {c->WidthInBytes, c->Height, c->Depth}, stream);
  });
}

template <class T>
static void fill(Rows rows, T value, size_t count, size_t height, CUstream stream) {
  CUcontext context = contextOf(stream);
  if (!count || !height) return;
  Extent extent = {count * sizeof value, height};
  require((rows.first | rows.pitch) % sizeof value == 0, "a fill is not aligned to its pattern");
  require(height == 1 || rows.pitch >= extent.width, "a row is wider than its pitch");
  char* target = reach(rows.first, extent.span(rows), true);
  require(target, "pageable memory is filled");
  require(findRegion(rows.first)->allows(context, true), "the stream's device has no access to what is filled");
  enqueue(stream, [=] {
    for (size_t y = 0; y < height; y++) std::fill_n((T*)(target + y * rows.pitch), count, value);
    return true;
  });
}

CUresult cuMemsetD8Async(CUdeviceptr to, unsigned char value, size_t count, CUstream stream) {
  CALL(health, { fill({to}, value, count, 1, stream); });
}

CUresult cuMemsetD16Async(CUdeviceptr to, unsigned short value, size_t count, CUstream stream) {
  CALL(health, { fill({to}, value, count, 1, stream); });
}

CUresult cuMemsetD32Async(CUdeviceptr to, unsigned value, size_t count, CUstream stream) {
  CALL(health, { fill({to}, value, count, 1, stream); });
}

CUresult cuMemsetD2D32Async(CUdeviceptr to, size_t pitch, unsigned value, size_t count, size_t height, CUstream stream) {
  CALL(health, { fill({to, pitch}, value, count, height, stream); });
}
