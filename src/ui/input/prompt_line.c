#include "prompt_line.h"

#include <string.h>

static void edited(Prompt *prompt) {
    prompt->stem = prompt->line;
    prompt->completion = -1;
}

void prompt_open(Prompt *prompt, const char *text) {
    prompt->open = true;
    prompt->line.text[0] = '\0';
    prompt->recalled = -1;
    prompt_insert(prompt, text);
}

void prompt_insert(Prompt *prompt, const char *text) {
    if (strlen(prompt->line.text) + strlen(text) < sizeof prompt->line.text)
        text_append(prompt->line.text, sizeof prompt->line.text, "%s", text);
    edited(prompt);
}
