// printf. Clang turns a call into one to begin a message and one for each piece: the format, then
// the arguments. Each piece becomes a record in the ring, and the host joins and formats them.
//
// A thread claims a record with an atomic on the device's own memory, and is then its only writer.
// Lanes of a warp may run in lockstep, so no loop here holds anything from one turn to the next.
// The flags that end the loops are volatile, or a compiler would move the last turn's work outside.
#include "hostcall.h"

// A message is a number and these flags. The last says that the cursor is inside a conversion, after a *.
#define MESSAGE_NUMBER 0x1fffffffu
#define MESSAGE_STDERR 0x20000000u
#define MESSAGE_STARTED 0x40000000u
#define MESSAGE_DROPPED 0x80000000u
#define MESSAGE_INSIDE 0x100000000ul

OUT_OF_LINE static bool send(uint message, uint flags, const uchar* bytes, uint size) {
  global HostcallBuffer* buffer = __hipicd_hostcall;
  volatile bool sent = false;
  bool full = false;
  while (!sent && !full) {
    uint tail = receive(&FROM_HOST->tail), head = LOAD(&buffer->head);
    if (head - tail >= buffer->ring_records) {
      full = !buffer->host_listens;
    } else if (SWAP(&buffer->head, &head, head + 1)) {
      global Record* record = (global Record*)buffer->ring + (head & (buffer->ring_records - 1));
      record->flags = flags | size, record->message = message & MESSAGE_NUMBER;
      for (uint i = 0; i < size; i++) ((global uchar*)record->words)[i] = bytes[i];
      if (flags & RECORD_LAST) TO_HOST->printed = 1;
      post(&record->stamp, head + 1);
      sent = true;
    }
  }
  if (full) INCREMENT(&TO_HOST->dropped);
  return sent;
}

OUT_OF_LINE static uint await_length(uint message) {
  uint entry = (message & MESSAGE_NUMBER) % REPLY_ENTRIES, ready = (message & MESSAGE_NUMBER) | REPLY_READY, length = 0;
  global Reply* reply = &FROM_HOST->replies[entry];
  for (volatile bool done = false; !done;) {
    if (receive(&reply->message) == ready) {
      length = receive(&reply->length);
      post(&TO_HOST->taken[entry], ready);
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
