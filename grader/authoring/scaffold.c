#include "authoring/scaffold.h"

#include "base/memory.h"
#include "defects/catalogue.h"
#include "defects/edit.h"

#include <ctype.h>
#include <string.h>
#include <sys/stat.h>

static const LabPart PLACES[] = {LAB_FOLDER, LAB_ANSWERS, LAB_CHECKS, LAB_HANDOUT};

/* A lab's <name>.h would hide a system header of that name, and its <name>.c would clash with the
 * driver's files. */
static bool is_reserved(const char *name)
{
    return has_word("common driver main probe reference introduction float limits stdarg stdbool "
                    "stddef stdint",
                    name) ||
           is_file(path_format("/usr/include/%s.h", name).text);
}

static bool check_name(const Kit *kit, const char *name, Error *error)
{
    if (!lab_name_is_valid(name)) {
        return FAILURE(error,
                       "a lab's name is up to %d lower-case letters, digits and underscores, "
                       "starting with a letter, not '%s'",
                       LAB_NAME_SIZE - 1, name);
    }
    if (is_reserved(name)) {
        return FAILURE(error, "the name %s belongs to a file of the kit or of C; choose another",
                       name);
    }
    Lab namesake;
    if (lab_find(kit, name, &namesake, error)) {
        return FAILURE(error, "the lab %s exists, in %s", name,
                       lab_path(&namesake, LAB_FOLDER).text);
    }
    return true;
}

static bool check_places(const Lab *lab, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
        const Path path = lab_path(lab, PLACES[i]);
        if (lstat(path.text, &(struct stat){0}) == 0) {
            return FAILURE(error, "%s exists; move it away, or choose another name", path.text);
        }
    }
    return true;
}

static bool write_from(const Lab *lab, const char *template, const char *relative,
                       StringList *written, Error *error)
{
    char capitals[LAB_NAME_SIZE] = "";
    for (size_t i = 0; lab->name[i]; i++) {
        capitals[i] = (char)toupper((unsigned char)lab->name[i]);
    }
    Text path = {0};
    Text content = {0};
    text_add(&path, relative);
    text_replace(&path, "LAB", lab->name);
    bool ok = answer_read(template, &content, error);
    if (ok) {
        text_replace(&content, "@lab@", lab->name);
        text_replace(&content, "LAB_IN_CAPITALS", capitals);
        const Path *root = lab->in_course ? &lab->kit->course : &lab->kit->root;
        ok = file_write(path_format("%s/%s", root->text, path.data).text, &content, error);
    }
    list_add(written, path.data);
    text_free(&content);
    text_free(&path);
    return ok;
}

static bool write_templates(const Lab *lab, StringList *written, Error *error)
{
    const Path templates = kit_template(lab->kit, "authoring", "lab");
    StringList found = {0}; /* it grows as its folders are opened */
    folder_list(templates.text, "", &found);
    if (found.count == 0) {
        return FAILURE(error, "the templates in %s are missing", templates.text);
    }
    bool ok = true;
    for (size_t i = 0; ok && i < found.count; i++) {
        const Path path = path_format("%s/%s", templates.text, found.items[i]);
        StringList names = {0};
        folder_list(path.text, "", &names);
        for (size_t j = 0; j < names.count; j++) {
            list_format(&found, "%s/%s", found.items[i], names.items[j]);
        }
        list_free(&names);
        if (!is_folder(path.text)) {
            ok = write_from(lab, path.text, found.items[i], written, error);
        }
    }
    list_free(&found);
    return ok;
}

/* The catalogue cannot be loaded until the checks are built, so this reads the defects itself. */
static bool write_practice(const Lab *lab, StringList *written, Error *error)
{
    StringList paths = {0};
    answer_files(lab, "defects", ".defect", &paths);
    Text source = {0};
    bool ok = answer_read(lab_path(lab, LAB_REFERENCE).text, &source, error);
    for (size_t i = 0; ok && i < paths.count; i++) {
        Text text = {0};
        Defect defect = {0};
        ok = answer_read(paths.items[i], &text, error) &&
             defect_parse(paths.items[i], &text, &defect, error);
        text_free(&text);
        if (ok && defect.role == ROLE_PRACTICE) {
            ok = apply_defects(text_string(&source), &(const Defect *){&defect}, 1, &text, error);
            text_free(&source);
            source = text;
        }
        defect_free(&defect);
    }
    if (ok) {
        ok = file_write(lab_path(lab, LAB_SOURCE).text, &source, error);
    }
    list_format(written, "labs/%s/%s.c", lab->name, lab->name);
    text_free(&source);
    list_free(&paths);
    return ok;
}

bool scaffold_lab(const Kit *kit, const char *name, StringList *written, Error *error)
{
    Lab lab = {.kit = kit, .in_course = kit->course.text[0] != '\0'};
    strncpy(lab.name, name, sizeof lab.name - 1);
    if (!check_name(kit, name, error) || !check_places(&lab, error)) {
        return false;
    }
    const bool ok = write_templates(&lab, written, error) && write_practice(&lab, written, error);
    for (size_t i = 0; !ok && i < COUNT_OF(PLACES); i++) {
        remove_tree(lab_path(&lab, PLACES[i]).text);
    }
    list_sort(written);
    return ok;
}
