#include "termarium/store/saves/save.h"

#include "summary.h"

#include "termarium/store/inputs.h"
#include "termarium/store/saves/journal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

/* As in PNG, these bytes show up a transfer that took the file for text. */
static const uint8_t magic[8] = {0x89, 'T', 'M', 'R', '\r', '\n', 0x1a, '\n'};

enum {
    MOST_SUMMARY_BYTES = 4096,
    MOST_HEAD_BYTES = MOST_SUMMARY_BYTES + 64,
    MOST_RECORD_BYTES = INT32_MAX,
    SLOW_TO_PACK_BYTES = 24 << 20, /* about half a second's work */
    CHUNK_BYTES = 1 << 17,
    DEFLATE_BEST_RATIO = 1032
};

typedef struct {
    SaveSummary summary;
    uint64_t own_bytes, record_bytes, packed_bytes;
    uint32_t version, packed_checksum;
} Head;

Snapshot snapshot_take(World *world) {
    Snapshot snapshot = {.summary = summary_of(world)};
    snapshot.summary.hash = world_snapshot(world, &snapshot.records);
    return snapshot;
}

void snapshot_free(Snapshot *snapshot) {
    buffer_free(&snapshot->records);
}

static void add_head(const Snapshot *snapshot, const uint8_t *packed, size_t packed_bytes,
                     Buffer *out) {
    Buffer summary = {0};
    Archive archive = archive_writer(&summary);
    SaveSummary copy = snapshot->summary;
    summary_visit(&copy, &archive);

    buffer_add(out, magic, sizeof magic);
    buffer_add_integer(out, SAVE_FORMAT_VERSION, 4);
    buffer_add_integer(out, snapshot->records.length, 8);
    buffer_add_integer(out, packed_bytes, 8);
    buffer_add_integer(out, checksum_of(packed, packed_bytes), 4);
    buffer_add_integer(out, summary.length, 4);
    buffer_add(out, summary.bytes, summary.length);
    buffer_add_integer(out, checksum_of(out->bytes, out->length), 4);
    buffer_free(&summary);
}

/* A head's length does not depend on what is packed, so that goes straight to its place. */
void snapshot_pack(const Snapshot *snapshot, Buffer *out) {
    const Buffer *records = &snapshot->records;
    const size_t start = out->length;
    Buffer head = {0};
    add_head(snapshot, NULL, 0, &head);
    uLongf packed_bytes = compressBound(records->length);
    uint8_t *packed = buffer_extend(out, head.length + packed_bytes) + head.length;
    compress2(packed, &packed_bytes, records->bytes, records->length,
              snapshot->awaited && records->length > SLOW_TO_PACK_BYTES ? Z_NO_COMPRESSION
                                                                        : Z_BEST_SPEED);
    buffer_truncate(&head, 0);
    add_head(snapshot, packed, packed_bytes, &head);
    memcpy(out->bytes + start, head.bytes, head.length);
    buffer_truncate(out, start + head.length + packed_bytes);
    buffer_free(&head);
}

static bool read_head(Reader *reader, Head *head, Error *error) {
    const uint8_t *start = reader->bytes;
    if (reader->left == 0)
        return error_fail(error, "the file is empty");
    if (memcmp(start, magic, reader->left < sizeof magic ? reader->left : sizeof magic) != 0)
        return error_fail(error, "this is not a termarium save");
    reader_take(reader, sizeof magic);
    head->version = (uint32_t)reader_integer(reader, 4);
    if (head->version > SAVE_FORMAT_VERSION)
        return error_fail(error, "the save is in format %u, newer than this termarium's %d",
                          head->version, SAVE_FORMAT_VERSION);
    head->record_bytes = reader_integer(reader, 8);
    head->packed_bytes = reader_integer(reader, 8);
    head->packed_checksum = (uint32_t)reader_integer(reader, 4);
    const uint64_t summary_bytes = reader_integer(reader, 4);
    if (summary_bytes > MOST_SUMMARY_BYTES)
        return error_fail(error, "the save is damaged: its header is too long");
    const uint8_t *summary = reader_take(reader, summary_bytes);
    const uint32_t actual = checksum_of(start, (size_t)(reader->bytes - start));
    const uint64_t stored = reader_integer(reader, 4);
    if (reader->overrun)
        return error_fail(error, "the save is cut short, inside its header");
    if (actual != stored)
        return error_fail(error, "the save is damaged: its header fails its checksum");
    head->own_bytes = (uint64_t)(reader->bytes - start);
    Archive archive = archive_reader(summary, (size_t)summary_bytes, error);
    summary_visit(&head->summary, &archive);
    return archive_close(&archive, false);
}

/* Refuses a file whose size belies its head, and otherwise leaves it at the packed records. */
static bool open_records(FILE *file, Head *head, Error *error) {
    uint8_t bytes[MOST_HEAD_BYTES];
    if (!read_head(&(Reader){bytes, fread(bytes, 1, sizeof bytes, file), false}, head, error))
        return false;
    fseeko(file, 0, SEEK_END);
    const uint64_t left = (uint64_t)ftello(file) - head->own_bytes;
    fseeko(file, (off_t)head->own_bytes, SEEK_SET);
    if (left < head->packed_bytes)
        return error_fail(error, "the save is cut short by %s bytes",
                          label_count(head->packed_bytes - left).text);
    if (head->record_bytes > MOST_RECORD_BYTES || left > MOST_RECORD_BYTES ||
        head->record_bytes / DEFLATE_BEST_RATIO > left)
        return error_fail(error, "the save is damaged: it claims an impossible size");
    return true;
}

/* Checks the rest of the file, and unpacks it into `records` unless that is NULL. */
static bool read_records(FILE *file, const Head *head, Buffer *records, Error *error) {
    z_stream stream = {0};
    int status = inflateInit(&stream);
    if (records != NULL) {
        stream.next_out = buffer_extend(records, (size_t)head->record_bytes);
        stream.avail_out = (uInt)head->record_bytes;
    }
    uint8_t *chunk = memory_zeroed(CHUNK_BYTES, 1);
    uLong checksum = 0;
    while ((stream.avail_in = (uInt)fread(chunk, 1, CHUNK_BYTES, file)) > 0) {
        checksum = crc32(checksum, chunk, stream.avail_in);
        stream.next_in = chunk;
        if (records != NULL && status == Z_OK)
            status = inflate(&stream, Z_NO_FLUSH);
    }
    const bool read = !ferror(file) || error_system(error, "read", "the save");
    free(chunk);
    inflateEnd(&stream);
    if (read && checksum != head->packed_checksum)
        return error_fail(error, "the save is damaged: its contents fail their checksum");
    return read && (records == NULL || (status == Z_STREAM_END && stream.avail_out == 0) ||
                    error_fail(error, "the save is damaged: its contents do not unpack"));
}

/* Closes the file, which is NULL if it would not open. */
static World *unpack(FILE *file, Head *head, Catalogue catalogue, Engine engine, Error *error) {
    if (file == NULL) {
        error_system(error, "open", "the save");
        return NULL;
    }
    Buffer records = {0};
    World *world = NULL;
    if (open_records(file, head, error) && read_records(file, head, &records, error))
        world = world_restore(records.bytes, records.length, catalogue, engine, error);
    buffer_free(&records);
    fclose(file);
    return world;
}

World *save_unpack(const Buffer *bytes, Catalogue catalogue, Engine engine, Error *error) {
    Head head = {0};
    /* Not every C library makes a stream of no bytes. */
    if (!read_head(&(Reader){bytes->bytes, bytes->length, false}, &head, error))
        return NULL;
    return unpack(fmemopen(bytes->bytes, bytes->length, "rb"), &head, catalogue, engine, error);
}

static bool peek_head(const char *path, Head *head, Error *error) {
    uint8_t bytes[MOST_HEAD_BYTES];
    Reader reader = {bytes, sizeof bytes, false};
    return file_read_start(path, bytes, &reader.left, error) &&
           (read_head(&reader, head, error) || error_locate(error, "%s", path));
}

FilePath save_previous_path(const char *path) {
    return path_format("%s.prev", path);
}

FilePath save_damaged_path(const char *path) {
    return path_format("%s.damaged", path);
}

SaveHealth save_health(const char *path) {
    Error unused;
    Head head = {0};
    FILE *file = peek_head(path, &head, &unused) ? fopen(path, "rbe") : NULL;
    const bool sound = file != NULL && open_records(file, &head, &unused) &&
                       read_records(file, &head, NULL, &unused);
    if (file != NULL)
        fclose(file);
    return sound ? SAVE_SOUND : head.version > SAVE_FORMAT_VERSION ? SAVE_NEWER : SAVE_DAMAGED;
}

bool save_write(const char *path, const Snapshot *snapshot, Error *error) {
    if (!file_check_writable(path, error))
        return false;
    /* A damaged file must not push out the good one before it. */
    const FilePath kept =
        save_health(path) != SAVE_DAMAGED ? save_previous_path(path) : save_damaged_path(path);
    Buffer bytes = {0};
    snapshot_pack(snapshot, &bytes);
    const bool written = file_replace(path, &bytes, file_bytes(path) > 0 ? kept.text : NULL, error);
    buffer_free(&bytes);
    return written;
}

bool save_world(const char *path, World *world, Error *error) {
    Snapshot snapshot = snapshot_take(world);
    const bool written = save_write(path, &snapshot, error);
    snapshot_free(&snapshot);
    return written;
}

static World *read_alone(const char *path, SaveSummary *summary, Catalogue catalogue, Engine engine,
                         Error *error) {
    Head head = {0};
    World *world = NULL;
    /* That refuses a pipe, on which opening would wait. */
    if (peek_head(path, &head, error)) {
        inputs_note(path);
        world = unpack(fopen(path, "rbe"), &head, catalogue, engine, error);
        if (world == NULL)
            error_locate(error, "%s", path);
    }
    *summary = head.summary;
    const FilePath previous = save_previous_path(path);
    if (world == NULL && save_health(previous.text) == SAVE_SOUND)
        text_append(error->message, sizeof error->message, "; the save before it is %s",
                    previous.text);
    return world;
}

/* The journal is read first, so that a save which lands between the two is the later moment. */
World *save_recover(const char *path, Catalogue catalogue, Engine engine, Error *setback,
                    Error *error) {
    SaveJournal journal;
    Error fault = {0};
    SaveSummary summary;
    const JournalHealth health = save_journal_read(path, &journal, &fault);
    World *world = NULL;
    *setback = (Error){0};
    if (health == JOURNAL_NEWER)
        error_fail(error, "%s", fault.message);
    else
        world = read_alone(path, &summary, catalogue, engine, error);
    if (world != NULL && health == JOURNAL_DAMAGED)
        error_fail(setback, "its journal is unusable, so this is its latest whole save (%s)",
                   fault.message);
    if (world != NULL && health == JOURNAL_SOUND && save_journal_follows(&journal, &summary))
        save_journal_replay(&journal, world, setback);
    save_journal_free(&journal);
    return world;
}

World *save_read(const char *path, Catalogue catalogue, Engine engine, Error *error) {
    return save_recover(path, catalogue, engine, &(Error){0}, error);
}

bool save_peek(const char *path, SaveSummary *summary, Error *error) {
    SaveJournal journal;
    const bool journalled = save_journal_read(path, &journal, &(Error){0}) == JOURNAL_SOUND;
    const bool read = save_peek_alone(path, summary, error);
    if (read && journalled && save_journal_follows(&journal, summary))
        *summary = journal.end;
    save_journal_free(&journal);
    return read;
}

bool save_peek_alone(const char *path, SaveSummary *summary, Error *error) {
    Head head = {0};
    if (!peek_head(path, &head, error))
        return false;
    *summary = head.summary;
    return true;
}

void save_read_early(const char *path, Catalogue catalogue, Engine engine, EarlyRead *early) {
    const FilePath draft = output_draft_path(path);
    Head head = {0};
    Error unused;
    if (early->world != NULL || !peek_head(draft.text, &head, &unused))
        return;
    early->world = unpack(fopen(draft.text, "rbe"), &head, catalogue, engine, &unused);
    early->hash = head.summary.hash;
    early->checksum = head.packed_checksum;
}

void save_confirm_early(const char *path, EarlyRead *early) {
    Head head = {0};
    if (!peek_head(path, &head, &(Error){0}) || head.summary.hash != early->hash ||
        head.packed_checksum != early->checksum || file_exists(save_journal_path(path).text)) {
        world_destroy(early->world);
        early->world = NULL;
    }
}

bool save_is_at(const char *path) {
    uint8_t bytes[sizeof magic] = {0};
    size_t length = sizeof bytes;
    Error unused;
    return file_read_start(path, bytes, &length, &unused) &&
           memcmp(bytes, magic, sizeof magic) == 0;
}

/* Whether the saved moment is in this world's past, or would be if it ran on to `tick`. */
static bool save_leads_to(const SaveSummary *summary, const World *world, uint64_t tick) {
    if (summary->origin != world->origin || summary->tick > tick ||
        summary->log_length > world->log.length ||
        summary->log_checksum != checksum_of(world->log.bytes, (size_t)summary->log_length))
        return false;
    /* A command that the save has not had must not have come before it. */
    const char *rest = buffer_text(&world->log) + summary->log_length;
    uint64_t next = 0;
    return !text_to_u64(text_next_word(&rest).text, &next) || next >= summary->tick;
}

bool save_check_replaceable(const char *path, const World *world, uint64_t tick, Error *error) {
    SaveSummary summary = {0};
    if (!file_check_writable(path, error))
        return false;
    if (file_bytes(path) == 0)
        return true;
    if (!save_peek(path, &summary, error))
        return false;
    if (save_leads_to(&summary, world, tick))
        return true;
    return error_fail(error,
                      "%s holds another run, or a later moment (%s, seed %" PRIu64 ", tick %s)",
                      path, summary.world.text, summary.seed, label_count(summary.tick).text);
}
