#include "termarium/store/csv.h"

#include "termarium/base/text.h"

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

uint32_t csv_split(char *line, char separator, const char **fields, uint32_t most) {
    for (uint32_t count = 0; count < most;) {
        char *out = line;
        fields[count++] = out;
        for (bool quoted = false; *line != '\0' && (quoted || *line != separator); line++) {
            if (*line != '"' || (quoted && line[1] == '"' && *++line))
                *out++ = *line;
            else
                quoted = !quoted;
        }
        const bool last = *line++ == '\0';
        *out = '\0';
        if (last)
            return count;
    }
    return most + 1;
}
