#pragma once

/*
 * A journal is a small file beside a save that says how far the world has gone since, and by which
 * commands. save_read and save_peek take the two as one.
 */

#include "termarium/store/saves/save.h"

/* Past either of these, only a whole save will do. */
enum { JOURNAL_MOST_TICKS = 1 << 16, JOURNAL_MOST_LOG_BYTES = 1 << 15 };

typedef struct {
    SaveSummary base, end; /* of the save that it follows, and of where it leads */
    uint64_t seen;         /* as story_seen */
    Buffer log;            /* the lines that the save lacks */
} SaveJournal;

FilePath save_journal_path(const char *save);
/* Whether one can lead from a save to a later moment of the same world. */
bool save_journal_can_span(const SaveSummary *base, const SaveSummary *end);
/* `end` is the world's summary. */
SaveJournal save_journal_take(const SaveSummary *base, const SaveSummary *end, const World *world);
void save_journal_free(SaveJournal *journal);

/* Appends the bytes of its file. */
void save_journal_pack(const SaveJournal *journal, Buffer *out);
bool save_journal_write(const char *save, const SaveJournal *journal, Error *error);

typedef enum { JOURNAL_ABSENT, JOURNAL_SOUND, JOURNAL_DAMAGED, JOURNAL_NEWER } JournalHealth;

/* The error is set for the last two. The journal must be freed in any case. */
JournalHealth save_journal_unpack(const uint8_t *bytes, size_t length, SaveJournal *journal,
                                  Error *error);
JournalHealth save_journal_read(const char *save, SaveJournal *journal, Error *error);

/* False for one that a later save has made obsolete. */
bool save_journal_follows(const SaveJournal *journal, const SaveSummary *save);
/*
 * Takes the world of its save through it. False, with the reason, unless that ends in the very
 * world that was journalled; the world is then still a sound one, as far on as it could get.
 */
bool save_journal_replay(const SaveJournal *journal, World *world, Error *error);
