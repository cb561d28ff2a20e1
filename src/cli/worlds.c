#include "cli.h"

#include "termarium/worlds/aquarium.h"
#include "termarium/worlds/garden.h"
#include "termarium/worlds/slime.h"
#include "termarium/worlds/soup.h"

/* The only list of worlds. */
static const WorldKind *const kinds[] = {&garden_kind, &soup_kind, &slime_kind, &aquarium_kind};
const Catalogue catalogue = {kinds, COUNT_OF(kinds)};
