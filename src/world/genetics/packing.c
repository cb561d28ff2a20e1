#include "termarium/world/genetics/packing.h"

#include <string.h>

/* A brain's weights are whole numbers of these steps, so they take 15 bits and not 32. */
#define STEPS_IN_ONE 4096.0f
#define LARGEST_VALUE 1e30f

enum {
    DIGIT_BITS = 6,
    /* Six bits have two values too many, so the last two digits stand for five bits each. */
    FIRST_SHORT_DIGIT = 60,
    SPELLED = 0, /* the number of a word that the vocabulary lacks */
    WORD_NUMBERS = MOST_VOCABULARY + 1,
    LETTER_BITS = 7,
    WHOLE_BITS = 4,
    STEP_BITS = 14,
    /* Positive floats from 1/64 up to 1024 differ only in so many of their lowest bits. */
    MODEST_BITS = 27,
    LEAST_MODEST = (127 - 6) << 23,
    LONGEST_NUMBER = 48,
    MOST_GENES = 4096
};

/* Each is written as so many ones, and then a zero unless it is the last. */
typedef enum { VALUE_STEPS, VALUE_MODEST, VALUE_WHOLE, VALUE_ANY } ValueForm;

const char packing_digits[PACKING_BASE + 1] =
    "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/* A byte for each bit. */
static void put_bits(Buffer *bits, uint64_t value, uint32_t count) {
    while (count-- > 0)
        buffer_add_integer(bits, value >> count & 1, 1);
}

static uint64_t take_bits(Reader *bits, uint32_t count) {
    uint64_t value = 0;
    while (count-- > 0)
        value = value << 1 | reader_integer(bits, 1);
    return value;
}

/* An exponential Golomb code of that order, in which small numbers are short. */
static void put_number(Buffer *bits, uint64_t number, uint32_t order) {
    const uint64_t raised = number + (UINT64_C(1) << order);
    uint32_t width = order;
    while (raised >> (width + 1) != 0)
        width++;
    put_bits(bits, 0, width - order);
    put_bits(bits, raised, width + 1);
}

static uint64_t take_number(Reader *bits, uint32_t order) {
    uint32_t width = order;
    while (!bits->overrun && take_bits(bits, 1) == 0)
        bits->overrun |= ++width > LONGEST_NUMBER;
    return (UINT64_C(1) << width | take_bits(bits, width)) - (UINT64_C(1) << order);
}

static void put_value(Buffer *bits, float value) {
    uint32_t pattern = 0;
    memcpy(&pattern, &value, sizeof pattern);
    const float steps = fabsf(value) * STEPS_IN_ONE;
    const ValueForm form =
        !signbit(value) && value < 1 << WHOLE_BITS && value == floorf(value) ? VALUE_WHOLE
        : steps >= 1 && steps <= 1 << STEP_BITS && steps == floorf(steps)    ? VALUE_STEPS
        : pattern - LEAST_MODEST < 1 << MODEST_BITS                          ? VALUE_MODEST
                                                                             : VALUE_ANY;
    put_bits(bits, UINT64_MAX, form);
    put_bits(bits, 0, form != VALUE_ANY);
    if (form == VALUE_STEPS)
        put_bits(bits, (uint64_t)(value < 0) << STEP_BITS | ((uint64_t)steps - 1), 1 + STEP_BITS);
    else if (form == VALUE_MODEST)
        put_bits(bits, pattern - LEAST_MODEST, MODEST_BITS);
    else if (form == VALUE_WHOLE)
        put_bits(bits, (uint64_t)value, WHOLE_BITS);
    else
        put_bits(bits, pattern, 8 * sizeof pattern);
}

static float take_value(Reader *bits) {
    ValueForm form = VALUE_STEPS;
    while (form < VALUE_ANY && take_bits(bits, 1) == 1)
        form++;
    if (form == VALUE_WHOLE)
        return (float)take_bits(bits, WHOLE_BITS);
    if (form == VALUE_STEPS) {
        const float sign = take_bits(bits, 1) == 1 ? -1 : 1;
        return sign * (float)(take_bits(bits, STEP_BITS) + 1) / STEPS_IN_ONE;
    }
    const uint32_t pattern = form == VALUE_MODEST
                                 ? LEAST_MODEST + (uint32_t)take_bits(bits, MODEST_BITS)
                                 : (uint32_t)take_bits(bits, 8 * sizeof(float));
    float value = 0;
    memcpy(&value, &pattern, sizeof value);
    return value;
}

/*
 * A gene's name is a group, and after any dot a member. Each is given by how far on in the
 * vocabulary it is from the gene's before, which in a brain is seldom far.
 */
typedef struct {
    Names words;
    uint32_t group, member;
} Naming;

static bool is_plain(uint64_t letter) {
    return letter >= ' ' && letter <= '~';
}

static void put_word(Buffer *bits, Names words, const char *word, uint32_t *last, uint32_t order) {
    uint32_t number = words.count;
    while (number != SPELLED && strcmp(names_at(words, number - 1), word) != 0)
        number--;
    put_number(bits, (number - *last - order) % WORD_NUMBERS, order);
    *last = number;
    if (number != SPELLED)
        return;
    put_number(bits, strlen(word), 0);
    for (; *word != '\0'; word++)
        put_bits(bits, (uint8_t)*word, LETTER_BITS);
}

static Label take_word(Reader *bits, Names words, uint32_t *last, uint32_t order) {
    *last = (uint32_t)((*last + order + take_number(bits, order)) % WORD_NUMBERS);
    bits->overrun |= *last > words.count;
    if (*last != SPELLED)
        return label_format("%s", bits->overrun ? "" : names_at(words, *last - 1));
    Label word = {{0}};
    const uint64_t length = take_number(bits, 0);
    bits->overrun |= length >= sizeof word.text;
    for (uint32_t at = 0; !bits->overrun && at < length; at++) {
        const uint64_t letter = take_bits(bits, LETTER_BITS);
        bits->overrun |= !is_plain(letter);
        word.text[at] = (char)letter;
    }
    return word;
}

static void put_name(Buffer *bits, Naming *naming, Label name) {
    char *member = name.text;
    const uint32_t before = naming->group;
    put_word(bits, naming->words, strsep(&member, "."), &naming->group, 0);
    naming->member = naming->group == before ? naming->member : SPELLED;
    put_word(bits, naming->words, member != NULL ? member : "", &naming->member, 1);
}

static Label take_name(Reader *bits, Naming *naming) {
    const uint32_t before = naming->group;
    const Label group = take_word(bits, naming->words, &naming->group, 0);
    naming->member = naming->group == before ? naming->member : SPELLED;
    const Label member = take_word(bits, naming->words, &naming->member, 1);
    return label_format("%s%s%s", group.text, member.text[0] != '\0' ? "." : "", member.text);
}

static bool is_blueprint(const Vocabulary *vocabulary, const Genome *genome, uint32_t gene) {
    return vocabulary != NULL && name_starts_with(genome->names[gene].text, vocabulary->blueprint);
}

/* Returns how many genes it wrote. */
static uint32_t put_genes(Buffer *bits, const Genome *genome, const Vocabulary *vocabulary) {
    bool has_blueprint = false;
    for (uint32_t gene = 0; gene < genome->count; gene++)
        has_blueprint |= is_blueprint(vocabulary, genome, gene) && genome->values[gene] != 0;
    Naming naming = {.words = vocabulary != NULL ? vocabulary->words : (Names){0}};
    uint32_t count = 0;
    for (uint32_t gene = 0, row = 0; gene < genome->count; gene++) {
        if (!genome_has(genome, gene) ||
            (is_blueprint(vocabulary, genome, gene) && genome->values[gene] == 0) ||
            (has_blueprint && names_find(vocabulary->implied, genome->names[gene].text, &row)))
            continue;
        put_name(bits, &naming, genome->names[gene]);
        put_value(bits, genome->values[gene]);
        count++;
    }
    return count;
}

static bool check_names(const Genome *genome, Error *error) {
    for (const Label *name = genome->names; name < genome->names + genome->count; name++) {
        for (const char *at = name->text; *at != '\0'; at++) {
            if (!is_plain((uint8_t)*at))
                return error_usage(error, "no world has a gene such as '%s'", name->text);
        }
    }
    return true;
}

static void write_digits(const Buffer *bits, Buffer *digits) {
    /* Past its end it reads as zeros. */
    for (Reader reader = {bits->bytes, bits->length, false}; reader.left > 0;) {
        const uint64_t start = take_bits(&reader, DIGIT_BITS - 1);
        const uint64_t digit = 2 * start >= FIRST_SHORT_DIGIT ? start + FIRST_SHORT_DIGIT / 2
                                                              : 2 * start + take_bits(&reader, 1);
        buffer_add(digits, &packing_digits[digit], 1);
    }
}

bool specimen_pack(const Specimen *specimen, const Vocabulary *vocabulary, Buffer *digits,
                   Error *error) {
    if (!check_names(&specimen->genome, error))
        return false;
    Buffer genes = {0};
    Buffer bits = {0};
    put_bits(&bits, specimen->designed, 1);
    put_number(&bits, (uint64_t)fmin((double)specimen->generation, UINT32_MAX), 4);
    put_number(&bits, put_genes(&genes, &specimen->genome, vocabulary), 4);
    buffer_add(&bits, buffer_text(&genes), genes.length);
    write_digits(&bits, digits);
    buffer_free(&genes);
    buffer_free(&bits);
    return true;
}

static bool take_genes(Reader *bits, const Vocabulary *vocabulary, Genome *genome) {
    const uint64_t count = take_number(bits, 4);
    if (count == 0 || count > MOST_GENES)
        return false;
    *genome = (Genome){(uint32_t)count, memory_zeroed((size_t)count, sizeof(Label)),
                       memory_zeroed((size_t)count, sizeof(float)), 0};
    Naming naming = {.words = vocabulary != NULL ? vocabulary->words : (Names){0}};
    for (uint32_t gene = 0; gene < count && !bits->overrun; gene++) {
        genome->names[gene] = take_name(bits, &naming);
        genome->values[gene] = take_value(bits);
        bits->overrun |= !(fabsf(genome->values[gene]) < LARGEST_VALUE);
    }
    const bool whole = !bits->overrun && bits->left < DIGIT_BITS;
    if (!whole)
        genome_free(genome);
    return whole;
}

bool specimen_unpack(const char *digits, size_t length, const Vocabulary *vocabulary,
                     Specimen *specimen) {
    Buffer bits = {0};
    bool sound = true;
    for (size_t at = 0; sound && at < length; at++) {
        const char *found = memchr(packing_digits, digits[at], PACKING_BASE);
        const uint32_t digit = found != NULL ? (uint32_t)(found - packing_digits) : 0;
        sound = found != NULL;
        if (digit >= FIRST_SHORT_DIGIT)
            put_bits(&bits, digit - FIRST_SHORT_DIGIT / 2, DIGIT_BITS - 1);
        else
            put_bits(&bits, digit, DIGIT_BITS);
    }
    Reader reader = {bits.bytes, bits.length, false};
    specimen->designed = take_bits(&reader, 1) == 1;
    specimen->generation = take_number(&reader, 4);
    sound = sound && take_genes(&reader, vocabulary, &specimen->genome);
    buffer_free(&bits);
    return sound;
}
