/* The format is that of RFC 1951. */
#include "huffman.h"

#include <stdlib.h>
#include <string.h>

enum {
    END_OF_BLOCK = 256,
    SYMBOLS = 286,
    LONGEST_CODE = 14, /* so that four fit a word, after up to seven bits that are waiting */
    WORD = 8,
    LONGEST_RUN = 256,
    MOST_HEAD_BYTES = 256,
    /* The code is made from this much at the start of each stretch. */
    SAMPLE = 512,
    STRETCH = 8 * SAMPLE
};

typedef struct {
    uint16_t bits, length;
} Code;

typedef struct {
    uint8_t *at;
    uint64_t waiting;
    uint32_t count;
} Bits;

static inline void put(Bits *out, uint32_t bits, uint32_t length) {
    out->waiting |= (uint64_t)bits << out->count;
    out->count += length;
}

/* It stores a whole word, and keeps the bytes that are full. */
static inline void flush(Bits *out) {
    memcpy(out->at, &out->waiting, WORD);
    out->at += out->count / 8;
    out->waiting >>= out->count & ~7u;
    out->count %= 8;
}

static void write_bits(Bits *out, uint32_t bits, uint32_t length) {
    put(out, bits, length);
    flush(out);
}

/* How many bytes from here, in whole words, repeat the one before. */
static inline uint32_t run_at(const uint8_t *at, const uint8_t *end) {
    uint32_t run = 0;
    while (run < LONGEST_RUN && end - (at + run) >= WORD &&
           memcmp(at + run, at + run - 1, WORD) == 0)
        run += WORD;
    return run;
}

static uint32_t extra_bits_of(uint32_t run) {
    return run - 3 < 8 ? 0 : 29 - (uint32_t)__builtin_clz(run - 3);
}

static uint32_t symbol_of(uint32_t run) {
    const uint32_t extra = extra_bits_of(run);
    return END_OF_BLOCK + 1 + 4 * extra + ((run - 3) >> extra);
}

static void count_symbols(const uint8_t *bytes, size_t length, uint32_t counts[SYMBOLS]) {
    for (size_t start = 1; start + SAMPLE <= length; start += STRETCH) {
        const uint8_t *end = bytes + start + SAMPLE;
        for (const uint8_t *at = bytes + start; at < end;) {
            const uint32_t run = run_at(at, end);
            if (run > 0)
                counts[symbol_of(run)]++;
            for (uint32_t index = 0; run == 0 && index < WORD; index++)
                counts[at[index]]++;
            at += run > 0 ? run : WORD;
        }
    }
}

typedef struct {
    uint32_t weight;
    uint16_t symbol, parent;
} Node;

static int compare_nodes(const void *left, const void *right) {
    const Node *a = left;
    const Node *b = right;
    return a->weight != b->weight ? (a->weight > b->weight) - (a->weight < b->weight)
                                  : a->symbol - b->symbol;
}

/* Every symbol counts as at least `least`. False if a code still comes out too long. */
static bool find_lengths(const uint32_t counts[SYMBOLS], uint32_t least, Code codes[SYMBOLS]) {
    enum { NODES = 2 * SYMBOLS - 1 };
    Node nodes[NODES] = {{0}};
    for (uint32_t symbol = 0; symbol < SYMBOLS; symbol++)
        nodes[symbol] = (Node){counts[symbol] + least, (uint16_t)symbol, 0};
    qsort(nodes, SYMBOLS, sizeof *nodes, compare_nodes);
    /* Branches are made in order of weight too, so the lightest node heads one list or the other.
     */
    for (uint32_t leaf = 0, branch = SYMBOLS, made = SYMBOLS; made < NODES; made++) {
        for (uint32_t child = 0; child < 2; child++) {
            const bool is_leaf =
                leaf < SYMBOLS && (branch == made || nodes[leaf].weight <= nodes[branch].weight);
            Node *lightest = &nodes[is_leaf ? leaf++ : branch++];
            lightest->parent = (uint16_t)made;
            nodes[made].weight += lightest->weight;
        }
    }
    uint16_t depths[NODES] = {0};
    bool fits = true;
    for (uint32_t node = NODES - 1; node-- > 0;) {
        depths[node] = depths[nodes[node].parent] + 1;
        fits &= depths[node] <= LONGEST_CODE;
        if (node < SYMBOLS)
            codes[nodes[node].symbol].length = depths[node];
    }
    return fits;
}

/* Codes go out from their highest bit, and all else from the lowest. */
static uint16_t reversed(uint32_t bits, uint32_t length) {
    uint32_t result = 0;
    for (; length > 0; length--, bits >>= 1)
        result = result << 1 | (bits & 1);
    return (uint16_t)result;
}

static void make_codes(const uint8_t *bytes, size_t length, Code codes[SYMBOLS]) {
    uint32_t counts[SYMBOLS] = {0};
    count_symbols(bytes, length, counts);
    for (uint32_t least = 1; !find_lengths(counts, least, codes);)
        least *= 3;
    for (uint32_t size = 1, next = 0; size <= LONGEST_CODE; size++, next *= 2) {
        for (Code *code = codes; code < codes + SYMBOLS; code++) {
            if (code->length == size)
                code->bits = reversed(next++, size);
        }
    }
}

/* Lengths are given plainly, in four bits each. The distances are 1 and 2, a bit each. */
static void write_head(Bits *out, const Code codes[SYMBOLS]) {
    enum { DYNAMIC_BLOCK = 4, DISTANCES = 2, REPEAT_CODES = 3, LENGTH_CODES = 19 };
    write_bits(out, DYNAMIC_BLOCK, 3);
    write_bits(out, SYMBOLS - 257, 5);
    write_bits(out, DISTANCES - 1, 5);
    write_bits(out, LENGTH_CODES - 4, 4);
    for (uint32_t code = 0; code < LENGTH_CODES; code++)
        write_bits(out, code < REPEAT_CODES ? 0 : 4, 3);
    for (uint32_t symbol = 0; symbol < SYMBOLS + DISTANCES; symbol++)
        write_bits(out, reversed(symbol < SYMBOLS ? codes[symbol].length : 1, 4), 4);
}

static inline void put_code(Bits *out, Code code) {
    put(out, code.bits, code.length);
}

static inline void write_four(Bits *out, const Code *codes, const uint8_t *bytes) {
    put_code(out, codes[bytes[0]]);
    put_code(out, codes[bytes[1]]);
    put_code(out, codes[bytes[2]]);
    put_code(out, codes[bytes[3]]);
    flush(out);
}

/* The writer is passed by value, so that it stays in registers. */
static Bits write_symbols(Bits out, const Code *codes, const uint8_t *bytes, size_t length) {
    const uint8_t *end = bytes + length;
    for (const uint8_t *at = bytes; at < end;) {
        if (at == bytes || end - at < WORD) {
            put_code(&out, codes[*at++]);
            flush(&out);
            continue;
        }
        const uint32_t run = run_at(at, end);
        if (run > 0) {
            const uint32_t extra = extra_bits_of(run);
            put_code(&out, codes[symbol_of(run)]);
            /* The zero after the extra bits is the distance. */
            put(&out, (run - 3) & ((1u << extra) - 1), extra + 1);
            flush(&out);
            at += run;
        } else {
            write_four(&out, codes, at);
            write_four(&out, codes, at + 4);
            at += WORD;
        }
    }
    return out;
}

void huffman_pack(const uint8_t *bytes, size_t length, bool last, Buffer *out) {
    Code codes[SYMBOLS];
    make_codes(bytes, length, codes);
    Bits bits = {.at = buffer_extend(out, 2 * length + MOST_HEAD_BYTES)};
    write_head(&bits, codes);
    bits = write_symbols(bits, codes, bytes, length);
    put_code(&bits, codes[END_OF_BLOCK]);
    /* An empty stored block starts on a whole byte. */
    write_bits(&bits, last, 3);
    write_bits(&bits, 0, (8 - bits.count) % 8);
    write_bits(&bits, 0xffff0000, 32);
    buffer_truncate(out, (size_t)(bits.at - out->bytes));
}
