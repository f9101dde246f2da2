/* marking.html: each student's answers, beside their true defects and their changes. */
#include "class/diagnosis/reports.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "defects/catalogue.h"
#include "report/web_page.h"

#include <math.h>
#include <string.h>

enum {
    MOST_REPORT_BYTES = 20000, /* the page shows this much, and links to the rest */
    MOST_DIFF_LINES = 150,
    MOST_LINE_BYTES = 400, /* of a diff */
};

static void add_element(const char *tag, const char *attributes, const char *text, Text *out)
{
    text_format(out, "<%s%s>", tag, attributes);
    escape_markup(out, text);
    text_format(out, "</%s>\n", tag);
}

/* Adds a report as HTML. The headings of diagnosis.md become headings, and its instructions are
 * left out. */
static void add_answers(const ClassRun *run, Text *report, Text *out)
{
    const bool cut = report->length > MOST_REPORT_BYTES;
    text_truncate(report, utf8_cut(text_string(report), MOST_REPORT_BYTES));
    StringList lines = {0};
    list_split(&lines, text_string(report), "\n");
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = lines.items[i];
        if (!is_form_line(run, line)) {
            add_element("p", " class=\"answer\"", line, out);
        } else if (starts_with(line, "## ")) {
            add_element("h3", "", line + strlen("## "), out);
        } else if (starts_with(line, "### ")) {
            add_element("p", " class=\"question\"", line + strlen("### "), out);
        }
    }
    text_add(out, cut ? "<p class=\"aside\">The link above has the rest.</p>\n" : "");
    list_free(&lines);
}

static void add_reports(const ClassRun *run, const Member *member, Text *out)
{
    text_add(out, member->report_count ? "" : "<p class=\"fail\">No report was found.</p>\n");
    text_add(out, member->report_count > 1 ? "<p class=\"aside\">The newest is first.</p>\n" : "");
    bool shown = false;
    for (size_t i = 0; i < member->report_count; i++) {
        const SentFile *report = member->reports[i];
        Text text = {0};
        text_format(out, "<p class=\"file\"><a href=\"%s\">", report_copy_name(report).text);
        escape_markup(out, report->path);
        text_add(out, "</a></p>\n");
        if (read_report(run, report, &text)) {
            text_add(out, shown ? "<details><summary>Show it here</summary>\n" : "");
            add_answers(run, &text, out);
            text_add(out, shown ? "</details>\n" : "");
            shown = true;
        }
        text_free(&text);
    }
}

static void add_defects(const Catalogue *catalogue, const KeyEntry *variant, Text *out)
{
    StringList names = {0};
    list_split(&names, variant ? variant->defects : "", " ");
    for (size_t i = 0; !variant && i < catalogue->count; i++) {
        if (catalogue->defects[i].role == ROLE_PRACTICE) {
            list_add(&names, catalogue->defects[i].name);
        }
    }
    text_format(out, "<h3>%s</h3>\n",
                variant ? "Their defects" : "The practice defects (no key gives their own)");
    for (size_t i = 0; i < names.count; i++) {
        const Defect *defect = catalogue_find(catalogue, names.items[i]);
        text_add(out, "<p>");
        if (defect) {
            add_element("b", "", defect->stage, out);
        }
        add_element("code", "", names.items[i], out);
        escape_markup(out, defect ? defect->explanation : "It is no longer in the catalogue.");
        text_add(out, "</p>\n");
    }
    list_free(&names);
}

static void add_diff(const json_t *record, Text *out)
{
    const json_t *diff = json_object_get(record, "diff");
    const size_t count = json_array_size(diff);
    text_format(out, "<h3>Their changes</h3>\n%s",
                count > 0 ? "<div class=\"diff\">\n"
                : diff    ? "<p>The file is as it was issued.</p>\n"
                          : "<p>No file was graded.</p>\n");
    for (size_t i = 0; i < count && i < MOST_DIFF_LINES; i++) {
        const char *whole = json_string_value(json_array_get(diff, i));
        Text line = {0};
        text_append(&line, whole ? whole : "", whole ? utf8_cut(whole, MOST_LINE_BYTES) : 0);
        const char sign = text_string(&line)[0];
        add_element(sign == '+'   ? "ins"
                    : sign == '-' ? "del"
                                  : "span",
                    "", text_string(&line), out);
        text_free(&line);
    }
    text_add(out, count > 0 ? "</div>\n" : "");
    if (count > MOST_DIFF_LINES) {
        text_add(out, "<p class=\"aside\">The student's record has more of the diff.</p>\n");
    }
}

static void add_standing(const Member *member, const json_t *record, Text *out)
{
    const json_t *score = json_object_get(record, "score");
    Text words = {0};
    if (json_is_number(score)) {
        text_format(&words, "The code scores %g. ", json_number_value(score));
    }
    if (isnan(member->mark)) {
        text_add(&words, "The report is not marked.");
    } else {
        text_format(&words, "The report's mark is %g. %s", member->mark,
                    text_string(&member->comment));
    }
    add_element("p", "", words.data, out);
    for (size_t i = 0; i < member->notes.count; i++) {
        add_element("p", " class=\"note\"", member->notes.items[i], out);
    }
    text_free(&words);
}

static void add_student(const ClassRun *run, const Catalogue *catalogue, size_t index, Text *list,
                        Text *out)
{
    const Member *member = run->members.items[index];
    json_t *record = record_load(&run->grades, member);
    Text label = {0};
    member_label(member, &label);
    text_format(list, "<li><a href=\"#student-%zu\">", index);
    escape_markup(list, label.data);
    text_format(list, "</a>%s</li>\n", isnan(member->mark) ? "" : " (marked)");
    text_format(out, "<section id=\"student-%zu\">\n", index);
    add_element("h2", "", label.data, out);
    add_standing(member, record, out);
    text_add(out, "<div class=\"sides\"><div>\n");
    add_reports(run, member, out);
    text_add(out, "</div><div>\n");
    add_defects(catalogue, member->own ? member->own : member->work.variant, out);
    add_diff(record, out);
    text_add(out, "</div></div>\n</section>\n");
    text_free(&label);
    json_decref(record);
}

bool write_marking_page(const ClassRun *run, Error *error)
{
    const Lab *lab = &run->judge->lab;
    Catalogue catalogue;
    Error closed; /* staff who cannot read the answer key see only the defects' names */
    catalogue_load(lab, run->judge->suite, &catalogue, &closed);
    Text list = {0};
    Text students = {0};
    for (size_t i = 0; i < run->members.count; i++) {
        if (run->members.items[i]->upload_count > 0) {
            add_student(run, &catalogue, i, &list, &students);
        }
    }
    Text title = {0};
    Text body = {0};
    Text page = {0};
    text_format(&title, "%s: reports to mark", lab->name);
    const Blank blanks[] = {
        {"list", text_string(&list)}, {"students", text_string(&students)}, {0}};
    const bool ok =
        template_fill(kit_template(lab->kit, "class", "marking.html").text, blanks, &body, error) &&
        web_page(lab->kit, title.data, "This page holds answers, so it is for staff only.", &body,
                 &page, error) &&
        grading_folder_write(&run->grades, "marking.html", &page, error);
    text_free(&page);
    text_free(&body);
    text_free(&title);
    text_free(&students);
    text_free(&list);
    catalogue_free(&catalogue);
    return ok;
}
