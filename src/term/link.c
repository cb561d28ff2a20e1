#include "termarium/term/link.h"

#include <math.h>
#include <string.h>

/* In seconds. */
#define QUEUE_TARGET 0.09
#define OVERDUE 0.2
#define FIRST_ANSWER_WAIT 0.5
#define LOST_ANSWER_WAIT 4.0
#define TRIP_MEMORY 60.0
#define LONGEST_BURST 0.25

/* tmux writes each cell afresh, in a few more bytes, and the limit is on those. */
#define RELAYED_BYTES 1.08

/* In bytes, and bytes a second. */
#define FIRST_FRAME 48000.0
#define LEAST_CAPACITY 4000.0
#define LEAST_FRAME 120.0

Link link_open(double now) {
    return (Link){.tokens = INFINITY,
                  .refilled = now,
                  .opened = now,
                  .least_trip = INFINITY,
                  .capacity = 5 * LEAST_CAPACITY,
                  .metered_since = now};
}

static double allowed_by_cap(Link *link, double now, double interval, FrameKind kind) {
    link->tokens = fmin(link->tokens + (now - link->refilled) * link->cap,
                        link->cap * fmax(LONGEST_BURST, interval));
    link->refilled = now;
    if (link->cap == 0)
        return INFINITY;
    const double with_loan = link->tokens + link->cap * LINK_LONGEST_LOAN;
    /* A few cells would cost nearly as much as all, so a frame goes whole or waits. */
    if (link->repaints_rows)
        return (kind == FRAME_PROMPTED ? with_loan : link->tokens) >= 0 ? INFINITY : 0;
    if (kind == FRAME_WHOLE)
        return link->tokens >= 0 ? with_loan : 0;
    return kind == FRAME_ROUTINE ? link->tokens
                                 : fmax(link->tokens, fmin(with_loan, link->cap * 0.02));
}

static double allowed_by_answers(Link *link, double now, double interval) {
    if (link->relayed)
        return INFINITY;
    /* One frame goes at once; a terminal that never answers is then not waited for. */
    if (!link->answers)
        return now - link->opened > FIRST_ANSWER_WAIT ? INFINITY : FIRST_FRAME - (double)link->sent;
    const double waiting = link->flying > 0 ? now - link->flights[0].sent_at - link->least_trip : 0;
    if (waiting > LOST_ANSWER_WAIT) {
        link->flying = 0;
        link->delivered = link->sent;
        link->capacity = LEAST_CAPACITY;
    } else if (waiting > OVERDUE || link->flying == LINK_MOST_IN_FLIGHT) {
        return 0;
    }
    const double room =
        link->capacity * (link->least_trip + QUEUE_TARGET) - (double)(link->sent - link->delivered);
    return fmin(room, link->capacity * fmax(QUEUE_TARGET, interval));
}

size_t link_budget(Link *link, double now, double interval, FrameKind kind) {
    if (now - link->metered_since >= 1) {
        link->meter = (double)(link->sent - link->metered_from) / (now - link->metered_since);
        link->metered_since = now;
        link->metered_from = link->sent;
    }
    const double allowed =
        fmin(allowed_by_cap(link, now, interval, kind), allowed_by_answers(link, now, interval));
    return allowed < LEAST_FRAME ? 0 : (size_t)fmin(allowed, INT32_MAX);
}

void link_charge(Link *link, size_t bytes) {
    link->sent += bytes;
    link->tokens -= link->cap > 0 ? (double)bytes * (link->relayed ? RELAYED_BYTES : 1) : 0;
}

bool link_send(Link *link, size_t bytes, double now) {
    link_charge(link, bytes);
    if (link->relayed || link->flying == LINK_MOST_IN_FLIGHT)
        return false;
    link->flights[link->flying++] = (Flight){now, link->sent, link->delivered};
    return true;
}

void link_answered(Link *link, double now) {
    link->answers = true;
    if (link->flying == 0)
        return;
    const Flight flight = link->flights[0];
    memmove(link->flights, link->flights + 1, --link->flying * sizeof flight);
    link->delivered = flight.through;
    const double trip = fmax(now - flight.sent_at, 1e-4);
    if (trip <= link->least_trip || now - link->trip_measured > TRIP_MEMORY) {
        /* The route may have lengthened, but a queue of our own making must not pass for that. */
        link->least_trip = fmin(trip, link->least_trip * 1.1 + 0.01);
        link->trip_measured = now;
    }
    /* A quick answer shows only that the link can do at least this much; a late one, all it can. */
    const double carried = (double)(link->delivered - flight.delivered) / trip;
    const bool queued = trip > link->least_trip + QUEUE_TARGET;
    link->capacity = fmax(queued ? carried : fmax(carried, link->capacity), LEAST_CAPACITY);
}

double link_rate(const Link *link) {
    return fmin(link->cap > 0 ? link->cap : INFINITY,
                link->answers && !link->relayed ? link->capacity : INFINITY);
}
