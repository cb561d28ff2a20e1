#pragma once

/* A creature as one line that can be pasted into a chat, such as "tm1-garden-Crabby-02n…". */

#include "termarium/world/genetics/genome.h"

/* A brain with every link that it could have is well within this. */
enum { LONGEST_CODE = 6000 };

/* Appends it. One from no world in particular is taken to be from the catalogue's first. */
bool code_write(const Specimen *specimen, Catalogue catalogue, Buffer *code, Error *error);
/* Adds every creature in a text, which may be wrapped, quoted and among other words. */
bool code_read(const Buffer *text, Catalogue catalogue, Specimens *specimens, Error *error);

/* Whether what a user gave for a creature is a code, even a damaged one, and no file's name. */
bool code_is_typed(const char *text);
/* That, or the path of a file of codes. */
bool code_is_meant(const char *text);
/* Reads either. */
bool code_fetch(const char *text, Catalogue catalogue, Specimens *specimens, Error *error);
