#pragma once

#include "termarium/base/text.h"

/* The text of the ':' command line, which any page may open. */

/* It has room for the longest code of a creature, wrapped and quoted. */
typedef struct {
    char text[8192];
} PromptLine;

enum { PROMPT_HISTORY = 16 };

typedef struct {
    bool open;
    PromptLine line;
    PromptLine stem;                    /* what was typed before Tab began cycling */
    int32_t completion;                 /* the candidate now filled in, or -1 */
    PromptLine history[PROMPT_HISTORY]; /* latest first */
    int32_t recalled;
} Prompt;

void prompt_open(Prompt *prompt, const char *text);
void prompt_insert(Prompt *prompt, const char *text);
