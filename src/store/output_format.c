#include "termarium/store/output_format.h"

#include "termarium/base/text.h"

#include <string.h>

typedef struct {
    const char *name, *title;
    const char *endings; /* the others that suit it, each between spaces */
} Format;

static const Format formats[] = {{"csv", "CSV", " txt "},
                                 {"json", "JSON", " txt "},
                                 {"jsonl", "JSON Lines", " ndjson "},
                                 {"nwk", "Newick", " newick tree tre nh txt "},
                                 {"txt", "a script", ""},
                                 {"html", "HTML", " htm txt "},
                                 {"svg", "SVG", " txt "},
                                 {"graphml", "GraphML", " xml txt "},
                                 {"png", "PNG", ""},
                                 {"gif", "GIF", ""},
                                 {"ppm", "a stream of PPM pictures", " pnm "},
                                 {"cast", "an asciinema recording", " jsonl ndjson txt "},
                                 {"save", "a saved world", ""},
                                 {"code", "a creature's code", " txt "}};

/* Formats that nothing here writes, but that somebody might hope for. */
static const char foreign_endings[] =
    " jpg jpeg webp avif apng bmp tif tiff ico pdf ps eps svgz mp4 m4v mkv mov avi webm"
    " tsv xls xlsx ods parquet feather arrow h5 hdf5 npy npz rds mat sqlite db"
    " yaml yml toml geojson md doc docx odt tex epub dot gv gml gexf nex nexus nexml phyloxml"
    " gz tgz bz2 xz zst zip tar ";

/* What follows the last dot of the file's own name; empty if there is none. */
static const char *ending_of(const char *path) {
    const char *dot = strrchr(path, '.');
    return dot != NULL && strchr(dot, '/') == NULL ? dot + 1 : "";
}

static bool is_listed(const char *endings, const char *ending) {
    for (const char *space = endings; space[0] != '\0' && space[1] != '\0';) {
        const size_t length = strcspn(space + 1, " ");
        if (name_equal(label_format("%.*s", (int)length, space + 1).text, ending))
            return true;
        space += 1 + length;
    }
    return false;
}

static Format format_called(const char *name) {
    uint32_t row = 0;
    return names_find(NAMES_OF(formats), name, &row) ? formats[row] : (Format){name, name, ""};
}

bool output_named_as(const char *path, const char *format) {
    const char *ending = ending_of(path);
    return name_equal(format, ending) || is_listed(format_called(format).endings, ending);
}

static bool promises_a_format(const char *path) {
    for (const Format *format = formats; format < formats + COUNT_OF(formats); format++) {
        if (output_named_as(path, format->name))
            return true;
    }
    return is_listed(foreign_endings, ending_of(path));
}

static bool refuse(const char *path, Names offered, Error *error) {
    const char *ending = ending_of(path);
    const int stem = (int)(ending - path);
    error_usage(error, "this writes %s, which would not open as a .%s file; name it %.*s%s",
                format_called(names_at(offered, 0)).title, ending, stem, path,
                names_at(offered, 0));
    for (uint32_t other = 1; other < offered.count; other++)
        text_append(error->message, sizeof error->message, ", or %.*s%s for %s", stem, path,
                    names_at(offered, other), format_called(names_at(offered, other)).title);
    return false;
}

bool output_choose_format(const char *path, Names offered, uint32_t *chosen, Error *error) {
    for (*chosen = 0; *chosen < offered.count; ++*chosen) {
        if (output_named_as(path, names_at(offered, *chosen)))
            return true;
    }
    *chosen = 0;
    return !promises_a_format(path) || refuse(path, offered, error);
}
