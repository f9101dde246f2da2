#include "authoring/audit.h"

#include "authoring/candidates.h"
#include "authoring/grade_mutants.h"
#include "base/memory.h"
#include "defects/catalogue.h"
#include "defects/equivalents.h"
#include "defects/tokens.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const VerifyOptions *options;
    Judge judge;
    Catalogue catalogue;
    Path record;
    Equivalents equivalents;
    Mutants mutants;
    MutantGrading grading;
} Audit;

static bool make_mutants(Audit *audit, Error *error)
{
    Text header = {0};
    if (!answer_read(audit->judge.header.text, &header, error)) {
        text_free(&header);
        return false;
    }
    Mutants all = mutants_make(text_string(&audit->catalogue.reference), text_string(&header));
    audit->mutants.items = allocate(all.count + 1, sizeof(Mutant));
    for (size_t i = 0; i < all.count; i++) {
        if (is_audited(audit->options, all.items[i].function)) {
            audit->mutants.items[audit->mutants.count++] = all.items[i];
            all.items[i] = (Mutant){0};
        }
    }
    mutants_free(&all);
    text_free(&header);
    if (audit->mutants.count == 0) {
        return FAILURE(error, "the reference of %s has nothing to mutate in %s",
                       audit->judge.lab.name,
                       audit->options->function ? audit->options->function : "any function");
    }
    return true;
}

static bool equivalent_names(const Equivalent *equivalent, const Mutant *mutant)
{
    return strcmp(equivalent->function, mutant->function) == 0 &&
           same_code(equivalent->before, mutant->before) &&
           same_code(equivalent->after, mutant->after);
}

static bool is_recorded(const Audit *audit, size_t index)
{
    for (size_t i = 0; i < audit->equivalents.count; i++) {
        if (equivalent_names(&audit->equivalents.items[i], &audit->mutants.items[index])) {
            return audit->grading.results[index].status == MUTANT_SURVIVED;
        }
    }
    return false;
}

/* Lists the mutants with this status that are not in equivalents.txt. Returns their number. */
static size_t list_holes(const Audit *audit, MutantStatus status, const char *heading, Text *report)
{
    size_t count = 0;
    for (size_t i = 0; i < audit->mutants.count; i++) {
        const Mutant *mutant = &audit->mutants.items[i];
        const MutantResult *outcome = &audit->grading.results[i];
        if (outcome->status == status && !is_recorded(audit, i)) {
            text_format(report, "%s  line %zu, in %s: %s, SEED=%" PRIu64 "\n    - %s\n    + %s\n",
                        count++ ? "" : heading, mutant->line, mutant->function, mutant->kind,
                        outcome->seed, mutant->before, mutant->after);
        }
    }
    return count;
}

static size_t list_stale(const Audit *audit, Text *report)
{
    size_t count = 0;
    for (size_t i = 0; i < audit->equivalents.count; i++) {
        const Equivalent *entry = &audit->equivalents.items[i];
        bool made = false;
        bool survived = false;
        for (size_t j = 0; j < audit->mutants.count; j++) {
            if (equivalent_names(entry, &audit->mutants.items[j])) {
                made = true;
                survived |= audit->grading.results[j].status == MUTANT_SURVIVED;
            }
        }
        if (!survived && is_audited(audit->options, entry->function)) {
            text_format(report, "\n%s:%zu is stale: %s has %s\n", audit->record.text, entry->line,
                        entry->function,
                        made ? "this mutant, but it is now killed" : "no such mutant");
            count++;
        }
    }
    return count;
}

static void add_figures(const Audit *audit, Text *report)
{
    size_t counts[MUTANT_STATUS_COUNT] = {0};
    size_t recorded = 0;
    for (size_t i = 0; i < audit->mutants.count; i++) {
        counts[audit->grading.results[i].status]++;
        recorded += is_recorded(audit, i);
    }
    const size_t compiled = audit->mutants.count - counts[MUTANT_NOT_COMPILED];
    text_format(report, "%s: %zu mutants, seeds 1 to %" PRIu64 " (%zu more do not compile)\n",
                audit->judge.lab.name, compiled, audit->options->seeds,
                counts[MUTANT_NOT_COMPILED]);
    text_format(report, "  %4zu  killed (%.1f%%)\n", counts[MUTANT_KILLED],
                compiled ? 100.0 * (double)counts[MUTANT_KILLED] / (double)compiled : 0.0);
    text_format(report, "  %4zu  recorded as equivalent\n", recorded);
    const LabSuite *suite = audit->judge.suite;
    const size_t last = stage_count(suite) - 1;
    if (is_whole_simulator(suite, last)) {
        text_format(report, "  %4zu  caught by the stage %s alone\n", counts[MUTANT_KILLED_LATE],
                    suite->stages[last]->name);
    }
    text_format(report, "  %4zu  survived\n", counts[MUTANT_SURVIVED] - recorded);
}

/* Writes each survivor as an entry for equivalents.txt, with its reason left to fill in. */
static bool draft_entries(const Audit *audit, Text *report, Error *error)
{
    const Path path =
        path_format("%s/%s/survivors.txt", audit->options->out, audit->judge.lab.name);
    Text drafts = {0};
    text_add(&drafts, "format: 1\n");
    const size_t empty = drafts.length;
    for (size_t i = 0; i < audit->mutants.count; i++) {
        const Mutant *mutant = &audit->mutants.items[i];
        if (audit->grading.results[i].status == MUTANT_SURVIVED && !is_recorded(audit, i)) {
            text_format(&drafts, "\nfunction: %s\nreason:\n- %s\n+%s%s\n", mutant->function,
                        mutant->before, *mutant->after ? " " : "", mutant->after);
        }
    }
    if (drafts.length > empty) {
        text_format(report,
                    "\nKill each survivor with a better check. If it is correct code, copy its "
                    "entry\nfrom %s\nto %s and give the reason.\n",
                    path.text, audit->record.text);
    }
    const bool ok = file_write(path.text, &drafts, error);
    text_free(&drafts);
    return ok;
}

static bool conclude(const Audit *audit, Text *report, bool *sound, Error *error)
{
    if (audit->options->candidates > 0 &&
        !offer_candidates(&audit->judge, &audit->catalogue, audit->options, report, error)) {
        return false;
    }
    add_figures(audit, report);
    const LabSuite *suite = audit->judge.suite;
    char *heading =
        string_format("\nThese keep %d points, so their own stage needs a better check:\n",
                      FULL_MARKS - stage_max_points(suite, stage_count(suite) - 1));
    size_t problems = list_holes(audit, MUTANT_KILLED_LATE, heading, report);
    free(heading);
    problems += list_holes(audit, MUTANT_SURVIVED, "\nThese score 100:\n", report);
    problems += list_stale(audit, report);
    if (!draft_entries(audit, report, error)) {
        return false;
    }
    *sound = problems == 0;
    text_format(report, *sound ? "%s passes the audit.\n" : "%s FAILS the audit: %zu to fix.\n",
                audit->judge.lab.name, problems);
    return true;
}

bool audit_lab(const Lab *lab, const VerifyOptions *options, Text *report, bool *sound,
               Error *error)
{
    Audit audit = {
        .options = options,
        .record = equivalents_path(lab),
    };
    bool ok = false;
    if (!judge_open(lab, options->compiler, &audit.judge, error) ||
        !catalogue_load(lab, audit.judge.suite, &audit.catalogue, error) ||
        !equivalents_read(audit.record.text, &audit.equivalents, error) ||
        !make_mutants(&audit, error) ||
        !output_folder_make(path_format("%s/%s", options->out, lab->name).text, error)) {
        goto done;
    }
    audit.grading =
        (MutantGrading){&audit.judge, &audit.catalogue.reference, &audit.mutants, options->seeds,
                        allocate(audit.mutants.count, sizeof(MutantResult))};
    ok = grade_mutants(&audit.grading, options->jobs, error) &&
         conclude(&audit, report, sound, error);
done:
    free(audit.grading.results);
    mutants_free(&audit.mutants);
    equivalents_free(&audit.equivalents);
    catalogue_free(&audit.catalogue);
    return ok;
}
