#include "termarium/term/encoder.h"

#include "pen.h"

#include <stdlib.h>
#include <string.h>

/* Errors are sums over a cell's samples: eight dots of three channels. */
enum { SAMPLES = 24, WORST_ERROR = SAMPLES * 255 * 255 };

/* What may be left unsent, as mean squared error. 38 dB is 10.3; the rest is for near matches. */
#define UNSENT_ALLOWANCE 7.5
/* A colour already in the pen will do if the cell comes out this close. */
enum { NEAR_ENOUGH = SAMPLES * 4 * 4 };
/* A fainter error still shows as a smudge if it stays, so after some frames it is sent exactly. */
enum { SMUDGE = SAMPLES * 2, SMUDGE_FRAMES = 24 };
/* Beyond this one cell would stand out, however good the rest. */
enum { CONSPICUOUS = SAMPLES * 20 * 20 };

/* How far past its budget the picture may run when cells cost more than they lately did. */
#define OVERRUN 1.25

/* Cells are ranked by the logarithm of their error, four ranks to a doubling. */
enum { RANK_URGENT = 4 * 32, RANK_TEXT, RANK_COUNT, UNCHANGED = 0 };

enum { GLYPH_UNKNOWN = 0x110000, INDEX_BITS = 24 };

uint32_t cell_error(const Cell *a, const Cell *b) {
    if ((a->flags ^ b->flags) & ~CELL_URGENT)
        return (a->flags | b->flags) & CELL_TEXT ? WORST_ERROR : WORST_ERROR / 8;
    if (a->flags & CELL_TEXT) {
        const bool same =
            a->glyph == b->glyph && a->back == b->back && (a->fore == b->fore || a->glyph == ' ');
        return same ? 0 : WORST_ERROR;
    }
    const uint32_t both = dot_count(a->dots & b->dots);
    const uint32_t neither = 8 - (a->dots == b->dots ? both : dot_count(a->dots | b->dots));
    uint32_t error = both * (uint32_t)rgb_distance(a->fore, b->fore) +
                     neither * (uint32_t)rgb_distance(a->back, b->back);
    if (a->dots != b->dots) {
        error += (dot_count(a->dots) - both) * (uint32_t)rgb_distance(a->fore, b->back) +
                 (dot_count(b->dots) - both) * (uint32_t)rgb_distance(a->back, b->fore);
    }
    return max_u32(error, a->glyph != b->glyph || a->back != b->back);
}

double screen_error(const Screen *shown, const Screen *frame) {
    double total = 0;
    double samples = 0;
    for (size_t cell = 0; cell < screen_area(frame); cell++) {
        if (!(frame->cells[cell].flags & CELL_TEXT)) {
            total += cell_error(&shown->cells[cell], &frame->cells[cell]);
            samples += SAMPLES;
        }
    }
    return samples > 0 ? total / samples : 0;
}

double decibels(double mean_squared_error) {
    return 10 * log10(255.0 * 255.0 / fmax(mean_squared_error, 1e-5));
}

void encoder_forget(Encoder *encoder) {
    for (size_t cell = 0; cell < screen_area(&encoder->shown); cell++)
        encoder->shown.cells[cell] = (Cell){.glyph = GLYPH_UNKNOWN, .flags = CELL_TEXT};
    encoder->settled = false;
}

void encoder_free(Encoder *encoder) {
    screen_free(&encoder->shown);
    free(encoder->ranks);
    free(encoder->waited);
    free(encoder->queue);
    *encoder = (Encoder){0};
}

static void match_size(Encoder *encoder, const Screen *frame) {
    if (encoder->shown.columns == frame->columns && encoder->shown.rows == frame->rows)
        return;
    encoder_free(encoder);
    screen_resize(&encoder->shown, frame->columns, frame->rows);
    encoder->ranks = memory_zeroed(screen_area(frame), sizeof *encoder->ranks);
    encoder->waited = memory_zeroed(screen_area(frame), sizeof *encoder->waited);
    encoder->queue = memory_zeroed(screen_area(frame), sizeof *encoder->queue);
    encoder->bytes_per_cell = 20;
    encoder_forget(encoder);
}

static uint32_t rank_of_error(uint32_t error) {
    const uint32_t doublings = 31 - (uint32_t)__builtin_clz(error | 4);
    return 4 * doublings + (error >> (doublings - 2) & 3);
}

/* Waiting raises a cell's rank, in the end above any fresh error, so that none starves. */
static uint32_t rank_of(const Cell *wanted, uint32_t error, uint8_t waited) {
    if (wanted->flags & CELL_TEXT)
        return RANK_TEXT;
    if (wanted->flags & CELL_URGENT && error > CONSPICUOUS / 4)
        return RANK_URGENT;
    return min_u32(rank_of_error(error) + waited / 3, RANK_URGENT - 1);
}

typedef struct {
    uint32_t cells[RANK_COUNT];
    uint64_t error[RANK_COUNT];
    uint32_t picture_cells;
} Ranking;

static void rank_cells(Encoder *encoder, const Screen *frame, bool exact, Ranking *ranking) {
    /* Copies, since writing a byte could change anything behind a pointer. */
    const Encoder own = *encoder;
    const Cell *wanted = frame->cells;
    uint32_t picture_cells = 0;
    memset(own.ranks, UNCHANGED, screen_area(frame));
    for (size_t cell = 0, area = screen_area(frame); cell < area; cell++, wanted++) {
        const Cell *shown = &own.shown.cells[cell];
        const uint32_t error = memcmp(shown, wanted, sizeof *shown) ? cell_error(shown, wanted) : 0;
        const uint8_t waited =
            error > (exact ? 0 : SMUDGE) ? (uint8_t)min_i32(own.waited[cell] + 1, UINT8_MAX) : 0;
        picture_cells += !(wanted->flags & CELL_TEXT);
        own.waited[cell] = waited;
        if (error > 0) {
            const uint32_t rank = rank_of(wanted, error, waited);
            own.ranks[cell] = (uint8_t)(1 + rank);
            ranking->cells[rank]++;
            ranking->error[rank] += error;
        }
    }
    ranking->picture_cells = picture_cells;
}

/* Every cell above `rank` is sent, and `quota` of the `tied` at it. */
typedef struct {
    uint32_t rank, quota, tied;
} Cut;

static Cut cut_for_quality(const Ranking *ranking, bool exact) {
    double allowance = exact ? 0 : UNSENT_ALLOWANCE * SAMPLES * ranking->picture_cells;
    uint32_t rank = 0;
    for (; rank < rank_of_error(CONSPICUOUS) && (double)ranking->error[rank] <= allowance; rank++)
        allowance -= (double)ranking->error[rank];
    const uint32_t tied = ranking->cells[rank];
    const double spared =
        rank < rank_of_error(CONSPICUOUS) ? allowance / (double)ranking->error[rank] : 0;
    return (Cut){rank, tied - (uint32_t)(spared * tied), tied};
}

static uint32_t cells_above(const Ranking *ranking, Cut cut) {
    uint32_t cells = cut.quota;
    for (uint32_t rank = cut.rank + 1; rank < RANK_TEXT; rank++)
        cells += ranking->cells[rank];
    return cells;
}

static Cut cut_for_budget(const Ranking *ranking, Cut cut, double cells) {
    for (uint32_t rank = RANK_TEXT; rank-- > cut.rank;) {
        const uint32_t wanted = rank == cut.rank ? cut.quota : ranking->cells[rank];
        if (wanted > cells)
            return (Cut){rank, (uint32_t)cells, ranking->cells[rank]};
        cells -= wanted;
    }
    return cut;
}

static uint64_t coarse(Rgb colour, int32_t dropped_bits) {
    return (uint64_t)rgb_make(rgb_green(colour) >> dropped_bits, rgb_blue(colour) >> dropped_bits,
                              rgb_red(colour) >> dropped_bits);
}

/* A colour costs twice the bytes of a cursor move, so picture is sent in order of colour. */
static uint64_t sending_order(const Cell *cell) {
    const uint64_t back = coarse(cell->back, 3);
    const uint64_t fore = coarse(cell->fore, 4);
    const uint64_t packed = (back >> 6 & 0x7c00) | (back >> 3 & 0x3e0) | (back & 0x1f);
    return packed << 24 | fore;
}

static int compare_keys(const void *a, const void *b) {
    const uint64_t first = *(const uint64_t *)a;
    const uint64_t second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static uint32_t fill_queue(Encoder *encoder, const Screen *frame, Cut cut) {
    uint32_t count = 0;
    uint32_t credit = 0;
    for (size_t cell = 0; cell < screen_area(frame); cell++) {
        const uint32_t rank = encoder->ranks[cell] - 1u;
        /* One test, mostly true: the unchanged, text and all below the cut fall outside the range.
         */
        if (rank - cut.rank >= RANK_TEXT - cut.rank)
            continue;
        bool chosen = rank > cut.rank;
        if (rank == cut.rank) {
            /* Spread evenly, so that no band of the picture lags. */
            credit += cut.quota;
            chosen = credit >= cut.tied;
            credit -= chosen ? cut.tied : 0;
        }
        if (chosen)
            encoder->queue[count++] = sending_order(&frame->cells[cell]) << INDEX_BITS | cell;
    }
    qsort(encoder->queue, count, sizeof *encoder->queue, compare_keys);
    return count;
}

/* The cheapest cell that is near enough, given the colours that the pen holds. */
static Cell approximate(const Cell *wanted, const Pen *pen) {
    const bool half_block = wanted->glyph == GLYPH_UPPER_HALF || wanted->glyph == GLYPH_LOWER_HALF;
    const Cell blank = {.glyph = ' ', .fore = pen->back, .back = pen->back, .flags = wanted->flags};
    Cell options[] = {blank, *wanted, *wanted, blank, *wanted};
    options[1].fore = options[4].fore = pen->fore;
    options[1].back = options[2].back = pen->back;
    options[3].fore = options[3].back = wanted->back;
    if (half_block)
        options[3].fore = options[3].back = rgb_mix(wanted->fore, wanted->back, 0.5f);
    for (uint32_t index = 0; index < COUNT_OF(options); index++) {
        if (cell_error(&options[index], wanted) <= NEAR_ENOUGH)
            return options[index];
    }
    return *wanted;
}

static void send_cell(Encoder *encoder, const Screen *frame, size_t cell, bool exact, Pen *pen) {
    cell -= frame->cells[cell].glyph == GLYPH_WIDE_TAIL && cell > 0;
    const Cell *wanted = &frame->cells[cell];
    const int32_t x = (int32_t)cell % frame->columns;
    const bool wide = x + 1 < frame->columns && wanted[1].glyph == GLYPH_WIDE_TAIL;
    const bool loose = !exact && pen->depth == COLOURS_TRUE &&
                       encoder->waited[cell] < SMUDGE_FRAMES && !(wanted->flags & CELL_TEXT) &&
                       pen->has_fore && pen->has_back;
    const Cell sent = loose ? approximate(wanted, pen) : *wanted;
    pen_put(pen, x, (int32_t)cell / frame->columns, &sent, wide ? 2 : 1);
    encoder->shown.cells[cell] = sent;
    encoder->waited[cell] = 0;
    if (wide)
        encoder->shown.cells[cell + 1] = wanted[1];
}

/* Until the output is `end` bytes long. Returns how many of the `wrong` cells were sent. */
static uint32_t send_text(Encoder *encoder, const Screen *frame, uint32_t wrong, size_t end,
                          Pen *pen) {
    uint32_t sent = 0;
    size_t cell = encoder->text_resumes;
    for (; sent < wrong && pen->out->length < end;
         cell = cell + 1 < screen_area(frame) ? cell + 1 : 0) {
        if (encoder->ranks[cell] == 1 + RANK_TEXT) {
            send_cell(encoder, frame, cell, true, pen);
            sent++;
        }
    }
    encoder->text_resumes = sent < wrong ? cell : 0;
    return sent;
}

void encoder_encode(Encoder *encoder, const Screen *frame, EncodeOptions options, Buffer *out) {
    match_size(encoder, frame);
    Ranking ranking = {0};
    rank_cells(encoder, frame, options.exact, &ranking);
    Pen pen = pen_start(out, options.colours, frame->columns);
    const size_t end =
        options.budget < SIZE_MAX - out->length ? out->length + options.budget : SIZE_MAX;
    const uint32_t sent = send_text(encoder, frame, ranking.cells[RANK_TEXT], end, &pen);
    const size_t start = out->length;
    const double room = start < end ? (double)(end - start) : 0;
    const Cut wanted = cut_for_quality(&ranking, options.exact);
    encoder->demand = (float)cells_above(&ranking, wanted) * encoder->bytes_per_cell;
    const Cut cut = cut_for_budget(&ranking, wanted, room / encoder->bytes_per_cell);
    const uint32_t queued = fill_queue(encoder, frame, cut);
    uint32_t count = 0;
    for (; count < queued && (double)(out->length - start) < OVERRUN * room; count++)
        send_cell(encoder, frame, encoder->queue[count] & ((1 << INDEX_BITS) - 1), options.exact,
                  &pen);
    if (count > 8)
        encoder->bytes_per_cell =
            lerp(encoder->bytes_per_cell, (float)(out->length - start) / (float)count, 0.5f);
    uint32_t wrong = 0;
    for (uint32_t rank = 0; rank < RANK_COUNT; rank++)
        wrong += ranking.cells[rank];
    encoder->settled = wrong == 0 || (options.exact && sent + count == wrong);
}
