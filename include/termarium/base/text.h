#pragma once

#include "termarium/base/common.h"

#include <stdarg.h>
#include <stdio.h>
#include <wchar.h>

/* A short string returned by value, for use inside one expression. */
typedef struct {
    char text[64];
} Label;

typedef struct {
    char text[4096];
} FilePath;

/* Returned by value too, for text that may outgrow a label. */
typedef struct {
    char text[1024];
} Sentence;

/* Formats a variadic function's own arguments into a char array. */
#define TEXT_FORMAT_ARGUMENTS(array, format)                                                       \
    do {                                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        text_format_list(array, sizeof(array), format, arguments);                                 \
        va_end(arguments);                                                                         \
    } while (0)

/* These cut the result to fit, between characters. */
void text_format_list(char *out, size_t size, const char *format, va_list arguments)
    PRINTF_LIKE(3, 0);
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);

Label label_format(const char *format, ...) PRINTF_LIKE(1, 2);
/* At most so many bytes of it. A precision in a format could end within a character. */
Label label_cut(const char *text, size_t bytes);
/* With a '?' for whatever is not printable. */
Label label_printable(const char *text);
/* 48210 reads "48,210". */
Label label_count(uint64_t count);
/* About three significant digits, without an exponent. */
Label label_figure(double value);
/* At most five columns: 48210 reads "48.2k". */
Label label_brief(double value);
/* Such as "40 s", "12 min", "3 h" or "5 days". */
Label label_duration(double seconds);
/* The fewest digits that read back as the same double. */
Label label_exact(double value);
/* "bloom_feed" reads "bloom feed", or as a title "Bloom feed". */
Label label_words(const char *name);
Label label_title(const char *name);

Sentence sentence_format(const char *format, ...) PRINTF_LIKE(1, 2);
Sentence text_capitalised(const char *text);
/* As one word for a shell: bare if that is safe, else in single quotes. */
Sentence text_quoted(const char *text);

/*
 * Makes the C library read UTF-8, and fold case as English does, whatever the locale. True if the
 * user's own locale is UTF-8, installed or not.
 */
bool text_use_utf8(void);
/* Any character but a control code, whether or not the C library has heard of it. */
bool character_is_printable(uint32_t character);
/* Takes one character off `text`. Control codes and broken bytes read as '?'. */
wchar_t text_next_printable(const char **text);

enum { MOST_MARKS = 4 };

/* What a terminal shows in one place: a character, and the combining marks that it carries. */
typedef struct {
    wchar_t characters[1 + MOST_MARKS + 1]; /* zeroed after the last */
} Cluster;

static inline int32_t cluster_width(const Cluster *cluster) {
    return cluster->characters[0] < 0x7f ? 1 : wcwidth(cluster->characters[0]);
}

/*
 * Takes one cluster off `text`, for a grid of cells. A character of unknown width reads as '?' too.
 * Marks with nothing to sit on make a cluster of no width, which is not to be shown.
 */
Cluster text_next_cluster(const char **text);
/* Writes text that may come from a user so that it cannot drive a terminal. */
void text_print(FILE *stream, const char *text);
/* Writes text as the content of an XML element or attribute. */
void text_print_xml(FILE *stream, const char *text);
/* Terminal columns taken. */
int32_t text_width(const char *text);

bool text_to_double(const char *text, double *value);
bool text_to_u64(const char *text, uint64_t *value);
bool text_ends_with(const char *text, const char *ending);
const char *text_skip_spaces(const char *text);
/* 0 if the text starts with no byte order mark. */
size_t text_bom_length(const char *text);
/* Of the first line with its ending, which may be LF, CRLF or CR. */
size_t text_line_length(const char *text);
/* Takes one space-separated word off `text`. */
Label text_next_word(const char **text);
