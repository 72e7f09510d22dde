// printf. Clang turns a call into one to begin a message and one for each piece: the format, then
// the arguments. Each piece becomes a record in the ring, and the host joins and formats them.
//
// A record is a word of flags and its size in bytes, the message's number, then the bytes.
// Lanes of a warp may run in lockstep, so no loop here holds anything from one turn to the next.
// The flags that end the loops are volatile, or a compiler would move the last turn's work outside.
#include "hostcall.h"

#define RECORD_BYTES 256

// A message is a number and these flags. The last says that the cursor is inside a conversion, after a *.
#define MESSAGE_NUMBER 0x1fffffffu
#define MESSAGE_STDERR 0x20000000u
#define MESSAGE_STARTED 0x40000000u
#define MESSAGE_DROPPED 0x80000000u
#define MESSAGE_INSIDE 0x100000000ul

OUT_OF_LINE static bool send(uint message, uint flags, const uchar* bytes, uint size) {
  global HostcallBuffer* buffer = __hipicd_hostcall;
  global uint* ring = (global uint*)buffer->ring;
  uint mask = buffer->ring_words - 1, words = 2 + (size + 3) / 4;
  volatile bool sent = false;
  bool full = false;
  while (!sent && !full) {
    uint tail = LOAD(&buffer->tail), head = LOAD(&buffer->head);
    if (head - tail + words > buffer->ring_words) {
      full = !buffer->host_listens;
    } else if (SWAP(&buffer->head, &head, head + words)) {
      ring[(head + 1) & mask] = message & MESSAGE_NUMBER;
      for (uint i = 0; i < size; i++) ((global uchar*)&ring[(head + 2 + i / 4) & mask])[i % 4] = bytes[i];
      STORE((global atomic_uint*)&ring[head & mask], RECORD_READY | flags | size);
      sent = true;
    }
  }
  if (full) INCREMENT(&buffer->dropped);
  return sent;
}

static uint await_length(uint message) {
  uint number = message & MESSAGE_NUMBER, length = 0;
  global Reply* reply = &__hipicd_hostcall->replies[number % REPLY_ENTRIES];
  for (volatile bool done = false; !done;) {
    if (LOAD(&reply->message) == (number | REPLY_READY)) {
      length = reply->length;
      STORE(&reply->message, 0);
      done = true;
    }
  }
  return length;
}

// Returns the message for the next piece or, after the last, printf's result.
OUT_OF_LINE static ulong append(ulong message, uint kind, const uchar* bytes, ulong size, uint last) {
  uint state = (uint)message;
  bool reply = (last & PRINTF_WITH_RESULT) && __hipicd_hostcall->host_listens;
  uint end = (last ? RECORD_LAST : 0) | (reply ? RECORD_REPLY : 0) | (state & MESSAGE_STDERR ? RECORD_STDERR : 0);
  for (bool more = true; more && !(state & MESSAGE_DROPPED); bytes += RECORD_BYTES, size -= RECORD_BYTES) {
    more = size > RECORD_BYTES;
    if (!send(state, kind | (more ? RECORD_MORE : end), bytes, more ? RECORD_BYTES : (uint)size)) state |= MESSAGE_DROPPED;
  }
  if (!last) return message | state | MESSAGE_STARTED;
  if (state & MESSAGE_DROPPED) return -1;
  return reply ? await_length(state) : 0;
}

static bool is_modifier(uchar c) {
  return (c >= '0' && c <= '9') || c == '.' || c == '-' || c == '+' || c == ' ' || c == '#' || c == '\'' || c == 'h' || c == 'l' ||
         c == 'L' || c == 'j' || c == 'z' || c == 't';
}

// The address of what is left of a message's format. The compiler adds this argument to each call that appends.
typedef private ulong* Cursor;

// Moves past the conversion that takes the next argument. Returns the size of a character if that is a string, or else 0.
// Clang knows the strings only of a constant format, and takes wide ones for narrow.
static uint next_conversion(Cursor cursor, ulong* message) {
  const uchar* format = (const uchar*)*cursor;
  bool inside = *message & MESSAGE_INSIDE;
  uchar verb = 0, before = 0;
  for (; format && *format && !verb; format++) {
    if (*format == '%') {
      inside = !inside;
    } else if (inside && !is_modifier(*format)) {
      verb = *format;
    }
    if (!verb) before = *format;
  }
  *cursor = (ulong)format;
  *message = (*message & ~MESSAGE_INSIDE) | (verb == '*' ? MESSAGE_INSIDE : 0);
  return verb != 's' ? 0 : before == 'l' ? 4 : 1;
}

// Returns the bytes before a string's final zero.
static ulong string_size(const uchar* text, uint character) {
  ulong size = 0;
  while (text && (character == 1 ? text[size] : *(const uint*)(text + size))) size += character;
  return size;
}

OUT_OF_LINE ulong __ockl_printf_begin(ulong version) { return INCREMENT(&__hipicd_hostcall->messages) & MESSAGE_NUMBER; }

// The size counts the final zero, and is 0 for a null pointer.
OUT_OF_LINE ulong __ockl_printf_append_string_n(Cursor cursor, ulong message, const uchar* text, ulong size, uint last) {
  size = size ? size - 1 : 0;
  if (!(message & MESSAGE_STARTED)) {
    *cursor = (ulong)text;
  } else if (next_conversion(cursor, &message) == 4) {
    size = string_size(text, 4);
  }
  return append(message, RECORD_STRING, text, size, last);
}

OUT_OF_LINE ulong __ockl_printf_append_args(Cursor cursor, ulong message, uint count, ulong a, ulong b, ulong c, ulong d, ulong e,
                                            ulong f, ulong g, uint last) {
  for (uint i = 1; i <= count; i++) {
    ulong value = a;
    uint character = next_conversion(cursor, &message);
    const uchar* bytes = character ? (const uchar*)value : (const uchar*)&value;
    ulong size = character ? string_size(bytes, character) : sizeof value;
    message = append(message, character ? RECORD_STRING : 0, bytes, size, i == count ? last : 0);
    a = b, b = c, c = d, d = e, e = f, f = g;
  }
  return message;
}

ulong __ockl_fprintf_stdout_begin(void) { return __ockl_printf_begin(0); }
ulong __ockl_fprintf_stderr_begin(void) { return __ockl_printf_begin(0) | MESSAGE_STDERR; }

ulong __ockl_fprintf_append_string_n(Cursor cursor, ulong message, const uchar* text, ulong size, uint last) {
  return __ockl_printf_append_string_n(cursor, message, text, size, last);
}

ulong __ockl_fprintf_append_args(Cursor cursor, ulong message, uint count, ulong a, ulong b, ulong c, ulong d, ulong e, ulong f,
                                 ulong g, uint last) {
  return __ockl_printf_append_args(cursor, message, count, a, b, c, d, e, f, g, last);
}
