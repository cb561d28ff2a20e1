#pragma once

#include "termarium/base/buffer.h"
#include "termarium/base/error.h"

/*
 * Named, typed records (docs/formats.md). One walk over a state either writes them or reads them
 * back, so saving, loading and hashing cannot drift apart. Reading checks every value and latches
 * the first fault; after it nothing more is read, so a walk need not check each call.
 */
typedef enum {
    VALUE_U8 = 1,
    VALUE_I16,
    VALUE_U16,
    VALUE_U32,
    VALUE_U64,
    VALUE_F32,
    VALUE_F64,
    VALUE_TYPE_END
} ValueType;

size_t value_size(ValueType type);

/* What a record holds, and the values that a reader accepts. */
typedef struct {
    const char *name;
    ValueType type;
    double low, high;
} RecordSpec;

typedef struct ArchiveRecord ArchiveRecord;

typedef struct {
    Buffer *out; /* NULL when reading */
    /* While a state is hashed, records marked `unhashed` are written aside. */
    Buffer *aside;
    bool unhashed;
    bool only_hashing; /* nobody will read them, so a walk may leave them out */
    ArchiveRecord *records;
    uint32_t record_count;
    const char *section; /* put before each name, with a dot */
    uint32_t rules;      /* the version that a world being read was last written under */
    Error *error;
    bool failed;
} Archive;

Archive archive_writer(Buffer *out);
/* The bytes must outlive the archive, which must be closed. */
Archive archive_reader(const uint8_t *bytes, size_t length, Error *error);
/* False after any fault. With `whole`, a record that nothing asked for is a fault too. */
bool archive_close(Archive *archive, bool whole);

static inline bool archive_reading(const Archive *archive) {
    return archive->out == NULL;
}

/* Latches a fault unless `valid`; returns whether all is still well. */
bool archive_check(Archive *archive, bool valid, const char *name, const char *problem);
/* False if an older save lacks the record, so that the walk can supply a default. */
bool archive_has(Archive *archive, const char *name);
/* For what older saves hold and nothing now reads: every record of this name, in any section. */
void archive_drop(Archive *archive, const char *name);
/* Ask before allocating: is the record there, with this many values? */
bool archive_holds(Archive *archive, const char *name, uint64_t count);
/* When writing this returns `count`; when reading, the record's own, refusing more than `limit`. */
uint32_t archive_length(Archive *archive, const char *name, uint32_t count, uint32_t limit);

void archive_values(Archive *archive, RecordSpec spec, void *values, size_t count);
/* One member from each of `count` structs that lie `stride` bytes apart. */
void archive_members(Archive *archive, RecordSpec spec, void *first, size_t stride, size_t count);
/* What a save means by lacking a record. */
typedef struct {
    double value;
    bool added; /* since the first release: while it holds only that value it is left out, so
                   that a hash does not change for a feature that the run does not use */
} Fallback;

void archive_optional(Archive *archive, RecordSpec spec, Fallback fallback, void *first,
                      size_t stride, size_t count);

typedef struct {
    RecordSpec spec;
    size_t offset;
} Member;

#define MEMBER(Type, name, type, low, high)                                                        \
    { {#name, type, low, high}, offsetof(Type, name) }

/* An array of structs, as one record for each member. */
void archive_structs(Archive *archive, const Member *members, uint32_t member_count, void *structs,
                     size_t size, size_t count);
void archive_u32(Archive *archive, const char *name, uint32_t *value, uint32_t low, uint32_t high);
void archive_u64(Archive *archive, const char *name, uint64_t *value);
void archive_text(Archive *archive, const char *name, char *text, size_t size);
void archive_buffer(Archive *archive, const char *name, Buffer *buffer);
/* A text of up to `size` bytes from each of `count` structs, stored together, one a line. */
void archive_lines(Archive *archive, const char *name, char *first, size_t size, size_t stride,
                   size_t count);
