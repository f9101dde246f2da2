/* simlab handouts: the handouts and the manual as offline HTML. */
#include "cli/student/commands.h"

#include "cli/student/say.h"
#include "cli/subject.h"
#include "report/handout.h"
#include "report/tools.h"

#include <stdlib.h>
#include <string.h>

/* The relative path from one folder to another. Both must exist. */
static Path way_between(const char *from, const char *to)
{
    Path start;
    Path end;
    if (!realpath(from, start.text) || !realpath(to, end.text)) {
        return path_format("%s", to);
    }
    end = path_format("%s/", end.text);
    Path climb = {"."};
    while (strcmp(start.text, "/") != 0 &&
           !starts_with(end.text, path_format("%s/", start.text).text)) {
        start = path_parent(start.text);
        climb = path_format("%s/..", climb.text);
    }
    const char *rest = end.text + (strcmp(start.text, "/") == 0 ? 0 : strlen(start.text));
    return path_format("%s%.*s", climb.text, (int)strlen(rest) - 1, rest);
}

static bool render_folder(const Kit *kit, const char *from, const char *to, size_t *count,
                          Error *error)
{
    StringList names = {0};
    folder_list(from, ".md", &names);
    bool ok = names.count == 0 || folder_make(to, error);
    const Path way_back = way_between(to, from);
    for (size_t i = 0; ok && i < names.count; i++) {
        const char *name = names.items[i];
        const Path page =
            path_format("%s/%.*s.html", to, (int)(strlen(name) - strlen(".md")), name);
        Text html = {0};
        ok =
            handout_html(kit, path_format("%s/%s", from, name).text, way_back.text, &html, error) &&
            file_write(page.text, &html, error);
        text_free(&html);
        ++*count;
    }
    list_free(&names);
    return ok;
}

static bool render_root(const Kit *kit, const Path *root, const char *out, size_t *count,
                        Error *error)
{
    if (!root->text[0]) {
        return true;
    }
    return render_folder(kit, path_format("%s/handouts", root->text).text, out, count, error) &&
           render_folder(kit, path_format("%s/handouts/manual", root->text).text,
                         path_format("%s/manual", out).text, count, error);
}

static ExitStatus handouts(const Call *call, Error *error)
{
    const Kit *kit = &call->kit;
    const char *out = call_value(call, "out") ? call_value(call, "out") : "build/handouts";
    const char *first = "introduction";
    Lab lab;
    if (call_value(call, "lab")) {
        if (!call_lab(call, &lab, error)) {
            return EXIT_FAULT;
        }
        first = lab.name;
    }
    if (!tool_present("pandoc", "the handouts stay as Markdown")) {
        const Path markdown = call_value(call, "lab")
                                  ? lab_path(&lab, LAB_HANDOUT)
                                  : path_format("%s/handouts/%s.md", kit->root.text, first);
        say("Next: read %s\n", short_path(markdown.text));
        return EXIT_DONE;
    }
    tool_present("dot", "the figures stay as text");
    size_t count = 0;
    if (!render_root(kit, &kit->root, out, &count, error) ||
        !render_root(kit, &kit->course, out, &count, error)) {
        return EXIT_FAULT;
    }
    say("Wrote %zu pages.\n\nNext: open %s/%s.html in a browser.\n", count, out, first);
    return EXIT_DONE;
}

const Command handouts_command = {
    .name = "handouts",
    .summary = "render the handouts and the manual as offline HTML",
    .run = handouts,
    .options =
        {
            {"out", "DIR", "where to write them (default build/handouts)"},
            {"lab", "NAME", "the lab whose page to open first"},
            COURSE_OPTION,
        },
};
