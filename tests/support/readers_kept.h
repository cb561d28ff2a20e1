#pragma once

/* Readers of what a run leaves behind. Their examples come from the program's own writers. */

#include "termarium/base/buffer.h"

void example_story(Buffer *example);
bool read_story(const Buffer *bytes, const char *path);
bool read_guide(const Buffer *bytes, const char *path);
void example_journal(Buffer *example);
bool read_journal(const Buffer *bytes, const char *path);
/* The next four use a run in the state folder. */
void example_notes(Buffer *example);
bool read_notes(const Buffer *bytes, const char *path);
void example_keeper(Buffer *example);
bool read_keeper(const Buffer *bytes, const char *path);
void example_stats(Buffer *example);
bool read_stats(const Buffer *bytes, const char *path);
void example_json_lines(Buffer *example);
bool read_json_lines(const Buffer *bytes, const char *path);
