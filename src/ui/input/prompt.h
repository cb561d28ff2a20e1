#pragma once

/* The ':' command line. */

#include "termarium/ui/viewer.h"

typedef struct {
    char text[512];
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

typedef enum { PROMPT_IGNORED, PROMPT_EDITED, PROMPT_ENTERED } PromptResult;

void prompt_open(Prompt *prompt, const char *text);
void prompt_insert(Prompt *prompt, const char *text);
PromptResult prompt_key(Viewer *viewer, const Input *key);
void prompt_draw(const Viewer *viewer);
