#include "cli/subject.h"

#include "base/escape.h"

#include <string.h>
#include <strings.h>

static const char *implied_lab(const Call *call, const StringList *labs)
{
    const char *file = call_value(call, "src");
    for (size_t i = 0; file && i < labs->count; i++) {
        if (strcasecmp(path_name(file), path_format("%s.c", labs->items[i]).text) == 0) {
            return labs->items[i];
        }
    }
    return labs->count == 1 ? labs->items[0] : NULL;
}

bool call_lab(const Call *call, Lab *lab, Error *error)
{
    const char *name = call_value(call, "lab");
    if (name) {
        return lab_find(&call->kit, name, lab, error);
    }
    StringList labs = {0};
    Text known = {0};
    kit_labs(&call->kit, &labs);
    list_join(&labs, ", ", &known);
    name = implied_lab(call, &labs);
    bool ok = false;
    if (name) {
        ok = lab_find(&call->kit, name, lab, error);
    } else {
        error_format(error, "%s needs %s with one of %s", call->command->name,
                     call_spelling(call, "lab").text, text_string(&known));
    }
    text_free(&known);
    list_free(&labs);
    return ok;
}

bool call_judge(const Call *call, Judge *judge, Error *error)
{
    Lab lab;
    return call_lab(call, &lab, error) && judge_open(&lab, call_value(call, "cc"), judge, error);
}

void call_labs(const Call *call, StringList *names)
{
    if (call_value(call, "lab")) {
        list_add(names, call_value(call, "lab"));
    } else {
        kit_labs(&call->kit, names);
    }
}

void call_arguments(const Call *call, StringList *arguments)
{
    list_split(arguments, call_value(call, "args") ? call_value(call, "args") : "", " \t\n");
}

void call_repeat(const Call *call, const char *names, Text *out)
{
    StringList each = {0};
    list_split(&each, names, " ");
    for (size_t i = 0; i < each.count; i++) {
        if (call_value(call, each.items[i])) {
            text_format(out, " %s=", each.items[i]);
            escape_shell(out, call_value(call, each.items[i]));
        }
    }
    list_free(&each);
}

bool subject_locate(const Call *call, const Lab *lab, Subject *subject, Error *error)
{
    const char *file = call_value(call, "src");
    *subject = (Subject){
        .options.seed = DEFAULT_SEED,
        .path = file ? path_format("%s", file) : lab_path(lab, LAB_SOURCE),
    };
    if (!call_number(call, "seed", 0, MOST_SEED, &subject->options.seed, error) ||
        !judge_open(lab, call_value(call, "cc"), &subject->judge, error)) {
        return false;
    }
    text_format(&subject->variables, "LAB=%s", lab->name);
    call_repeat(call, "SRC SEED COURSE CC", &subject->variables);
    return true;
}

static void remark_on_header(Subject *subject)
{
    OwnHeader header = header_compare(&subject->judge.lab, subject->path.text);
    subject->header = header.state;
    if (header.state == HEADER_IGNORED) {
        complain("%s differs from the header that was issued.\n"
                 "Changes to it do not count: your file is compiled with the issued header, here\n"
                 "and by staff. Put what you added in your .c file. To start again with both\n"
                 "files as they were issued, run `%s restore %s`.\n\n",
                 header.path.text, command_prefix(), text_string(&subject->variables));
    } else if (header.state == HEADER_UNCOMMITTED) {
        complain(
            "%s differs from the header in the last commit.\n"
            "This run uses your header, but staff use their own, so a student's changes to it\n"
            "do not count. If you are a student, put what you added in your .c file.\n\n",
            header.path.text);
    }
    text_free(&header.issued);
}

bool subject_open_lab(const Call *call, const Lab *lab, Subject *subject, Error *error)
{
    if (!subject_locate(call, lab, subject, error)) {
        return false;
    }
    remark_on_header(subject);
    return file_read(subject->path.text, SOURCE_LIMIT, &subject->source, error);
}

bool subject_open(const Call *call, Subject *subject, Error *error)
{
    *subject = (Subject){0};
    Lab lab;
    return call_lab(call, &lab, error) && subject_open_lab(call, &lab, subject, error);
}

void subject_free(Subject *subject)
{
    text_free(&subject->source);
    text_free(&subject->variables);
}
