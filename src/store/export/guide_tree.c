/* The exported guide's tree of species. It is laid out in shares of the width, to suit any screen.
 */
#include "guide_page.h"

#include "termarium/world/guide/limbs.h"

static void write_limb(const Page *page, const Limb *limb) {
    const Species *species = limb->species;
    const double from = page_percent(page, species->branched);
    PAGE_PRINT(page,
               "<i class=\"limb%s%s\" style=\"left:%.2f%%;width:%.2f%%;--own:#%06x;--drop:%d\">",
               species_alive(species) ? " alive" : "", limb->last ? " last" : "", from,
               fmax(page_percent(page, limb->end) - from, 0),
               species_colour(page->world, page->theme, species),
               limb->parent_line >= 0 ? limb->line - limb->parent_line : 0);
    if (!limb->last) {
        PAGE_PRINT(page, "<span>");
        page_species_name(page, species);
        PAGE_PRINT(page, "</span>");
    }
    PAGE_PRINT(page, "</i>");
}

static void write_line_end(const Page *page, const Limbs *limbs, const Limb *limb) {
    for (const Twig *twig = limbs->twigs; twig < limbs->twigs + limbs->twig_count; twig++) {
        if (twig->line == limb->line)
            PAGE_PRINT(page, "<i class=\"twig\" style=\"left:%.2f%%\"></i>",
                       page_percent(page, twig->branched));
    }
    PAGE_PRINT(page, "</div><div class=\"who\">");
    page_thumbnail(page, limb->species);
    PAGE_PRINT(page, "<p>");
    page_species_name(page, limb->species);
    if (species_alive(limb->species))
        PAGE_PRINT(page, "<small>%s alive</small>", label_count(limb->species->members).text);
    PAGE_PRINT(page, "</p></div>\n");
}

static void write_limbs(const Page *page, const Limbs *limbs, const char *style) {
    PAGE_PRINT(page, "<div class=\"%s\">\n", style);
    for (const Limb *limb = limbs->limbs; limb < limbs->limbs + limbs->limb_count; limb++) {
        if (limb->line != limb->parent_line)
            PAGE_PRINT(page, "<div class=\"line\">");
        write_limb(page, limb);
        if (limb->last)
            write_line_end(page, limbs, limb);
    }
    page_axis(page, 4);
    PAGE_PRINT(page, "</div>\n");
}

void page_write_tree(Page *page) {
    Limbs folded = limbs_lay_out(page->world, true);
    Limbs whole = limbs_lay_out(page->world, false);
    if (whole.lines == 0) {
        PAGE_PRINT(page, "<p class=\"lead\">No species has reached %d members yet.</p>\n",
                   ESTABLISHED_MEMBERS);
    } else {
        PAGE_PRINT(
            page,
            "<p class=\"lead\">A line for each species, from its origin to the present.%s</p>\n",
            folded.twig_count > 0 ? " A grey twig is a branch that died out." : "");
        write_limbs(page, &folded, "tree");
    }
    if (whole.lines > folded.lines) {
        PAGE_PRINT(page, "<details><summary>The whole tree, with %d extinct species</summary>\n",
                   whole.lines - folded.lines);
        write_limbs(page, &whole, "tree whole");
        PAGE_PRINT(page, "</details>\n");
    }
    limbs_free(&folded);
    limbs_free(&whole);
}
