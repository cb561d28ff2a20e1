/* From a script's text to its lines. What the commands mean is left to script_line.c. */
#include "script_line.h"

#include "termarium/base/ticks.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_SCRIPT_BYTES = 1 << 30 };

bool script_blame(const Script *script, const ScriptLine *line, Error *error) {
    return error_locate(error, "%s:%u", script->path.text, line->number);
}

static void add_line(ScriptLines *lines, ScriptLine line) {
    lines->items = memory_reserved(lines->items, &lines->capacity, lines->count + 1, sizeof line);
    lines->items[lines->count++] = line;
}

static bool take_word(char **text, const char *word) {
    const size_t length = strlen(word);
    if (strncasecmp(*text, word, length) != 0 || isalpha((unsigned char)(*text)[length]))
        return false;
    *text += length + strspn(*text + length, " \t:=");
    return true;
}

/* With or without the word "tick". */
static bool take_tick(char **text, uint64_t *tick, Error *error) {
    take_word(text, "tick");
    const char *rest = *text;
    if (!ticks_take(&rest, " \t:,;", tick, error))
        return false;
    *text += rest - *text + (ptrdiff_t)strspn(rest, " \t:,;");
    if (!take_word(text, "ticks"))
        take_word(text, "tick");
    return true;
}

static bool take_repetition(ScriptLine *line, Error *error) {
    if (!take_tick(&line->text, &line->interval, error))
        return false;
    line->first = line->interval;
    line->last = NEVER;
    if ((take_word(&line->text, "from") && !take_tick(&line->text, &line->first, error)) ||
        ((take_word(&line->text, "to") || take_word(&line->text, "until")) &&
         !take_tick(&line->text, &line->last, error)))
        return false;
    return (line->interval > 0 && line->first <= line->last) ||
           error_usage(error, "this would never happen; write 'every N from FIRST to LAST: ...'");
}

static bool is_stop(char *text) {
    return (take_word(&text, "stop") || take_word(&text, "end") || take_word(&text, "quit")) &&
           (*text == '\0' || *text == '#');
}

static bool read_timed(Script *script, ScriptLine line, Error *error) {
    line.verbatim =
        isdigit((unsigned char)*line.text) && line.text[strcspn(line.text, " :")] == ' ';
    const bool repeats = take_word(&line.text, "every");
    take_word(&line.text, "at");
    if (repeats ? !take_repetition(&line, error) : !take_tick(&line.text, &line.first, error))
        return false;
    if (*line.text == '\0' || *line.text == '#')
        return error_usage(error, "a command must follow the tick, on the same line");
    if (repeats || !is_stop(line.text)) {
        add_line(repeats ? &script->repeated : &script->once, line);
    } else if (!script->ends || line.first < script->last_tick) {
        script->ends = true;
        script->last_tick = line.first;
    }
    return true;
}

static Label setting_in(const char *text) {
    return label_format("%.*s", (int)strcspn(text, " \t#"), text);
}

static bool read_rules(Script *script, const char *text, Error *error) {
    uint64_t rules = 0;
    const bool valid = text_to_u64(setting_in(text).text, &rules) && rules <= UINT32_MAX;
    script->rules = (uint32_t)rules;
    return valid ||
           error_usage(error, "rules takes a whole number, not '%s'", label_cut(text, 60).text);
}

static bool read_line(Script *script, ScriptLine line, Catalogue catalogue, Error *error) {
    char *rest = line.text += strspn(line.text, " \t:");
    if (strncmp(rest, SCRIPT_PROMISE, strlen(SCRIPT_PROMISE)) == 0) {
        script->has_hash = true;
        script->hash = strtoull(rest + strlen(SCRIPT_PROMISE), NULL, 16);
    }
    if (*rest == '\0' || *rest == '#' || strncmp(rest, "//", 2) == 0)
        return true;
    if (isdigit((unsigned char)*rest) || take_word(&rest, "at") || take_word(&rest, "tick") ||
        take_word(&rest, "every"))
        return read_timed(script, line, error);
    if (take_word(&rest, "world")) {
        script->kind = catalogue_require(catalogue, setting_in(rest).text, error);
        return script->kind != NULL;
    }
    if (take_word(&rest, "version")) {
        script->names_version = true;
        return version_parse(setting_in(rest).text, &script->version, error);
    }
    if (take_word(&rest, "rules"))
        return read_rules(script, rest, error);
    const bool stops = take_word(&rest, "stop");
    if (take_word(&rest, "until") ||
        (stops && (take_word(&rest, "when") || take_word(&rest, "if")))) {
        line.text = rest;
        add_line(&script->conditions, line);
    } else {
        add_line(&script->opening, line);
    }
    return true;
}

static int compare_lines(const void *left, const void *right) {
    const ScriptLine *a = left;
    const ScriptLine *b = right;
    if (a->first != b->first)
        return a->first < b->first ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

bool script_parse(Script *script, Catalogue catalogue, Error *error) {
    buffer_add(&script->pieces, buffer_text(&script->text), script->text.length);
    buffer_extend(&script->pieces, 0);
    char *text = (char *)script->pieces.bytes;
    if (strlen(text) != script->text.length)
        return error_usage(error, "%s is not plain text; save a script as UTF-8",
                           script->path.text);
    text += text_bom_length(text);
    for (uint32_t number = 1; *text != '\0'; number++) {
        const ScriptLine line = {.text = text, .number = number};
        char *end = text + strcspn(text, "\r\n");
        text += text_line_length(text);
        *end = '\0';
        if (!read_line(script, line, catalogue, error))
            return script_blame(script, &line, error);
    }
    if (script->once.count > 0)
        qsort(script->once.items, script->once.count, sizeof(ScriptLine), compare_lines);
    return true;
}

bool script_read(Script *script, const char *path, Catalogue catalogue, Error *error) {
    *script = (Script){.path = path_format("%s", path), .folder = working_folder()};
    return file_read(path, MOST_SCRIPT_BYTES, &script->text, error) &&
           script_parse(script, catalogue, error);
}

void script_free(Script *script) {
    free(script->opening.items);
    free(script->once.items);
    free(script->repeated.items);
    free(script->conditions.items);
    buffer_free(&script->text);
    buffer_free(&script->pieces);
    *script = (Script){0};
}
