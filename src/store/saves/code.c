/*
 * A code is "tm", its version, then its world, its name and its digits, with hyphens between. The
 * digits are a count of those that hold the genes, those, and a checksum. It has none of the marks
 * that a chat takes for emphasis, a link or an emoji, or that a shell would act on.
 */
#include "termarium/store/saves/code.h"

#include "termarium/store/files.h"
#include "termarium/store/saves/save.h"
#include "termarium/store/saves/zoo.h"
#include "termarium/world/genetics/packing.h"

#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#define DAMAGED "the creature's code is damaged: "

enum {
    VERSION = 1,
    COUNT_DIGITS = 3,
    CHECKSUM_DIGITS = 6,
    /* No name in the zoo is as long. */
    SURELY_NO_NAME = 80,
    PEEKED_BYTES = 4096,
    MOST_FILE_BYTES = 16 << 20
};

static bool is_digit(char letter) {
    return memchr(packing_digits, letter, PACKING_BASE) != NULL;
}

static void add_number(Buffer *code, uint64_t number, uint32_t digits) {
    uint8_t *out = buffer_extend(code, digits);
    for (; digits-- > 0; number /= PACKING_BASE)
        out[digits] = (uint8_t)packing_digits[number % PACKING_BASE];
}

static uint64_t number_in(const char *text, uint32_t digits) {
    uint64_t number = 0;
    for (uint32_t at = 0; at < digits; at++)
        number =
            number * PACKING_BASE + (uint64_t)(strchr(packing_digits, text[at]) - packing_digits);
    return number;
}

static uint64_t checksum_of(const uint8_t *bytes, size_t length) {
    return crc32(0, bytes, (uInt)length);
}

/* As in a web address: '+' is a space, and "%XX" is any other byte. */
static void add_field(Buffer *code, const char *text) {
    for (; *text != '\0'; text++) {
        if (is_digit(*text) || *text == ' ')
            buffer_add(code, *text == ' ' ? "+" : text, 1);
        else
            buffer_format(code, "%%%02X", (uint8_t)*text);
    }
    buffer_add_text(code, "-");
}

/* What could drive a terminal reads as '?'. */
static Label field_text(const char *field) {
    Label raw = {{0}};
    for (size_t length = 0; *field != '-' && length + 1 < sizeof raw.text; field++) {
        const bool escaped = *field == '%' && strspn(field + 1, "0123456789ABCDEF") >= 2;
        raw.text[length++] = (char)(escaped         ? strtol(label_cut(field + 1, 2).text, NULL, 16)
                                    : *field == '+' ? ' '
                                                    : *field);
        field += escaped ? 2 : 0;
    }
    return label_printable(raw.text);
}

static const WorldKind *kind_called(Catalogue catalogue, const char *name) {
    for (uint32_t row = 0; row < catalogue.count; row++) {
        if (catalogue.kinds[row]->genomes != NULL && name_equal(catalogue.kinds[row]->name, name))
            return catalogue.kinds[row];
    }
    return NULL;
}

bool code_write(const Specimen *specimen, Catalogue catalogue, Buffer *code, Error *error) {
    const char *world = specimen->world.text;
    const WorldKind *kind = *world != '\0' ? kind_called(catalogue, world) : catalogue.kinds[0];
    if (kind == NULL)
        return error_usage(error, "'%s' is from '%s', which is no world with creatures",
                           specimen->name.text, world);
    Buffer genes = {0};
    const size_t start = code->length;
    const bool packed = specimen_pack(specimen, kind->genomes->vocabulary, &genes, error);
    buffer_format(code, "tm%d-", VERSION);
    const size_t summed = code->length;
    add_field(code, kind->name);
    add_field(code, specimen->name.text);
    add_number(code, genes.length, COUNT_DIGITS);
    buffer_add_text(code, buffer_text(&genes));
    add_number(code, checksum_of(code->bytes + summed, code->length - summed), CHECKSUM_DIGITS);
    buffer_free(&genes);
    if (packed && code->length - start <= LONGEST_CODE)
        return true;
    buffer_truncate(code, start);
    return packed && error_usage(error, "'%s' has too many genes for a code of %d characters",
                                 specimen->name.text, LONGEST_CODE);
}

/* Without all that a code never holds: spaces, line ends, quotes, and marks that cannot be seen. */
static Buffer sifted(const uint8_t *bytes, size_t length) {
    Buffer kept = {0};
    for (size_t at = 0; at < length; at++) {
        if (is_digit((char)bytes[at]) || bytes[at] == '-' || bytes[at] == '+' || bytes[at] == '%')
            buffer_add(&kept, bytes + at, 1);
    }
    return kept;
}

/* Where the next code's version is, or NULL. A phone may have given the "tm" a capital. */
static const char *find_version(const char *text) {
    for (; *text != '\0'; text++) {
        if ((text[0] != 't' && text[0] != 'T') || (text[1] != 'm' && text[1] != 'M'))
            continue;
        const size_t digits = strspn(text + 2, "0123456789");
        if (digits >= 1 && digits <= 2 && text[2 + digits] == '-')
            return text + 2;
    }
    return NULL;
}

/* Takes up to so many digits off the text. A wrap may have put a hyphen among them. */
static size_t take_digits(const char **text, size_t wanted, Buffer *code) {
    size_t taken = 0;
    for (; **text != '\0' && taken < wanted; ++*text) {
        if (is_digit(**text)) {
            buffer_add(code, *text, 1);
            taken++;
        }
    }
    return taken;
}

/* A few may be so by chance. */
static bool is_of_one_case(const char *digits) {
    enum { FEW = 24 };
    if (strlen(digits) <= FEW)
        return false;
    bool upper = false;
    bool lower = false;
    for (; *digits != '\0'; digits++) {
        upper |= *digits >= 'A' && *digits <= 'Z';
        lower |= *digits >= 'a' && *digits <= 'z';
    }
    return !upper || !lower;
}

/* Takes all that follows the version off the text, if it is whole. Its genes start at `*first`. */
static bool take_checked(const char **text, Buffer *code, size_t *first, Error *error) {
    const char *hyphen = strchr(*text, '-');
    hyphen = hyphen != NULL ? strchr(hyphen + 1, '-') : NULL;
    if (hyphen == NULL)
        return error_usage(error, DAMAGED "it is cut short, or has lost a hyphen");
    buffer_add(code, *text, (size_t)(hyphen + 1 - *text));
    *text = hyphen + 1;
    if (take_digits(text, COUNT_DIGITS, code) < COUNT_DIGITS)
        return error_usage(error, DAMAGED "it is cut short after its name");
    *first = code->length;
    const size_t wanted =
        (size_t)number_in(buffer_text(code) + *first - COUNT_DIGITS, COUNT_DIGITS) +
        CHECKSUM_DIGITS;
    const size_t missing = wanted - take_digits(text, wanted, code);
    const size_t summed = code->length - CHECKSUM_DIGITS;
    if (missing == 0 &&
        checksum_of(code->bytes, summed) == number_in(buffer_text(code) + summed, CHECKSUM_DIGITS))
        return true;
    if (is_of_one_case(buffer_text(code) + *first))
        return error_usage(error, DAMAGED "its capitals and small letters have been made alike");
    if (missing > 0 && wanted <= LONGEST_CODE)
        return error_usage(error, DAMAGED "it is %zu character%s short; copy all of it again",
                           missing, missing == 1 ? "" : "s");
    return error_usage(error, DAMAGED "its checksum fails, so a character has been changed, added "
                                      "or lost; copy it again");
}

static bool unpack(const Buffer *code, size_t first, Catalogue catalogue, Specimens *specimens,
                   Error *error) {
    const char *text = buffer_text(code);
    Specimen specimen = {.name = field_text(strchr(text, '-') + 1), .world = field_text(text)};
    const WorldKind *kind = kind_called(catalogue, specimen.world.text);
    if (kind == NULL)
        return error_usage(error, "'%s' is from the world '%s', and cannot live here",
                           specimen.name.text, specimen.world.text);
    if (!specimen_unpack(text + first, code->length - CHECKSUM_DIGITS - first,
                         kind->genomes->vocabulary, &specimen))
        return error_usage(error,
                           "the code of '%s' is whole, but has genes that this termarium cannot "
                           "read; a newer one may",
                           specimen.name.text);
    specimens_add(specimens, specimen);
    return true;
}

/* From its version on. */
static bool take_code(const char **text, Catalogue catalogue, Specimens *specimens, Error *error) {
    char *end = NULL;
    const long version = strtol(*text, &end, 10);
    if (version != VERSION)
        return error_usage(error,
                           "the creature's code is of version %ld, and this termarium reads "
                           "version %d; a newer one may read it",
                           version, VERSION);
    *text = end + 1;
    Buffer code = {0};
    size_t first = 0;
    const bool taken = take_checked(text, &code, &first, error) &&
                       unpack(&code, first, catalogue, specimens, error);
    buffer_free(&code);
    return taken;
}

bool code_read(const Buffer *text, Catalogue catalogue, Specimens *specimens, Error *error) {
    Buffer kept = sifted(text->bytes, text->length);
    const char *at = find_version(buffer_text(&kept));
    bool read =
        at != NULL || error_usage(error,
                                  "this is too long for a name, and a creature's code starts "
                                  "with 'tm%d-'; copy it from its beginning",
                                  VERSION);
    for (uint32_t number = 1; read && at != NULL; number++) {
        read = number <= MOST_SPECIMENS
                   ? take_code(&at, catalogue, specimens, error)
                   : error_usage(error, "at most %d codes are read at a time", MOST_SPECIMENS);
        if (!read && number > 1)
            error_locate(error, "creature %u", number);
        at = find_version(at);
    }
    buffer_free(&kept);
    return read;
}

static bool holds_a_code(const uint8_t *bytes, size_t length) {
    Buffer kept = sifted(bytes, length);
    const bool found = find_version(buffer_text(&kept)) != NULL;
    buffer_free(&kept);
    return found;
}

bool code_is_typed(const char *text) {
    const size_t length = strlen(text);
    if (text_ends_with(text, ".json") || text_ends_with(text, ".save") ||
        file_exists(path_typed(text).text) || file_exists(zoo_path(text).text))
        return false;
    return (length >= SURELY_NO_NAME && strchr(text, '/') == NULL) ||
           holds_a_code((const uint8_t *)text, length);
}

static bool is_file_of_codes(const char *path) {
    uint8_t start[PEEKED_BYTES];
    size_t length = sizeof start;
    return file_read_start(path, start, &length, &(Error){0}) && !save_is_at(path) &&
           memchr(start, '{', length) == NULL && holds_a_code(start, length);
}

bool code_is_meant(const char *text) {
    return code_is_typed(text) ||
           (!file_exists(zoo_path(text).text) && is_file_of_codes(path_typed(text).text));
}

bool code_fetch(const char *text, Catalogue catalogue, Specimens *specimens, Error *error) {
    const bool typed = code_is_typed(text);
    Buffer bytes = {0};
    if (typed)
        buffer_add_text(&bytes, text);
    const bool read = (typed || file_read(path_typed(text).text, MOST_FILE_BYTES, &bytes, error)) &&
                      (code_read(&bytes, catalogue, specimens, error) ||
                       (!typed && error_locate(error, "%s", text)));
    buffer_free(&bytes);
    return read;
}
