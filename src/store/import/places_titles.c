/* Which column holds what: by the titles that people give them, or as --columns says. */
#include "places_file.h"

#include "termarium/base/names.h"

#include <math.h>
#include <string.h>
#include <wctype.h>

const ColumnRule column_rules[COLUMN_COUNT] = {
    [COLUMN_X] = {"x", "", -INFINITY, INFINITY}, [COLUMN_Y] = {"y", "", -INFINITY, INFINITY},
    [COLUMN_LON] = {"lon", "EW", -180, 360},     [COLUMN_LAT] = {"lat", "NS", -90, 90},
    [COLUMN_EAST] = {"east", "", -1e12, 1e12},   [COLUMN_NORTH] = {"north", "", -1e12, 1e12},
    [COLUMN_NAME] = {"name", "", 0, 0},          [COLUMN_PARENT] = {"parent_station", "", 0, 0}};

/* Words in lower case, each between spaces. The first row that fits a title gives its rank. */
static const struct {
    ColumnId column;
    uint32_t rank;
    bool anywhere; /* or else as the whole title */
    const char *words;
} vocabulary[] = {
    {COLUMN_X, 0, false, " x "},
    {COLUMN_Y, 0, false, " y "},
    {COLUMN_LON, 0, false, " lon long lng longitude "},
    {COLUMN_LAT, 0, false, " lat latitude "},
    {COLUMN_NAME, 0, false, " name "},
    {COLUMN_PARENT, 0, false, " parent_station "},
    {COLUMN_LON, 1, false,
     " longitud longitudine länge laenge längengrad lengtegraad długość долгота boylam 经度 経度 "
     "경도 "
     "decimallongitude "},
    {COLUMN_LAT, 1, false,
     " latitud latitudine breite breitengrad breedtegraad szerokość широта enlem 纬度 緯度 위도 "
     "decimallatitude "},
    {COLUMN_EAST, 1, false, " easting eastings "},
    {COLUMN_NORTH, 1, false, " northing northings "},
    {COLUMN_LON, 2, true, " lon long lng longitude longitud "},
    {COLUMN_LAT, 2, true, " lat latitude latitud "},
    {COLUMN_X, 2, false, " point_x coord_x x_coord xcoord "},
    {COLUMN_Y, 2, false, " point_y coord_y y_coord ycoord "},
    /* Only a hint, since "country_name" is not the place's. */
    {COLUMN_NAME, 2, true, " name nom nome nombre naam navn namn nazwa "}};

/* In lower case, with '_' between words. A unit in brackets, as in "Latitude (°)", is dropped. */
static Label plain_title(const char *title) {
    Label plain = {{0}};
    size_t length = 0;
    bool gap = false;
    wint_t last = 0;
    while (*title != '\0' && strchr("([", *title) == NULL && length + 8 < sizeof plain.text) {
        const wint_t letter = (wint_t)text_next_printable(&title);
        gap |= !iswalnum(letter) || (iswlower(last) && iswupper(letter));
        last = letter;
        if (!iswalnum(letter))
            continue;
        if (gap && length > 0)
            plain.text[length++] = '_';
        gap = false;
        /* In Turkish, the small letter of I is not i. */
        const wchar_t small = letter == L'I' ? L'i' : (wchar_t)towlower(letter);
        length += wcrtomb(plain.text + length, small, &(mbstate_t){0});
    }
    return plain;
}

static bool lists(const char *words, const char *word, size_t length) {
    char spaced[sizeof(Label) + 2] = " ";
    memcpy(spaced + 1, word, length);
    spaced[length + 1] = ' ';
    return strstr(words, spaced) != NULL;
}

TitleGuess title_guess(const char *title) {
    const Label plain = plain_title(title);
    for (uint32_t row = 0; plain.text[0] != '\0' && row < COUNT_OF(vocabulary); row++) {
        for (const char *word = plain.text; *word != '\0';) {
            const size_t length = strcspn(word, vocabulary[row].anywhere ? "_" : "");
            if (lists(vocabulary[row].words, word, length))
                return (TitleGuess){vocabulary[row].column, vocabulary[row].rank};
            word += length + (word[length] != '\0');
        }
    }
    return (TitleGuess){COLUMN_COUNT, UINT32_MAX};
}

static Label tidied(const char *text, size_t length) {
    Buffer tidy = {0};
    add_tidied(&tidy, text, length);
    const Label label = label_format("%s", buffer_text(&tidy));
    buffer_free(&tidy);
    return label;
}

static bool choose_column(const char *pair, ColumnChoice *choice, Error *error) {
    const char *equals = strchr(pair, '=');
    const Label value = equals != NULL ? tidied(equals + 1, strlen(equals + 1)) : (Label){{0}};
    if (value.text[0] == '\0')
        return error_usage(error,
                           "expected titles or numbers, as in lat=2,lon=3,name=Town, not '%s'",
                           label_cut(pair, 60).text);
    const Label key = tidied(pair, (size_t)(equals - pair));
    const TitleGuess guess = title_guess(key.text);
    uint32_t column = guess.column;
    uint64_t number = 0;
    if (guess.rank > 1 &&
        !names_require(NAMES(column_rules, COLUMN_PARENT), "column", key.text, &column, error))
        return false;
    if (column_chosen(choice, column))
        return error_usage(error, "%s is given twice", column_rules[column].name);
    if (column < COLUMN_NAME && !column_chosen(choice, column ^ 1))
        choice->across_first = column % 2 == 0;
    if (!text_to_u64(value.text, &number))
        choice->title[column] = value;
    else if (number == 0 || number > UINT32_MAX)
        return error_usage(error, "there is no column %s; the first is 1", value.text);
    choice->number[column] = choice->title[column].text[0] != '\0' ? 0 : (uint32_t)number;
    return true;
}

static bool choose_frame(ColumnChoice *choice, Error *error) {
    uint32_t coordinates = 0;
    for (ColumnId column = 0; column < COLUMN_NAME; column++) {
        coordinates += column_chosen(choice, column);
        if (column % 2 == 0 && column_chosen(choice, column) && column_chosen(choice, column + 1))
            choice->frame = (PlaceFrame)(column / 2);
    }
    return coordinates == (choice->frame == FRAME_UNSTATED ? 0 : 2) ||
           error_usage(error, "give one pair: lat and lon, x and y, or east and north");
}

bool column_choice_parse(const char *text, ColumnChoice *choice, Error *error) {
    *choice = (ColumnChoice){.frame = FRAME_UNSTATED};
    Sentence line = sentence_format("%s", text);
    char *rest = NULL;
    for (char *pair = strtok_r(line.text, ",", &rest); pair != NULL;
         pair = strtok_r(NULL, ",", &rest)) {
        if (!choose_column(pair, choice, error))
            return error_locate(error, "--columns");
    }
    return choose_frame(choice, error) || error_locate(error, "--columns");
}
