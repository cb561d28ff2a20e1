#include "termarium/store/csv.h"

#include "termarium/base/text.h"

#include <csv.h>
#include <string.h>

static bool needs_guard(const char *text) {
    double unused = 0;
    text += strspn(text, "'");
    return text[0] != '\0' && strchr("=+-@\t", text[0]) != NULL && !text_to_double(text, &unused);
}

void csv_add_text(Buffer *line, const char *text) {
    size_t plain = 0;
    while (text[plain] > ',')
        plain++;
    if (text[plain] == '\0' && !needs_guard(text)) {
        buffer_add(line, text, plain);
        return;
    }
    const char *quote = strpbrk(text, ",\"") != NULL ? "\"" : "";
    buffer_add_text(line, quote);
    buffer_add_text(line, needs_guard(text) ? "'" : "");
    for (; *text != '\0'; text++) {
        const char letter = (char)((unsigned char)*text < ' ' ? '?' : *text);
        buffer_add(line, (char[]){letter, letter}, letter == '"' ? 2 : 1);
    }
    buffer_add_text(line, quote);
}

const char *csv_text(const char *field) {
    return field + (field[0] == '\'' && needs_guard(field));
}

typedef struct {
    char *out; /* never ahead of the parser, so the line can take its own fields */
    const char **fields;
    uint32_t count, most;
} Split;

static void take_field(void *bytes, size_t length, void *context) {
    Split *split = context;
    if (split->count < split->most) {
        split->fields[split->count] = memcpy(split->out, length > 0 ? bytes : "", length);
        split->out[length] = '\0';
        split->out += length + 1;
    }
    split->count += split->count <= split->most;
}

static int is_nothing(unsigned char letter) {
    (void)letter;
    return false;
}

static int is_space(unsigned char letter) {
    return letter == ' ';
}

uint32_t csv_split(char *line, CsvStyle style, const char **fields, uint32_t most) {
    /* A piece at a time, since often only the first few fields are wanted. */
    enum { PIECE = 64 };
    Split split = {line, fields, 0, most};
    struct csv_parser parser;
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)style.separator);
    /* libcsv's own test for a space is quicker, but takes in the tab. */
    if (!style.trims || style.separator == '\t')
        csv_set_space_func(&parser, style.trims ? is_space : is_nothing);
    while (*line != '\0' && split.count <= most) {
        const size_t length = strnlen(line, PIECE);
        csv_parse(&parser, line, length, take_field, NULL, &split);
        line += length;
    }
    csv_fini(&parser, take_field, NULL, &split);
    csv_free(&parser);
    /* To libcsv an empty line has no fields. */
    if (split.count == 0)
        take_field(NULL, 0, &split);
    return split.count;
}
