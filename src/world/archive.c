#include "termarium/world/archive.h"

#include "termarium/base/text.h"

#include <stdlib.h>
#include <string.h>

/* It points into the bytes being read, so an index grows only with them and needs no limit. */
struct ArchiveRecord {
    const uint8_t *name, *planes;
    uint32_t count;
    uint8_t name_length, type;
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

static Label name_of(const ArchiveRecord *record) {
    return label_format("%.*s", record->name != NULL ? record->name_length : 0,
                        record->name != NULL ? (const char *)record->name : "");
}

static int compare_records(const void *left, const void *right) {
    const ArchiveRecord *a = left;
    const ArchiveRecord *b = right;
    return a->name_length != b->name_length ? a->name_length - b->name_length
                                            : memcmp(a->name, b->name, a->name_length);
}

static void index_record(Archive *archive, Reader *reader, Buffer *index) {
    ArchiveRecord record = {.name_length = (uint8_t)reader_integer(reader, 1)};
    record.name = reader_take(reader, record.name_length);
    record.type = (uint8_t)reader_integer(reader, 1);
    record.count = (uint32_t)reader_integer(reader, 4);
    const bool typed = record.type >= VALUE_U8 && record.type < VALUE_TYPE_END;
    if (typed)
        record.planes = reader_take(reader, (uint64_t)record.count * value_size(record.type));
    if (typed && !reader->overrun)
        buffer_add(index, &record, sizeof record);
    else
        archive_check(archive, false, name_of(&record).text,
                      typed ? "is cut short" : "has an unknown type");
}

Archive archive_reader(const uint8_t *bytes, size_t length, Error *error) {
    Archive archive = {.error = error};
    Reader reader = {bytes, length, false};
    Buffer index = {0};
    buffer_extend(&index, 0);
    while (reader.left > 0 && !archive.failed)
        index_record(&archive, &reader, &index);
    archive.records = (ArchiveRecord *)(void *)index.bytes;
    archive.record_count = (uint32_t)(index.length / sizeof(ArchiveRecord));
    qsort(archive.records, archive.record_count, sizeof(ArchiveRecord), compare_records);
    return archive;
}

bool archive_close(Archive *archive, bool whole) {
    archive->section = NULL;
    for (uint32_t index = 0; whole && index < archive->record_count; index++) {
        if (!archive->records[index].used)
            archive_check(archive, false, name_of(&archive->records[index]).text,
                          "is unknown here; a newer termarium may have written it");
    }
    free(archive->records);
    archive->records = NULL;
    archive->record_count = 0;
    return !archive->failed;
}

static ArchiveRecord *find_record(const Archive *archive, const char *name) {
    const Label wanted = full_name(archive, name);
    const ArchiveRecord key = {.name = (const uint8_t *)wanted.text,
                               .name_length = (uint8_t)strlen(wanted.text)};
    return bsearch(&key, archive->records, archive->record_count, sizeof key, compare_records);
}

static ArchiveRecord *require_record(Archive *archive, const char *name) {
    ArchiveRecord *record = find_record(archive, name);
    return archive_check(archive, record != NULL, name, "is missing") ? record : NULL;
}

bool archive_has(Archive *archive, const char *name) {
    return !archive_reading(archive) || find_record(archive, name) != NULL;
}

void archive_drop(Archive *archive, const char *name) {
    const Label ending = label_format(".%s", name);
    for (uint32_t index = 0; index < archive->record_count; index++)
        archive->records[index].used |=
            text_ends_with(name_of(&archive->records[index]).text, ending.text);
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

/* The bulk of a large world is rows of 16-bit values, whose extremes vectors find quickly. */
static bool shorts_in_range(RecordSpec spec, const uint16_t *values, size_t count) {
    /* With this bit flipped, unsigned values are in the order of signed ones. */
    const uint16_t flip = spec.type == VALUE_U16 ? 0x8000 : 0;
    int16_t least = INT16_MAX;
    int16_t most = INT16_MIN;
    for (size_t index = 0; index < count; index++) {
        const int16_t value = (int16_t)(values[index] ^ flip);
        least = (int16_t)(value < least ? value : least);
        most = (int16_t)(value > most ? value : most);
    }
    return count == 0 || (least + flip >= spec.low && most + flip <= spec.high);
}

static bool all_in_range(RecordSpec spec, const uint8_t *first, size_t stride, size_t count) {
    if (value_size(spec.type) == sizeof(uint16_t) && stride == sizeof(uint16_t))
        return shorts_in_range(spec, (const uint16_t *)(const void *)first, count);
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

/* Both are inlined with constant sizes for the same rows, and then become vector shuffles. */
static inline void split(uint8_t *restrict planes, const uint8_t *restrict values, size_t size,
                         size_t stride, size_t count) {
    for (size_t index = 0; index < count; index++) {
        for (size_t plane = 0; plane < size; plane++)
            planes[plane * count + index] = values[index * stride + plane];
    }
}

static inline void join(const uint8_t *restrict planes, uint8_t *restrict values, size_t size,
                        size_t stride, size_t count) {
    for (size_t index = 0; index < count; index++) {
        for (size_t plane = 0; plane < size; plane++)
            values[index * stride + plane] = planes[plane * count + index];
    }
}

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "planes are copied in memory order");

/* Values are split into planes, all first bytes then all second bytes, which compress far better.
 */
void archive_members(Archive *archive, RecordSpec spec, void *first, size_t stride, size_t count) {
    const size_t size = value_size(spec.type);
    if (!archive_reading(archive)) {
        const Label name = full_name(archive, spec.name);
        Buffer *out = archive->unhashed && archive->aside != NULL ? archive->aside : archive->out;
        buffer_add_integer(out, strlen(name.text), 1);
        buffer_add_text(out, name.text);
        buffer_add_integer(out, spec.type, 1);
        buffer_add_integer(out, count, 4);
        uint8_t *planes = buffer_extend(out, count * size);
        if (stride == 2 && size == 2)
            split(planes, first, 2, 2, count);
        else
            split(planes, first, size, stride, count);
        return;
    }
    ArchiveRecord *record = require_record(archive, spec.name);
    if (record == NULL || !archive_holds(archive, spec.name, count) ||
        !archive_check(archive, record->type == spec.type, spec.name, "has the wrong type"))
        return;
    record->used = true;
    if (stride == 2 && size == 2)
        join(record->planes, first, 2, 2, count);
    else
        join(record->planes, first, size, stride, count);
    archive_check(archive, all_in_range(spec, first, stride, count), spec.name,
                  "holds a value out of range");
}

static void fill(ValueType type, double value, uint8_t *first, size_t stride, size_t count) {
    const float single = (float)value;
    const int64_t whole = type < VALUE_F32 ? (int64_t)value : 0;
    const void *bytes = &whole;
    if (type >= VALUE_F32)
        bytes = type == VALUE_F32 ? (const void *)&single : &value;
    for (size_t index = 0; index < count; index++)
        memcpy(first + index * stride, bytes, value_size(type));
}

void archive_optional(Archive *archive, RecordSpec spec, Fallback fallback, void *first,
                      size_t stride, size_t count) {
    const double absent = spec.type == VALUE_F32 ? (float)fallback.value : fallback.value;
    if (!archive_has(archive, spec.name))
        fill(spec.type, absent, first, stride, count);
    else if (archive_reading(archive) || !fallback.added ||
             !all_in_range((RecordSpec){spec.name, spec.type, absent, absent}, first, stride,
                           count))
        archive_members(archive, spec, first, stride, count);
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

void archive_lines(Archive *archive, const char *name, char *first, size_t size, size_t stride,
                   size_t count) {
    Buffer lines = {0};
    for (const char *text = first; text < first + count * stride; text += stride)
        buffer_format(&lines, "%.*s\n", (int)strcspn(text, "\n"), text);
    archive_buffer(archive, name, &lines);
    const char *line = buffer_text(&lines);
    for (size_t index = 0; archive_reading(archive) && index < count; index++) {
        const size_t length = strcspn(line, "\n");
        text_format(first + index * stride, size, "%.*s", (int)length, line);
        line += length + (line[length] != '\0');
    }
    buffer_free(&lines);
}
