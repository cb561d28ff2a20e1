#include "termarium/term/encoder.h"

#include "fidelity.h"
#include "narrow.h"
#include "pen.h"
#include "route.h"

#include <stdlib.h>
#include <string.h>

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
enum { FRAMES_A_RANK = 3, RANK_URGENT = 4 * 32, RANK_TEXT, RANK_COUNT };

enum { GLYPH_UNKNOWN = 0x110000, INDEX_BITS = 24, INDEX_MASK = (1 << INDEX_BITS) - 1 };

void encoder_forget(Encoder *encoder) {
    for (size_t cell = 0; cell < screen_area(&encoder->shown); cell++)
        encoder->shown.cells[cell] = (Cell){.glyph = GLYPH_UNKNOWN, .flags = CELL_TEXT};
    encoder->shown.caret.placed = false;
    encoder->settled = false;
    encoder->forgotten = true;
}

const char *encoder_farewell(const Encoder *encoder) {
    return encoder->tiles != NULL ? tiles_farewell(encoder->tiles) : "";
}

void encoder_free(Encoder *encoder) {
    tiles_destroy(encoder->tiles);
    screen_free(&encoder->shown);
    free(encoder->wrong);
    free(encoder->waited);
    *encoder = (Encoder){0};
}

static bool has_size_of(const Encoder *encoder, const Screen *frame) {
    return encoder->shown.columns == frame->columns && encoder->shown.rows == frame->rows;
}

static void match_size(Encoder *encoder, const Screen *frame) {
    if (has_size_of(encoder, frame))
        return;
    encoder_free(encoder);
    screen_resize(&encoder->shown, frame->columns, frame->rows);
    encoder->wrong = memory_zeroed(screen_area(frame), sizeof *encoder->wrong);
    encoder->waited = memory_zeroed(screen_area(frame), sizeof *encoder->waited);
    encoder->bytes_per_cell = 20;
    encoder->bytes_per_moved_cell = 14;
    encoder_forget(encoder);
}

static uint32_t rank_of_error(uint32_t error) {
    const uint32_t doublings = 31 - (uint32_t)__builtin_clz(error | 4);
    return 4 * doublings + (error >> (doublings - 2) & 3);
}

/* Waiting raises a cell's rank, in the end above any fresh error, so that none starves. */
static uint32_t rank_of(const Cell *shown, const Cell *wanted, uint32_t error, uint8_t waited) {
    if (wanted->flags & CELL_TEXT)
        return RANK_TEXT;
    if (wanted->flags & CELL_URGENT && error > CONSPICUOUS / 4)
        return RANK_URGENT;
    /* One dot left behind is a small error, but is seen at once. */
    if (error < CONSPICUOUS)
        error = max_u32(error, 8 * cell_worst_dot(shown, wanted));
    return min_u32(rank_of_error(error) + waited / FRAMES_A_RANK, RANK_URGENT - 1);
}

typedef struct {
    uint32_t cells[RANK_COUNT];
    uint64_t error[RANK_COUNT];
    uint32_t wrong, picture_cells;
} Ranking;

static void rank_cells(Encoder *encoder, const Screen *frame, bool exact, Ranking *ranking) {
    /* Copies, since writing a byte could change anything behind a pointer. */
    const Encoder own = *encoder;
    const Cell *wanted = frame->cells;
    const uint32_t area = (uint32_t)screen_area(frame);
    uint32_t text_flags = 0;
    for (uint32_t cell = 0; cell < area; cell++, wanted++) {
        const Cell *shown = &own.shown.cells[cell];
        text_flags += wanted->flags & CELL_TEXT;
        const uint32_t error = memcmp(shown, wanted, sizeof *shown) ? cell_error(shown, wanted) : 0;
        if (error <= (exact ? 0 : SMUDGE)) {
            own.waited[cell] = 0;
            continue;
        }
        own.waited[cell] = (uint8_t)min_i32(own.waited[cell] + 1, UINT8_MAX);
        const uint32_t rank = rank_of(shown, wanted, error, own.waited[cell]);
        own.wrong[ranking->wrong++] = rank << INDEX_BITS | cell;
        ranking->cells[rank]++;
        ranking->error[rank] += error;
    }
    ranking->picture_cells = area - text_flags / CELL_TEXT;
}

/* Every cell above `rank` is sent, and `quota` of the `tied` at it. */
typedef struct {
    uint32_t rank, quota, tied;
} Cut;

static Cut cut_for_quality(const Ranking *ranking, EncodeOptions options) {
    double allowance =
        options.exact || options.moved ? 0 : UNSENT_ALLOWANCE * SAMPLES * ranking->picture_cells;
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

/* Leaves in the list of wrong cells only the indices of the picture's that are to be sent. */
static uint32_t choose_cells(uint32_t *list, uint32_t length, Cut cut) {
    uint32_t count = 0;
    uint32_t credit = 0;
    for (uint32_t entry = 0; entry < length; entry++) {
        const uint32_t rank = list[entry] >> INDEX_BITS;
        bool chosen = rank > cut.rank && rank < RANK_TEXT;
        if (rank == cut.rank) {
            /* Spread evenly, so that no band of the picture lags. */
            credit += cut.quota;
            chosen = credit >= cut.tied;
            credit -= chosen ? cut.tied : 0;
        }
        if (chosen)
            list[count++] = list[entry] & INDEX_MASK;
    }
    return count;
}

/* The cheapest cell that is near enough, given the colours that the pen holds. */
static Cell approximate(const Cell *wanted, const Pen *pen) {
    const int32_t inked = (int32_t)dot_count(wanted->dots);
    const int32_t fore_error = inked * rgb_distance(wanted->fore, pen->fore);
    const int32_t back_error = (8 - inked) * rgb_distance(wanted->back, pen->back);
    Cell cell = *wanted;
    Cell blank = {.glyph = ' ', .fore = pen->back, .back = pen->back, .flags = wanted->flags};
    if (back_error <= NEAR_ENOUGH) {
        if (back_error + inked * rgb_distance(wanted->fore, pen->back) <= NEAR_ENOUGH)
            return blank;
        cell.back = pen->back;
        cell.fore = back_error + fore_error <= NEAR_ENOUGH ? pen->fore : cell.fore;
        return cell;
    }
    if (inked * (8 - inked) * rgb_distance(wanted->fore, wanted->back) <= 8 * NEAR_ENOUGH) {
        blank.fore = blank.back =
            inked == 0 ? wanted->back : rgb_mix(wanted->back, wanted->fore, (float)inked / 8);
        return blank;
    }
    cell.fore = fore_error <= NEAR_ENOUGH ? pen->fore : cell.fore;
    return cell;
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
    const Cell put = pen->wide_ambiguous && !wide ? cell_narrowed(sent, pen->depth) : sent;
    pen_put(pen, x, (int32_t)cell / frame->columns, &put, wide ? 2 : 1);
    encoder->shown.cells[cell] = sent;
    encoder->waited[cell] = 0;
    if (wide)
        encoder->shown.cells[cell + 1] = wanted[1];
}

/* Until the output is `end` bytes long. Returns how many cells were sent. */
static uint32_t send_text(Encoder *encoder, const Screen *frame, const Ranking *ranking, size_t end,
                          Pen *pen) {
    const uint32_t *list = encoder->wrong;
    uint32_t entry = 0;
    while (entry < ranking->wrong && (list[entry] & INDEX_MASK) < encoder->text_resumes)
        entry++;
    uint32_t sent = 0;
    encoder->text_resumes = 0;
    for (; sent < ranking->cells[RANK_TEXT]; entry++) {
        entry = entry < ranking->wrong ? entry : 0;
        if (list[entry] >> INDEX_BITS != RANK_TEXT)
            continue;
        if (pen->out->length >= end) {
            encoder->text_resumes = list[entry] & INDEX_MASK;
            break;
        }
        send_cell(encoder, frame, list[entry] & INDEX_MASK, true, pen);
        sent++;
    }
    return sent;
}

static void send_cells(Encoder *encoder, const Screen *frame, EncodeOptions options, Buffer *out) {
    Ranking ranking = {0};
    rank_cells(encoder, frame, options.exact, &ranking);
    Pen pen = pen_start(out, options.colours, frame->columns);
    pen.wide_ambiguous = options.wide_ambiguous;
    const size_t end =
        options.budget < SIZE_MAX - out->length ? out->length + options.budget : SIZE_MAX;
    const uint32_t sent = send_text(encoder, frame, &ranking, end, &pen);
    const size_t start = out->length;
    const double room = start < end ? (double)(end - start) : 0;
    float *cost = options.moved ? &encoder->bytes_per_moved_cell : &encoder->bytes_per_cell;
    const Cut wanted = cut_for_quality(&ranking, options);
    encoder->demand = (float)cells_above(&ranking, wanted) * *cost;
    const Cut cut = cut_for_budget(&ranking, wanted, room / *cost);
    const uint32_t queued = choose_cells(encoder->wrong, ranking.wrong, cut);
    route_cells(frame, encoder->wrong, queued);
    uint32_t count = 0;
    for (; count < queued && (double)(out->length - start) < OVERRUN * room; count++)
        send_cell(encoder, frame, encoder->wrong[count], options.exact, &pen);
    if (count > 8)
        *cost = lerp(*cost, (float)(out->length - start) / (float)count, 0.5f);
    encoder->settled = options.exact && sent + count == ranking.wrong;
}

static void remove_stale_image(Encoder *encoder, const Screen *frame, Buffer *out) {
    if (encoder->tiles == NULL || (!encoder->forgotten && has_size_of(encoder, frame) &&
                                   tiles_suit(encoder->tiles, &frame->image)))
        return;
    tiles_remove(encoder->tiles, out);
    tiles_destroy(encoder->tiles);
    encoder->tiles = NULL;
}

/* The image waits for all the text, since a blank that came later would rub it out. */
static void send_with_image(Encoder *encoder, const Screen *frame, EncodeOptions options,
                            Buffer *out) {
    const size_t start = out->length;
    const float demand = encoder->demand;
    const bool exact = options.exact;
    options.exact = true;
    send_cells(encoder, frame, options, out);
    if (encoder->tiles == NULL)
        encoder->tiles = tiles_create(&frame->image);
    encoder->forgotten = false;
    tiles_note_text(encoder->tiles, frame);
    const size_t text = out->length - start;
    const bool goes_on = encoder->settled && text < options.budget;
    const TileOptions tiling = {options.isa, exact, options.moved, options.budget - text};
    const float share = goes_on ? tiles_send(encoder->tiles, frame, tiling, out) : 0;
    encoder->demand = goes_on ? (float)(out->length - start - text) / share : demand;
    encoder->settled = exact && share == 1;
}

/* Costs nothing unless the caret has moved, or something sent has `displaced` the cursor. */
static void send_caret(Encoder *encoder, const Screen *frame, bool displaced, Buffer *out) {
    const Caret was = encoder->shown.caret;
    const Caret caret = frame->caret;
    if (caret.placed && (displaced || !was.placed || was.x != caret.x || was.y != caret.y)) {
        Pen pen = pen_start(out, COLOURS_NONE, frame->columns);
        pen_move(&pen, caret.x, caret.y);
    }
    encoder->shown.caret = caret;
}

void encoder_encode(Encoder *encoder, const Screen *frame, EncodeOptions options, Buffer *out) {
    const size_t start = out->length;
    remove_stale_image(encoder, frame, out);
    match_size(encoder, frame);
    if (rect_empty(frame->image.area))
        send_cells(encoder, frame, options, out);
    else
        send_with_image(encoder, frame, options, out);
    send_caret(encoder, frame, out->length > start, out);
}
