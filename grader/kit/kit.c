#include "kit/kit.h"

#include "base/system/system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *prefix = "make";

const char *command_prefix(void)
{
    return prefix;
}

static bool is_kit(const char *folder)
{
    return is_folder(path_format("%s/labs/common", folder).text);
}

/* Installed, the programs are in PREFIX/lib/simlab; otherwise somewhere below the kit's root. */
static bool find_root(Kit *kit)
{
    const Path shared = path_format("%s/../../share/simlab", kit->programs.text);
    kit->installed = ends_with(kit->programs.text, "/lib/simlab") && is_kit(shared.text);
    if (kit->installed) {
        prefix = "simlab";
        return realpath(shared.text, kit->root.text) != NULL;
    }
    for (kit->root = kit->programs; !is_kit(kit->root.text);) {
        if (strcmp(kit->root.text, "/") == 0) {
            return false;
        }
        kit->root = path_parent(kit->root.text);
    }
    return true;
}

bool kit_locate(const char *course, Kit *kit, Error *error)
{
    Path program;
    if (!own_program(&program)) {
        return FAILURE(error, "cannot tell where this program is; on Linux, /proc must be mounted");
    }
    kit->programs = path_parent(program.text);
    if (!find_root(kit)) {
        return FAILURE(error,
                       "cannot find the labs that belong to %s; run it from where it was "
                       "built or installed",
                       program.text);
    }
    kit->course.text[0] = '\0';
    if (course && (!is_folder(course) || !realpath(course, kit->course.text))) {
        return FAILURE(error, "the course folder %s does not exist", course);
    }
    return true;
}

bool kit_accepts_additions(const Kit *kit, Error *error)
{
    if (kit->installed && !kit->course.text[0]) {
        return FAILURE(error,
                       "an installed kit is not added to; name a folder of your own as COURSE=");
    }
    return true;
}

bool lab_name_is_valid(const char *name)
{
    const size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789_");
    return name[0] >= 'a' && name[length] == '\0' && length < LAB_NAME_SIZE;
}

/* A bundle keeps the header as it was issued, since the student may edit the one in labs/. */
static Path header_path(const char *root, const char *name)
{
    const Path issued = path_format("%s/.issued/%s.h", root, name);
    return is_file(issued.text) ? issued : path_format("%s/labs/%s/%s.h", root, name, name);
}

static bool holds_lab(const Path *root, const char *name)
{
    return root->text[0] && lab_name_is_valid(name) && is_file(header_path(root->text, name).text);
}

static void add_labs(const Path *root, StringList *names)
{
    StringList folders = {0};
    folder_list(path_format("%s/labs", root->text).text, "", &folders);
    for (size_t i = 0; i < folders.count; i++) {
        if (holds_lab(root, folders.items[i]) && !list_contains(names, folders.items[i])) {
            list_add(names, folders.items[i]);
        }
    }
    list_free(&folders);
}

Path kit_template(const Kit *kit, const char *module, const char *name)
{
    return path_format("%s/grader/%s/templates/%s", kit->root.text, module, name);
}

void kit_labs(const Kit *kit, StringList *names)
{
    add_labs(&kit->root, names);
    add_labs(&kit->course, names);
    list_sort(names);
}

bool lab_find(const Kit *kit, const char *name, Lab *lab, Error *error)
{
    *lab = (Lab){.kit = kit, .in_course = holds_lab(&kit->course, name)};
    if (lab->in_course || holds_lab(&kit->root, name)) {
        snprintf(lab->name, sizeof lab->name, "%s", name);
        return true;
    }
    StringList names = {0};
    Text known = {0};
    kit_labs(kit, &names);
    list_join(&names, ", ", &known);
    error_format(error, "there is no lab '%s'; the labs are %s", name, text_string(&known));
    text_free(&known);
    list_free(&names);
    return false;
}

Path lab_built_checks(const Lab *lab)
{
    return lab->in_course ? path_format("%s/build/checks/%s.so", lab->kit->course.text, lab->name)
                          : path_format("%s/checks/%s.so", lab->kit->programs.text, lab->name);
}

Path lab_path(const Lab *lab, LabPart part)
{
    const char *root = lab->in_course ? lab->kit->course.text : lab->kit->root.text;
    const char *name = lab->name;
    switch (part) {
    case LAB_HEADER:
        return header_path(root, name);
    case LAB_SOURCE:
        return path_format("%s/labs/%s/%s.c", root, name, name);
    case LAB_DRIVER:
        return path_format("%s/labs/%s/main.c", root, name);
    case LAB_TESTS:
        return path_format("%s/labs/%s/test_%s.c", root, name, name);
    case LAB_SCENE:
        return path_format("%s/labs/%s/scene.js", root, name);
    case LAB_RUNS:
        return path_format("%s/labs/%s/runs.txt", root, name);
    case LAB_CHECKS:
        return path_format("%s/grader/checks/%s", root, name);
    case LAB_HANDOUT:
        return path_format("%s/handouts/%s.md", root, name);
    case LAB_ANSWERS:
        return path_format("%s/reference/%s", root, name);
    case LAB_REFERENCE:
        return path_format("%s/reference/%s/%s.c", root, name, name);
    case LAB_FOLDER:
        break;
    }
    return path_format("%s/labs/%s", root, name);
}
