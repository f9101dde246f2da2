#include "report/web_page.h"

#include "base/escape.h"

bool web_add_script(const char *path, Text *out, Error *error)
{
    text_add(out, "<script>\n");
    const bool ok = file_read_text(path, out, error);
    text_add(out, "</script>\n");
    return ok;
}

bool web_add_scripts(const Kit *kit, const char *module, const char *names, Text *out, Error *error)
{
    StringList each = {0};
    list_split(&each, names, " ");
    bool ok = true;
    for (size_t i = 0; ok && i < each.count; i++) {
        ok = web_add_script(kit_template(kit, module, each.items[i]).text, out, error);
    }
    list_free(&each);
    return ok;
}

bool web_page(const Kit *kit, const char *title, const char *about, const Text *body, Text *out,
              Error *error)
{
    Text style = {0};
    Text safe_title = {0};
    Text safe_about = {0};
    escape_markup(&safe_title, title);
    escape_markup(&safe_about, about);
    bool ok =
        template_fill(kit_template(kit, "report", "style.html").text, NO_BLANKS, &style, error);
    const Blank blanks[] = {
        {"title", text_string(&safe_title)},
        {"about", text_string(&safe_about)},
        {"style", text_string(&style)},
        {"body", text_string(body)},
        {0},
    };
    if (ok) {
        ok = template_fill(kit_template(kit, "report", "page.html").text, blanks, out, error);
    }
    text_free(&safe_about);
    text_free(&safe_title);
    text_free(&style);
    return ok;
}
