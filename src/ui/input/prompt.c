#include "prompt.h"

#include "dispatch.h"

#include <string.h>

static size_t last_word_at(const char *text) {
    const char *space = strrchr(text, ' ');
    return space != NULL ? (size_t)(space + 1 - text) : 0;
}

static NameList candidates(const Ui *ui) {
    PromptLine before = ui->prompt.stem;
    const size_t split = last_word_at(before.text);
    before.text[split] = '\0';
    return action_complete(ui, before.text, ui->prompt.stem.text + split);
}

static void complete(Ui *ui, int32_t direction) {
    Prompt *prompt = &ui->prompt;
    NameList names = candidates(ui);
    if (names.count > 0) {
        const int32_t from = prompt->completion < 0 && direction < 0 ? 0 : prompt->completion;
        prompt->completion = wrap_i32(from + direction, (int32_t)names.count);
        const char *name = names.items[prompt->completion];
        text_format(prompt->line.text, sizeof prompt->line.text, "%.*s%s",
                    (int)last_word_at(prompt->stem.text), prompt->stem.text, name);
        if (names.count == 1)
            prompt_insert(prompt, text_ends_with(name, "/") ? "" : " ");
    }
    name_list_free(&names);
}

static void erase_character(char *text) {
    size_t length = strlen(text);
    while (length > 0 && (text[--length] & 0xc0) == 0x80)
        continue;
    text[length] = '\0';
}

static void trim_end(char *text) {
    for (size_t length = strlen(text); length > 0 && text[length - 1] == ' ';)
        text[--length] = '\0';
}

static void recall(Prompt *prompt, int32_t direction) {
    const int32_t place = clamp_i32(prompt->recalled + direction, -1, PROMPT_HISTORY - 1);
    if (place < 0 || prompt->history[place].text[0] != '\0') {
        prompt->recalled = place;
        prompt->line = place < 0 ? (PromptLine){{0}} : prompt->history[place];
    }
}

static PromptResult enter(Prompt *prompt) {
    trim_end(prompt->line.text);
    prompt->open = false;
    if (prompt->line.text[0] != '\0' && strcmp(prompt->line.text, prompt->history[0].text) != 0) {
        memmove(prompt->history + 1, prompt->history,
                (PROMPT_HISTORY - 1) * sizeof *prompt->history);
        prompt->history[0] = prompt->line;
    }
    return PROMPT_ENTERED;
}

PromptResult prompt_key(Ui *ui, const Input *key) {
    Prompt *prompt = &ui->prompt;
    char *text = prompt->line.text;
    if (key_is(key, "Ctrl-c") || key_is(key, "Ctrl-z") || key_is(key, "Ctrl-l"))
        return PROMPT_IGNORED;
    if (key_is(key, "Enter"))
        return enter(prompt);
    if (key_is(key, "Tab") || key_is(key, "Shift-Tab")) {
        complete(ui, key_is(key, "Tab") ? 1 : -1);
        return PROMPT_EDITED;
    }
    if (key_is(key, "Esc") || (key_is(key, "Backspace") && text[0] == '\0')) {
        prompt->open = false;
    } else if (key_is(key, "Backspace")) {
        erase_character(text);
    } else if (key_is(key, "Ctrl-w")) {
        trim_end(text);
        text[last_word_at(text)] = '\0';
    } else if (key_is(key, "Ctrl-u")) {
        text[0] = '\0';
    } else if (key_is(key, "Up") || key_is(key, "Down")) {
        recall(prompt, key_is(key, "Up") ? 1 : -1);
    }
    prompt_insert(prompt, key->text);
    return PROMPT_EDITED;
}

/* Starts far enough along the list that the chosen candidate is in view. */
static void draw_candidates(Pane pane, const NameList *names, int32_t chosen) {
    int32_t first = max_i32(chosen, 0);
    for (int32_t width = text_width(names->items[first]) + 2; first > 0; first--) {
        width += text_width(names->items[first - 1]) + 2;
        if (width > pane.width)
            break;
    }
    int32_t x = 1;
    for (int32_t index = first; index < (int32_t)names->count && x < pane.width; index++) {
        x = index == chosen
                ? pane_text(pane_bold(pane), x - 1, 0, ROLE_ACCENT, "▸%s  ", names->items[index])
                : pane_text(pane, x, 0, ROLE_TEXT, "%s  ", names->items[index]);
    }
}

void prompt_draw(const Ui *ui, Sheet *sheet) {
    const Prompt *prompt = &ui->prompt;
    const Rect screen = ui->layout.screen;
    NameList names = candidates(ui);
    if (names.count > 0) {
        const Pane bar =
            pane_open(sheet, &ui->theme, (Rect){0, screen.height - 2, screen.width, 1});
        draw_candidates(pane_filled(bar, pane_colour(bar, ROLE_RAISED)), &names,
                        min_i32(prompt->completion, (int32_t)names.count - 1));
    }
    name_list_free(&names);

    const Pane pane = pane_open(sheet, &ui->theme, (Rect){0, screen.height - 1, screen.width, 1});
    int32_t x = min_i32(1, pane.width - 2 - text_width(prompt->line.text));
    x = pane_text(pane_bold(pane), x, 0, ROLE_ACCENT, ":");
    x = pane_text(pane, x, 0, ROLE_TEXT, "%s", prompt->line.text);
    pane_place_caret(pane_with_keys(pane), x, 0);
    x = pane_glyph(pane, x, 0, pane_colour(pane, ROLE_ACCENT), L'█');
    char help[256];
    action_describe(ui, prompt->line.text, help, sizeof help);
    if (x + 2 + text_width(help) < pane.width)
        pane_text_right(pane, pane.width - 1, 0, ROLE_MUTED, help);
}
