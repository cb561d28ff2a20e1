/* A table of places, as spreadsheets save it and people type it. */
#include "termarium/store/import/places.h"

#include "termarium/store/files.h"

#include <csv.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES = 8 << 20, MOST_LINES_ABOVE_HEADER = 1000 };

typedef enum { COLUMN_X, COLUMN_Y, COLUMN_LON, COLUMN_LAT, COLUMN_NAME, COLUMN_COUNT } ColumnId;

/* The first rows are in the order of the ids. */
static const struct {
    const char *title;
    ColumnId column;
} titles[] = {{"x", COLUMN_X},     {"y", COLUMN_Y},           {"lon", COLUMN_LON},
              {"lat", COLUMN_LAT}, {"name", COLUMN_NAME},     {"long", COLUMN_LON},
              {"lng", COLUMN_LON}, {"longitude", COLUMN_LON}, {"latitude", COLUMN_LAT}};

typedef struct {
    char separator;
    Buffer fields;                      /* of the row so far, each ended by a NUL */
    uint32_t field_count, filled_count; /* the latter up to the last that is not blank */
    uint32_t line, row_line;
    uint32_t header_width;           /* 0 until the header is found */
    uint32_t position[COLUMN_COUNT]; /* from 1, or 0 if it is absent */
    Buffer rows;
    double sum_x, sum_y;
    bool geographic, failed;
    Error *error;
} Table;

static const char *field_at(const Table *table, uint32_t position) {
    const char *field = buffer_text(&table->fields);
    if (position == 0 || position > table->field_count)
        return "";
    while (--position > 0)
        field += strlen(field) + 1;
    return field;
}

/* Of the blank that the text starts with: control codes and no-break spaces count. */
static size_t blank_length(const char *text, size_t left) {
    return left >= 2 && memcmp(text, "\xc2\xa0", 2) == 0 ? 2 : (unsigned char)text[0] <= ' ';
}

/* Trimmed, and with each run of blanks as one space. */
static void take_field(void *bytes, size_t length, void *context) {
    Table *table = context;
    const char *text = bytes;
    const size_t start = table->fields.length;
    bool gap = false;
    for (size_t at = 0; at < length;) {
        const size_t blank = blank_length(text + at, length - at);
        if (blank == 0 && gap && table->fields.length > start)
            buffer_add_text(&table->fields, " ");
        if (blank == 0)
            buffer_add(&table->fields, text + at, 1);
        gap = blank > 0;
        at += gap ? blank : 1;
    }
    table->field_count++;
    if (table->fields.length > start)
        table->filled_count = table->field_count;
    buffer_add(&table->fields, "", 1);
}

/* A unit in brackets, as in "Latitude (°)", makes no difference. */
static ColumnId column_titled(const char *field) {
    field += strspn(field, "# ");
    size_t length = strcspn(field, "([");
    length -= length > 0 && field[length - 1] == ' ';
    uint32_t row = 0;
    return names_find(NAMES_OF(titles), label_format("%.*s", (int)length, field).text, &row)
               ? titles[row].column
               : COLUMN_COUNT;
}

/* A row that does not name both coordinates is passed over, as a title. */
static bool read_header(Table *table) {
    uint32_t position[COLUMN_COUNT + 1] = {0};
    ColumnId repeated = COLUMN_COUNT;
    const char *field = buffer_text(&table->fields);
    for (uint32_t index = 1; index <= table->filled_count; index++, field += strlen(field) + 1) {
        const ColumnId column = column_titled(field);
        repeated = position[column] > 0 && column < repeated ? column : repeated;
        position[column] = index;
    }
    const bool plain = position[COLUMN_X] > 0 && position[COLUMN_Y] > 0;
    table->geographic = position[COLUMN_LON] > 0 && position[COLUMN_LAT] > 0;
    if (!plain && !table->geographic)
        return true;
    memcpy(table->position, position, sizeof table->position);
    table->header_width = table->field_count;
    if (plain && table->geographic)
        return error_usage(table->error, "there are both x,y and lat,lon columns; rename one pair");
    return repeated == COLUMN_COUNT ||
           error_usage(table->error, "two columns give the %s", titles[repeated].title);
}

static bool skip(const char **text, const char *start) {
    const bool found = strncmp(*text, start, strlen(start)) == 0;
    *text += found ? strlen(start) : 0;
    return found;
}

/* `compass` holds the letters that may follow it: the positive way, then the negative. */
static bool parse_number(const char *text, const char *compass, double *value) {
    const bool minus = skip(&text, "−");
    const size_t length = strspn(text, "0123456789+-.,eE");
    const bool ends_east = length > 0 && toupper((unsigned char)text[length - 1]) == 'E';
    Label digits = label_format("%s%.*s", minus ? "-" : "", (int)(length - ends_east), text);
    char *comma = strchr(digits.text, ',');
    if (comma != NULL)
        *comma = '.';
    text = text_skip_spaces(text + length - ends_east);
    if (!text_to_double(digits.text, value) || length >= sizeof digits.text - 1)
        return false;
    if (compass[0] != '\0' && skip(&text, "°"))
        text = text_skip_spaces(text);
    if (text[0] == '\0')
        return true;
    const char *way = strchr(compass, toupper((unsigned char)text[0]));
    if (way == NULL || text[1] != '\0' || *value < 0)
        return false;
    *value *= way == compass ? 1 : -1;
    return true;
}

static bool may_be_thousands(const char *text) {
    return text[0] >= '1' && text[0] <= '9' && text[1] == ',' && strlen(text) == 5;
}

static bool read_coordinate(const Table *table, ColumnId column, double *value) {
    static const struct {
        const char *compass;
        double low, high;
    } rules[] = {[COLUMN_X] = {"", -INFINITY, INFINITY},
                 [COLUMN_Y] = {"", -INFINITY, INFINITY},
                 [COLUMN_LON] = {"EW", -180, 360},
                 [COLUMN_LAT] = {"NS", -90, 90}};
    const char *text = field_at(table, table->position[column]);
    const char *title = titles[column].title;
    if (text[0] == '\0')
        return error_usage(table->error, "%s is missing", title);
    if (!parse_number(text, rules[column].compass, value))
        return error_usage(table->error, "%s must be a decimal number, not '%s'", title,
                           label_cut(text, 40).text);
    if (!table->geographic && table->separator == ',' && may_be_thousands(text))
        return error_usage(table->error, "%s '%s' could be read two ways; write it without a comma",
                           title, text);
    return (*value >= rules[column].low && *value <= rules[column].high) ||
           error_usage(table->error, "%s must be from %g to %g, not %s", title, rules[column].low,
                       rules[column].high, label_cut(text, 40).text);
}

/* A spreadsheet's row of totals, and not a place that happens to be called that. */
static bool is_total(const Table *table, const PlaceRow *row) {
    return name_starts_with(field_at(table, 1), "total") && fabs(row->x - table->sum_x) < 0.01 &&
           fabs(row->y - table->sum_y) < 0.01;
}

static bool read_place(Table *table) {
    PlaceRow row = {.line = table->row_line};
    if (table->filled_count == 0 || (table->filled_count == 1 && field_at(table, 1)[0] == '#'))
        return true;
    if (table->filled_count > table->header_width)
        return error_usage(table->error,
                           "there are %u fields under %u titles; put quotes round any that holds "
                           "a '%c'",
                           table->filled_count, table->header_width, table->separator);
    if (!read_coordinate(table, table->geographic ? COLUMN_LON : COLUMN_X, &row.x) ||
        !read_coordinate(table, table->geographic ? COLUMN_LAT : COLUMN_Y, &row.y))
        return false;
    if (is_total(table, &row))
        return true;
    table->sum_x += row.x;
    table->sum_y += row.y;
    const char *name = field_at(table, table->position[COLUMN_NAME]);
    row.name = label_format("%s", name);
    if (mbstowcs(NULL, name, 0) == (size_t)-1)
        return error_usage(table->error, "the name is not UTF-8; save the file again as CSV UTF-8");
    buffer_add(&table->rows, &row, sizeof row);
    return true;
}

static void take_row(int ending, void *context) {
    Table *table = context;
    (void)ending;
    table->failed =
        table->failed || !(table->header_width == 0 ? read_header(table) : read_place(table));
    if (!table->failed)
        table->row_line = table->line + 1;
    table->field_count = table->filled_count = 0;
    buffer_truncate(&table->fields, 0);
}

/* libcsv's own idea of a space includes the tab, which may be the separator. */
static int is_space(unsigned char letter) {
    return letter == ' ';
}

/* A line at a time, so that each row knows where it began. */
static void parse(Table *table, const char *text) {
    struct csv_parser parser;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)table->separator);
    csv_set_space_func(&parser, is_space);
    table->row_line = 1;
    while (*text != '\0' && !table->failed &&
           (table->header_width > 0 || table->line < MOST_LINES_ABOVE_HEADER)) {
        const size_t length = strcspn(text, "\r\n");
        table->line++;
        csv_parse(&parser, text, length, take_field, take_row, table);
        csv_parse(&parser, "\n", 1, take_field, take_row, table);
        text += text_line_length(text);
    }
    if (!table->failed && table->header_width > 0 && table->row_line <= table->line)
        table->failed = !error_usage(table->error, "a quote is never closed");
    csv_free(&parser);
    buffer_free(&table->fields);
}

/* The separator is whichever one reveals a header. */
static bool read_table(const Buffer *bytes, Places *places, Error *error) {
    const char *text = buffer_text(bytes);
    if (strlen(text) != bytes->length)
        return error_usage(error, "this is not UTF-8 text; save it again as CSV UTF-8");
    text += text_bom_length(text);
    Table table = {0};
    for (const char *separator = ",;\t|"; *separator != '\0' && table.header_width == 0;
         separator++) {
        table = (Table){.separator = *separator, .error = error};
        parse(&table, text);
    }
    *places = (Places){(PlaceRow *)(void *)table.rows.bytes,
                       (uint32_t)(table.rows.length / sizeof(PlaceRow)), table.geographic};
    if (table.failed)
        return error_locate(error, "line %u", table.row_line);
    if (table.header_width == 0)
        return error_usage(error, "no row titles the columns x and y, or lat and lon, with commas, "
                                  "semicolons or tabs between them");
    return places->count > 0 || error_usage(error, "there are no places under the titles");
}

bool places_read(const char *path, Places *places, Error *error) {
    Buffer bytes = {0};
    *places = (Places){0};
    const bool read = file_read(path, MOST_BYTES, &bytes, error) &&
                      (read_table(&bytes, places, error) || error_locate(error, "%s", path));
    buffer_free(&bytes);
    return read;
}
