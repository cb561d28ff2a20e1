/* From an input to the prompt, a panel or a bound action. */
#include "keys.h"

#include "dispatch.h"
#include "layouts.h"
#include "prompt.h"
#include "ui/absence.h"
#include "ui/actions/actions.h"
#include "ui/detour.h"
#include "ui/pages/instruments/tabs.h"
#include "ui/panel.h"

#include <string.h>

static bool press_bound_key(Ui *ui, const char *key, Error *error) {
    const char *line = bindings_find(&ui->bindings, key);
    if (line == NULL)
        return true;
    const char *warning = action_warning(ui, line);
    /* Once it has warned that the world is unsaved, that warning is the one to answer. */
    if (warning != NULL && strcmp(ui->confirmation.last.text, "leave") != 0 && !ui_insists(ui, key))
        return error_fail(error, "%s? Press %s again", warning, key);
    return action_run(ui, label_format("%s", line).text, error);
}

static void press_key(Ui *ui, const Input *key) {
    const Panel *panel = panels_active(ui);
    const bool typing = ui->prompt.open;
    const PromptResult typed = typing ? prompt_key(ui, key) : PROMPT_IGNORED;
    if (typed == PROMPT_EDITED)
        return;
    ui->confirmation.last = ui->confirmation.asked;
    ui->confirmation.asked = (Label){{0}};
    ui->notice.text[0] = '\0';
    absence_end(ui);
    if (!typing && detour_key(ui, key))
        return;
    if (typed == PROMPT_ENTERED)
        ui_perform(ui, action_run, ui->prompt.line.text);
    else if (panel == NULL ||
             !((panel->tab != NULL && tabs_key(ui, key)) || panel_key(ui, panel, key)))
        ui_perform(ui, press_bound_key, key->name.text);
    /* Opening the command line is the first step of asking again, not something else. */
    if (!typing && ui->prompt.open)
        ui->confirmation.asked = ui->confirmation.last;
}

/* A letter of another alphabet, unless it is bound, is the key in its place. */
static void press_in_any_layout(Ui *ui, Input key) {
    const char *text = key.text;
    const bool unbound =
        *text != '\0' && !ui->prompt.open && !bindings_find(&ui->bindings, key.name.text);
    const wchar_t letter = unbound ? text_next_printable(&text) : L'\0';
    const char latin = layout_latin_key(letter);
    if (latin != '\0')
        key.name = label_format("%c", latin);
    press_key(ui, &key);
    if (latin == '\0' && layout_lacks_latin(letter))
        ui_notify(ui, ROLE_WARNING, "The keys are Latin letters: switch the keyboard's layout");
}

/* Alt-x is sent as Escape and x, so that is what it is taken for unless it is bound. */
static void press_keys(Ui *ui, const Input *key) {
    const Input with_alt = {.type = INPUT_KEY, .name = label_format("Alt-%s", key->name.text)};
    if (key->escaped && !ui->prompt.open && bindings_find(&ui->bindings, with_alt.name.text)) {
        press_key(ui, &with_alt);
        return;
    }
    if (key->escaped)
        press_key(ui, &(Input){.type = INPUT_KEY, .name = {"Esc"}});
    press_in_any_layout(ui, *key);
}

void ui_input(Ui *ui, const Input *input) {
    ui_touch(ui);
    if (ui->screensaver)
        ui->wants.quit |= input->type == INPUT_KEY || input->type == INPUT_PRESS;
    else if (input->type == INPUT_PASTED && ui->prompt.open)
        prompt_insert(&ui->prompt, input->text);
    else if (input->type >= INPUT_PRESS && input->type <= INPUT_WHEEL_DOWN &&
             ui_shows(ui, DISPLAY_MOUSE))
        mouse_input(ui, input);
    else if (input->type == INPUT_KEY)
        press_keys(ui, input);
}
