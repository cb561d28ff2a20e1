/* Pictures of individuals, from a save, a file of genomes or the zoo. */
#include "cli.h"

bool export_portrait(const Options *options, Error *error) {
    return error_usage(error, "%s holds nothing that has a portrait", options->words[1]);
}
