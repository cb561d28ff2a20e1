#include "table.h"

#include "actions.h"
#include "ui/pages/design/page.h"
#include "ui/pages/instruments/food_web.h"
#include "ui/pages/instruments/instruments.h"
#include "ui/pages/instruments/traits.h"
#include "ui/pages/pages.h"

const Action actions[] = {
    {"pause", NULL, "Time", "Pause or play", .run = do_pause},
    {"step", NULL, "Time", "Advance one tick", .run = do_step},
    {"speed", "X|max", "Time", "0.5×, 1×, 2×, 5× or flat out", .run = do_speed},
    {"skip", "TIME", "Time", "Run ahead flat out, such as by 1h", .run = do_skip},
    {"replay", "[TIME]", "Time", "See the last 10 s again", .run = do_replay},
    {"present", NULL, "Time", "Come back from the past", .run = do_present},

    {"move", "DIRECTION", "Looking", "Pan, or move the crosshair", .run = do_move},
    {"drag", "DIRECTION", "Looking", "Move far, or drag the current tool", .run = do_drag},
    {"zoom", "in|out|fit|N", "Looking", "Zoom in, out, or to fit", .run = do_zoom},
    {"next", NULL, "Looking", "Select someone worth watching", .run = do_next,
     .need = NEEDS_CREATURES},
    {"previous", NULL, "Looking", "Select the one before", .run = do_previous,
     .need = NEEDS_CREATURES},
    {"follow", NULL, "Looking", "Follow the selection, or stop", .run = do_follow,
     .need = NEEDS_CREATURES},
    {"closeup", NULL, "Looking", "Zoom in on the selection and follow", .run = do_closeup,
     .need = NEEDS_CREATURES},
    {"crosshair", NULL, "Looking", "Show or hide the crosshair", .run = do_crosshair},
    {"use", NULL, "Looking", "Select there, or use the current tool", .run = do_use},

    {"pane", "[next|previous]", "Panes", "Go to the controls, then the inspector", .run = do_pane},
    {"back", NULL, "Panes", "Close, leave or deselect", .run = do_back},
    {"brain", NULL, "Panes", "The selected brain, and why it acts", .run = do_brain,
     .need = NEEDS_BRAINS},
    {"weights", NULL, "Panes", "The selected brain, as a table of weights", .run = do_weights,
     .need = NEEDS_BRAINS, .unlisted = true},
    {"portrait", NULL, "Panes", "The selection's portrait, genes and pedigree", .run = do_portrait,
     .need = NEEDS_PORTRAITS},
    {"command", NULL, "Panes", "Type a command; Tab completes", .run = do_command},
    {"help", NULL, "Panes", "The main keys, and then all the rest", .page = &help_page},

    {"guide", NULL, "Evolution", "The field guide: a card for each species", .page = &guide_page,
     .need = NEEDS_SPECIES},
    {"foodweb", NULL, "Evolution", "Who eats whom", .page = &food_web_page, .need = NEEDS_SPECIES},
    {"tree", NULL, "Evolution", "The tree of life", .page = &tree_page, .need = NEEDS_SPECIES},
    {"muller", NULL, "Evolution", "Each species' share over time", .page = &muller_page,
     .need = NEEDS_SPECIES},
    {"traits", NULL, "Evolution", "Each trait, then and now", .page = &traits_page,
     .need = NEEDS_SPECIES},
    {"charts", NULL, "Evolution", "Any stat over the whole run", .page = &charts_page},
    {"events", NULL, "Evolution", "The story, with every event", .run = do_events,
     .unlisted = true},
    {"story", NULL, "Evolution", "The run's story: its eras, milestones and events",
     .page = &story_page},
    {"summary", NULL, "Evolution", "What mattered most while you were away", .page = &summary_page},
    {"find", "WHO", "Evolution", "Select the oldest, most prolific, top predator", .run = do_find,
     .need = NEEDS_CREATURES},
    {"name", "[NAME]", "Evolution", "Name the selected species, and hear of its fate",
     .run = do_name, .need = NEEDS_SPECIES},
    {"tour", NULL, "Evolution", "Follow notable creatures in turn", .run = do_tour,
     .need = NEEDS_CREATURES},

    {"set", "NAME VALUE", "Settings", "Change any control", .run = do_set,
     .completion = COMPLETE_SETTING},
    {"toggle", "NAME", "Settings", "Flip a switch", .run = do_toggle,
     .completion = COMPLETE_SETTING},
    {"preset", "NAME|FILE", "Settings", "Take on a preset's values", .run = do_preset,
     .completion = COMPLETE_PRESET},
    {"savepreset", "NAME", "Settings", "Save these settings as a preset", .run = do_save_preset},
    {"theme", "NAME|FILE", "Settings", "Change the colours", .run = do_theme,
     .completion = COMPLETE_THEME},

    {"worlds", NULL, "Runs", "Switch to another world or preset", .page = &menu_page},
    {"undo", NULL, "Runs", "Undo a control, wall, cataclysm or reset", .run = do_undo},
    {"timeline", NULL, "Runs", "Go back to an earlier moment", .page = &timeline_page},
    {"rewind", "TIME", "Runs", "Go to 6k or 2h, or back by -10m", .run = do_rewind},
    {"runs", NULL, "Runs", "List, open, rename and remove runs", .page = &runs_page},
    {"open", "NAME", "Runs", "Continue a kept run", .run = do_open, .completion = COMPLETE_RUN},
    {"rename", "NAME", "Runs", "Rename this run, or what is chosen", .run = do_rename},
    {"reset", "[SEED]", "Runs", "Start a new run with these settings", .run = do_reset,
     .destructive = true},
    {"world", "NAME [PRESET]", "Runs", "Start a run of any kind of world", .run = do_world,
     .completion = COMPLETE_WORLD},
    {"save", "[FILE]", "Runs", "Save now, or copy the world to a file", .run = do_save,
     .completion = COMPLETE_PATH},
    {"load", "FILE", "Runs", "Start a run from a saved world", .run = do_load,
     .completion = COMPLETE_PATH},

    {"design", "[NAME]", "Zoo", "Make a creature, try it and release it", .run = do_design,
     .completion = COMPLETE_CREATURE, .need = NEEDS_DESIGN},
    {"keep", "[NAME]", "Zoo", "Keep the selected creature", .run = do_keep,
     .need = NEEDS_CREATURES},
    {"zoo", NULL, "Zoo", "List the kept creatures", .page = &zoo_page},
    {"share", "[NAME]", "Zoo", "Copy a creature as one line, for a friend", .run = do_share,
     .completion = COMPLETE_CREATURE, .need = NEEDS_CREATURES},
    {"release", "NAME|CODE", "Zoo", "Add some to this world; a file will do too", .run = do_release,
     .completion = COMPLETE_CREATURE, .need = NEEDS_CREATURES},
    {"found", "NAME|CODE", "Zoo", "Start a run with them as founders", .run = do_found,
     .completion = COMPLETE_CREATURE, .need = NEEDS_CREATURES},
    {"import", "FILE|CODE", "Zoo", "Add creatures to the zoo", .run = do_import,
     .completion = COMPLETE_PATH},

    {"snapshot", "[FILE]", "Program", "Save a picture of what is on view", .run = do_snapshot,
     .completion = COMPLETE_PATH},
    {"clip", "[FILE]", "Program", "Save the last 10 s as a GIF", .run = do_clip,
     .completion = COMPLETE_PATH},
    {"record", "[FILE]", "Program", "Record the screen for asciinema, or stop", .run = do_record,
     .completion = COMPLETE_PATH},
    {"redraw", NULL, "Program", "Redraw the screen", .run = do_redraw},
    {"suspend", NULL, "Program", "Suspend to the shell", .run = do_suspend},
    {"detach", NULL, "Program", "Quit, and leave it evolving in the background", .run = do_detach},
    {"quit", NULL, "Program", "Save and quit", .run = do_quit},
};

const uint32_t action_count = COUNT_OF(actions);

bool action_offered(const Action *action, const WorldKind *kind) {
    const bool met[] = {[NEEDS_NOTHING] = true,
                        [NEEDS_CREATURES] = kind->genomes != NULL,
                        [NEEDS_SPECIES] = kind->species != NULL,
                        [NEEDS_DESIGN] = kind->design != NULL,
                        [NEEDS_BRAINS] = kind->brains != NULL,
                        [NEEDS_PORTRAITS] = kind->portraits != NULL};
    return met[action->need];
}
