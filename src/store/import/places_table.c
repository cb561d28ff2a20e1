/* A table of places, as spreadsheets save it and people type it. */
#include "places_file.h"

#include "termarium/base/names.h"

#include <csv.h>
#include <ctype.h>
#include <math.h>
#include <string.h>

enum { MOST_LINES_ABOVE_HEADER = 1000, MOST_BYTES_TO_HEADER = 1 << 18 };

typedef struct {
    char separator;
    uint32_t worst_rank; /* of a title that may head a coordinate */
    const ColumnChoice *choice;
    Buffer fields;                      /* of the row so far, each ended by a NUL */
    uint32_t field_count, filled_count; /* the latter up to the last that is not blank */
    uint32_t line, row_line;
    Buffer titles;                   /* as `fields` */
    uint32_t header_width;           /* 0 until the header is found */
    uint32_t position[COLUMN_COUNT]; /* from 1, or 0 if it is absent */
    PlaceList list;
    double sum_x, sum_y;
    bool failed;
    Error *error;
} Table;

static const char *next_field(const char *field) {
    return field + strlen(field) + 1;
}

static const char *field_at(const Table *table, uint32_t position) {
    const char *field = buffer_text(&table->fields);
    if (position == 0 || position > table->field_count)
        return "";
    while (--position > 0)
        field = next_field(field);
    return field;
}

static void take_field(void *bytes, size_t length, void *context) {
    Table *table = context;
    const size_t start = table->fields.length;
    add_tidied(&table->fields, bytes, length);
    table->field_count++;
    if (table->fields.length > start)
        table->filled_count = table->field_count;
    buffer_add(&table->fields, "", 1);
}

static bool skip(const char **text, const char *start) {
    const bool found = strncmp(*text, start, strlen(start)) == 0;
    *text += found ? strlen(start) : 0;
    return found;
}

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

static bool is_number(const char *text, ColumnId column) {
    return parse_number(text, column_rules[column].compass, &(double){0});
}

/* The best title for each column in one row. */
typedef struct {
    uint32_t position[COLUMN_COUNT], rank[COLUMN_COUNT];
    bool repeated[COLUMN_COUNT];
} Header;

static void offer_title(Header *header, TitleGuess guess, uint32_t position) {
    const ColumnId column = guess.column;
    if (header->position[column] == 0 || guess.rank < header->rank[column]) {
        header->position[column] = position;
        header->rank[column] = guess.rank;
        header->repeated[column] = false;
    } else if (guess.rank == header->rank[column]) {
        /* Of two columns that may hold names, the first will do. */
        header->repeated[column] = column != COLUMN_NAME || guess.rank == 0;
    }
}

static Header find_titles(const Table *table) {
    const ColumnChoice *choice = table->choice;
    Header header = {0};
    memcpy(header.position, choice->number, sizeof header.position);
    const char *field = buffer_text(&table->fields);
    for (uint32_t index = 1; index <= table->filled_count; index++, field = next_field(field)) {
        const TitleGuess guess = title_guess(field);
        const bool wanted = guess.column == COLUMN_NAME ? !column_chosen(choice, COLUMN_NAME)
                                                        : choice->frame == FRAME_UNSTATED &&
                                                              guess.rank <= table->worst_rank;
        if (wanted)
            offer_title(&header, guess, index);
        for (ColumnId column = 0; field[0] != '\0' && column < COLUMN_COUNT; column++) {
            const char *title = choice->title[column].text;
            if (title[0] != '\0' && name_equal(field, title))
                offer_title(&header, (TitleGuess){column, 0}, index);
            /* So that "lon=x", which messages advise, finds "POINT_X" or "X (°)" too. */
            else if (guess.column <= COLUMN_Y && name_equal(column_rules[guess.column].name, title))
                offer_title(&header, (TitleGuess){column, 1 + guess.rank}, index);
        }
    }
    return header;
}

static bool has_pair(const Header *header, PlaceFrame frame) {
    const ColumnId across = column_across(frame);
    return header->position[across] > 0 && header->position[across + 1] > 0;
}

static bool check_header(const Table *table, const Header *header) {
    const ColumnId across = column_across(table->list.frame);
    const uint32_t *position = header->position;
    if (table->worst_rank == 0 && has_pair(header, FRAME_CELLS) && has_pair(header, FRAME_DEGREES))
        return error_usage(table->error,
                           "there are both x,y and lat,lon columns; choose, as in --columns "
                           "lat=%u,lon=%u",
                           position[COLUMN_LAT], position[COLUMN_LON]);
    const ColumnId used[] = {across, across + 1, COLUMN_NAME};
    for (const ColumnId *column = used; column < used + COUNT_OF(used); column++) {
        const char *name = column_rules[*column].name;
        if (header->repeated[*column])
            return error_usage(
                table->error, "two columns give the %s; choose, as in --columns %s=%u,%s=%u%s",
                name, column_rules[across + 1].name, position[across + 1],
                column_rules[across].name, position[across],
                *column == COLUMN_NAME ? label_format(",name=%u", position[*column]).text : "");
        if (column_chosen(table->choice, *column) &&
            (position[*column] == 0 || position[*column] > table->field_count))
            return error_usage(table->error,
                               "this row lacks the column that --columns gives for %s", name);
    }
    return position[across] != position[across + 1] ||
           error_usage(table->error, "one column cannot give both coordinates");
}

/* Columns given by number need no titles: the table then starts at the first row with figures. */
static bool is_untitled(const Table *table) {
    const ColumnId across = column_across(table->choice->frame);
    return table->choice->number[across] > 0 && table->choice->number[across + 1] > 0;
}

static bool start_untitled(Table *table) {
    const ColumnId across = column_across(table->choice->frame);
    const bool figures[] = {
        is_number(field_at(table, table->choice->number[across]), across),
        is_number(field_at(table, table->choice->number[across + 1]), across + 1)};
    /* Any row above may be the one that titles the names. */
    Header header = find_titles(table);
    if (!figures[0] || !figures[1]) {
        if (figures[0] || figures[1]) {
            omitted_note(&table->list.unplaced, table->row_line);
        } else if (header.position[COLUMN_NAME] > 0) {
            table->position[COLUMN_NAME] = header.position[COLUMN_NAME];
            table->list.loosely_named = header.rank[COLUMN_NAME] > 0;
        }
        return true;
    }
    if (table->choice->number[COLUMN_NAME] == 0)
        header.position[COLUMN_NAME] = table->position[COLUMN_NAME];
    header.repeated[COLUMN_NAME] = false;
    memcpy(table->position, header.position, sizeof table->position);
    table->header_width = table->field_count;
    table->list.frame = table->choice->frame;
    return check_header(table, &header);
}

/* A row that does not name both coordinates is passed over, as a title. */
static bool read_header(Table *table) {
    static const PlaceFrame preferred[] = {FRAME_DEGREES, FRAME_PLANE, FRAME_CELLS};
    const Header header = find_titles(table);
    const PlaceFrame *frame = preferred;
    while (!has_pair(&header, *frame)) {
        if (++frame == preferred + COUNT_OF(preferred))
            return true;
    }
    memcpy(table->position, header.position, sizeof table->position);
    buffer_add(&table->titles, table->fields.bytes, table->fields.length);
    table->header_width = table->field_count;
    table->list.frame = *frame == FRAME_CELLS ? table->choice->frame : *frame;
    table->list.loosely_named = header.rank[COLUMN_NAME] > 0;
    return check_header(table, &header);
}

static bool may_be_thousands(const char *text) {
    return text[0] >= '1' && text[0] <= '9' && text[1] == ',' && strlen(text) == 5;
}

static bool read_coordinate(const Table *table, ColumnId column, double *value) {
    const char *text = field_at(table, table->position[column]);
    const char *title = column_rules[column].name;
    if (text[0] == '\0')
        return error_usage(table->error, "%s is missing", title);
    if (!parse_number(text, column_rules[column].compass, value))
        return error_usage(table->error, "%s must be a decimal number, not '%s'", title,
                           label_cut(text, 40).text);
    if (table->list.frame != FRAME_DEGREES && table->separator == ',' && may_be_thousands(text))
        return error_usage(table->error, "%s '%s' could be read two ways; write it without a comma",
                           title, text);
    return column_check_range(column, *value, table->error);
}

static bool says_total(const char *field) {
    static const char *const words[] = {"total", "totals", "totale", "totalt", "totaal", "totaux",
                                        "sum",   "summe",  "somme",  "suma",   "soma",   "gesamt",
                                        "razem", "toplam", "Итого",  "合計",   "合计"};
    skip(&field, "Grand ");
    const Label word = label_format("%.*s", (int)strcspn(field, " :("), field);
    return names_find(NAMES_OF(words), word.text, &(uint32_t){0});
}

/*
 * A spreadsheet's row of totals, and not a place that happens to be called that. It shows two of
 * three signs: it says so, it holds the sums, and it is no sound place.
 */
static bool is_total(const Table *table, bool sound) {
    const ColumnId across = column_across(table->list.frame);
    double x = 0;
    double y = 0;
    const bool sums = parse_number(field_at(table, table->position[across]), "", &x) &&
                      parse_number(field_at(table, table->position[across + 1]), "", &y) &&
                      fabs(x - table->sum_x) < 0.01 && fabs(y - table->sum_y) < 0.01;
    if (sums == !sound)
        return sums;
    return says_total(field_at(table, 1)) ||
           says_total(field_at(table, table->position[COLUMN_NAME]));
}

/* As in a blank, "NA", a row of units or a footnote. */
static bool is_absent(const Table *table, ColumnId column) {
    return strpbrk(field_at(table, table->position[column]), "0123456789") == NULL;
}

/* The first column with words in it, by its title or else its number. */
static Label other_text(const Table *table) {
    const char *field = buffer_text(&table->fields);
    const char *title = buffer_text(&table->titles);
    for (uint32_t index = 1; index <= table->filled_count; index++, field = next_field(field)) {
        if (field[0] != '\0' && !is_number(field, COLUMN_LON) && !is_number(field, COLUMN_LAT))
            return title[0] != '\0' && strchr(title, ',') == NULL ? label_format("%s", title)
                                                                  : label_format("%u", index);
        title = table->titles.length > 0 ? next_field(title) : title;
    }
    return (Label){{0}};
}

static bool read_place(Table *table) {
    PlaceList *list = &table->list;
    const ColumnId across = column_across(list->frame);
    PlaceRow row = {.line = table->row_line};
    if (table->filled_count == 0 || (table->filled_count == 1 && field_at(table, 1)[0] == '#'))
        return true;
    if (table->filled_count > table->header_width)
        return error_usage(table->error,
                           "there are %u fields under %u titles; put quotes round any that holds "
                           "a '%c'",
                           table->filled_count, table->header_width, table->separator);
    const bool sound =
        read_coordinate(table, across, &row.x) && read_coordinate(table, across + 1, &row.y);
    if (is_total(table, sound)) {
        omitted_note(&list->totals, row.line);
        return true;
    }
    if (!sound && is_absent(table, across) && is_absent(table, across + 1)) {
        omitted_note(&list->unplaced, row.line);
        return true;
    }
    if (list->rows.length == 0 && table->position[COLUMN_NAME] == 0)
        list->other_text = other_text(table);
    table->sum_x += row.x;
    table->sum_y += row.y;
    return sound &&
           place_list_add(list, row, field_at(table, table->position[COLUMN_NAME]), table->error);
}

static bool read_row(Table *table) {
    if (table->header_width > 0)
        return read_place(table);
    if (!is_untitled(table))
        return read_header(table);
    return start_untitled(table) && (table->header_width == 0 || read_place(table));
}

static void take_row(int ending, void *context) {
    Table *table = context;
    (void)ending;
    table->failed = table->failed || !read_row(table);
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
    for (const char *line = text; *line != '\0' && !table->failed; line += text_line_length(line)) {
        const size_t length = strcspn(line, "\r\n");
        if (table->header_width == 0 &&
            (table->line == MOST_LINES_ABOVE_HEADER || line + length - text > MOST_BYTES_TO_HEADER))
            break;
        table->line++;
        csv_parse(&parser, line, length, take_field, take_row, table);
        csv_parse(&parser, "\n", 1, take_field, take_row, table);
    }
    if (!table->failed && table->header_width > 0 && table->row_line <= table->line)
        table->failed = !error_usage(table->error, "a quote is never closed");
    csv_free(&parser);
    buffer_free(&table->fields);
    buffer_free(&table->titles);
}

static bool refuse_untitled(const char *text, const ColumnChoice *choice, Error *error) {
    text += strspn(text, " \t\r\n");
    if (text[0] == '\0')
        return error_usage(error, "no row titles the columns, as the file is empty");
    if (text[0] == '[' && strchr("{[", text[1 + strspn(text + 1, " \t\r\n")]) != NULL)
        return error_usage(error, "this is a JSON list; save it as GeoJSON or CSV");
    Label start = label_cut(text, 60);
    start.text[strcspn(start.text, "\r\n")] = '\0';
    if (choice->frame != FRAME_UNSTATED)
        return error_usage(error, "no row has the columns that --columns gives; it starts '%s'",
                           start.text);
    return error_usage(error,
                       "no row titles the columns lat and lon, or x and y; it starts '%s'. Give "
                       "their titles or numbers, as in --columns lat=2,lon=3,name=1",
                       start.text);
}

/*
 * The separator is whichever one reveals a header. The comma is tried last, as it may be decimal,
 * and loose titles after sure ones, as a caption may hold such words.
 */
bool places_from_table(const char *text, const ColumnChoice *choice, PlaceList *list,
                       Error *error) {
    static const char separators[] = {'\t', ';', '|', ','};
    static const uint32_t worst_ranks[] = {0, UINT32_MAX - 1};
    Table table = {0};
    for (uint32_t trial = 0;
         trial < COUNT_OF(separators) * COUNT_OF(worst_ranks) && table.header_width == 0; trial++) {
        table = (Table){.separator = separators[trial % COUNT_OF(separators)],
                        .worst_rank = worst_ranks[trial / COUNT_OF(separators)],
                        .choice = choice,
                        .error = error};
        parse(&table, text);
    }
    *list = table.list;
    if (table.failed)
        return error_locate(error, "line %u", table.row_line);
    if (table.header_width == 0)
        return refuse_untitled(text, choice, error);
    return list->rows.length > 0 || error_usage(error, "there are no places under the titles");
}
