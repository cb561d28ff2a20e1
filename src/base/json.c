#include "termarium/base/json.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { MOST_UNKNOWN_KEYS = 12 };

/* From an opening quote to the closing one, or to the last character there is. */
static const char *string_end(const char *at) {
    while (at[1] != '\0' && *++at != '"')
        at += at[0] == '\\' && at[1] != '\0';
    return at;
}

static size_t comment_length(const char *at) {
    if (strncmp(at, "//", 2) == 0 || at[0] == '#')
        return strcspn(at, "\r\n");
    if (strncmp(at, "/*", 2) != 0)
        return 0;
    const char *end = strstr(at + 2, "*/");
    return end != NULL ? (size_t)(end + 2 - at) : strlen(at);
}

/* Spaces take the place of what strict JSON forbids, so that every position stays true. */
static void blank_extras(char *text) {
    char *comma = NULL;
    for (char *at = text; *at != '\0'; at++) {
        for (size_t left = comment_length(at); left-- > 0;)
            at[left] = at[left] == '\n' ? '\n' : ' ';
        if (comma != NULL && (*at == '}' || *at == ']'))
            *comma = ' ';
        if (strchr(" \t\r\n", *at) == NULL)
            comma = *at == ',' ? at : NULL;
        if (*at == '"')
            at += string_end(at) - at;
    }
}

static const char *text_start(const Document *document) {
    const char *text = buffer_text(&document->text);
    return text + text_bom_length(text);
}

static bool blame_position(const Document *document, const char *position, Error *error) {
    uint32_t line = 1;
    uint32_t column = 1;
    for (const char *at = text_start(document); at < position; at++) {
        const bool breaks = *at == '\n' || (*at == '\r' && at[1] != '\n');
        line += breaks;
        column = breaks ? 1 : column + ((*at & 0xc0) != 0x80);
    }
    return error_locate(error, "%s:%u:%u", document->source.text, line, column);
}

static bool tidy_text(Document *document, Error *error) {
    buffer_extend(&document->text, 0);
    char *text = (char *)document->text.bytes;
    if (strlen(text) != document->text.length) {
        error_usage(error, "this is not UTF-8 text; if it is UTF-16, save it again as UTF-8");
        return blame_position(document, text + strlen(text), error);
    }
    blank_extras(text);
    return true;
}

static const char *skip_blanks(const char *at) {
    return at + strspn(at, " \t\r\n");
}

static bool refuse_syntax(const Document *document, const char *at, Error *error) {
    error_usage(error, "not valid JSON at '%.*s'", (int)strcspn(label_cut(at, 20).text, "\r\n"),
                at);
    return blame_position(document, at, error);
}

bool document_parse(Document *document, Error *error) {
    if (!tidy_text(document, error))
        return false;
    const char *text = buffer_text(&document->text);
    const char *end = text_start(document);
    document->blank = *skip_blanks(end) == '\0';
    document->root = cJSON_ParseWithOpts(end, &end, true);
    if (cJSON_IsObject(document->root))
        return true;
    if (document->root != NULL) {
        error_usage(error, "expected an object, in { }");
        end = text_start(document);
    } else if (end >= text + document->text.length) {
        error_usage(error, document->blank ? "the file is empty" : "the JSON ends too soon");
        end = text + document->text.length;
    } else {
        return refuse_syntax(document, end, error);
    }
    return blame_position(document, end, error);
}

void document_close(Document *document) {
    cJSON_Delete(document->root);
    document->root = NULL;
    buffer_free(&document->text);
}

/* Leaves `next` after its opening bracket, and `end` at the closing one or where the text stops. */
static void find_list(LongList *list, Names keys) {
    const char *text = buffer_text(&list->item.text);
    const char *at = text;
    bool wanted = false;
    for (int64_t depth = 0; *at != '\0'; at++) {
        if (*at == '"') {
            const char *key = at + 1;
            uint32_t unused = 0;
            at = string_end(at);
            wanted = depth == 1 &&
                     names_find(keys, label_format("%.*s", (int)(at - key), key).text, &unused);
        } else if (*at == '[' || *at == '{') {
            if (depth++ == 1 && *at == '[' && wanted)
                list->next = (size_t)(at + 1 - text);
        } else if ((*at == ']' || *at == '}') && --depth == 1 && list->next > 0) {
            break;
        }
    }
    list->end = list->next > 0 ? (size_t)(at - text) : 0;
}

bool long_list_parse(LongList *list, Names keys, Error *error) {
    if (!tidy_text(&list->item, error))
        return false;
    find_list(list, keys);
    const char *text = buffer_text(&list->item.text);
    Buffer *outer = &list->outer.text;
    list->outer.source = list->item.source;
    buffer_add(outer, text, list->next);
    /* What follows the list keeps its line and column. */
    size_t columns = 0;
    for (const char *at = text + list->next; at < text + list->end; at++) {
        const bool breaks = *at == '\n' || *at == '\r';
        columns = breaks ? 0 : columns + ((*at & 0xc0) != 0x80);
        if (breaks)
            buffer_add(outer, at, 1);
    }
    memset(buffer_extend(outer, columns), ' ', columns);
    buffer_add_text(outer, text + list->end);
    list->next = list->end > 0 ? (size_t)(skip_blanks(text + list->next) - text) : 0;
    return document_parse(&list->outer, error);
}

bool long_list_next(LongList *list, Error *error) {
    Document *item = &list->item;
    const char *text = buffer_text(&item->text);
    const char *end = text + list->next;
    cJSON_Delete(item->root);
    item->root_at = list->next;
    item->root = cJSON_ParseWithLengthOpts(end, list->end - list->next, &end, false);
    if (item->root == NULL)
        return refuse_syntax(item, end, error);
    end = skip_blanks(end);
    if (*end != ',' && end != text + list->end)
        return refuse_syntax(item, end, error);
    list->next = (size_t)(skip_blanks(end + 1) - text);
    return true;
}

void long_list_close(LongList *list) {
    document_close(&list->item);
    document_close(&list->outer);
}

/* Counts the keys that come before or with `wanted` in the text. cJSON bounds the depth. */
static bool count_keys_to(const cJSON *node, const cJSON *wanted, uint32_t *keys) {
    *keys += node->string != NULL;
    bool found = node == wanted;
    for (const cJSON *child = node->child; child != NULL && !found; child = child->next)
        found = count_keys_to(child, wanted, keys);
    return found;
}

/* cJSON keeps no positions, but the nth key in the tree is the string before the nth colon. */
bool document_blame(const Document *document, const cJSON *member, Error *error) {
    uint32_t keys = 0;
    if (member != NULL)
        count_keys_to(document->root, member, &keys);
    const char *key = document->root_at > 0 ? buffer_text(&document->text) + document->root_at
                                            : text_start(document);
    for (const char *at = key; keys > 0 && *at != '\0'; at++) {
        if (*at == '"') {
            key = at;
            at = string_end(at);
        } else {
            keys -= *at == ':';
        }
    }
    return blame_position(document, key, error);
}

bool document_expect_object(const Document *document, const cJSON *value, Error *error) {
    if (cJSON_IsObject(value))
        return true;
    error_usage(error, "expected an object, in { }");
    return document_blame(document, value, error);
}

static bool sort_members(const Document *document, const cJSON *object, Names keys,
                         const char *what, const cJSON **found, NameList *unknown, Error *error) {
    for (uint32_t key = 0; key < keys.count; key++)
        found[key] = NULL;
    if (object == NULL)
        return true;
    if (!document_expect_object(document, object, error))
        return false;
    uint32_t key = keys.count - 1;
    for (const cJSON *member = object->child; member != NULL; member = member->next) {
        /* Members mostly come in the order of their keys. */
        key = key + 1 < keys.count ? key + 1 : 0;
        if (strcmp(names_at(keys, key), member->string) != 0 &&
            !names_find(keys, member->string, &key)) {
            if (unknown == NULL)
                return names_refuse(keys, what, member->string, error) ||
                       document_blame(document, member, error);
            if (unknown->count < MOST_UNKNOWN_KEYS)
                name_list_add(unknown, label_format("%s", member->string).text);
            continue;
        }
        if (found[key] != NULL) {
            error_usage(error, "'%s' is given twice", member->string);
            return document_blame(document, member, error);
        }
        found[key] = member;
    }
    return true;
}

bool document_members(const Document *document, const cJSON *object, Names keys, const char *what,
                      const cJSON **found, Error *error) {
    return sort_members(document, object, keys, what, found, NULL, error);
}

bool document_sift(const Document *document, const cJSON *object, Names keys, const cJSON **found,
                   NameList *unknown, Error *error) {
    return sort_members(document, object, keys, "key", found, unknown, error);
}

Label json_scalar(const cJSON *value) {
    if (cJSON_IsString(value)) {
        const char *text = text_skip_spaces(value->valuestring);
        size_t length = strlen(text);
        while (length > 0 && text[length - 1] == ' ')
            length--;
        return label_format("%.*s", (int)length, text);
    }
    if (cJSON_IsNumber(value))
        return label_exact(value->valuedouble);
    if (cJSON_IsBool(value))
        return label_format("%s", cJSON_IsTrue(value) ? "on" : "off");
    return label_format("%s", cJSON_IsArray(value)    ? "[...]"
                              : cJSON_IsObject(value) ? "{...}"
                                                      : "null");
}

void json_add_integer(cJSON *object, const char *key, uint64_t value) {
    cJSON_AddRawToObject(object, key, label_format("%" PRIu64, value).text);
}

void json_add_float(cJSON *object, const char *key, float value) {
    /* Nine digits always read back as the same float, but would make 0.1 ugly. */
    const bool brief = fabsf(value) < 1e3f && (float)(rint(value * 1e3) / 1e3) == value;
    cJSON_AddRawToObject(object, key, label_format("%.*g", brief ? 6 : 9, value).text);
}

/* cJSON would pass broken UTF-8 through. */
void json_add_text(cJSON *object, const char *key, const char *text) {
    Buffer clean = {0};
    while (*text != '\0')
        buffer_format(&clean, "%lc", (wint_t)text_next_printable(&text));
    cJSON_AddStringToObject(object, key, buffer_text(&clean));
    buffer_free(&clean);
}

void json_print(cJSON *value, FILE *stream, const char *after) {
    char *text = cJSON_PrintUnformatted(value);
    fprintf(stream, "%s%s", text, after);
    cJSON_free(text);
    cJSON_Delete(value);
}
