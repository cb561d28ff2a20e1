#pragma once

/* One name for each key, however a terminal encodes it or a user writes it. */

#include "termarium/term/input.h"

#include <termkey.h>

TermKey *key_namer_open(void);
Input key_input(TermKey *termkey, TermKeyKey key);
/* From a code point and xterm's number for the modifiers, as in CSI u. False if it is no key. */
bool key_from_code(uint32_t code, uint32_t modifiers, TermKeyKey *key);
