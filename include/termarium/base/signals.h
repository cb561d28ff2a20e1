#pragma once

/*
 * The signals by which a user, a scheduler or a limit ends a program. They are all caught alike, so
 * that none of them loses a world.
 */

/* `flags` are sigaction's. A signal that the caller ignores, as nohup does, stays ignored. */
void ending_signals_handle(void (*handler)(int), int flags);
