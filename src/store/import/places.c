/* A file of places: its encoding, and which reader it goes to. */
#include "places_file.h"

#include "termarium/store/files.h"

#include <iconv.h>
#include <string.h>

enum { MOST_BYTES = 128 << 20 };

static bool is_utf16(const Buffer *bytes) {
    return strncmp(buffer_text(bytes), "\xff\xfe", 2) == 0 ||
           strncmp(buffer_text(bytes), "\xfe\xff", 2) == 0;
}

static bool convert_utf16(Buffer *bytes) {
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    if ((intptr_t)converter == -1)
        return false;
    Buffer text = {0};
    size_t room = bytes->length / 2 * 3;
    char *out = (char *)buffer_extend(&text, room);
    const bool whole = iconv(converter, &(char *){(char *)bytes->bytes}, &(size_t){bytes->length},
                             &out, &room) != (size_t)-1;
    iconv_close(converter);
    buffer_truncate(&text, text.length - room);
    buffer_free(bytes);
    *bytes = text;
    return whole;
}

static bool decode(Buffer *bytes, Error *error) {
    return ((!is_utf16(bytes) || convert_utf16(bytes)) &&
            strlen(buffer_text(bytes)) == bytes->length) ||
           error_usage(error, "this is not UTF-8 text; save it again as CSV UTF-8");
}

/* A table's caption may start with a brace or a slash too. */
static bool is_json_object(const char *text) {
    text += strspn(text, " \t\r\n");
    if (text[0] == '/')
        return strstr(text, "\"coordinates\":") != NULL;
    return text[0] == '{' && strchr("\"/}", text[1 + strspn(text + 1, " \t\r\n")]) != NULL;
}

static bool read_bytes(Buffer *bytes, const char *path, const ColumnChoice *choice, PlaceList *list,
                       Error *error) {
    if (!decode(bytes, error))
        return error_locate(error, "%s", path);
    const char *text = buffer_text(bytes) + text_bom_length(buffer_text(bytes));
    if (is_json_object(text))
        return places_from_geojson(bytes, path, choice, list, error);
    return places_from_table(text, choice, list, error) || error_locate(error, "%s", path);
}

bool places_read(const char *path, const char *columns, Places *places, Error *error) {
    Buffer bytes = {0};
    PlaceList list = {0};
    ColumnChoice choice;
    const bool read = column_choice_parse(columns != NULL ? columns : "", &choice, error) &&
                      file_read(path, MOST_BYTES, &bytes, error) &&
                      read_bytes(&bytes, path, &choice, &list, error);
    *places = place_list_finish(&list);
    buffer_free(&bytes);
    return read;
}
