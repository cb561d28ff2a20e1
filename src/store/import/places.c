/* A file of places: its encoding, and which reader it goes to. */
#include "places_file.h"

#include "termarium/store/files.h"

#include <iconv.h>
#include <string.h>

enum { MOST_BYTES = 128 << 20 };

static bool has_utf16_mark(const char *bytes) {
    return strncmp(bytes, "\xff\xfe", 2) == 0 || strncmp(bytes, "\xfe\xff", 2) == 0;
}

static uint32_t last_line_of(const char *text) {
    uint32_t line = 1;
    for (; text[strcspn(text, "\r\n")] != '\0'; text += text_line_length(text))
        line++;
    return line;
}

/* Into UTF-8. Nothing is guessed: only the user or a byte order mark names another encoding. */
static bool decode(Buffer *bytes, const char *encoding, Error *error) {
    if (encoding == NULL)
        encoding = has_utf16_mark(buffer_text(bytes)) ? "UTF-16" : "UTF-8";
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return error_usage(error, "--encoding: '%s' is unknown here; 'iconv -l' lists the names",
                           label_cut(encoding, 60).text);
    Buffer text = {0};
    size_t room = 3 * bytes->length;
    char *out = (char *)buffer_extend(&text, room);
    const bool whole = iconv(converter, &(char *){(char *)buffer_text(bytes)},
                             &(size_t){bytes->length}, &out, &room) != (size_t)-1;
    iconv_close(converter);
    buffer_truncate(&text, text.length - room);
    buffer_free(bytes);
    *bytes = text;
    return (whole && strlen(buffer_text(bytes)) == bytes->length) ||
           error_usage(error,
                       "line %u: this is not %s text; name its encoding, such as --encoding "
                       "windows-1252 or --encoding shift-jis",
                       last_line_of(buffer_text(bytes)), encoding);
}

static bool check_format(const char *bytes, const char *path, Error *error) {
    static const struct {
        const char *element, *name, *reader;
    } formats[] = {{"<gpx", "GPX", "gpx"}, {"<kml", "KML", "kml"}};
    if (strncmp(bytes, "PK\3\4", 4) == 0)
        return error_usage(error, "this is a zip archive; take the table out of it or, if it is a "
                                  "spreadsheet, save it as CSV");
    bytes += text_bom_length(bytes);
    const bool markup = bytes[strspn(bytes, " \t\r\n")] == '<';
    for (uint32_t index = 0; markup && index < COUNT_OF(formats); index++) {
        if (strstr(bytes, formats[index].element) != NULL)
            return error_usage(error,
                               "this is %s, not a table or GeoJSON; convert it with: gpsbabel -i "
                               "%s -f %s -o unicsv -F %s",
                               formats[index].name, formats[index].reader, text_quoted(path).text,
                               text_quoted(path_format("%s.csv", path).text).text);
    }
    return true;
}

/* A table's caption may start with a brace or a slash too. */
static bool is_json_object(const char *text) {
    text += strspn(text, " \t\r\n");
    if (text[0] == '/')
        return strstr(text, "\"coordinates\":") != NULL;
    return text[0] == '{' && strchr("\"/}", text[1 + strspn(text + 1, " \t\r\n")]) != NULL;
}

static bool read_bytes(Buffer *bytes, PlacesSource source, const ColumnChoice *choice,
                       PlaceList *list, Error *error) {
    const char *path = source.path;
    if (!check_format(buffer_text(bytes), path, error) || !decode(bytes, source.encoding, error))
        return error_locate(error, "%s", path);
    const char *text = buffer_text(bytes) + text_bom_length(buffer_text(bytes));
    if (is_json_object(text))
        return places_from_geojson(bytes, path, choice, list, error);
    return places_from_table(text, choice, list, error) || error_locate(error, "%s", path);
}

bool places_read(PlacesSource source, Places *places, Error *error) {
    Buffer bytes = {0};
    PlaceList list = {0};
    ColumnChoice choice;
    const bool read =
        column_choice_parse(source.columns != NULL ? source.columns : "", &choice, error) &&
        file_read(source.path, MOST_BYTES, &bytes, error) &&
        read_bytes(&bytes, source, &choice, &list, error);
    *places = place_list_finish(&list);
    buffer_free(&bytes);
    return read;
}
