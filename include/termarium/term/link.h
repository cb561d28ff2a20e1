#pragma once

#include "termarium/base/common.h"

/*
 * How many bytes may go to the terminal now. There are two limits: a rate that the user sets, and
 * what the link is seen to carry. Each frame ends in a question (CSI 5n), and its answer shows that
 * the frame has arrived. Keeping little more in flight than one round trip's worth means that
 * nothing queues in SSH's buffers, so a key's effect is never stuck behind old frames.
 */
enum { LINK_MOST_IN_FLIGHT = 64 };

/* In seconds of the user's rate. */
#define LINK_LONGEST_LOAN 0.5

typedef struct {
    double sent_at;
    uint64_t through;   /* `sent` once it had gone */
    uint64_t delivered; /* `delivered` at that moment */
} Flight;

typedef struct {
    double cap; /* in bytes a second; 0 for none */
    double tokens, refilled;
    bool relayed; /* a multiplexer would answer for the terminal, so there is no point in asking */
    bool repaints_rows; /* and it passes on whole rows; see repaint.h */

    Flight flights[LINK_MOST_IN_FLIGHT]; /* oldest first */
    uint32_t flying;
    uint64_t sent, delivered;
    bool answers; /* the terminal has answered at least once */
    double opened, least_trip, trip_measured;
    double capacity; /* in bytes a second */

    double meter, metered_since; /* `meter` is the bytes a second lately sent */
    uint64_t metered_from;
} Link;

Link link_open(double now);
typedef enum {
    FRAME_ROUTINE,
    FRAME_PROMPTED, /* it answers a key, and may run a little into debt */
    FRAME_WHOLE     /* it may borrow much, once earlier debts are paid */
} FrameKind;

/* 0 means wait. `interval` is the time between frames. */
size_t link_budget(Link *link, double now, double interval, FrameKind kind);
/* For bytes that a multiplexer will add to ours. */
void link_charge(Link *link, size_t bytes);
/* Returns whether to end these bytes with the question. */
bool link_send(Link *link, size_t bytes, double now);
void link_answered(Link *link, double now);
/* The bytes a second that can be counted on; INFINITY if no limit is known. */
double link_rate(const Link *link);
