#include "authoring/verify.h"

#include "authoring/call_graph.h"
#include "authoring/defect_map.h"
#include "authoring/reference_coverage.h"
#include "authoring/verify_suites.h"
#include "authoring/warnings.h"
#include "base/escape.h"
#include "judge/load.h"
#include "judge/wording.h"
#include "report/tools.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum {
    COVERED_SEEDS = 5,
};

typedef struct {
    const VerifyFiles *files;
    Result blank; /* for the checks' names and order */
    Text *report;
    size_t problem_count;
    Text remarks;        /* for the line of the report that is being written */
    StringList problems; /* for that line */
} Review;

static const char *check_name(const Review *review, size_t index)
{
    return review->blank.checks[index].check->name;
}

static const char *compiler_of(const Sample *sample)
{
    return path_name(sample->judge->compiler.program.text);
}

static void add_margin(Text *out, double margin)
{
    if (isfinite(margin)) {
        text_add(out, "x");
        word_number(out, margin, 2);
    } else {
        text_add(out, "outright");
    }
}

static void end_line(Review *review, const char *name)
{
    text_format(review->report, "  %-4s  %-32s %s\n", review->problems.count ? "FAIL" : "ok", name,
                text_string(&review->remarks));
    for (size_t i = 0; i < review->problems.count; i++) {
        text_quote(review->report, review->problems.items[i], 8, 12);
    }
    review->problem_count += review->problems.count;
    list_free(&review->problems);
    text_free(&review->remarks);
}

static void review_correct(Review *review, const Sample *sample)
{
    for (size_t i = 0; i < review->blank.check_count; i++) {
        const Tally *tally = &sample->outcome.checks[i];
        if (tally->failures > 0) {
            list_format(&review->problems,
                        "fails %s on %" PRIu64 " of the seeds, first with SEED=%" PRIu64
                        " CC=%s:\n%s",
                        check_name(review, i), tally->failures, tally->first_failure,
                        compiler_of(sample), tally->why);
        }
    }
}

static void review_stages(Review *review, const Sample *sample, const Defect *defect)
{
    const LabSuite *suite = review->blank.suite;
    for (size_t i = 0; i < review->blank.check_count; i++) {
        const size_t stage = review->blank.checks[i].stage;
        if (!is_whole_simulator(suite, stage) &&
            strcmp(suite->stages[stage]->name, defect->stage) != 0 &&
            sample->outcome.checks[i].failures > 0) {
            list_format(&review->problems, "also fails %s, of the stage %s, with SEED=%" PRIu64,
                        check_name(review, i), suite->stages[stage]->name,
                        sample->outcome.checks[i].first_failure);
        }
    }
}

/* In the defect's own stage, every failing case must lead the student to the defect. */
static void review_cases(Review *review, const Sample *sample, const Defect *defect)
{
    const LabSuite *suite = review->blank.suite;
    const char *source = text_string(&sample->source);
    for (size_t i = 0; i < review->blank.check_count; i++) {
        const CheckResult *check = &review->blank.checks[i];
        const Tally *tally = &sample->outcome.checks[i];
        if (check->check->cases && tally->failures > 0 &&
            strcmp(suite->stages[check->stage]->name, defect->stage) == 0 &&
            !function_reaches(source, tally->function, defect->function)) {
            list_format(&review->problems,
                        "the failing case of %s blames %s, which does not call %s",
                        check->check->name, tally->function[0] ? tally->function : "no function",
                        defect->function);
        }
    }
    text_add(&review->remarks, sample->outcome.hint_has_a_run ? "; a tryout shows it" : "");
}

static void review_defect(Review *review, const Sample *sample, const Defect *defect)
{
    for (size_t i = 0; i < review->blank.check_count; i++) {
        const Tally *tally = &sample->outcome.checks[i];
        if (!has_word(defect->caught_by, check_name(review, i))) {
            continue;
        }
        if (tally->passes > 0) {
            list_format(&review->problems,
                        "passes %s on %" PRIu64 " of the seeds, first with SEED=%" PRIu64 " CC=%s",
                        check_name(review, i), tally->passes, tally->first_pass,
                        compiler_of(sample));
        } else if (tally->failures < sample->seeds) {
            list_format(&review->problems, "%s is in its caught-by line, but was skipped",
                        check_name(review, i));
        } else {
            text_format(&review->remarks, "%s%s ", review->remarks.length ? ", " : "",
                        check_name(review, i));
            add_margin(&review->remarks, 1.0 / tally->most_margin);
        }
    }
    review_stages(review, sample, defect);
    review_cases(review, sample, defect);
}

static void review_cheat(Review *review, const Sample *sample, const char *loses)
{
    size_t named = 0;
    for (size_t stage = 0; stage < stage_count(review->blank.suite); stage++) {
        const char *name = review->blank.suite->stages[stage]->name;
        named += has_word(loses, name);
        if (has_word(loses, name) && sample->outcome.stage_passes[stage] > 0) {
            list_format(&review->problems, "passes the stage %s under %s", name,
                        compiler_of(sample));
        }
    }
    if (named == 0) {
        list_add(&review->problems, "its first line must be /* loses: STAGE */");
    }
}

static void review_sample(Review *review, const VerifyFile *entry, const Sample *sample)
{
    const Outcome *outcome = &sample->outcome;
    const bool issued = entry->kind != FILE_CHEAT && !starts_with(entry->name, "rewrites/");
    if (outcome->status != LIBRARY_BUILT || (issued && outcome->diagnostics[0])) {
        list_format(&review->problems, "the compiler complains:\n%s", outcome->diagnostics);
    } else if (entry->kind == FILE_CORRECT) {
        review_correct(review, sample);
    } else if (entry->kind == FILE_DEFECT) {
        review_defect(review, sample, entry->defect);
    } else if (entry->kind == FILE_CHEAT) {
        review_cheat(review, sample, entry->loses);
    } else if (outcome->most_score > 0) {
        list_format(&review->problems, "scores %d, not 0", outcome->most_score);
    }
    if (outcome->bad_run[0]) {
        list_add(&review->problems, outcome->bad_run);
    }
    if (outcome->bad_hint[0]) {
        list_add(&review->problems, outcome->bad_hint);
    }
}

static void review_kind(Review *review, FileKind kind, const char *heading)
{
    const VerifyFiles *files = review->files;
    text_add(review->report, heading);
    for (const VerifyFile *entry = files->items; entry < files->items + files->count; entry++) {
        if (entry->kind != kind) {
            continue;
        }
        const Sample *samples = &files->samples[entry->first_sample];
        for (size_t i = 0; i < entry->sample_count; i++) {
            review_sample(review, entry, &samples[i]);
        }
        if (kind != FILE_DEFECT) {
            text_format(&review->remarks, "scores %d",
                        kind == FILE_CORRECT ? samples->outcome.least_score
                                             : samples->outcome.most_score);
        }
        end_line(review, entry->name);
    }
}

static void review_check(Review *review, size_t index)
{
    const VerifyFiles *files = review->files;
    double margin = HUGE_VAL;
    size_t catches = 0;
    for (const VerifyFile *entry = files->items; entry < files->items + files->count; entry++) {
        const Sample *samples = &files->samples[entry->first_sample];
        for (size_t i = 0; entry->kind == FILE_CORRECT && i < entry->sample_count; i++) {
            margin = fmin(margin, samples[i].outcome.checks[index].least_margin);
        }
        catches += (entry->kind == FILE_DEFECT || entry->kind == FILE_CHEAT) &&
                   samples->outcome.checks[index].failures > 0;
    }
    add_margin(&review->remarks, margin);
    text_format(&review->remarks, ", catches %zu", catches);
    if (catches == 0) {
        list_add(&review->problems, "no defect or cheat shows that this check can fail");
    }
    end_line(review, check_name(review, index));
}

/* In the kit, this file may hold a student's work. So it has to match only in a course's lab. */
static void review_practice_file(Review *review, const Lab *lab)
{
    const VerifyFiles *files = review->files;
    const Path path = lab_path(lab, LAB_SOURCE);
    for (const VerifyFile *entry = files->items; entry < files->items + files->count; entry++) {
        if (entry->kind != FILE_PRACTICE) {
            continue;
        }
        Text saved = {0};
        Error unread;
        const bool same =
            answer_read(path.text, &saved, &unread) &&
            strcmp(text_string(&saved), files->samples[entry->first_sample].source.data) == 0;
        text_add(&review->remarks,
                 same ? "is the practice variant" : "differs from the practice variant");
        text_truncate(&saved, 0);
        if (!same && lab->in_course) {
            text_format(&saved, "make variant LAB=%s PRACTICE=1 FORCE=1 COURSE=", lab->name);
            escape_shell(&saved, lab->kit->course.text);
            text_add(&saved, " OUT=");
            escape_shell(&saved, path.text);
            list_format(&review->problems, "generate it again with\n%s", text_string(&saved));
        }
        text_free(&saved);
        end_line(review, path_format("labs/%s/%s.c", lab->name, lab->name).text);
    }
}

static bool review_suites(Review *review, Error *error)
{
    const Judge *judge = &review->files->judges[0];
    SuiteProofs proofs;
    const bool ok = verify_suites(judge, &proofs, error);
    text_add(review->report, proofs.count > 0 ? "suites for `make mytests`\n" : "");
    for (size_t i = 0; i < proofs.count; i++) {
        SuiteProof *proof = &proofs.items[i];
        if (proof->holds) {
            text_add(&review->remarks, text_string(&proof->finding));
        } else {
            list_add(&review->problems, text_string(&proof->finding));
        }
        end_line(review, proof->name);
        text_free(&proof->finding);
    }
    return ok;
}

static bool has_tool(Review *review, const char *program, const char *loss)
{
    Error missing;
    const bool found = tool_find(program, loss, &missing);
    if (!found) {
        text_format(review->report, "%s\n", missing.message);
    }
    return found;
}

static bool review_coverage(Review *review, uint64_t seeds, const char *folder, Error *error)
{
    static const char loss[] = "the reference's lines are not counted";
    if (review->files->samples->outcome.least_score < FULL_MARKS ||
        !has_tool(review, "gcc", loss) || !has_tool(review, "gcov", loss)) {
        return true;
    }
    Coverage coverage;
    bool ok = coverage_measure(&review->files->judges[0],
                               seeds < COVERED_SEEDS ? seeds : COVERED_SEEDS, &coverage, error);
    if (ok) {
        text_add(review->report, "lines that run under the checks\n");
        text_format(&review->remarks, "%zu of %zu", coverage.lines - coverage.missed.count,
                    coverage.lines);
        review->problems = coverage.missed;
        coverage.missed = (StringList){0};
        end_line(review, "reference");
        const bool as_pages = has_tool(review, "genhtml", "there is no coverage report");
        ok = coverage_write(&coverage, folder, as_pages, error);
        if (ok && as_pages) {
            text_format(review->report, "Wrote %s/coverage/index.html\n", folder);
        }
    }
    coverage_free(&coverage);
    return ok;
}

static bool write_map(Review *review, const char *folder, Error *error)
{
    const Path path = path_format("%s/map.svg", folder);
    Text graph = {0};
    Text picture = {0};
    defect_map_describe(review->files, &graph);
    bool ok = file_write(path_format("%s/map.dot", folder).text, &graph, error);
    if (ok && has_tool(review, "dot", "the map of checks and defects is not drawn")) {
        ok =
            graphviz_draw(&graph, "svg", &picture, error) && file_write(path.text, &picture, error);
        if (ok) {
            text_format(review->report, "Wrote %s\n", path.text);
        }
    }
    text_free(&picture);
    text_free(&graph);
    return ok;
}

static void review_files(Review *review, uint64_t seeds)
{
    const VerifyFiles *files = review->files;
    const Lab *lab = &files->judges[0].lab;
    text_format(review->report, "%s: seeds 1 to %" PRIu64 "\ncorrect files, under %s%s\n",
                lab->name, seeds, compiler_of(files->samples),
                files->compiler_count > 1 ? " and clang" : "");
    review_kind(review, FILE_CORRECT, "");
    review_kind(review, FILE_DEFECT,
                "defects, with the smallest factor by which each one fails its checks\n");
    review_kind(review, FILE_PRACTICE, "other wrong files\n");
    review_practice_file(review, lab);
    review_kind(review, FILE_CHEAT, "");
    text_add(review->report,
             "checks, with the smallest factor by which correct files pass each one\n");
    for (size_t i = 0; i < review->blank.check_count; i++) {
        review_check(review, i);
    }
    for (size_t i = 0; i < files->problems.count; i++) {
        text_format(review->report, "FAIL  %s\n", files->problems.items[i]);
    }
}

bool verify_lab(const Lab *lab, const VerifyOptions *options, Text *report, bool *sound,
                Error *error)
{
    const Path folder = path_format("%s/%s", options->out, lab->name);
    VerifyFiles files;
    Review review = {.files = &files, .report = report};
    bool ok = false;
    if (!verify_files_gather(lab, options->compiler, options->seeds, &files, error) ||
        !output_folder_make(folder.text, error) ||
        !sweep(files.samples, files.sample_count, options->jobs, NULL, error) ||
        !add_clang_warnings(files.samples, files.sample_count, error)) {
        goto done;
    }
    review.blank = result_begin(lab->name, files.judges[0].suite, 0, &(Library){0});
    review.problem_count = files.problems.count;
    review_files(&review, options->seeds);
    if (!review_suites(&review, error) ||
        !review_coverage(&review, options->seeds, folder.text, error) ||
        !write_map(&review, folder.text, error)) {
        goto done;
    }
    *sound = review.problem_count == 0;
    text_format(report, *sound ? "%s is sound.\n" : "%s is NOT sound: %zu to fix.\n", lab->name,
                review.problem_count);
    ok = true;
done:
    result_free(&review.blank);
    verify_files_free(&files);
    return ok;
}
