// Code generated from kernel/abi, which says what each name means. DO NOT EDIT.
#pragma once

#define WARP_SIZE 32u
#define MAX_BLOCK 1024u
#define FIRST_LANE 32u
#define STATE_START 0u
#define STATE_BARRIER 1u
#define STATE_DONE 65535u
#define REPLY_ENTRIES 256u
#define REPLY_READY 2147483648u
#define RECORD_BYTES 20u
#define RECORD_SIZE 65535u
#define RECORD_STRING 65536u
#define RECORD_MORE 131072u
#define RECORD_LAST 262144u
#define RECORD_REPLY 524288u
#define RECORD_STDERR 1048576u
#define PRINTF_LAST 1u
#define PRINTF_WITH_RESULT 2u
#define HEAP_GRANULE 16u
#define MAX_HEAPS 32u
#define FAILURE_ASSERTION 1u
#define FAILURE_TRAP 2u
#define FAILURE_BAD_CALL 3u
#define FAILURE_STACK_OVERFLOW 4u
#define FAILURE_BAD_FREE 5u
#define FAILURE_ALLOCA 6u
#define CHANNEL_SIGNED 0u
#define CHANNEL_UNSIGNED 1u
#define CHANNEL_FLOAT 2u
#define ADDRESS_WRAP 0u
#define ADDRESS_CLAMP 1u
#define ADDRESS_MIRROR 2u
#define ADDRESS_BORDER 3u
#define SCOPE_CROSS_DEVICE 0
#define SCOPE_DEVICE 1
#define SCOPE_WORKGROUP 2
#define SEMANTICS_RELAXED 0
#define SEMANTICS_SEQ_CST 784
#define OP_ATOMIC_LOAD 227
#define OP_ATOMIC_STORE 228
#define OP_ATOMIC_EXCHANGE 229
#define OP_ATOMIC_COMPARE_EXCHANGE 230
#define OP_ATOMIC_COMPARE_EXCHANGE_WEAK 231
#define OP_ATOMIC_IINCREMENT 232
#define OP_ATOMIC_IDECREMENT 233
#define OP_ATOMIC_IADD 234
#define OP_ATOMIC_ISUB 235
#define OP_ATOMIC_SMIN 236
#define OP_ATOMIC_UMIN 237
#define OP_ATOMIC_SMAX 238
#define OP_ATOMIC_UMAX 239
#define OP_ATOMIC_AND 240
#define OP_ATOMIC_OR 241
#define OP_ATOMIC_XOR 242

typedef struct {
  uint posted[32];
  uint delivered[32];
  ushort state[32];
  uint elected;
  uint first;
  uint votes;
} WarpMailbox;
_Static_assert(sizeof(WarpMailbox) == 332, "its size in Go");

typedef struct {
  uint busy;
  uint alive;
  WarpMailbox warps[32];
} Mailbox;
_Static_assert(sizeof(Mailbox) == 10632, "its size in Go");

typedef struct {
  ulong address;
  uint granules;
  uint first;
} Heap;
_Static_assert(sizeof(Heap) == 16, "its size in Go");

typedef struct {
  ulong mailboxes;
  uint host_listens;
  uint heap_grows;
  ulong ring;
  uint ring_records;
  atomic_uint head;
  atomic_uint messages;
  atomic_uint failed;
  atomic_uint grid_arrivals;
  atomic_uint grid_round;
  atomic_uint heap_count;
  atomic_uint growing;
  Heap heaps[32];
} HostcallBuffer;
_Static_assert(sizeof(HostcallBuffer) == 568, "its size in Go");

typedef struct {
  uint message;
  uint length;
} Reply;
_Static_assert(sizeof(Reply) == 8, "its size in Go");

typedef struct {
  Heap granted;
  uint answered;
  uint refused;
  uint tail;
  Reply replies[256];
} FromHost;
_Static_assert(sizeof(FromHost) == 2080, "its size in Go");

typedef struct {
  uint failure;
  uint block[3];
  uint thread[3];
  uint printed;
  atomic_uint dropped;
  uint starved;
  uint asked;
  uint wanted;
  uint taken[256];
} ToHost;
_Static_assert(sizeof(ToHost) == 1072, "its size in Go");

typedef struct {
  FromHost from_host;
  ulong apart[16];
  ToHost to_host;
} Mailboxes;
_Static_assert(sizeof(Mailboxes) == 3280, "its size in Go");

typedef struct {
  uint stamp;
  uint flags;
  uint message;
  uint words[5];
} Record;
_Static_assert(sizeof(Record) == 32, "its size in Go");

typedef struct {
  atomic_uint rover;
  atomic_uint live;
  atomic_uint extent;
} HeapState;
_Static_assert(sizeof(HeapState) == 12, "its size in Go");

typedef struct {
  ulong slots;
  ulong stride;
  uint rows;
  uint columns;
} ScratchTable;
_Static_assert(sizeof(ScratchTable) == 24, "its size in Go");

typedef struct {
  atomic_uint taken;
  uint unused[15];
} ScratchLock;
_Static_assert(sizeof(ScratchLock) == 64, "its size in Go");

typedef struct {
  ulong address;
  ulong row_pitch;
  ulong slice_pitch;
  int width;
  int height;
  int depth;
  int padding;
} ImageLevel;
_Static_assert(sizeof(ImageLevel) == 40, "its size in Go");

typedef struct {
  int kind;
  int channel_size;
  int channels;
  float largest;
  int srgb;
  int normalised;
  int linear;
  int linear_levels;
  int modes[3];
  float level_bias;
  float lowest_level;
  float highest_level;
  uint border[4];
  ImageLevel levels[32];
} Image;
_Static_assert(sizeof(Image) == 1352, "its size in Go");
