/* The exported guide's style sheet, in the theme's colours. */
#include "guide_page.h"

#include "termarium/world/genetics/portrait.h"

static const char *const rules[] = {
    /* The page. */
    "*{box-sizing:border-box}\n"
    "html{background:var(--panel);color:var(--text);font:16px/1.5 system-ui,sans-serif}\n"
    "body{max-width:1100px;margin:auto;padding:0 clamp(14px,3vw,32px);overflow-wrap:anywhere}\n"
    "h1,h2,h3{font-family:'Iowan Old Style',Palatino,Georgia,serif;font-weight:400;"
    "line-height:1.15}\n"
    "h1{font-size:clamp(2.4rem,7vw,4.4rem);margin:0}\n"
    "h2{font-size:clamp(1.7rem,4vw,2.3rem);margin:0 0 .4em}\n"
    "h3{font-size:1.55rem;margin:1.6em 0 .4em}\n"
    "h3 small{display:inline-block;font:.9rem system-ui,sans-serif;margin-left:.5em}\n"
    "p,figure,dl,dd,ol{margin:0;padding:0}\n"
    "a{color:inherit;text-decoration:none}\n"
    "a:hover{color:var(--accent)}\n"
    "small{display:block;font-size:.82rem}\n"
    "small,dt,footer,.lead,.life,.when,.ends,figcaption span{color:var(--muted)}\n"
    "header{padding-top:clamp(28px,7vw,72px)}\n"
    "header img{display:block;max-width:100%;margin:auto;border-radius:14px}\n"
    "footer{margin:64px 0;font-size:.85rem}\n"
    "section{padding-top:72px}\n"
    "summary{cursor:pointer;color:var(--accent);margin:20px 0}\n"
    "nav{position:sticky;top:0;z-index:1;display:flex;gap:4vw;padding:14px 0;overflow:auto;"
    "white-space:nowrap;background:var(--panel);border-bottom:1px solid var(--rule)}\n"
    ".kicker{color:var(--accent);font-size:.8rem;letter-spacing:.16em;text-transform:uppercase}\n"
    ".lead{margin:8px 0 24px}\n"
    ".figures{display:flex;flex-wrap:wrap;gap:8px clamp(22px,5vw,56px);margin-bottom:28px}\n"
    ".figures dt{font-size:.82rem}\n"
    ".figures dd{font-size:clamp(1.2rem,3vw,1.7rem)}\n"
    ".portrait{display:block;width:100%;border-radius:10px;background:var(--water)}\n"
    ".axis{position:relative;height:24px;font-size:.75rem;color:var(--muted);white-space:nowrap}\n"
    ".axis span{position:absolute;padding:4px 0 0 4px;border-left:1px solid var(--rule)}\n",
    /* The story. */
    ".eras{display:flex;margin-top:24px}\n"
    ".eras a{overflow:hidden;border-top:6px solid var(--own);background:var(--card);"
    "font-size:.8rem}\n"
    ".eras span{display:block;padding:8px;white-space:nowrap;overflow:hidden;"
    "text-overflow:ellipsis}\n"
    ".era,article{scroll-margin-top:64px}\n"
    ".era h3 bdi,article h3 bdi{color:var(--own)}\n"
    ".era ol{list-style:none;margin-left:5px;border-left:2px solid var(--rule)}\n"
    ".era li{position:relative;display:flex;gap:4px 16px;align-items:center;"
    "padding:8px 0 8px 22px}\n"
    ".era li:before{content:'';position:absolute;left:-5px;width:8px;height:8px;"
    "border-radius:50%;"
    "background:var(--rule)}\n"
    ".era .great:before{left:-7px;width:12px;height:12px;background:var(--own)}\n"
    ".era li p{flex:1}\n"
    ".great p{font-size:1.1rem}\n"
    ".when{width:6.2em;font-size:.88rem}\n"
    ".pictures{display:flex;gap:6px;align-items:center;color:var(--muted)}\n"
    ".pictures .portrait{width:132px}\n",
    /* The tree and food web. */
    ".who{display:flex;gap:10px;align-items:center;min-width:0;line-height:1.25}\n"
    ".who .portrait{flex:none;width:75px}\n"
    ".who p{min-width:0;overflow:hidden;white-space:nowrap;text-overflow:ellipsis}\n"
    ".tree{--pitch:58px;display:grid;grid-template-columns:1fr 190px;"
    "grid-auto-rows:var(--pitch);"
    "column-gap:16px}\n"
    ".whole{--pitch:24px;font-size:.85rem}\n"
    ".whole .portrait,.whole small{display:none}\n"
    ".line{position:relative}\n"
    ".limb,.twig{position:absolute;top:50%;font-style:normal}\n"
    ".limb{margin-top:-1px;border-top:2px solid var(--own);opacity:.65}\n"
    ".limb.alive{margin-top:-2px;border-top-width:4px;opacity:1}\n"
    ".limb:before{content:'';position:absolute;bottom:0;"
    "height:calc(var(--drop)*var(--pitch) + 4px);"
    "border-left:2px solid var(--own)}\n"
    ".limb.alive:after{content:'';position:absolute;right:-6px;top:-8px;width:12px;height:12px;"
    "border-radius:50%;background:var(--own)}\n"
    ".limb span{position:absolute;left:5px;right:0;bottom:3px;overflow:hidden;"
    "white-space:nowrap;"
    "font-size:.75rem}\n"
    ".twig{width:12px;height:10px;margin-top:2px;border:solid var(--muted);"
    "border-width:0 0 1px 1px;"
    "border-radius:0 0 0 8px}\n"
    ".web{display:grid;grid-template:100%/auto minmax(0,1fr) auto;column-gap:12px}\n"
    ".fed{grid-template-columns:auto minmax(0,2fr) auto minmax(0,1fr) auto}\n"
    ".web>svg{width:100%;height:100%}\n"
    ".side{display:grid;grid-auto-rows:1fr;max-width:min(210px,30vw)}\n"
    ".side:last-child .who{flex-direction:row-reverse;justify-content:space-between}\n",
    /* The cards. */
    "article{margin-bottom:24px;padding:clamp(14px,3vw,28px);border-radius:14px;"
    "background:var(--card)}\n"
    "article h3{margin:0 0 4px;font-size:1.9rem}\n"
    ".poses{display:grid;grid-auto-flow:column;grid-auto-columns:minmax(0,340px);"
    "gap:clamp(8px,2vw,28px);"
    "margin:18px 0}\n"
    ".poses figcaption,.tiles figcaption{margin:6px 0;font-size:.92rem;line-height:1.35}\n"
    "figcaption span{display:inline-block}\n"
    ".bars p{display:flex;justify-content:space-between;padding:3px 0 6px;font-size:.88rem;"
    "background:linear-gradient(90deg,var(--own) var(--share),var(--rule) 0) bottom/100% 4px "
    "no-repeat}\n"
    ".notes{display:flex;gap:16px 28px;align-items:start}\n"
    ".notes dl{flex:1;display:grid;grid-template-columns:8em 1fr;gap:8px 16px}\n"
    ".range{width:208px}\n"
    ".range svg{display:block;border-radius:8px;background:var(--panel);fill:var(--own)}\n",
    /* The charts. */
    ".tiles{display:grid;grid-template-columns:repeat(auto-fill,minmax(min(230px,40vw),1fr));"
    "gap:24px;"
    "margin-top:24px}\n"
    ".tiles figure{display:flex;flex-direction:column}\n"
    ".plot{display:block;width:100%;height:90px;margin-top:auto}\n"
    ".stats polygon{opacity:.6}\n"
    ".clades .plot{height:clamp(160px,28vw,280px);margin-top:10px;border-radius:8px}\n"
    ".key{display:flex;flex-wrap:wrap;gap:2px 18px;font-size:.88rem}\n"
    ".key span:before{content:'';display:inline-block;width:10px;height:10px;margin-right:6px;"
    "border-radius:3px;background:var(--own)}\n"
    ".then{--own:var(--warning)}\n"
    ".now{--own:var(--accent)}\n"
    ".plot path{fill:var(--own);fill-opacity:.55}\n"
    ".ends{display:flex;justify-content:space-between;border-top:1px solid var(--rule);"
    "font-size:.75rem}\n",
    /* Phones. */
    "@media(max-width:640px){"
    ".era li,.notes{flex-direction:column;align-items:start}\n"
    ".era li:before{top:14px}\n"
    ".tree{grid-template-columns:1fr 122px;column-gap:10px;font-size:.85rem}\n"
    ".who{gap:5px;font-size:.85rem}\n"
    ".who .portrait{width:39px;border-radius:5px}\n"
    ".side .who,.side:last-child .who{flex-direction:column;gap:0;align-items:start;"
    "justify-content:center}\n"
    ".notes dl{display:block}\n"
    ".notes dd{margin-bottom:10px}\n"
    ".axis span:nth-child(even){display:none}\n"
    "}\n",
    /* Paper is white in any theme. Only pictures keep their water. Lines are dimmed, since their
     * colours were chosen for a dark page. */
    "@media print{"
    ":root{color-scheme:light;--panel:#fff;--card:#fff;--rule:#bbb;--text:#111;--muted:#555;"
    "--accent:#00695f;--warning:#8a4b00}\n"
    "html{font-size:13px;-webkit-print-color-adjust:exact;print-color-adjust:exact}\n"
    "nav,details:not([open]){display:none}\n"
    "summary{list-style:none}\n"
    "header{padding-top:0}\n"
    "section{padding-top:36px}\n"
    "footer{margin:24px 0 0}\n"
    "article,.range svg{border:1px solid var(--rule)}\n"
    "article{margin-bottom:12px;padding:14px}\n"
    ".poses{grid-auto-columns:minmax(0,190px);margin:8px 0}\n"
    ".notes dl{grid-template-columns:6em 1fr;row-gap:2px}\n"
    ".range{width:150px}\n"
    ".stats polygon{fill:var(--accent)}\n"
    ".era h3 bdi,article h3 bdi{color:inherit}\n"
    ".range circle{stroke:var(--muted);stroke-width:.04}\n"
    ".limb,.web>svg{filter:brightness(.75)}\n"
    "article,figure,.era li,.who,.web{break-inside:avoid}\n"
    "h2,h3,summary,.lead{break-after:avoid}\n"
    "}\n"};

void page_write_style(const Page *page) {
    const Rgb *colours = page->theme->colours;
    PAGE_PRINT(page,
               "<style>\n:root{color-scheme:%s;--panel:#%06x;--card:#%06x;--rule:#%06x;"
               "--text:#%06x;--muted:#%06x;--accent:#%06x;--warning:#%06x",
               rgb_green(colours[ROLE_PANEL]) > 128 ? "light" : "dark", colours[ROLE_PANEL],
               rgb_mix(colours[ROLE_PANEL], colours[ROLE_RAISED], 0.55f), colours[ROLE_RULE],
               colours[ROLE_TEXT], colours[ROLE_MUTED], colours[ROLE_ACCENT],
               colours[ROLE_WARNING]);
    if (page->world->kind->portraits != NULL) {
        const Gradient water = portrait_backdrop(page->world, page->theme);
        PAGE_PRINT(page, ";--water:linear-gradient(#%06x,#%06x)", water.stops[0],
                   water.stops[water.count - 1]);
    }
    PAGE_PRINT(page, "}\n");
    for (uint32_t part = 0; part < COUNT_OF(rules); part++)
        fputs(rules[part], page->stream);
    PAGE_PRINT(page, "</style>\n");
}
