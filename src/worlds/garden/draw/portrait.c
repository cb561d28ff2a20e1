/* A genome's picture, and a few words for its body. */
#include "portrait.h"

#include "anatomy.h"

static Role role_of(const World *world, const float *traits) {
    float body[BODY_GENE_COUNT];
    genes_unpack(&garden_of(world)->genes, traits, body);
    const bool large = body[GENE_SIZE] >= ANATOMY_HUNTERS_SIZE || !garden_switch(world, P_BODIES);
    return large && body[GENE_JAWS] >= KNOWN_AS_JAWED ? ROLE_PREDATOR
           : body[GENE_SHELL] >= KNOWN_AS_SHELLED     ? ROLE_SHELL
                                                      : ROLE_GRAZER;
}

static void build(const World *world, const Theme *theme, const float *genes, Figure *figure) {
    Likeness likeness = {.beat = 0.1f, .gape = 0.6f, .belly = 0.7f};
    anatomy_take_traits(&likeness, &garden_of(world)->genes, genes);
    const Rgb own = theme_harmless_hue(theme, likeness.gene[GENE_HUE]);
    const Rgb hunter = theme->colours[ROLE_PREDATOR];
    const Rgb light = theme->colours[ROLE_MARKER];
    likeness.coat = role_of(world, genes) == ROLE_PREDATOR
                        ? (Coat){hunter, own, hunter, light, light}
                        : (Coat){own, own, theme->colours[ROLE_SHELL], own, light};
    /* A frame fitted to a body without fins would promise more detail than there is room for. */
    figure->detail = max_f(figure->detail, ANATOMY_FINS_FROM);
    anatomy_build(&likeness, figure);
}

static Label describe(const World *world, const float *genes) {
    static const struct {
        BodyGene gene;
        float from;
        const char *word;
    } parts[] = {{GENE_JAWS, KNOWN_AS_JAWED, "jaws"},
                 {GENE_SHELL, KNOWN_AS_SHELLED, "shell"},
                 {GENE_SPINES, KNOWN_AS_SPINY, "spines"},
                 {GENE_FINS, 0.7f, "long fins"}};
    float body[BODY_GENE_COUNT];
    genes_unpack(&garden_of(world)->genes, genes, body);
    const float size = body[GENE_SIZE];
    Label words = label_format("%s", size < 3      ? "tiny"
                                     : size < 5.5f ? "small"
                                     : size < 11   ? "large"
                                                   : "giant");
    for (uint32_t part = 0; part < COUNT_OF(parts); part++) {
        if (body[parts[part].gene] >= parts[part].from)
            text_append(words.text, sizeof words.text, ", %s", parts[part].word);
    }
    return words;
}

const PortraitAbility garden_portraits = {.build = build, .describe = describe, .role = role_of};
