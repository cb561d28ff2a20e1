#include "sheet.h"

#include "termarium/base/rng.h"
#include "termarium/term/clusters.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>

/* Colour pairs are never initialised: their numbers only index these styles. 0 is transparent. */
enum { STYLE_SLOTS = 4096, MOST_STYLES = STYLE_SLOTS * 3 / 4 };

typedef struct {
    Rgb fore, back;
    bool used;
} Style;

_Static_assert(CCHARW_MAX >= 1 + MOST_MARKS, "a cell of ncurses must hold a whole cluster");

enum { MOST_KEPT = 32 };

typedef struct {
    uint64_t key; /* 0 while the slot is free */
    bool wanted;  /* by the drawing under way */
    Screen picture;
} Kept;

struct Sheet {
    FILE *nowhere;
    SCREEN *curses;
    WINDOW *pad;
    Style styles[STYLE_SLOTS];
    uint32_t style_count;
    int32_t *first_drawn; /* the column from which each row needs reading back */
    cchar_t *line;
    Screen cells; /* zeroed where transparent */
    Look look;
    Rgb ground;
    Canvas canvas;
    Screen picture;
    Kept kept[MOST_KEPT];
    Sentence cut;
};

Sheet *sheet_create(void) {
    Sheet *sheet = memory_zeroed(1, sizeof *sheet);
    /* A stream with no descriptor: a bare root has no /dev/null. */
    sheet->nowhere = fmemopen(NULL, 1, "w+");
    sheet->curses = sheet->nowhere ? newterm("vt100", sheet->nowhere, sheet->nowhere) : NULL;
    if (sheet->curses == NULL) {
        fputs("termarium: ncurses cannot start; is its terminfo database installed?\n", stderr);
        exit(EXIT_FAILURE);
    }
    /* Out of curses mode, its own signal handlers have nothing to undo. */
    endwin();
    return sheet;
}

void sheet_destroy(Sheet *sheet) {
    if (sheet->pad != NULL)
        delwin(sheet->pad);
    delscreen(sheet->curses);
    fclose(sheet->nowhere);
    free(sheet->first_drawn);
    free(sheet->line);
    screen_free(&sheet->cells);
    screen_free(&sheet->picture);
    for (uint32_t slot = 0; slot < MOST_KEPT; slot++)
        screen_free(&sheet->kept[slot].picture);
    canvas_free(&sheet->canvas);
    free(sheet);
}

void sheet_begin(Sheet *sheet, int32_t columns, int32_t rows, Look look, Rgb ground) {
    sheet->look = look;
    sheet->ground = ground;
    if (columns != sheet->cells.columns || rows != sheet->cells.rows) {
        if (sheet->pad != NULL)
            delwin(sheet->pad);
        /* A spare column, so that writing in the last one never wraps. */
        sheet->pad = newpad(rows, columns + 1);
        sheet->first_drawn = memory_resized(sheet->first_drawn, 0, (size_t)rows, sizeof(int32_t));
        sheet->line = memory_resized(sheet->line, 0, (size_t)columns + 2, sizeof(cchar_t));
        screen_resize(&sheet->cells, columns, rows);
    }
    werase(sheet->pad);
    sheet->cut.text[0] = '\0';
    sheet->cells.caret.placed = false;
    for (size_t cell = 0; cell < screen_area(&sheet->cells); cell++)
        sheet->cells.cells[cell] = (Cell){0};
    for (int32_t y = 0; y < rows; y++)
        sheet->first_drawn[y] = columns;
    for (uint32_t slot = 0; slot < STYLE_SLOTS; slot++)
        sheet->styles[slot].used = false;
    sheet->style_count = 0;
}

static short style_number(Sheet *sheet, Rgb fore, Rgb back) {
    uint32_t slot = (fore * 2654435761u ^ back * 2246822519u) % (STYLE_SLOTS - 1) + 1;
    for (; sheet->styles[slot].used; slot = slot % (STYLE_SLOTS - 1) + 1) {
        if ((sheet->styles[slot].fore == fore && sheet->styles[slot].back == back) ||
            sheet->style_count == MOST_STYLES)
            return (short)slot;
    }
    sheet->styles[slot] = (Style){fore, back, true};
    sheet->style_count++;
    return (short)slot;
}

static void read_row(Sheet *sheet, int32_t y) {
    const int32_t columns = sheet->cells.columns;
    int32_t x = sheet->first_drawn[y];
    mvwin_wchnstr(sheet->pad, y, x, sheet->line, columns - x);
    for (const cchar_t *character = sheet->line; x < columns; character++, x++) {
        Cluster cluster = {{0}};
        attr_t attributes = 0;
        short number = 0;
        getcchar(character, cluster.characters, &attributes, &number, NULL);
        if (number == 0)
            continue;
        Cell cell = {.fore = sheet->styles[number].fore,
                     .back = sheet->styles[number].back,
                     .flags = attributes & A_BOLD ? CELL_TEXT | CELL_BOLD : CELL_TEXT};
        cell_set_text(&cell, &cluster, sheet->look, sheet->ground);
        *screen_cell(&sheet->cells, x, y) = cell;
        if (cluster_width(&cluster) == 2 && x + 1 < columns)
            *screen_cell(&sheet->cells, ++x, y) = cell_wide_tail(cell);
    }
}

void sheet_finish(Sheet *sheet) {
    for (int32_t y = 0; y < sheet->cells.rows; y++)
        read_row(sheet, y);
    for (Kept *kept = sheet->kept; kept < sheet->kept + MOST_KEPT; kept++) {
        kept->key = kept->wanted ? kept->key : 0;
        kept->wanted = false;
    }
}

void sheet_overlay(const Sheet *sheet, Screen *screen) {
    for (size_t index = 0; index < screen_area(screen); index++) {
        const Cell *cell = &sheet->cells.cells[index];
        if (cell->flags != 0)
            screen->cells[index] = *cell;
    }
    if (sheet->cells.caret.placed)
        screen->caret = sheet->cells.caret;
}

static Rect overlap(Rect a, Rect b) {
    const int32_t x = max_i32(a.x, b.x);
    const int32_t y = max_i32(a.y, b.y);
    return (Rect){x, y, min_i32(a.x + a.width, b.x + b.width) - x,
                  min_i32(a.y + a.height, b.y + b.height) - y};
}

Pane pane_part(Pane pane, int32_t x, int32_t y, int32_t width, int32_t height) {
    pane.x += x;
    pane.y += y;
    pane.width = max_i32(width, 0);
    pane.height = max_i32(height, 0);
    pane.clip = overlap(pane.clip, (Rect){pane.x, pane.y, pane.width, pane.height});
    return pane;
}

static void blank_out(Pane pane, short style) {
    cchar_t blank;
    setcchar(&blank, L" ", A_NORMAL, style, NULL);
    for (int32_t y = pane.clip.y; pane.clip.width > 0 && y < pane.clip.y + pane.clip.height; y++) {
        mvwhline_set(pane.sheet->pad, y, pane.clip.x, &blank, pane.clip.width);
        pane.sheet->first_drawn[y] = min_i32(pane.sheet->first_drawn[y], pane.clip.x);
    }
}

Pane pane_filled(Pane pane, Rgb back) {
    pane.back = back;
    blank_out(pane, style_number(pane.sheet, back, back));
    return pane;
}

Pane pane_open(Sheet *sheet, const Theme *theme, Rect area) {
    const Pane whole = {
        .sheet = sheet, .theme = theme, .clip = {0, 0, sheet->cells.columns, sheet->cells.rows}};
    return pane_filled(pane_part(whole, area.x, area.y, area.width, area.height),
                       theme->colours[ROLE_PANEL]);
}

Pane pane_with_keys(Pane pane) {
    pane.has_keys = true;
    pane_place_caret(pane, 0, 0);
    return pane;
}

void pane_place_caret(Pane pane, int32_t x, int32_t y) {
    if (pane.has_keys && rect_holds(pane.clip, pane.x + x, pane.y + y))
        pane.sheet->cells.caret = (Caret){true, pane.x + x, pane.y + y};
}

bool pane_is_colourless(Pane pane) {
    return pane.sheet->look.colours == COLOURS_NONE;
}

Pane pane_measuring(Sheet *sheet, const Theme *theme, int32_t width) {
    return (Pane){.sheet = sheet, .theme = theme, .width = width};
}

int32_t pane_cluster(Pane pane, int32_t x, int32_t y, Rgb colour, Cluster cluster) {
    const int32_t width = cluster_width(&cluster);
    if (width > 0 && rect_holds(pane.clip, pane.x + x, pane.y + y) &&
        rect_holds(pane.clip, pane.x + x + width - 1, pane.y + y)) {
        cchar_t character;
        setcchar(&character, cluster.characters, pane.bold ? A_BOLD : A_NORMAL,
                 style_number(pane.sheet, colour, pane.back), NULL);
        mvwadd_wch(pane.sheet->pad, pane.y + y, pane.x + x, &character);
    }
    return x + max_i32(width, 0);
}

int32_t pane_glyph(Pane pane, int32_t x, int32_t y, Rgb colour, wchar_t glyph) {
    return pane_cluster(pane, x, y, colour, (Cluster){{glyph}});
}

int32_t pane_write(Pane pane, int32_t x, int32_t y, Rgb colour, const char *text) {
    const int32_t start = pane.x + x;
    for (const char *at = text; *at != '\0';)
        x = pane_cluster(pane, x, y, colour, text_next_cluster(&at));
    const int32_t end = pane.x + x;
    const int32_t right = pane.clip.x + pane.clip.width;
    if (rect_holds(pane.clip, pane.clip.x, pane.y + y) &&
        ((start < pane.clip.x && end > pane.clip.x) ||
         (start < right && end - text_ends_with(text, " ") - text_ends_with(text, "  ") > right)))
        pane_note_cut(pane, text);
    return x;
}

void pane_note_cut(Pane pane, const char *text) {
    pane.sheet->cut = sentence_format("%s", text);
}

const char *sheet_cut_text(const Sheet *sheet) {
    return sheet->cut.text;
}

int32_t pane_text(Pane pane, int32_t x, int32_t y, Role role, const char *format, ...) {
    char text[1024];
    TEXT_FORMAT_ARGUMENTS(text, format);
    return pane_write(pane, x, y, pane_colour(pane, role), text);
}

int32_t pane_text_right(Pane pane, int32_t right, int32_t y, Role role, const char *text) {
    const int32_t x = right - text_width(text);
    pane_write(pane, x, y, pane_colour(pane, role), text);
    return x;
}

Canvas *pane_canvas(Pane pane) {
    Canvas *canvas = &pane.sheet->canvas;
    canvas_resize(canvas, 2 * pane.width, 4 * pane.height);
    canvas_fill(canvas, pane.back);
    canvas_set_look(canvas, pane.sheet->look);
    return canvas;
}

static void show_picture(Pane pane, const Screen *picture) {
    blank_out(pane, 0);
    for (int32_t y = pane.clip.y; y < pane.clip.y + pane.clip.height; y++) {
        for (int32_t x = pane.clip.x; x < pane.clip.x + pane.clip.width; x++) {
            Cell *cell = screen_cell(&pane.sheet->cells, x, y);
            *cell = *screen_cell(picture, x - pane.x, y - pane.y);
            cell->flags = CELL_TEXT;
        }
    }
}

void pane_show_canvas(Pane pane) {
    Sheet *sheet = pane.sheet;
    screen_resize(&sheet->picture, pane.width, pane.height);
    screen_put_canvas(&sheet->picture, 0, 0, &sheet->canvas, sheet->look, sheet->ground);
    show_picture(pane, &sheet->picture);
}

static uint64_t key_for(Pane pane, uint64_t subject) {
    const Look look = pane.sheet->look;
    const uint32_t parts[] = {(uint32_t)pane.width, (uint32_t)pane.height, pane.back, look.colours,
                              look.glyphs};
    return subject_with(subject_with(subject, parts, sizeof parts), pane.theme, sizeof(Theme)) | 1;
}

uint64_t subject_with(uint64_t subject, const void *words, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, (const char *)words + at, sizeof word);
        subject = rng_mix(subject + word + 1);
    }
    return subject;
}

static Kept *find_kept(Sheet *sheet, uint64_t key) {
    for (Kept *kept = sheet->kept; kept < sheet->kept + MOST_KEPT; kept++) {
        if (kept->key == key)
            return kept;
    }
    return NULL;
}

void pane_keep_canvas(Pane pane, uint64_t subject) {
    Kept *kept = find_kept(pane.sheet, 0);
    if (kept != NULL) {
        const Screen spare = kept->picture;
        *kept = (Kept){key_for(pane, subject), true, pane.sheet->picture};
        pane.sheet->picture = spare;
    }
}

bool pane_recall_canvas(Pane pane, uint64_t subject) {
    Kept *kept = find_kept(pane.sheet, key_for(pane, subject));
    if (kept != NULL) {
        kept->wanted = true;
        show_picture(pane, &kept->picture);
    }
    return kept != NULL;
}
