#include "transfer.h"

#include <emmintrin.h>
#include <string.h>

enum {
  PIECE = 16 << 10,  // an item is at most so many bytes of a row
  UNIT = 256,        // the bytes whose time the pool keeps
  LINE = 64,
  // A destination of this size would not stay in the caches, so its lines are written without being read first.
  // The C library does the same, but it sees only a chunk.
  STREAMED = 32 << 20,
};

static uint64_t least(uint64_t a, uint64_t b) { return a < b ? a : b; }

static uint64_t pieces(uint64_t size) { return (size - 1) / PIECE + 1; }

// The bytes before the first whole cache line.
static uint64_t unaligned(const char* dst, uint64_t size) { return least(-(uintptr_t)dst % LINE, size); }

static void stream_copy(char* dst, const char* src, uint64_t size) {
  uint64_t done = unaligned(dst, size);
  memcpy(dst, src, done);
  for (; size - done >= LINE; done += LINE) {
    __m128i* to = (__m128i*)(dst + done);
    const __m128i* from = (const __m128i*)(src + done);
    __m128i a = _mm_loadu_si128(from), b = _mm_loadu_si128(from + 1), c = _mm_loadu_si128(from + 2), d = _mm_loadu_si128(from + 3);
    _mm_stream_si128(to, a), _mm_stream_si128(to + 1, b), _mm_stream_si128(to + 2, c), _mm_stream_si128(to + 3, d);
  }
  memcpy(dst + done, src + done, size - done);
}

static char* row(const struct hipicd_cpu_box* box, uint64_t y, uint64_t z) {
  return (char*)(box->first + z * box->slice_pitch + y * box->pitch);
}

static bool copy_in_order(const void* data, struct hipicd_chunk chunk) {
  const struct hipicd_cpu_copy* c = data;
  for (uint64_t z = 0; z < c->depth; z++) {
    for (uint64_t y = 0; y < c->height; y++) memmove(row(&c->dst, y, z), row(&c->src, y, z), c->width);
  }
  return true;
}

static bool copy_pieces(const void* data, struct hipicd_chunk chunk) {
  const struct hipicd_cpu_copy* c = data;
  uint64_t in_row = pieces(c->width), piece = chunk.first % in_row;
  uint64_t y = chunk.first / in_row % c->height, z = chunk.first / in_row / c->height;
  bool streams = c->width >= PIECE && c->width * c->height * c->depth >= STREAMED;
  for (uint64_t left = chunk.count, count; left; left -= count, piece = 0) {
    count = least(left, in_row - piece);
    uint64_t x = piece * PIECE, size = least(count * PIECE, c->width - x);
    if (streams) {
      stream_copy(row(&c->dst, y, z) + x, row(&c->src, y, z) + x, size);
    } else {
      memcpy(row(&c->dst, y, z) + x, row(&c->src, y, z) + x, size);
    }
    if (++y == c->height) y = 0, z++;
  }
  if (streams) _mm_sfence();
  return true;
}

uint64_t hipicd_cpu_add_copy(struct hipicd_queue* queue, struct hipicd_cpu_copy copy) {
  static uint64_t unit_ps;
  struct hipicd_cpu_copy* queued = hipicd_queue_reserve(queue, sizeof copy);
  if (!queued) return 0;
  *queued = copy;
  uint64_t rows = copy.height * copy.depth;
  if (copy.overlaps || copy.width * rows <= PIECE)
    return hipicd_queue_add_task(queue, (struct hipicd_task){.run = copy_in_order, .items = 1});
  uint64_t units = (least(copy.width, PIECE) - 1) / UNIT + 1;
  return hipicd_queue_add_task(queue, (struct hipicd_task){copy_pieces, pieces(copy.width) * rows, units, &unit_ps, 0});
}

struct fill {
  uintptr_t dst;
  uint64_t pattern, size;
};

static void fill_bytes(char* dst, uint64_t pattern, uint64_t size) {
  for (uint64_t i = 0; i < size; i++) dst[i] = (char)(pattern >> i % 8 * 8);
}

// Each part starts a multiple of the pattern's period after the first byte.
static bool fill_pieces(const void* data, struct hipicd_chunk chunk) {
  const struct fill* f = data;
  char* dst = (char*)f->dst + chunk.first * PIECE;
  uint64_t size = least(chunk.count * PIECE, f->size - chunk.first * PIECE);
  bool streams = f->size >= STREAMED;
  if (!streams && f->pattern == (f->pattern & 0xff) * 0x0101010101010101) {
    memset(dst, (unsigned char)f->pattern, size);
    return true;
  }
  uint64_t done = unaligned(dst, size);
  fill_bytes(dst, f->pattern, done);
  for (__m128i value = _mm_set1_epi64x((long long)f->pattern); size - done >= LINE; done += LINE) {
    __m128i* to = (__m128i*)(dst + done);
    if (streams) {
      _mm_stream_si128(to, value), _mm_stream_si128(to + 1, value), _mm_stream_si128(to + 2, value),
          _mm_stream_si128(to + 3, value);
    } else {
      to[0] = to[1] = to[2] = to[3] = value;
    }
  }
  fill_bytes(dst + done, f->pattern, size - done);
  if (streams) _mm_sfence();
  return true;
}

uint64_t hipicd_cpu_add_fill(struct hipicd_queue* queue, uintptr_t dst, uint64_t pattern, uint64_t size) {
  static uint64_t unit_ps;
  struct fill* queued = hipicd_queue_reserve(queue, sizeof *queued);
  if (!queued) return 0;
  *queued = (struct fill){dst, pattern, size};
  return hipicd_queue_add_task(queue, (struct hipicd_task){fill_pieces, size ? pieces(size) : 1, PIECE / UNIT, &unit_ps, 0});
}
