#include "termarium/term/cast.h"

#include "termarium/base/text.h"

#include <time.h>

/* Flushed line by line, so that a recording which is cut off still plays. */
static void add_event(Cast *cast, double now, char type, const char *text) {
    if (!cast->started || ferror(cast->stream))
        return;
    fprintf(cast->stream, "[%.4f, \"%c\", \"", now - cast->start, type);
    for (const char *plain = text;; text++) {
        if ((unsigned char)*text >= ' ' && *text != '"' && *text != '\\')
            continue;
        fwrite(plain, 1, (size_t)(text - plain), cast->stream);
        if (*text == '\0')
            break;
        fputs(*text == '\033' ? "\\u001b" : label_format("\\u%04x", (unsigned)*text).text,
              cast->stream);
        plain = text + 1;
    }
    fputs("\"]\n", cast->stream);
    fflush(cast->stream);
}

void cast_clear(Cast *cast, TtySize size, double now) {
    if (cast->stream == NULL)
        return;
    if (!cast->started) {
        fprintf(cast->stream,
                "{\"version\": 2, \"width\": %d, \"height\": %d, \"timestamp\": %lld, "
                "\"title\": \"termarium\"}\n",
                size.columns, size.rows, (long long)time(NULL));
        *cast = (Cast){cast->stream, true, now, size};
    }
    if (size.columns != cast->size.columns || size.rows != cast->size.rows)
        add_event(cast, now, 'r', label_format("%dx%d", size.columns, size.rows).text);
    cast->size = size;
    add_event(cast, now, 'o', "\033[?25l\033[?7l\033[0m\033[2J");
}

void cast_frame(Cast *cast, const Buffer *bytes, double now) {
    if (bytes->length > 0)
        add_event(cast, now, 'o', buffer_text(bytes));
}

void cast_end(Cast *cast, double now) {
    add_event(cast, now, 'o',
              label_format("\033[0m\033[?7h\033[?25h\033[%dH", cast->size.rows).text);
}
