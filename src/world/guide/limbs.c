#include "termarium/world/guide/limbs.h"

#include "termarium/world/world.h"

#include <stdlib.h>

typedef struct {
    bool shown;
    uint32_t place; /* among the limbs if it is shown, or else among the twigs */
} Node;

static void choose_shown(const TreeRow *tree, uint32_t count, bool folded, Node *nodes) {
    for (uint32_t row = count; row-- > 0;) {
        nodes[row].shown |= !folded || species_alive(tree[row].species);
        if (tree[row].parent_row >= 0)
            nodes[tree[row].parent_row].shown |= nodes[row].shown;
    }
}

static Limb next_limb(Limbs *limbs, const World *world, const Species *species, Limb *parent,
                      bool folded) {
    /* In the tree's order the latest child follows its parent, so it is the one to carry on. */
    const bool carries_on =
        folded && parent != NULL && !species_alive(parent->species) && parent->last;
    if (carries_on) {
        parent->end = species->branched;
        parent->last = false;
    }
    return (Limb){species, carries_on ? parent->line : limbs->lines++,
                  parent != NULL ? parent->line : -1,
                  species_alive(species) ? world->tick : species->died, true};
}

Limbs limbs_lay_out(const World *world, bool folded) {
    uint32_t count = 0;
    TreeRow *tree = lineage_tree(&world->lineage, &count);
    Node *nodes = memory_zeroed(count, sizeof *nodes);
    Limbs limbs = {.limbs = memory_zeroed(count, sizeof(Limb)),
                   .twigs = memory_zeroed(count, sizeof(Twig))};
    bool any_alive = false;
    for (uint32_t row = 0; row < count; row++)
        any_alive |= species_alive(tree[row].species);
    choose_shown(tree, count, folded && any_alive, nodes);
    for (uint32_t row = 0; row < count; row++) {
        const Node *parent = tree[row].parent_row >= 0 ? &nodes[tree[row].parent_row] : NULL;
        Limb *above = parent != NULL && parent->shown ? &limbs.limbs[parent->place] : NULL;
        if (nodes[row].shown) {
            nodes[row].place = limbs.limb_count;
            limbs.limbs[limbs.limb_count++] =
                next_limb(&limbs, world, tree[row].species, above, folded && any_alive);
        } else if (parent != NULL && !parent->shown) {
            nodes[row].place = parent->place;
            limbs.twigs[parent->place].species++;
        } else {
            nodes[row].place = limbs.twig_count;
            limbs.twigs[limbs.twig_count++] =
                (Twig){above != NULL ? above->line : -1, tree[row].species->branched, 1};
        }
    }
    free(nodes);
    free(tree);
    return limbs;
}

uint32_t limbs_folded_into(const Limbs *limbs, int32_t line) {
    uint32_t species = 0;
    for (const Twig *twig = limbs->twigs; twig < limbs->twigs + limbs->twig_count; twig++)
        species += twig->line == line ? twig->species : 0;
    return species;
}

void limbs_free(Limbs *limbs) {
    free(limbs->limbs);
    free(limbs->twigs);
    *limbs = (Limbs){0};
}
