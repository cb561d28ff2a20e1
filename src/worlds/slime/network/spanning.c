#include "network.h"

Point culture_offset(const Culture *culture, Point from, Point to) {
    if (culture->walled)
        return (Point){to.x - from.x, to.y - from.y};
    return (Point){ring_offset(from.x, to.x, (float)culture->trail->width),
                   ring_offset(from.y, to.y, (float)culture->trail->height)};
}

/* Prim's method. Links past `joined` hold each outsider's best offer so far. */
Span *spanning_tree(const Culture *culture) {
    const uint32_t count = culture->crumb_count;
    Span *tree = memory_zeroed(count, sizeof *tree);
    for (uint32_t crumb = 1; crumb < count; crumb++)
        tree[crumb] = (Span){crumb, 0, INFINITY};
    for (uint32_t joined = 1; joined < count; joined++) {
        const uint32_t newest = tree[joined - 1].crumb;
        Span *nearest = &tree[joined];
        for (Span *span = nearest; span < tree + count; span++) {
            const float length = length_of(
                culture_offset(culture, culture->crumbs[newest], culture->crumbs[span->crumb]));
            if (length < span->length)
                *span = (Span){span->crumb, newest, length};
            nearest = span->length < nearest->length ? span : nearest;
        }
        const Span chosen = *nearest;
        *nearest = tree[joined];
        tree[joined] = chosen;
    }
    return tree;
}
