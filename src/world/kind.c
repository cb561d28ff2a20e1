#include "termarium/world/kind.h"

uint32_t bands_species(const Bands *bands) {
    uint32_t species = 0;
    for (uint32_t band = 0; band < bands->count; band++)
        species += bands->members[band] >= bands->quorum;
    return species;
}

NameList catalogue_names(Catalogue catalogue) {
    NameList names = {0};
    for (uint32_t index = 0; index < catalogue.count; index++)
        name_list_add(&names, catalogue.kinds[index]->name);
    return names;
}

const WorldKind *catalogue_require(Catalogue catalogue, const char *name, Error *error) {
    NameList names = catalogue_names(catalogue);
    uint32_t index = 0;
    const bool known = names_require(name_list_names(&names), "world", name, &index, error);
    name_list_free(&names);
    return known ? catalogue.kinds[index] : NULL;
}

bool kind_allows_size(const WorldKind *kind, Extent size, Error *error) {
    if (min_u32(size.width, size.height) >= kind->least_side &&
        max_u32(size.width, size.height) <= kind->most_side &&
        (uint64_t)size.width * size.height <= kind->most_area)
        return true;
    return error_usage(error, "the %s takes sides from %u to %u and an area up to %s, not %ux%u",
                       kind->name, kind->least_side, kind->most_side,
                       label_count(kind->most_area).text, size.width, size.height);
}

bool kind_require_genomes(const WorldKind *kind, Error *error) {
    return kind->genomes != NULL ||
           error_usage(error, "the %s has no creatures with genomes", kind->name);
}

bool kind_find_stat(const WorldKind *kind, const char *name, uint32_t *stat) {
    return names_find(NAMES(kind->stats, kind->stat_count), name, stat);
}
