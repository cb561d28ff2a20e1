/* The format that each option writes. */
#include "cli.h"

#include "termarium/store/output_format.h"

typedef struct {
    OptionId option;
    Audience audience;
    const char *formats[MAX_EXPORT_FORMATS];
} OutputOption;

static const OutputOption outputs[] = {{OPT_RECORD, FOR_ALL, {"cast"}},
                                       {OPT_SAVE, FOR_ALL, {"save"}},
                                       {OPT_STATS, FOR_ALL, {"csv", "jsonl"}},
                                       {OPT_DUMP, FOR_ALL, {"json"}},
                                       {OPT_PNG, FOR_ALL, {"png"}},
                                       {OPT_GIF, FOR_ALL, {"gif"}},
                                       {OPT_FRAMES, FOR_ALL, {"ppm"}},
                                       {OPT_OUTPUT, FOR_LAB | FOR_MERGE, {"csv"}}};

Names formats_on_offer(const char *const formats[MAX_EXPORT_FORMATS]) {
    uint32_t count = 0;
    while (count < MAX_EXPORT_FORMATS && formats[count] != NULL)
        count++;
    return NAMES(formats, count);
}

bool check_output_names(const Options *options, Audience audience, Error *error) {
    for (const OutputOption *output = outputs; output < outputs + COUNT_OF(outputs); output++) {
        const char *path = options->value[output->option];
        uint32_t chosen = 0;
        if (path != NULL && (output->audience & audience) != 0 &&
            !output_choose_format(path, formats_on_offer(output->formats), &chosen, error))
            return error_locate(error, "--%s %s", option_table[output->option].name, path);
    }
    return true;
}
