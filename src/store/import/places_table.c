/* A table of places, as spreadsheets save it and people type it. */
#include "places_file.h"

#include "termarium/base/names.h"

#include <csv.h>
#include <math.h>
#include <string.h>

enum { MOST_LINES_ABOVE_HEADER = 1000, MOST_BYTES_TO_HEADER = 1 << 18 };

/* How the coordinates' columns are sought, in the order that each way is tried. */
typedef enum { BY_SURE_TITLES, BY_LOOSE_TITLES, BY_VALUES, SEARCH_COUNT } Search;

typedef struct {
    char separator;
    Search search;
    ColumnChoice choice;
    Buffer fields;                      /* of the row so far, each ended by a NUL */
    uint32_t field_count, filled_count; /* the latter up to the last that is not blank */
    uint32_t line, row_line;
    Buffer titles;                   /* as `fields` */
    uint32_t header_width;           /* 0 until the header is found */
    uint32_t position[COLUMN_COUNT]; /* from 1, or 0 if it is absent */
    bool has_shapes;                 /* its one column of coordinates is well-known text */
    Label *advice;                   /* a --columns that would read it, if no way does */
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
        header->repeated[column] = true;
    }
}

static Header find_titles(const Table *table) {
    const ColumnChoice *choice = &table->choice;
    Header header = {0};
    memcpy(header.position, choice->number, sizeof header.position);
    const char *field = buffer_text(&table->fields);
    for (uint32_t index = 1; index <= table->filled_count; index++, field = next_field(field)) {
        const TitleGuess guess = title_guess(field);
        const bool wanted = guess.column >= COLUMN_NAME
                                ? guess.rank == 0 && !column_chosen(choice, guess.column)
                                : choice->frame == FRAME_UNSTATED &&
                                      (guess.rank == 0 || table->search == BY_LOOSE_TITLES);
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
    if (table->search == BY_SURE_TITLES && has_pair(header, FRAME_CELLS) &&
        has_pair(header, FRAME_DEGREES))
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
        if (column_chosen(&table->choice, *column) &&
            (position[*column] == 0 || position[*column] > table->field_count))
            return error_usage(table->error,
                               "this row lacks the column that --columns gives for %s", name);
    }
    return true;
}

static void take_as_titles(Table *table, const Header *header) {
    memcpy(table->position, header->position, sizeof table->position);
    buffer_truncate(&table->titles, 0);
    buffer_add(&table->titles, table->fields.bytes, table->fields.length);
}

/* As in a blank, "NA", a row of units or a footnote. */
static bool is_absent(const char *field) {
    return strpbrk(field, "0123456789") == NULL ||
           shape_parse(field, (double[2]){0}) == SHAPE_OTHER;
}

static bool may_be_thousands(const char *text) {
    return text[0] >= '1' && text[0] <= '9' && text[1] == ',' && strlen(text) == 5;
}

static bool read_coordinate(const Table *table, ColumnId column, double *value) {
    const char *text = field_at(table, table->position[column]);
    const char *title = column_rules[column].name;
    if (text[0] == '\0')
        return error_usage(table->error, "%s is missing", title);
    if (!coordinate_parse(text, column, value))
        return error_usage(table->error, "%s must be a number, not '%s'", title,
                           label_cut(text, 40).text);
    return table->list.frame == FRAME_DEGREES || table->separator != ',' ||
           !may_be_thousands(text) ||
           error_usage(table->error, "%s '%s' could be read two ways; write it without a comma",
                       title, text);
}

static bool read_pair(const Table *table, ColumnId across, double values[2]) {
    const char *text = field_at(table, table->position[across]);
    const bool across_first = table->choice.across_first;
    const ColumnId order[] = {across + !across_first, across + across_first};
    double found[2];
    if (shape_parse(text, values) == SHAPE_POINT)
        return true;
    if (!coordinate_pair_parse(text, order, found))
        return error_usage(table->error, "one column must give both coordinates here, not '%s'",
                           label_cut(text, 40).text);
    values[0] = found[!across_first];
    values[1] = found[across_first];
    return true;
}

static bool read_point(const Table *table, double values[2]) {
    const ColumnId across = column_across(table->list.frame);
    return table->position[across] == table->position[across + 1]
               ? read_pair(table, across, values)
               : read_coordinate(table, across, &values[0]) &&
                     read_coordinate(table, across + 1, &values[1]);
}

/* Chooses the row's first field that holds a whole point, if there is one. */
static void seek_point(Table *table) {
    static const ColumnId order[] = {COLUMN_LAT, COLUMN_LON};
    ColumnChoice *choice = &table->choice;
    const char *field = buffer_text(&table->fields);
    for (uint32_t index = 1; index <= table->filled_count; index++, field = next_field(field)) {
        double values[2];
        table->has_shapes = shape_parse(field, values) == SHAPE_POINT;
        /* The semicolon in "SRID=4326;POINT (1 2)" is no separator. */
        if (!table->has_shapes && strstr(field, "SRID=") != NULL)
            return;
        /* A lone field may be a whole row, which another separator would part. */
        if (!table->has_shapes &&
            (table->field_count == 1 || strpbrk(field, ".'") == NULL ||
             coordinate_parse(field, COLUMN_LAT, values) ||
             !coordinate_pair_parse(field, order, values) || fabs(values[1]) > 360))
            continue;
        choice->frame = table->has_shapes ? FRAME_PLANE : FRAME_DEGREES;
        choice->number[column_across(choice->frame)] = index;
        choice->number[column_across(choice->frame) + 1] = index;
        choice->across_first = !table->has_shapes && fabs(values[0]) > 90;
        if (!table->has_shapes)
            table->list.assumed = sentence_format(
                " Took column %u as %s; for the other order, give --columns %s=%u,%s=%u.", index,
                choice->across_first ? "lon, lat" : "lat, lon",
                choice->across_first ? "lat" : "lon", index, choice->across_first ? "lon" : "lat",
                index);
        return;
    }
}

/* The first row with two figures decides. Those with fractions are the likelier coordinates. */
static void seek_advice(const Table *table) {
    uint32_t positions[2];
    double values[2];
    uint32_t found = 0;
    for (uint32_t whole = 0; whole < 2; whole++) {
        const char *field = buffer_text(&table->fields);
        for (uint32_t index = 1; found < 2 && index <= table->filled_count;
             index++, field = next_field(field)) {
            if ((coordinate_parse(field, COLUMN_LAT, &values[found]) ||
                 coordinate_parse(field, COLUMN_LON, &values[found])) &&
                (values[found] == floor(values[found])) == whole)
                positions[found++] = index;
        }
    }
    if (found < 2 || table->advice->text[0] != '\0')
        return;
    const uint32_t lat =
        fabs(values[0]) > 90 || (positions[0] > positions[1] && fabs(values[1]) <= 90);
    *table->advice = fabs(values[lat]) <= 90 && fabs(values[!lat]) <= 180
                         ? label_format("lat=%u,lon=%u", positions[lat], positions[!lat])
                         : label_format("east=%u,north=%u", positions[0], positions[1]);
}

/* Columns known by number need no titles: the table then starts at the first row with a point. */
static bool is_untitled(const Table *table) {
    const ColumnId across = column_across(table->choice.frame);
    return table->choice.number[across] > 0 && table->choice.number[across + 1] > 0;
}

static bool start_untitled(Table *table) {
    const ColumnId across = column_across(table->choice.frame);
    uint32_t *position = table->position;
    Header header = find_titles(table);
    table->list.frame = table->choice.frame;
    position[across] = header.position[across];
    position[across + 1] = header.position[across + 1];
    if (!is_untitled(table) || !read_point(table, (double[2]){0})) {
        /* The last row above with several words in it is taken for the titles. */
        const bool absent[] = {is_absent(field_at(table, position[across])),
                               is_absent(field_at(table, position[across + 1]))};
        if (absent[0] != absent[1])
            omitted_note(&table->list.unplaced, table->row_line);
        else if (table->filled_count > 1 &&
                 (header.position[COLUMN_NAME] > 0 || position[COLUMN_NAME] == 0))
            take_as_titles(table, &header);
        return true;
    }
    if (table->choice.number[COLUMN_NAME] > 0)
        position[COLUMN_NAME] = table->choice.number[COLUMN_NAME];
    header = (Header){0};
    memcpy(header.position, position, sizeof header.position);
    table->header_width = table->field_count;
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
    take_as_titles(table, &header);
    table->header_width = table->field_count;
    table->list.frame = *frame == FRAME_CELLS ? table->choice.frame : *frame;
    return check_header(table, &header);
}

static bool says_total(const char *field) {
    static const char *const words[] = {"total", "totals", "totale", "totalt", "totaal", "totaux",
                                        "sum",   "summe",  "somme",  "suma",   "soma",   "gesamt",
                                        "razem", "toplam", "Итого",  "合計",   "合计"};
    field += name_starts_with(field, "Grand ") ? strlen("Grand ") : 0;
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
    const bool sums =
        coordinate_parse(field_at(table, table->position[across]), COLUMN_X, &x) &&
        coordinate_parse(field_at(table, table->position[across + 1]), COLUMN_Y, &y) &&
        fabs(x - table->sum_x) < 0.01 && fabs(y - table->sum_y) < 0.01;
    if (sums == !sound)
        return sums;
    return says_total(field_at(table, 1)) ||
           says_total(field_at(table, table->position[COLUMN_NAME]));
}

/* Each under its title, or else its number. */
static void offer_labels(Table *table) {
    const ColumnId across = column_across(table->list.frame);
    const char *field = buffer_text(&table->fields);
    const char *title = buffer_text(&table->titles);
    const char *titles_end = title + table->titles.length;
    for (uint32_t index = 1; index <= table->filled_count; index++, field = next_field(field)) {
        if (index != table->position[across] && index != table->position[across + 1])
            place_list_offer(&table->list, *title != '\0' ? title : label_format("%u", index).text,
                             field);
        title = title < titles_end ? next_field(title) : title;
    }
}

static bool read_place(Table *table) {
    PlaceList *list = &table->list;
    const ColumnId across = column_across(list->frame);
    if (table->filled_count == 0 || (table->filled_count == 1 && field_at(table, 1)[0] == '#'))
        return true;
    if (table->filled_count > table->header_width)
        return error_usage(table->error,
                           "there are %u fields under %u titles; put quotes round any that holds "
                           "a '%c'",
                           table->filled_count, table->header_width, table->separator);
    double at[2] = {0};
    const bool sound = read_point(table, at) && column_check_range(across, at[0], table->error) &&
                       column_check_range(across + 1, at[1], table->error);
    const bool unplaced = !sound && is_absent(field_at(table, table->position[across])) &&
                          is_absent(field_at(table, table->position[across + 1]));
    const bool part = field_at(table, table->position[COLUMN_PARENT])[0] != '\0';
    Omitted *omitted = is_total(table, sound) ? &list->totals
                       : part                 ? &list->parts
                       : unplaced             ? &list->unplaced
                                              : NULL;
    if (omitted != NULL) {
        omitted_note(omitted, table->row_line);
        return true;
    }
    if (table->position[COLUMN_NAME] == 0)
        offer_labels(table);
    table->sum_x += at[0];
    table->sum_y += at[1];
    const Label name = label_format("%s", field_at(table, table->position[COLUMN_NAME]));
    return sound &&
           place_list_add(list, (PlaceRow){at[0], at[1], name, table->row_line}, table->error);
}

static bool read_row(Table *table) {
    if (table->header_width > 0)
        return read_place(table);
    if (table->search == BY_VALUES && table->choice.frame == FRAME_UNSTATED) {
        seek_point(table);
        seek_advice(table);
    } else if (!is_untitled(table)) {
        return read_header(table);
    }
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

static bool refuse_untitled(const char *text, const ColumnChoice *choice, Label advice,
                            Error *error) {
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
    if (advice.text[0] == '\0')
        return error_usage(
            error, "no row holds a point, and lines and areas are not places; it starts '%s'",
            start.text);
    return error_usage(error,
                       "no row titles the columns lat and lon, or x and y; it starts '%s'. Give "
                       "their titles or numbers, as in --columns %s",
                       start.text, advice.text);
}

/*
 * The separator is whichever one reveals a header. The comma is tried last, as it may be decimal,
 * and loose titles after sure ones, as a caption may hold such words.
 */
bool places_from_table(const char *text, const ColumnChoice *choice, PlaceList *list,
                       Error *error) {
    static const char separators[] = {'\t', ';', '|', ','};
    Table table = {0};
    Label advice = {""};
    for (uint32_t trial = 0; trial < COUNT_OF(separators) * SEARCH_COUNT && table.header_width == 0;
         trial++) {
        table = (Table){.separator = separators[trial % COUNT_OF(separators)],
                        .search = (Search)(trial / COUNT_OF(separators)),
                        .choice = *choice,
                        .advice = &advice,
                        .error = error};
        parse(&table, text);
    }
    *list = table.list;
    if (table.failed)
        return error_locate(error, "line %u", table.row_line);
    if (table.header_width == 0)
        return refuse_untitled(text, choice, advice, error);
    if (table.has_shapes)
        place_list_settle_frame(list);
    return list->rows.length > 0 ||
           error_usage(error, "there are no places under the titles%s",
                       list->parts.count > 0 ? ", but for parts of stations that it lacks" : "");
}
