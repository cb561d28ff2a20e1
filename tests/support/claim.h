#pragma once

/* Reading one milestone's sentence, and holding each thing that it says against the ledger. */

#include "ledger.h"

typedef struct {
    const World *world; /* at the tick at which it was told */
    const Ledger *ledger;
    const Milestone *told;
    const Look *now, *then; /* at that tick, and at its `from` */
    const char *rest;       /* what has yet to be read */
    uint32_t tests;
    const char *fault; /* the first thing found false, or NULL */
} Claim;

#define DESIGN_MARK " (designed)"

/* The ticks that a rounded time may stand for. */
typedef struct {
    uint64_t least, most;
} Time;

/*
 * Reads on if the sentence continues so. `%n` fills a double, `%t` a Time, `%s` the uint64_t of a
 * species, `%w` and `%p` the uint32_t of a way of life and of a part, and `%q` a Label with any
 * words up to what follows it in the pattern, or to the end of the clause.
 */
bool reads(Claim *claim, const char *pattern, ...);
void expect(Claim *claim, bool is_true, const char *what);
bool time_is(Time time, uint64_t ticks, uint64_t slack);
/* Whether a figure is this value, rounded to a multiple of `step`. */
bool rounds_to(double figure, double value, double step);
/* Reads and checks any closing ". You had set ...". */
void check_settings(Claim *claim);

/* Those who meet all of these. NOBODY is any species. */
typedef struct {
    uint32_t way;
    uint64_t species;
    uint32_t with, without; /* parts */
} Who;

uint32_t count_living(const Claim *claim, Who who);
/* That the last picture is of one of them, and has the organ of their way of life. */
void expect_pictured(Claim *claim, Who who);

/* Each returns false if the sentence is not one of its own. */
bool check_bodies(Claim *claim);
bool check_species(Claim *claim);
bool check_numbers(Claim *claim);
bool check_deeds(Claim *claim);
bool check_other_worlds(Claim *claim);

/* NULL if the era's name is true of its span. `is_open` for the latest. */
const char *era_fault(const World *world, const Ledger *ledger, const Era *era, bool is_open);
/* Without "The " and any ordinal. */
const char *era_bare_name(const Era *era);
