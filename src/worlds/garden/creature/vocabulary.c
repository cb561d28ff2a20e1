/* Codes that have been sent depend on this order, so it does not follow the other tables. */
#include "vocabulary.h"

/* clang-format off */
static const char *const words[] = {
    "",
    "food_left", "food_ahead", "food_right", "near", "near_right", "near_ahead", "kin", "energy",
    "clock", "smell", "food_here", "threat", "threat_right", "threat_ahead", "prey", "prey_right",
    "prey_ahead", "near_course", "alarm", "home_left", "home_right", "crowd", "crowd_right",
    "crowd_ahead", "crowd_course", "bias",
    "h1", "h2", "h3", "h4", "h5", "h6", "h7", "h8", "h9", "h10", "h11", "h12", "h13", "h14",
    "turn", "move", "breed", "scent", "hunt", "light",
    "hue", "size", "sense_dist", "sense_spread", "max_speed", "freq", "arms", "longevity", "palate",
    "learning", "jaws", "symmetry", "segments",
    "1.organ", "1.radius", "2.organ", "2.radius", "3.organ", "3.radius", "4.organ", "4.radius",
    "5.organ", "5.radius", "6.organ", "6.radius", "7.organ", "7.radius", "8.organ", "8.radius",
    "prey_kin", "weed_left", "weed_ahead", "weed_right", "pain", "smell_right", "2nd_near",
    "2nd_right", "2nd_ahead", "2nd_kin", "3rd_near", "3rd_right", "3rd_ahead", "3rd_kin", "lights",
    "lights_right", "lights_ahead", "lights_course", "lit", "dead_left", "dead_right",
    "fins", "shell", "spines"};
/* clang-format on */

_Static_assert(COUNT_OF(words) <= MOST_VOCABULARY, "a code can number every word");

/* Size and jaws follow too, but the meadow reads them and has no segments. */
static const char *const implied[] = {"segment_count", "mouth",   "sieves", "leaves",
                                      "claws",         "suckers", "fins",   "shell",
                                      "spines",        "stings",  "eyes"};

const Vocabulary garden_vocabulary = {{words, COUNT_OF(words), sizeof *words},
                                      "segments.",
                                      {implied, COUNT_OF(implied), sizeof *implied}};
