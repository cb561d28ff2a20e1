#include "termarium/base/text.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <langinfo.h>
#include <locale.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void text_format_list(char *out, size_t size, const char *format, va_list arguments) {
    const int wanted = vsnprintf(out, size, format, arguments);
    if (wanted < 0 || (size_t)wanted < size || size < 2)
        return;
    size_t last = size - 2;
    while (last > 0 && ((uint8_t)out[last] & 0xc0) == 0x80)
        last--;
    const uint8_t lead = (uint8_t)out[last];
    const size_t length = lead >= 0xf0 ? 4 : lead >= 0xe0 ? 3 : lead >= 0xc0 ? 2 : 1;
    if (last + length >= size)
        out[last] = '\0';
}

void text_format(char *out, size_t size, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out, size, format, arguments);
    va_end(arguments);
}

void text_append(char *out, size_t size, const char *format, ...) {
    const size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(out + used, size - used, format, arguments);
    va_end(arguments);
}

Label label_format(const char *format, ...) {
    Label label;
    TEXT_FORMAT_ARGUMENTS(label.text, format);
    return label;
}

Label label_cut(const char *text, size_t bytes) {
    Label label;
    text_format(label.text, bytes < sizeof label.text ? bytes + 1 : sizeof label.text, "%s", text);
    return label;
}

Label label_printable(const char *text) {
    Label plain = {{0}};
    while (*text != '\0')
        text_append(plain.text, sizeof plain.text, "%lc", (wint_t)text_next_printable(&text));
    return plain;
}

Label label_count(uint64_t count) {
    const Label digits = label_format("%" PRIu64, count);
    const size_t length = strlen(digits.text);
    Label label = {{0}};
    for (size_t from = 0, to = 0; from < length; from++) {
        if (from > 0 && (length - from) % 3 == 0)
            label.text[to++] = ',';
        label.text[to++] = digits.text[from];
    }
    return label;
}

Label label_figure(double value) {
    const double size = fabs(value);
    if (size >= 100 || size == floor(size))
        return label_format("%s%s", value < 0 ? "-" : "", label_count((uint64_t)(size + 0.5)).text);
    return label_format("%.*f", size >= 10 ? 1 : size >= 0.1 ? 2 : 3, value);
}

Label label_brief(double value) {
    static const char suffixes[] = "kMGTPE";
    if (fabs(value) < 9999.5)
        return label_figure(value);
    uint32_t thousands = 0;
    for (value /= 1000; fabs(value) >= 999.5 && suffixes[thousands + 1] != '\0'; thousands++)
        value /= 1000;
    return label_format("%.3g%c", value, suffixes[thousands]);
}

Label label_duration(double seconds) {
    if (seconds < 100)
        return label_format("%.0f s", fmax(seconds, 0));
    if (seconds < 100 * 60)
        return label_format("%.0f min", seconds / 60);
    return seconds < 48 * 3600 ? label_format("%.0f h", seconds / 3600)
                               : label_format("%.0f days", seconds / 86400);
}

Label label_exact(double value) {
    const Label brief = label_format("%.15g", value);
    return strtod(brief.text, NULL) == value ? brief : label_format("%.17g", value);
}

Label label_words(const char *name) {
    Label label = label_format("%s", name);
    for (char *at = strchr(label.text, '_'); at != NULL; at = strchr(at, '_'))
        *at = ' ';
    return label;
}

Label label_title(const char *name) {
    return label_format("%s", text_capitalised(label_words(name).text).text);
}

Sentence sentence_format(const char *format, ...) {
    Sentence sentence;
    TEXT_FORMAT_ARGUMENTS(sentence.text, format);
    return sentence;
}

Sentence text_capitalised(const char *text) {
    Sentence sentence = sentence_format("%s", text);
    sentence.text[0] = (char)toupper((unsigned char)sentence.text[0]);
    return sentence;
}

Sentence text_quoted(const char *text) {
    Sentence quoted = {"'"};
    bool plain = *text != '\0';
    for (const char *at = text; *at != '\0'; at++) {
        plain &= isalnum((unsigned char)*at) || strchr("._-/", *at) != NULL;
        text_append(quoted.text, sizeof quoted.text, *at == '\'' ? "'\\'%c" : "%c", *at);
    }
    return plain ? sentence_format("%s", text) : sentence_format("%s'", quoted.text);
}

/* Without its modifier. */
static Label locale_name(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (uint32_t index = 0; index < COUNT_OF(variables); index++) {
        const char *value = getenv(variables[index]);
        if (value != NULL && value[0] != '\0')
            return label_cut(value, strcspn(value, "@"));
    }
    return (Label){{0}};
}

bool text_use_utf8(void) {
    const bool native = setlocale(LC_CTYPE, "") && strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    /* Even in place of a UTF-8 locale: in a Turkish one, I is not the capital of i. */
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL)
        return native;
    /* A name that states its encoding decides: SSH passes on the name of a locale that the far
     * machine may not have, and to musl even de_DE.ISO-8859-1 is UTF-8. */
    const Label name = locale_name();
    return text_ends_with(name.text, "utf-8") || text_ends_with(name.text, "utf8") ||
           (native && strchr(name.text, '.') == NULL);
}

bool character_is_printable(uint32_t character) {
    const bool control = character < ' ' || (character >= 0x7f && character < 0xa0) ||
                         character == 0x2028 || character == 0x2029;
    const bool reserved = (character >= 0xd800 && character < 0xe000) ||
                          (character & 0xfffe) == 0xfffe || character > 0x10ffff;
    return !control && !reserved;
}

wchar_t text_next_printable(const char **text) {
    wchar_t character = 0;
    mbstate_t state = {0};
    const size_t length = mbrtowc(&character, *text, strnlen(*text, 4), &state);
    const bool decoded = length >= 1 && length <= 4;
    *text += decoded ? length : 1;
    return decoded && character_is_printable((uint32_t)character) ? character : L'?';
}

/* These have no width, but make a terminal reorder, join or widen the characters round them. */
static bool disturbs_neighbours(wchar_t character) {
    static const wchar_t stretches[][2] = {{0x61c, 0x61c},   {0x200d, 0x200f},  {0x202a, 0x202e},
                                           {0x2060, 0x206f}, {0xfe00, 0xfe0f},  {0xfeff, 0xfeff},
                                           {0xfff9, 0xfffb}, {0xe0000, 0xe007f}};
    for (uint32_t row = 0; row < COUNT_OF(stretches); row++) {
        if (character >= stretches[row][0] && character <= stretches[row][1])
            return true;
    }
    return false;
}

Cluster text_next_cluster(const char **text) {
    const wchar_t base = text_next_printable(text);
    Cluster cluster = {{wcwidth(base) >= 0 ? base : L'?'}};
    uint32_t marks = 0;
    for (const char *rest = *text; (uint8_t)*rest >= 0x80; *text = rest) {
        const wchar_t mark = text_next_printable(&rest);
        if (wcwidth(mark) != 0)
            break;
        if (marks < MOST_MARKS && !disturbs_neighbours(mark))
            cluster.characters[++marks] = mark;
    }
    return cluster;
}

void text_print(FILE *stream, const char *text) {
    while (*text != '\0')
        fprintf(stream, "%lc", (wint_t)text_next_printable(&text));
}

void text_print_xml(FILE *stream, const char *text) {
    while (*text != '\0') {
        const wchar_t letter = text_next_printable(&text);
        const bool plain = letter < 0x7f && strchr("<>&\"'", (int)letter) == NULL;
        fprintf(stream, plain ? "%c" : "&#%d;", (int)letter);
    }
}

int32_t text_width(const char *text) {
    int32_t width = 0;
    while (*text != '\0') {
        const Cluster cluster = text_next_cluster(&text);
        width += cluster_width(&cluster);
    }
    return width;
}

bool text_to_double(const char *text, double *value) {
    char *end = NULL;
    *value = strtod(text, &end);
    return end != text && *text_skip_spaces(end) == '\0' && isfinite(*value);
}

bool text_to_u64(const char *text, uint64_t *value) {
    char *end = NULL;
    errno = 0;
    *value = strtoull(text, &end, 10);
    return isdigit((unsigned char)text[0]) && *end == '\0' && errno == 0;
}

bool text_ends_with(const char *text, const char *ending) {
    const size_t length = strlen(text);
    return length >= strlen(ending) && strcasecmp(text + length - strlen(ending), ending) == 0;
}

const char *text_skip_spaces(const char *text) {
    return text + strspn(text, " \t\r");
}

size_t text_bom_length(const char *text) {
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

size_t text_line_length(const char *text) {
    const size_t length = strcspn(text, "\r\n");
    return length + (text[length] != '\0') + (text[length] == '\r' && text[length + 1] == '\n');
}

Label text_next_word(const char **text) {
    const char *start = text_skip_spaces(*text);
    const size_t length = strcspn(start, " \t\r");
    *text = text_skip_spaces(start + length);
    return label_format("%.*s", (int)length, start);
}
