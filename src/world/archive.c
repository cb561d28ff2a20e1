#include "termarium/world/archive.h"

#include "termarium/base/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_RECORDS = 4096 };

struct ArchiveRecord {
    Label name;
    ValueType type;
    uint32_t count;
    const uint8_t *planes;
    bool used;
};

size_t value_size(ValueType type) {
    static const uint8_t sizes[VALUE_TYPE_END] = {
        [VALUE_U8] = 1,  [VALUE_I16] = 2, [VALUE_U16] = 2, [VALUE_U32] = 4,
        [VALUE_U64] = 8, [VALUE_F32] = 4, [VALUE_F64] = 8};
    return sizes[type];
}

Archive archive_writer(Buffer *out) {
    return (Archive){.out = out};
}

static Label full_name(const Archive *archive, const char *name) {
    return archive->section ? label_format("%s.%s", archive->section, name)
                            : label_format("%s", name);
}

bool archive_check(Archive *archive, bool valid, const char *name, const char *problem) {
    if (!valid && !archive->failed && archive_reading(archive)) {
        archive->failed = true;
        error_fail(archive->error, "the record '%s' %s", full_name(archive, name).text, problem);
    }
    return !archive->failed;
}

static void index_record(Archive *archive, Reader *reader) {
    ArchiveRecord record = {0};
    const uint64_t name_length = reader_integer(reader, 1);
    const uint8_t *name = reader_take(reader, name_length);
    if (name != NULL)
        record.name = label_format("%.*s", (int)name_length, (const char *)name);
    const uint64_t type = reader_integer(reader, 1);
    record.count = (uint32_t)reader_integer(reader, 4);
    if (!archive_check(archive, type >= VALUE_U8 && type < VALUE_TYPE_END, record.name.text,
                       "has an unknown type"))
        return;
    record.type = (ValueType)type;
    record.planes = reader_take(reader, (uint64_t)record.count * value_size(record.type));
    archive_check(archive, !reader->overrun, record.name.text, "is cut short");
    if (archive_check(archive, archive->record_count < MOST_RECORDS, record.name.text,
                      "is one too many"))
        archive->records[archive->record_count++] = record;
}

Archive archive_reader(const uint8_t *bytes, size_t length, Error *error) {
    Archive archive = {.error = error,
                       .records = memory_zeroed(MOST_RECORDS, sizeof(ArchiveRecord))};
    Reader reader = {bytes, length, false};
    while (reader.left > 0 && !archive.failed)
        index_record(&archive, &reader);
    return archive;
}

bool archive_close(Archive *archive, bool whole) {
    archive->section = NULL;
    for (uint32_t index = 0; whole && index < archive->record_count; index++) {
        archive_check(archive, archive->records[index].used, archive->records[index].name.text,
                      "is unknown here; a newer termarium may have written it");
    }
    free(archive->records);
    archive->records = NULL;
    archive->record_count = 0;
    return !archive->failed;
}

static ArchiveRecord *find_record(const Archive *archive, const char *name) {
    const Label wanted = full_name(archive, name);
    for (uint32_t index = 0; index < archive->record_count; index++) {
        if (strcmp(archive->records[index].name.text, wanted.text) == 0)
            return &archive->records[index];
    }
    return NULL;
}

static ArchiveRecord *require_record(Archive *archive, const char *name) {
    ArchiveRecord *record = find_record(archive, name);
    return archive_check(archive, record != NULL, name, "is missing") ? record : NULL;
}

bool archive_has(Archive *archive, const char *name) {
    return !archive_reading(archive) || find_record(archive, name) != NULL;
}

bool archive_holds(Archive *archive, const char *name, uint64_t count) {
    if (!archive_reading(archive))
        return true;
    const ArchiveRecord *record = require_record(archive, name);
    return record != NULL &&
           archive_check(archive, record->count == count, name, "has the wrong length");
}

uint32_t archive_length(Archive *archive, const char *name, uint32_t count, uint32_t limit) {
    if (!archive_reading(archive))
        return count;
    const ArchiveRecord *record = require_record(archive, name);
    if (record == NULL || !archive_check(archive, record->count <= limit, name, "is too long"))
        return 0;
    return record->count;
}

static bool all_in_range(RecordSpec spec, const uint8_t *first, size_t stride, size_t count) {
    bool valid = true;
#define CHECK_ALL(Type)                                                                            \
    for (size_t index = 0; index < count; index++) {                                               \
        const double value = (double)*(const Type *)(const void *)(first + index * stride);        \
        valid &= (value >= spec.low) & (value <= spec.high);                                       \
    }                                                                                              \
    break
    switch (spec.type) {
    case VALUE_U8:
        CHECK_ALL(uint8_t);
    case VALUE_I16:
        CHECK_ALL(int16_t);
    case VALUE_U16:
        CHECK_ALL(uint16_t);
    case VALUE_U32:
        CHECK_ALL(uint32_t);
    case VALUE_U64:
        CHECK_ALL(uint64_t);
    case VALUE_F32:
        CHECK_ALL(float);
    default:
        CHECK_ALL(double);
    }
#undef CHECK_ALL
    return valid;
}

static void copy_bytes(uint8_t *to, size_t to_stride, const uint8_t *from, size_t from_stride,
                       size_t count) {
    for (size_t index = 0; index < count; index++)
        to[index * to_stride] = from[index * from_stride];
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "planes are copied in memory order");

/* Values are split into planes, all first bytes then all second bytes, which compress far better.
 */
void archive_members(Archive *archive, RecordSpec spec, void *first, size_t stride, size_t count) {
    const size_t size = value_size(spec.type);
    if (!archive_reading(archive)) {
        const Label name = full_name(archive, spec.name);
        buffer_add_integer(archive->out, strlen(name.text), 1);
        buffer_add_text(archive->out, name.text);
        buffer_add_integer(archive->out, spec.type, 1);
        buffer_add_integer(archive->out, count, 4);
        uint8_t *planes = buffer_extend(archive->out, count * size);
        for (size_t plane = 0; count > 0 && plane < size; plane++)
            copy_bytes(planes + plane * count, 1, (uint8_t *)first + plane, stride, count);
        return;
    }
    ArchiveRecord *record = require_record(archive, spec.name);
    if (record == NULL || !archive_holds(archive, spec.name, count) ||
        !archive_check(archive, record->type == spec.type, spec.name, "has the wrong type"))
        return;
    record->used = true;
    for (size_t plane = 0; count > 0 && plane < size; plane++)
        copy_bytes((uint8_t *)first + plane, stride, record->planes + plane * count, 1, count);
    archive_check(archive, all_in_range(spec, first, stride, count), spec.name,
                  "holds a value out of range");
}

void archive_structs(Archive *archive, const Member *members, uint32_t member_count, void *structs,
                     size_t size, size_t count) {
    for (const Member *member = members; member < members + member_count; member++)
        archive_members(archive, member->spec, count > 0 ? (char *)structs + member->offset : NULL,
                        size, count);
}

void archive_values(Archive *archive, RecordSpec spec, void *values, size_t count) {
    archive_members(archive, spec, values, value_size(spec.type), count);
}

void archive_u32(Archive *archive, const char *name, uint32_t *value, uint32_t low, uint32_t high) {
    archive_values(archive, (RecordSpec){name, VALUE_U32, low, high}, value, 1);
}

void archive_u64(Archive *archive, const char *name, uint64_t *value) {
    archive_values(archive, (RecordSpec){name, VALUE_U64, 0, 0x1p64}, value, 1);
}

static RecordSpec text_spec(const char *name) {
    return (RecordSpec){name, VALUE_U8, 1, UINT8_MAX};
}

void archive_text(Archive *archive, const char *name, char *text, size_t size) {
    const uint32_t length =
        archive_length(archive, name, (uint32_t)strlen(text), (uint32_t)size - 1);
    archive_values(archive, text_spec(name), text, length);
    text[length] = '\0';
}

void archive_buffer(Archive *archive, const char *name, Buffer *buffer) {
    const uint32_t length = archive_length(archive, name, (uint32_t)buffer->length, UINT32_MAX);
    if (archive_reading(archive)) {
        buffer_truncate(buffer, 0);
        buffer_extend(buffer, length);
    }
    archive_values(archive, text_spec(name), buffer->bytes, length);
}
