#pragma once

/* zellij passes on the whole of any row in which a cell has changed, however few bytes did it. */

#include "termarium/term/encoder.h"
#include "termarium/term/link.h"

/* As encoder_encode. Where rows are repainted, the link is also charged for what that adds. */
void encode_for_link(Encoder *encoder, const Screen *frame, EncodeOptions options, Link *link,
                     Buffer *out);
