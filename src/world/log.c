#include "termarium/world/log.h"

#include "termarium/world/command.h"

#include <string.h>

/* The world writes its log as it goes, so the next command starts where its own log ends. */
static const char *next_line(const World *world, const Buffer *log) {
    return world->log.length <= log->length ? buffer_text(log) + world->log.length : "";
}

bool replay_has_command(const World *world, const Buffer *log) {
    const char *line = next_line(world, log);
    uint64_t tick = 0;
    return text_to_u64(text_next_word(&line).text, &tick) && tick == world->tick;
}

bool replay_take_turn(World *world, const Buffer *log, Error *error) {
    if (!replay_has_command(world, log)) {
        world_step(world);
        return true;
    }
    const char *line = next_line(world, log);
    text_next_word(&line);
    Buffer command = {0};
    buffer_add(&command, line, strcspn(line, "\n"));
    const bool applied = command_run(world, buffer_text(&command), error);
    buffer_free(&command);
    return applied || error_locate(error, "the log at tick %s", label_count(world->tick).text);
}
