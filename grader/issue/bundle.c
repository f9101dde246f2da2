#include "issue/bundle.h"

#include "base/memory.h"
#include "base/pool.h"
#include "defects/catalogue.h"
#include "report/handout.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Of these folders, the C files and headers, and whatever is in a `templates` folder beside them.
 */
static const char *const MODULES[] = {
    "labs/common",
    "grader/base",
    "grader/base/system",
    "grader/base/system/linux",
    "grader/base/system/posix",
    "grader/kit",
    "grader/measure",
    "grader/sandbox",
    "grader/sandbox/linux",
    "grader/sandbox/posix",
    "grader/judge",
    "grader/report",
    "grader/student",
    "grader/mytests",
    "grader/cli",
    "grader/cli/student",
    "grader/student/plot",
    "grader/student/study",
};

static const char *const SINGLE_FILES[] = {
    "grader/make/student.mk",
    "grader/make/bundle.mk",
    "grader/make/setup.sh",
};

typedef struct {
    const char *name;  /* in grader/issue/templates */
    const char *place; /* in the bundle */
} Template;

static const Template TEMPLATES[] = {
    {"README.md", "README.md"},
    {"Makefile", "Makefile"},
    {"gitignore", ".gitignore"},
    {"compile_flags.txt", "compile_flags.txt"},
    {"devcontainer.json", ".devcontainer/devcontainer.json"},
};

/* Under handouts/, beside the lab's own. */
static const char *const STUDENT_PAGES[] = {
    "introduction",          "manual/verdict",        "manual/students",
    "manual/plot-and-study", "manual/your-own-tests", "manual/sandbox",
};

static bool add_files(const char *folder, const char *suffix, const char *place, FileSet *set,
                      Error *error)
{
    StringList names = {0};
    folder_list(folder, suffix, &names);
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        const Path path = path_format("%s/%s", folder, names.items[i]);
        if (is_file(path.text) && !ends_with(path.text, "~")) {
            ok = fileset_copy(set, path_format("%s/%s", place, names.items[i]).text, path.text,
                              error);
        }
    }
    list_free(&names);
    return ok;
}

static bool add_module(const char *folder, const char *place, FileSet *set, Error *error)
{
    const size_t before = set->count;
    if (!add_files(folder, ".c", place, set, error)) {
        return false;
    }
    if (set->count == before) {
        return FAILURE(error, "%s has no C file that can be read; the kit is incomplete", folder);
    }
    return add_files(folder, ".h", place, set, error) &&
           add_files(path_format("%s/templates", folder).text, "",
                     path_format("%s/templates", place).text, set, error);
}

static bool add_kit_file(const Lab *lab, const char *name, FileSet *set, Error *error)
{
    return fileset_copy(set, name, path_format("%s/%s", lab->kit->root.text, name).text, error);
}

static bool add_lab_file(const Lab *lab, LabPart part, FileSet *set, Error *error)
{
    const Path path = lab_path(lab, part);
    const Path name = path_format("labs/%s/%s", lab->name, path_name(path.text));
    return fileset_copy(set, name.text, path.text, error);
}

bool bundle_add_grader(const Lab *lab, FileSet *set, Error *error)
{
    Text stamp = {0};
    text_format(&stamp, "format: %d\nlab: %s\nkit: %s\n", BUNDLE_FORMAT, lab->name, SIMLAB_VERSION);
    fileset_put(set, ".issued/version", &stamp);
    text_free(&stamp);
    bool ok = add_lab_file(lab, LAB_HEADER, set, error) &&
              add_module(lab_path(lab, LAB_CHECKS).text,
                         path_format("grader/checks/%s", lab->name).text, set, error);
    for (size_t i = 0; ok && i < COUNT_OF(MODULES); i++) {
        const Path folder = path_format("%s/%s", lab->kit->root.text, MODULES[i]);
        ok = add_module(folder.text, MODULES[i], set, error);
    }
    for (size_t i = 0; ok && i < COUNT_OF(SINGLE_FILES); i++) {
        ok = add_kit_file(lab, SINGLE_FILES[i], set, error);
    }
    return ok;
}

/* The drawings beside a page, in figures/, that it shows. */
static bool add_figures(const char *path, const Text *page, FileSet *set, Error *error)
{
    const Path folder = path_format("%s/figures", path_parent(path).text);
    StringList names = {0};
    folder_list(folder.text, ".svg", &names);
    bool ok = true;
    for (size_t i = 0; ok && i < names.count; i++) {
        const Path place = path_format("handouts/figures/%s", names.items[i]);
        if (strstr(text_string(page), place.text + strlen("handouts/"))) {
            ok = fileset_copy(set, place.text,
                              path_format("%s/%s", folder.text, names.items[i]).text, error);
        }
    }
    list_free(&names);
    return ok;
}

/* The pages of a bundle: their names under handouts/, and the files that they come from. */
typedef struct {
    const Kit *kit;
    StringList names;
    StringList paths;
    FileSet *set;
    Text *html; /* one for each page */
} Pages;

static bool add_page(Pages *pages, const char *name, const char *path, Error *error)
{
    list_add(&pages->names, name);
    list_add(&pages->paths, path);
    return fileset_copy(pages->set, path_format("handouts/%s.md", name).text, path, error);
}

static int print_html(size_t index, const void *context)
{
    const Pages *pages = context;
    Text html = {0};
    Error error;
    const bool ok = handout_html(pages->kit, pages->paths.items[index], NULL, &html, &error);
    fputs(ok ? text_string(&html) : "", stdout);
    text_free(&html);
    return job_status(ok, &error);
}

static bool take_html(size_t index, const Exit *exit, void *context, Error *error)
{
    const Pages *pages = context;
    if (exit->status != EXIT_DONE) {
        return FAILURE(error, "%s", text_string(&exit->output));
    }
    text_append(&pages->html[index], text_string(&exit->output), exit->output.length);
    return true;
}

/* Adds every page as HTML too, or else says why not. The order is the same on every run. */
static bool add_html(Pages *pages)
{
    const Pool pool = {pages->names.count, .job = print_html, .done = take_html, .context = pages};
    Error reason;
    pages->html = allocate(pool.count, sizeof(Text));
    const bool made = pool_run(&pool, &reason);
    if (!made) {
        fprintf(stderr, "simlab: %s\n", reason.message);
    }
    for (size_t i = 0; i < pool.count; i++) {
        if (made) {
            fileset_put(pages->set, path_format("handouts/%s.html", pages->names.items[i]).text,
                        &pages->html[i]);
        }
        text_free(&pages->html[i]);
    }
    free(pages->html);
    return made;
}

/* A lab's handout, and those of the labs that it links to, however indirectly. */
static bool add_lab_pages(const Lab *lab, Pages *pages, Error *error)
{
    StringList labs = {0};
    StringList wanted = {0};
    kit_labs(lab->kit, &labs);
    list_add(&wanted, lab->name);
    bool ok = true;
    for (size_t i = 0; ok && i < wanted.count; i++) {
        Lab other;
        Text page = {0};
        ok = lab_find(lab->kit, wanted.items[i], &other, error) &&
             file_read(lab_path(&other, LAB_HANDOUT).text, NO_SIZE_LIMIT, &page, error) &&
             add_page(pages, other.name, lab_path(&other, LAB_HANDOUT).text, error) &&
             add_figures(lab_path(&other, LAB_HANDOUT).text, &page, pages->set, error);
        for (size_t j = 0; j < labs.count; j++) {
            char *link = string_format("](%s.md", labs.items[j]);
            if (strstr(text_string(&page), link) && !list_contains(&wanted, labs.items[j])) {
                list_add(&wanted, labs.items[j]);
            }
            free(link);
        }
        text_free(&page);
    }
    list_free(&wanted);
    list_free(&labs);
    return ok;
}

static bool add_handouts(const Lab *lab, bool *as_html, FileSet *set, Error *error)
{
    Pages pages = {.kit = lab->kit, .set = set};
    bool ok = add_lab_pages(lab, &pages, error);
    for (size_t i = 0; ok && i < COUNT_OF(STUDENT_PAGES); i++) {
        const Path path = path_format("%s/handouts/%s.md", lab->kit->root.text, STUDENT_PAGES[i]);
        if (is_file(path.text)) {
            ok = add_page(&pages, STUDENT_PAGES[i], path.text, error);
        }
    }
    *as_html = ok && add_html(&pages);
    list_free(&pages.names);
    list_free(&pages.paths);
    return ok;
}

bool bundle_diagnosis(const Lab *lab, const LabSuite *suite, Text *out, Error *error)
{
    Text stages = {0};
    bool ok = true;
    for (size_t i = 0; ok && i < defect_stage_count(suite); i++) {
        ok = template_fill(kit_template(lab->kit, "issue", "diagnosis-stage.md").text,
                           (const Blank[]){{"stage", suite->stages[i]->name}, {0}}, &stages, error);
    }
    if (ok) {
        const Blank blanks[] = {{"lab", lab->name}, {"stages", text_string(&stages)}, {0}};
        ok =
            template_fill(kit_template(lab->kit, "issue", "diagnosis.md").text, blanks, out, error);
    }
    text_free(&stages);
    return ok;
}

static bool add_diagnosis(const Lab *lab, const LabSuite *suite, FileSet *set, Error *error)
{
    Text form = {0};
    const bool ok = bundle_diagnosis(lab, suite, &form, error);
    fileset_put(set, "diagnosis.md", &form);
    text_free(&form);
    return ok;
}

bool bundle_gather(const Lab *lab, const LabSuite *suite, FileSet *set, Error *error)
{
    bool as_html = true;
    const Path issued_header = path_format(".issued/%s.h", lab->name);
    if (!bundle_add_grader(lab, set, error) ||
        !fileset_copy(set, issued_header.text, lab_path(lab, LAB_HEADER).text, error) ||
        !add_kit_file(lab, "grader/cli/programs/bundle.c", set, error) ||
        !add_lab_file(lab, LAB_DRIVER, set, error)) {
        return false;
    }
    static const LabPart OPTIONAL[] = {LAB_TESTS, LAB_SCENE, LAB_RUNS};
    for (size_t i = 0; i < COUNT_OF(OPTIONAL); i++) {
        if (is_file(lab_path(lab, OPTIONAL[i]).text) &&
            !add_lab_file(lab, OPTIONAL[i], set, error)) {
            return false;
        }
    }
    if (!add_handouts(lab, &as_html, set, error) || !add_diagnosis(lab, suite, set, error)) {
        return false;
    }
    const bool several = defect_stage_count(suite) > 1;
    const Blank blanks[] = {
        {"lab", lab->name},
        {"page", as_html ? "html" : "md"},
        {"defects", defect_count_in_words(suite)},
        {"where", several ? ", one in each stage" : ""},
        {"them", several ? "them" : "it"},
        {0},
    };
    for (size_t i = 0; i < COUNT_OF(TEMPLATES); i++) {
        const Path template = kit_template(lab->kit, "issue", TEMPLATES[i].name);
        if (!fileset_fill(set, TEMPLATES[i].place, template.text, blanks, error)) {
            return false;
        }
    }
    return true;
}

void bundle_put_source(const Lab *lab, const Text *source, FileSet *set)
{
    fileset_put(set, path_format("labs/%s/%s.c", lab->name, lab->name).text, source);
    fileset_put(set, path_format(".issued/%s.c", lab->name).text, source);
}
