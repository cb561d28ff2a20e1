#include "termarium/store/saves/save.h"

#include "summary.h"

#include "termarium/store/saves/journal.h"

#include <inttypes.h>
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
    DEFLATE_BEST_RATIO = 1032
};

typedef struct {
    SaveSummary summary;
    uint64_t record_bytes, packed_bytes;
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
    Archive archive = archive_reader(summary, (size_t)summary_bytes, error);
    summary_visit(&head->summary, &archive);
    return archive_close(&archive, false);
}

/* Leaves the reader at the packed records. */
static bool verify(Reader *reader, Head *head, Error *error) {
    if (!read_head(reader, head, error))
        return false;
    if (reader->left < head->packed_bytes) {
        return error_fail(error, "the save is cut short by %s bytes",
                          label_count(head->packed_bytes - reader->left).text);
    }
    if (checksum_of(reader->bytes, reader->left) != head->packed_checksum)
        return error_fail(error, "the save is damaged: its contents fail their checksum");
    if (head->record_bytes > MOST_RECORD_BYTES ||
        head->record_bytes / DEFLATE_BEST_RATIO > reader->left)
        return error_fail(error, "the save is damaged: it claims an impossible size");
    return true;
}

static World *unpack(const Buffer *bytes, SaveSummary *summary, Catalogue catalogue, Engine engine,
                     Error *error) {
    Reader reader = {bytes->bytes, bytes->length, false};
    Head head = {0};
    if (!verify(&reader, &head, error))
        return NULL;
    *summary = head.summary;
    Buffer records = {0};
    uLongf length = (uLongf)head.record_bytes;
    World *world = NULL;
    if (uncompress(buffer_extend(&records, length), &length, reader.bytes, reader.left) == Z_OK &&
        length == head.record_bytes)
        world = world_restore(records.bytes, records.length, catalogue, engine, error);
    else
        error_fail(error, "the save is damaged: its contents do not unpack");
    buffer_free(&records);
    return world;
}

World *save_unpack(const Buffer *bytes, Catalogue catalogue, Engine engine, Error *error) {
    return unpack(bytes, &(SaveSummary){0}, catalogue, engine, error);
}

FilePath save_previous_path(const char *path) {
    return path_format("%s.prev", path);
}

FilePath save_damaged_path(const char *path) {
    return path_format("%s.damaged", path);
}

SaveHealth save_health(const char *path) {
    Buffer bytes = {0};
    Error unused;
    Head head = {0};
    const bool sound = file_inspect(path, MOST_RECORD_BYTES, &bytes, &unused) &&
                       verify(&(Reader){bytes.bytes, bytes.length, false}, &head, &unused);
    buffer_free(&bytes);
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
    /* The header first, so that a huge foreign file is refused without being read. */
    Buffer bytes = {0};
    World *world = NULL;
    if (save_peek_alone(path, summary, error) &&
        file_read(path, MOST_RECORD_BYTES, &bytes, error)) {
        world = unpack(&bytes, summary, catalogue, engine, error);
        if (world == NULL)
            error_locate(error, "%s", path);
    }
    buffer_free(&bytes);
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
    uint8_t bytes[MOST_HEAD_BYTES];
    Reader reader = {bytes, sizeof bytes, false};
    Head head = {0};
    if (!file_read_start(path, bytes, &reader.left, error))
        return false;
    if (!read_head(&reader, &head, error))
        return error_locate(error, "%s", path);
    *summary = head.summary;
    return true;
}

bool save_is_at(const char *path) {
    uint8_t bytes[sizeof magic] = {0};
    size_t length = sizeof bytes;
    Error unused;
    return file_read_start(path, bytes, &length, &unused) &&
           memcmp(bytes, magic, sizeof magic) == 0;
}

bool save_leads_to(const SaveSummary *summary, const World *world, uint64_t tick) {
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
