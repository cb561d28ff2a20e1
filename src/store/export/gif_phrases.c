#include "gif_phrases.h"

#include <stdlib.h>

/* Codes below 256 are single symbols. The packer starts afresh when it reaches the last. */
enum { FIRST_CODE = 258, LAST_CODE = 4095, NO_CODE = 256 };

typedef struct {
    uint16_t parent, child, sibling;
    uint8_t symbol;
} Phrase;

/* A way to go on from a phrase. */
typedef struct {
    uint32_t code, length;
    int64_t gap;
} Match;

typedef struct {
    const Swatches *swatches;
    Phrase phrases[LAST_CODE];
    uint32_t next_code;
    const Want *wants; /* from the next pixel on */
    size_t left;
} Book;

static void clear(Book *book) {
    for (uint32_t code = 0; code < NO_CODE; code++)
        book->phrases[code] = (Phrase){NO_CODE, NO_CODE, NO_CODE, (uint8_t)code};
    book->next_code = FIRST_CODE;
}

static void learn(Book *book, uint32_t code, uint8_t symbol) {
    if (book->next_code == LAST_CODE) {
        clear(book);
        return;
    }
    Phrase *parent = &book->phrases[code];
    book->phrases[book->next_code] = (Phrase){(uint16_t)code, NO_CODE, parent->child, symbol};
    parent->child = (uint16_t)book->next_code++;
}

/* Negative if the symbol will not do. */
static inline int32_t gap_of(const Book *book, const Want *want, uint8_t symbol) {
    if (symbol == UNCHANGED)
        return want->gap_if_left;
    const int32_t gap = colour_gap(want->colour, book->swatches->colours[symbol]);
    return gap <= want->allowed ? gap : -1;
}

static void extend(const Book *book, Match match, Match *best) {
    if (match.length > best->length || (match.length == best->length && match.gap < best->gap))
        *best = match;
    if (match.length == book->left)
        return;
    const Want *want = &book->wants[match.length];
    for (uint32_t code = book->phrases[match.code].child; code != NO_CODE;
         code = book->phrases[code].sibling) {
        const int32_t gap = gap_of(book, want, book->phrases[code].symbol);
        if (gap >= 0)
            extend(book, (Match){code, match.length + 1, match.gap + gap}, best);
    }
}

static uint8_t *pass(Book *book, uint8_t *symbols, uint32_t length) {
    book->wants += length;
    book->left -= length;
    return symbols + length;
}

void phrases_spell(const Swatches *swatches, const Want *wants, size_t count, uint8_t *symbols) {
    Book *book = memory_zeroed(1, sizeof *book);
    book->swatches = swatches;
    book->wants = wants;
    book->left = count;
    clear(book);
    for (Match match = {.code = NO_CODE}; book->left > 0;) {
        /* A longer phrase might start otherwise, but would cost the long runs of unchanged ones. */
        const uint8_t opening = book->wants->gap_if_left >= 0 ? UNCHANGED : book->wants->nearest;
        if (match.code != NO_CODE)
            learn(book, match.code, opening);
        *symbols = opening;
        symbols = pass(book, symbols, 1);
        match = (Match){.code = opening};
        extend(book, match, &match);
        for (uint32_t code = match.code, place = match.length; place-- > 0;
             code = book->phrases[code].parent)
            symbols[place] = book->phrases[code].symbol;
        symbols = pass(book, symbols, match.length);
    }
    free(book);
}
