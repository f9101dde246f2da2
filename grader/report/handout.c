#include "report/handout.h"

#include "base/memory.h"
#include "report/tools.h"

/* As a git host reads it. Older releases of pandoc have no equations in their own `gfm`. */
static const char DIALECT[] =
    "--from=markdown+gfm_auto_identifiers+lists_without_preceding_blankline"
    "-citations-example_lists-fancy_lists-raw_tex-smart-subscript-superscript";

/* pandoc writes accents as combining marks, which Chromium sets beside their letter. */
static void centre_accents(Text *page)
{
    static const char *const accents[][2] = {
        {">\u0307</mo>", ">\u02d9</mo>"},
        {">\u0308</mo>", ">\u00a8</mo>"},
        {">\u0302</mo>", ">\u02c6</mo>"},
        {">\u0303</mo>", ">\u02dc</mo>"},
    };
    for (size_t i = 0; i < COUNT_OF(accents); i++) {
        text_replace(page, accents[i][0], accents[i][1]);
    }
}

bool handout_html(const Kit *kit, const char *markdown, const char *way_back, Text *out,
                  Error *error)
{
    if (!tool_find("pandoc", "the handouts stay as Markdown", error)) {
        return false;
    }
    StringList argv = {0};
    /* The pages do not colour their code, and marking it up takes most of pandoc's time. */
    list_split(&argv, "pandoc --to=html5 --mathml --standalone --columns=1000 --no-highlight", " ");
    list_add(&argv, DIALECT);
    list_format(&argv, "--template=%s", kit_template(kit, "report", "handout.html").text);
    list_format(&argv, "--lua-filter=%s", kit_template(kit, "report", "handout.lua").text);
    list_format(&argv, "--include-in-header=%s", kit_template(kit, "report", "style.html").text);
    list_format(&argv, "--metadata=source:./%s", markdown);
    list_format(&argv, "--metadata=way-back:%s/", way_back ? way_back : ".");
    Text text = {0};
    bool ok = false;
    if (!file_read_text(markdown, &text, error)) {
        goto done;
    }
    if (!tool_filter((const char *const *)argv.items, &text, out, error)) {
        error_format(error, "cannot render %s: %s", markdown, error->message);
        goto done;
    }
    centre_accents(out);
    ok = true;
done:
    text_free(&text);
    list_free(&argv);
    return ok;
}
