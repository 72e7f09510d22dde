// Numbers are formatted by hand, since printf follows the program's locale and is slow.
#include <math.h>
#include <pthread.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "trace.h"

// A larger struct is shown as its address.
enum { MAX_STRUCT = 256 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static int cancel_state;
static pid_t process;  // 0 until its track has been named

// No call has enough parameters to fill it.
static char record[64 << 10];
static size_t used;

static void put_bytes(const char* bytes, size_t size) {
  if (used + size <= sizeof record) memcpy(record + used, bytes, size);
  used += size;
}

static void put(const char* text) { put_bytes(text, strlen(text)); }

static void put_digits(uint64_t number, unsigned base, int width) {
  char digits[20], *first = digits + sizeof digits;
  for (; number || width > 0; number /= base, width--) *--first = "0123456789abcdef"[number % base];
  put_bytes(first, digits + sizeof digits - first);
}

void put_number(int64_t number) {
  if (number < 0) put("-");
  put_digits(number < 0 ? -(uint64_t)number : (uint64_t)number, 10, 1);
}

static void put_microseconds(int64_t nanoseconds) {
  put_number(nanoseconds / 1000);
  put(".");
  put_digits(nanoseconds % 1000, 10, 3);
}

// Returns the length of the UTF-8 sequence at the start of a text, or 0 if it is ill-formed.
static int sequence_length(const unsigned char* text) {
  if (*text < 0x80) return 1;
  int length = *text < 0xc2 ? 0 : *text < 0xe0 ? 2 : *text < 0xf0 ? 3 : *text < 0xf5 ? 4 : 0;
  unsigned low = *text == 0xe0 ? 0xa0 : *text == 0xf0 ? 0x90 : 0x80, high = *text == 0xed ? 0x9f : *text == 0xf4 ? 0x8f : 0xbf;
  for (int i = 1; i < length; i++, low = 0x80, high = 0xbf) {
    if (text[i] < low || text[i] > high) return 0;
  }
  return length;
}

static void put_start_of(const char* text, size_t most) {
  put("\"");
  for (const char* at = text; *at && (size_t)(at - text) < most;) {
    int length = sequence_length((const unsigned char*)at);
    if (length == 0) {
      put("\\ufffd");
    } else if ((unsigned char)*at < ' ' || *at == 0x7f) {
      put("\\u");
      put_digits(*at, 16, 4);
    } else {
      if (*at == '"' || *at == '\\') put("\\");
      put_bytes(at, length);
    }
    at += length ? length : 1;
  }
  put("\"");
}

void put_text(const char* text) { put_start_of(text, MAX_NAME); }

void put_key(const char* key) {
  put(used <= sizeof record && record[used - 1] == '{' ? "\"" : ",\"");
  put(key);
  put("\":");
}

// JSON has no infinities, and the locale's decimal point may be any text.
static void put_float(double value) {
  char text[48];
  snprintf(text, sizeof text, "%.9g", value);
  if (!isfinite(value)) return put_text(text);
  size_t whole = strspn(text, "+-0123456789e");
  put_bytes(text, whole);
  if (!text[whole]) return;
  put(".");
  put(text + whole + strcspn(text + whole, "0123456789"));
}

static void put_address(uint64_t address) {
  put("\"0x");
  put_digits(address, 16, 1);
  put("\"");
}

static bool has_content(const struct type* type) {
  return type && type->size <= MAX_STRUCT && (type->shape != SHAPE_STRUCT || type->members->name);
}

void put_value(const struct type* type, const void* value, bool follow_pointer) {
  enum { MAX_TEXT = 512 };
  uint64_t bits = type->shape == SHAPE_STRUCT || type->shape == SHAPE_OPAQUE ? 0 : type_read(type, value);
  switch (type->shape) {
    case SHAPE_OPAQUE: return put("null");
    case SHAPE_SIGNED: return put_number((int64_t)bits);
    case SHAPE_UNSIGNED: return put_digits(bits, 10, 1);
    case SHAPE_FLOAT: return put_float(type->size == sizeof(float) ? *(const float*)value : *(const double*)value);
    case SHAPE_TEXT: return bits ? put_start_of((const char*)bits, MAX_TEXT) : put("null");
    case SHAPE_POINTER:
      return bits && follow_pointer && has_content(type->pointee) ? put_value(type->pointee, (const void*)bits, false)
                                                                  : put_address(bits);
    case SHAPE_ENUM:
      return type_enumerator(type, (int)bits) ? put_text(type_enumerator(type, (int)bits)) : put_number((int64_t)bits);
    case SHAPE_STRUCT:
      put("{");
      for (const struct member* field = type->members; field->name; field++) {
        put_key(field->name);
        put_value(field->type, (const char*)value + field->value, false);
      }
      return put("}");
  }
}

static void put_head(const char* phase, const char* name, int track) {
  used = 0;
  put(",\n{");
  put_key("ph");
  put_text(phase);
  put_key("name");
  put_text(name);
  put_key("pid");
  put_number(process);
  put_key("tid");
  put_number(track);
}

void put_slice(const char* category, const char* name, int track, int64_t start, int64_t end) {
  put_head("X", name, track);
  put_key("cat");
  put_text(category);
  put_key("ts");
  put_microseconds(start);
  put_key("dur");
  put_microseconds(end - start);
  put(",\"args\":{");
}

void write_record(void) {
  put("}}");
  if (used <= sizeof record) file_write(record, used);
}

static void put_metadata(const char* what, int track, const char* key) {
  put_head("M", what, track);
  put(",\"args\":{");
  put_key(key);
}

void write_track_name(int track, const char* name) {
  put_metadata("thread_name", track, "name");
  put_text(name);
  write_record();
}

static void name_process(void) {
  process = getpid();
  char title[512];
  identity_title(title, sizeof title);
  put_metadata("process_name", process, "name");
  put_text(title);
  write_record();
  if (identity_rank() < 0) return;
  put_metadata("process_sort_index", process, "sort_index");
  put_number(identity_rank());
  write_record();
}

void record_begin(void) {
  int state;
  pthread_setcancelstate(PTHREAD_CANCEL_DISABLE, &state);
  pthread_mutex_lock(&lock);
  cancel_state = state;
  if (!process) name_process();
}

void record_end(void) {
  int state = cancel_state;
  pthread_mutex_unlock(&lock);
  pthread_setcancelstate(state, &state);
}

void record_reset_in_child(void) {
  lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
  process = 0;
  file_forget();
}
