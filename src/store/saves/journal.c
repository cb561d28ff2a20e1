#include "termarium/store/saves/journal.h"

#include "summary.h"

#include "termarium/base/ticks.h"
#include "termarium/base/version.h"
#include "termarium/world/instruments/story.h"
#include "termarium/world/log.h"

enum { CHECKSUM_BYTES = 4, MOST_BYTES = JOURNAL_MOST_LOG_BYTES + 4096 };

FilePath save_journal_path(const char *save) {
    return path_format("%s.journal", save);
}

bool save_journal_can_span(const SaveSummary *base, const SaveSummary *end) {
    return base->origin == end->origin && base->rules == end->rules && base->tick <= end->tick &&
           end->tick - base->tick <= JOURNAL_MOST_TICKS && base->log_length <= end->log_length &&
           end->log_length - base->log_length <= JOURNAL_MOST_LOG_BYTES;
}

SaveJournal save_journal_take(const SaveSummary *base, const SaveSummary *end, const World *world) {
    SaveJournal journal = {.base = *base, .end = *end, .seen = story_seen(world)};
    buffer_add_text(&journal.log, buffer_text(&world->log) + base->log_length);
    return journal;
}

void save_journal_free(SaveJournal *journal) {
    buffer_free(&journal->log);
}

static void visit_version(Label *version, Archive *archive) {
    archive_text(archive, "version", version->text, sizeof version->text);
}

static void visit(SaveJournal *journal, Archive *archive) {
    archive_u64(archive, "seen", &journal->seen);
    archive_buffer(archive, "log", &journal->log);
    summary_visit(&journal->end, archive);
    archive->section = "base";
    summary_visit(&journal->base, archive);
}

void save_journal_pack(const SaveJournal *journal, Buffer *out) {
    const size_t start = out->length;
    Archive archive = archive_writer(out);
    Label version = label_format("%s", version_name(VERSION_CURRENT));
    SaveJournal copy = *journal;
    visit_version(&version, &archive);
    visit(&copy, &archive);
    buffer_add_integer(out, checksum_of(out->bytes + start, out->length - start), CHECKSUM_BYTES);
}

bool save_journal_write(const char *save, const SaveJournal *journal, Error *error) {
    const FilePath path = save_journal_path(save);
    Buffer bytes = {0};
    save_journal_pack(journal, &bytes);
    const bool written = file_replace(path.text, &bytes, NULL, error);
    buffer_free(&bytes);
    path_hand_over(path.text);
    return written;
}

JournalHealth save_journal_unpack(const uint8_t *bytes, size_t length, SaveJournal *journal,
                                  Error *error) {
    *journal = (SaveJournal){0};
    Reader reader = {bytes, length, false};
    reader_take(&reader, length - CHECKSUM_BYTES);
    const uint64_t stored = reader_integer(&reader, CHECKSUM_BYTES);
    if (reader.overrun || stored != checksum_of(bytes, length - CHECKSUM_BYTES)) {
        error_fail(error, "it fails its checksum");
        return JOURNAL_DAMAGED;
    }
    Archive archive = archive_reader(bytes, length - CHECKSUM_BYTES, error);
    Label version = {{0}};
    visit_version(&version, &archive);
    if (!archive.failed && !version_parse(version.text, &(Version){0}, error)) {
        archive_close(&archive, false);
        return JOURNAL_NEWER;
    }
    visit(journal, &archive);
    archive.section = NULL;
    archive_check(&archive, save_journal_can_span(&journal->base, &journal->end), "tick",
                  "is out of its save's reach");
    return archive_close(&archive, true) ? JOURNAL_SOUND : JOURNAL_DAMAGED;
}

JournalHealth save_journal_read(const char *save, SaveJournal *journal, Error *error) {
    const FilePath path = save_journal_path(save);
    uint8_t bytes[MOST_BYTES];
    size_t length = sizeof bytes;
    *journal = (SaveJournal){0};
    if (!file_read_start(path.text, bytes, &length, error))
        return file_exists(path.text) ? JOURNAL_DAMAGED : JOURNAL_ABSENT;
    const JournalHealth health = save_journal_unpack(bytes, length, journal, error);
    if (health != JOURNAL_SOUND)
        error_locate(error, "%s", path.text);
    return health;
}

bool save_journal_follows(const SaveJournal *journal, const SaveSummary *save) {
    const SaveSummary *base = &journal->base;
    return base->origin == save->origin && base->tick == save->tick && base->hash == save->hash &&
           base->log_length == save->log_length && base->log_checksum == save->log_checksum;
}

static bool take_turns(const SaveJournal *journal, World *world, const Buffer *log, Error *error) {
    const uint64_t last = world->tick + (journal->end.tick - journal->base.tick);
    for (;;) {
        if (world->tick == journal->seen)
            story_mark_seen(world);
        if (world->tick == last && !replay_has_command(world, log))
            return true;
        if (!replay_take_turn(world, log, error))
            return false;
    }
}

bool save_journal_replay(const SaveJournal *journal, World *world, Error *error) {
    const uint64_t first = world->tick;
    Buffer log = {0};
    buffer_add_text(&log, buffer_text(&world->log));
    buffer_add_text(&log, buffer_text(&journal->log));
    const bool taken = take_turns(journal, world, &log, error);
    buffer_free(&log);
    if (!taken)
        return error_locate(error, "its last %s could not be replayed",
                            label_time(journal->end.tick - world->tick).text);
    const Label length = label_time(world->tick - first);
    if (journal->end.rules != world->kind->rules_version)
        return error_fail(error, "its last %s was replayed under new rules, and may differ",
                          length.text);
    return world_hash(world) == journal->end.hash ||
           error_fail(error, "its last %s was replayed from its journal, and came out differently",
                      length.text);
}
