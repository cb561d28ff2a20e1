#include "termarium/lab/results.h"

#include "termarium/base/clock.h"
#include "termarium/base/maths.h"
#include "termarium/store/csv.h"
#include "termarium/store/inputs.h"
#include "termarium/store/output.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define SYNC_SECONDS 5.0

enum { MOST_TABLE_BYTES = INT32_MAX };

void results_add(Results *results, uint32_t run, const void *line, size_t length) {
    if (run >= results->room) {
        results->spans =
            memory_resized(results->spans, results->room, 2 * (size_t)run, sizeof(Span));
        results->room = 2 * run;
    }
    results->spans[run] = (Span){results->lines.length, length};
    buffer_add(&results->lines, line, length);
    results->count++;
    results->last_run = run > results->last_run ? run : results->last_run;
}

void results_leading_fields(const Results *results, uint32_t run, uint32_t count, Fields *fields) {
    const Span span = run > 0 ? results->spans[run] : (Span){0, results->header.length};
    buffer_truncate(&fields->text, 0);
    buffer_add(&fields->text, (run > 0 ? results->lines : results->header).bytes + span.start,
               span.length - 1);
    fields->count = csv_split((char *)fields->text.bytes, CSV_OWN, fields->at, count);
}

void results_fields(const Results *results, uint32_t run, Fields *fields) {
    results_leading_fields(results, run, MOST_RESULT_COLUMNS, fields);
}

void results_print(const Results *results, Buffer *out) {
    buffer_add(out, results->header.bytes, results->header.length);
    for (uint32_t run = 1; run <= results->last_run; run++)
        buffer_add(out, results->lines.bytes + results->spans[run].start,
                   results->spans[run].length);
}

void results_free(Results *results) {
    buffer_free(&results->header);
    buffer_free(&results->lines);
    free(results->spans);
    *results = (Results){0};
}

/* A file being read, which may have been through a spreadsheet. */
typedef struct {
    bool skips_titles; /* not if the file will be rewritten without them */
    char separator;
    uint32_t columns; /* 0 until the header */
    Fields fields;
    Buffer line; /* as a sweep would have written it */
} Reading;

/* The comma of a field such as "0,25" or "-1,5e-07", or NULL. */
static char *comma_in_number(char *field) {
    char *comma = strchr(field, ',');
    return comma != NULL && field[strspn(field, "0123456789,+-eE")] == '\0' ? comma : NULL;
}

static const char *tidy_field(const Reading *reading, char *field) {
    field += strspn(field, " ");
    for (size_t length = strlen(field); length > 0 && field[length - 1] == ' ';)
        field[--length] = '\0';
    for (char *at = field; reading->columns == 0 && *at != '\0'; at++)
        *at = (char)(*at == ' ' ? '_' : tolower((unsigned char)*at));
    /* Spreadsheets separate with semicolons where the comma is the decimal mark. */
    char *comma = reading->separator == ';' ? comma_in_number(field) : NULL;
    if (comma != NULL)
        *comma = '.';
    return field;
}

static void respell(Reading *reading, char *text) {
    Fields *fields = &reading->fields;
    if (reading->columns == 0)
        reading->separator = text[strcspn(text, ",;\t")];
    fields->count = min_u32(
        csv_split(text, (CsvStyle){reading->separator, true}, fields->at, MOST_RESULT_COLUMNS),
        MOST_RESULT_COLUMNS);
    for (uint32_t index = 0; index < fields->count; index++)
        fields->at[index] = tidy_field(reading, (char *)fields->at[index]);
    while (fields->count > 1 && fields->at[fields->count - 1][0] == '\0')
        fields->count--;
    buffer_truncate(&reading->line, 0);
    for (uint32_t index = 0; index < fields->count; index++) {
        csv_add_text(&reading->line, csv_text(fields->at[index]));
        buffer_add_text(&reading->line, index + 1 < fields->count ? "," : "\n");
    }
}

static bool refuse_heading(Error *error) {
    return error_usage(error, "this is not the heading of a sweep's table, whose columns run from "
                              "'run,cell,replicate' to 'sweep' with none added or moved");
}

static bool take_header(Results *results, Reading *reading, Error *error) {
    const char *line = buffer_text(&reading->line);
    if (strncmp(line, "run,cell,replicate,", 19) != 0 || !text_ends_with(line, ",sweep\n"))
        return (reading->skips_titles && strstr(line, "replicate,") == NULL) ||
               refuse_heading(error);
    if (results->header.length == 0)
        buffer_add_text(&results->header, line);
    reading->columns = reading->fields.count;
    return strcmp(line, buffer_text(&results->header)) == 0 ||
           error_usage(error, "this is another sweep, with other columns");
}

static bool check_row(const Reading *reading, uint64_t *run, Error *error) {
    const Fields *fields = &reading->fields;
    if (fields->count != reading->columns)
        return error_usage(error, "this row has %u fields, and the heading has %u", fields->count,
                           reading->columns);
    if (!text_to_u64(fields->at[COLUMN_RUN], run) || *run < 1 || *run > MOST_RUNS)
        return error_usage(error, "a row starts with its run's number, such as 17, not '%s'",
                           label_cut(fields->at[COLUMN_RUN], 60).text);
    for (uint32_t index = 0; index < fields->count; index++) {
        if (comma_in_number((char *)fields->at[index]) != NULL)
            return error_usage(error, "'%s' could be read two ways; write it without a comma",
                               label_cut(fields->at[index], 60).text);
    }
    return true;
}

static bool take_row(Results *results, const Reading *reading, Error *error) {
    const Fields *fields = &reading->fields;
    const Buffer *line = &reading->line;
    uint64_t run = 0;
    if (strcmp(buffer_text(line), buffer_text(&results->header)) == 0)
        return true;
    if (!check_row(reading, &run, error))
        return false;
    if (results->mark.text[0] == '\0')
        results->mark = label_format("%s", fields->at[fields->count - 1]);
    if (strcmp(fields->at[fields->count - 1], results->mark.text) != 0)
        return error_usage(error, "this is from another sweep, with other settings");
    if (!results_has(results, (uint32_t)run)) {
        results_add(results, (uint32_t)run, line->bytes, line->length);
        return true;
    }
    const Span held = results->spans[run];
    return (held.length == line->length &&
            memcmp(results->lines.bytes + held.start, line->bytes, held.length) == 0) ||
           error_usage(error, "run %u is here twice, with different results", (uint32_t)run);
}

/* Marks are all of one length, and nothing else in a line looks like one. */
static bool ends_in_mark(const char *line) {
    const char *mark = strrchr(line, 's');
    return mark != NULL && strspn(mark + 1, "0123456789abcdef") == 16;
}

static bool parse(Results *results, Buffer *text, const char *path, bool skips_titles,
                  Error *error) {
    buffer_extend(text, 0);
    char *line = (char *)text->bytes;
    /* A power cut can leave zeros where the last rows were to go. */
    for (size_t at = strlen(line); at < text->length; at++) {
        if (line[at] != '\0')
            return error_usage(error, "%s is not a sweep's table in plain UTF-8 text", path);
    }
    line += text_bom_length(line);
    Reading reading = {.skips_titles = skips_titles};
    bool sound = true;
    for (uint32_t number = 1; sound && *line != '\0'; number++) {
        char *end = line + strcspn(line, "\r\n");
        char *next = line + text_line_length(line);
        if (*end == '\0' &&
            (reading.columns > 0 ? !ends_in_mark(line)
                                 : strncmp(line, buffer_text(&results->header), strlen(line)) == 0))
            break;
        *end = '\0';
        if (line[strspn(line, " \t,;")] != '\0') {
            respell(&reading, line);
            sound = (reading.columns == 0 ? take_header(results, &reading, error)
                                          : take_row(results, &reading, error)) ||
                    error_locate(error, "%s:%u", path, number);
        }
        line = next;
    }
    if (sound && reading.columns == 0 && reading.line.length > 0)
        sound = refuse_heading(error) || error_locate(error, "%s:1", path);
    buffer_free(&reading.line);
    return sound;
}

bool results_inspect(Results *results, const char *path, Error *error) {
    Buffer text = {0};
    const bool read = file_inspect(path, MOST_TABLE_BYTES, &text, error) &&
                      parse(results, &text, path, true, error) &&
                      (results->header.length > 0 || error_usage(error, "%s is empty", path));
    buffer_free(&text);
    return read;
}

bool results_read(Results *results, const char *path, Error *error) {
    inputs_note(path);
    return results_inspect(results, path, error);
}

static bool claim(Journal *journal, Error *error) {
    journal->file = output_open_journal(journal->path, error);
    return journal->file >= 0;
}

/* Through the locked descriptor, since closing any other would drop the lock. */
static bool read_claimed(const Journal *journal, Buffer *text, Error *error) {
    const uint64_t length = file_bytes(journal->path);
    if (length > MOST_TABLE_BYTES)
        return error_usage(error, "%s is too large to be a sweep's table", journal->path);
    return pread(journal->file, buffer_extend(text, (size_t)length), (size_t)length, 0) ==
               (ssize_t)length ||
           error_system(error, "read", journal->path);
}

/* Leaves the file holding `whole` alone. Cutting off a torn line needs no room on the disk. */
static bool restore(Journal *journal, const Buffer *found, const Buffer *whole, Error *error) {
    journal->length = whole->length;
    if (found->length >= whole->length &&
        memcmp(buffer_text(found), buffer_text(whole), whole->length) == 0)
        return ftruncate(journal->file, (off_t)whole->length) == 0 ||
               error_system(error, "write", journal->path);
    if (!file_replace(journal->path, whole, NULL, error))
        return false;
    journal_close(journal);
    return claim(journal, error);
}

bool journal_open(Journal *journal, const char *path, bool forced, Results *results, Error *error) {
    *journal = (Journal){.path = path, .synced = clock_now()};
    Buffer found = {0};
    Buffer text = {0};
    bool opened = claim(journal, error) && read_claimed(journal, &found, error);
    buffer_add(&text, found.bytes, found.length);
    if (opened && !parse(results, &text, path, false, error)) {
        buffer_free(&results->lines);
        free(results->spans);
        *results = (Results){.header = results->header, .mark = results->mark};
        opened = forced;
    }
    buffer_truncate(&text, 0);
    buffer_add(&text, results->header.bytes, results->header.length);
    buffer_add(&text, results->lines.bytes, results->lines.length);
    opened = opened && restore(journal, &found, &text, error);
    buffer_free(&found);
    buffer_free(&text);
    return opened;
}

bool journal_add(Journal *journal, const void *line, size_t length, Error *error) {
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(journal->file, (const char *)line + done, length - done);
        if (count < 0 && errno != EINTR) {
            error_system(error, "write", journal->path);
            /* Should this fail too, the torn line is dropped when the file is next read. */
            (void)!ftruncate(journal->file, (off_t)journal->length);
            return false;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    journal->length += length;
    if (clock_now() > journal->synced + SYNC_SECONDS) {
        fsync(journal->file);
        journal->synced = clock_now();
    }
    return true;
}

bool journal_finish(const Journal *journal, const Results *results, Error *error) {
    Buffer text = {0};
    results_print(results, &text);
    const bool written = file_replace(journal->path, &text, NULL, error);
    buffer_free(&text);
    return written;
}

void journal_close(Journal *journal) {
    if (journal->file >= 0)
        close(journal->file);
    journal->file = -1;
}
