#pragma once

/* Runs that go on with no terminal, and the viewers that borrow them. */

#include "pty.h"
#include "support.h"

#define TINY_WORLD "--seed 31 --size 400x300 --set warm_up=0 "

/*
 * Call first. Background processes become the test's children, and end with it even if it fails or
 * is killed, since their folders are then deleted.
 */
void keepers_guard(void);
/* Fails unless every process that the test started ends by itself. */
void keepers_await_none(void);
/* Kills the run's background process outright, if it has one. */
void keeper_kill(const char *run);

void await_holder(const char *run, Holder holder);
/* Of the latest save; 0 if there is none. */
uint64_t saved_tick(const char *run);
void await_saved_tick(const char *run, uint64_t least);
/* Whether a run of TINY_WORLD has the hash of one that went to the same tick in one go. */
bool matches_unbroken_run(const char *run);
/* A wide terminal running termarium with these options. */
Pty *viewer_start(const char *options);
/* Waits for it to end well and to have said this, and closes it. */
void viewer_await_parting(Pty *pty, const char *words);
