/* simlab defect: turns an edited copy of the reference into an entry of the catalogue. */
#include "cli/staff/commands.h"

#include "authoring/proposal.h"
#include "base/escape.h"
#include "base/memory.h"
#include "cli/subject.h"

#include <stdio.h>
#include <string.h>

enum {
    USUAL_SEEDS = 20,
    MOST_SEEDS = 1000000,
};

typedef struct {
    const char *from;
    const char *name;
    const char *tier;
    const char *role;
    const char *found_by;
    const char *explanation;
    uint64_t seeds;
} Request;

static bool read_request(const Call *call, Request *request, Error *error)
{
    const char *explanation = call_value(call, "explanation");
    *request = (Request){
        .tier = call_value(call, "tier") ? call_value(call, "tier") : tier_name(TIER_MEDIUM),
        .role = call_value(call, "role"),
        .found_by = call_value(call, "found-by") ? call_value(call, "found-by") : "reading",
        .explanation =
            explanation && explanation[strspn(explanation, " \t\r\n")] ? explanation : NULL,
        .seeds = USUAL_SEEDS,
    };
    if (!call_require(call, "from", &request->from, error) ||
        !call_require(call, "defect", &request->name, error) ||
        !call_number(call, "seeds", 1, MOST_SEEDS, &request->seeds, error)) {
        return false;
    }
    if (!defect_name_is_valid(request->name)) {
        return FAILURE(error, "a defect's name is lower-case letters, digits and dashes, not '%s'",
                       request->name);
    }
    if (!has_word("easy medium hard", request->tier)) {
        return FAILURE(error, "the tier is easy, medium or hard, not '%s'", request->tier);
    }
    if (request->role && !has_word("practice handout", request->role)) {
        return FAILURE(error, "the role is practice or handout, not '%s'", request->role);
    }
    if (!has_word("experiment reading", request->found_by)) {
        return FAILURE(error, "a defect is found by experiment or reading, not '%s'",
                       request->found_by);
    }
    return true;
}

static bool name_defect(const Lab *lab, const Catalogue *catalogue, const char *name,
                        Defect *defect, Error *error)
{
    const Kit *kit = lab->kit;
    const Path path =
        path_format("%s/reference/%s/defects/%s.defect",
                    kit->course.text[0] ? kit->course.text : kit->root.text, lab->name, name);
    const Defect *namesake = catalogue_find(catalogue, name);
    defect->name = copy_string(name);
    defect->path = copy_string(path.text);
    if (namesake) {
        return FAILURE(error, "%s exists; choose another name, or remove it first", namesake->path);
    }
    return true;
}

static ExitStatus conclude(const Request *request, const Proposal *proposal, Error *error)
{
    if (!proposal->accepted) {
        complain("%s is refused: %s", request->from, proposal->refusal.message);
        return EXIT_NOT_MET;
    }
    Text entry = {0};
    Text safe = {0};
    proposal_describe(proposal, request->tier, request->explanation, request->role, &entry);
    const bool ok = file_write(proposal->defect.path, &entry, error);
    if (ok) {
        text_format(&entry, "\nWrote %s\n", proposal->defect.path);
        escape_plain(&safe, entry.data, entry.length);
        fputs(text_string(&safe), stdout);
    }
    text_free(&safe);
    text_free(&entry);
    return ok ? EXIT_DONE : EXIT_FAULT;
}

static ExitStatus add_defect(const Call *call, Error *error)
{
    Request request;
    Judge judge;
    Catalogue catalogue = {0};
    Text edited = {0};
    Baseline baseline = {0};
    Proposal proposal = {0};
    ExitStatus status = EXIT_FAULT;
    if (!read_request(call, &request, error) || !kit_accepts_additions(&call->kit, error) ||
        !call_judge(call, &judge, error)) {
        goto done;
    }
    if (!catalogue_load(&judge.lab, judge.suite, &catalogue, error) ||
        !name_defect(&judge.lab, &catalogue, request.name, &proposal.defect, error) ||
        !answer_read(request.from, &edited, error)) {
        goto done;
    }
    proposal.edited = text_string(&edited);
    proposal.defect.needs_experiment = strcmp(request.found_by, "experiment") == 0;
    if (!baseline_open(&judge, &catalogue, call_value(call, "cc"), request.seeds, &baseline,
                       error) ||
        !proposals_try(&baseline, &proposal, 1, 1, error)) {
        goto done;
    }
    status = conclude(&request, &proposal, error);
done:
    defect_free(&proposal.defect);
    text_free(&baseline.driver);
    text_free(&edited);
    catalogue_free(&catalogue);
    return status;
}

const Command defect_command = {
    .name = "defect",
    .summary = "add a defect to the catalogue, from an edited copy of the reference",
    .operands = "from",
    .run = add_defect,
    .options =
        {
            LAB_OPTION,
            {"from", "FILE", "the edited copy of the reference"},
            {"defect", "NAME", "the new defect's name, such as damping-halved"},
            {"tier", "TIER", "easy, medium or hard (default medium)"},
            {"explanation", "TEXT", "for staff: what is wrong"},
            {"role", "ROLE", "practice or handout, so that it is never drawn"},
            {"found-by", "WAY", "experiment, if proofreading would miss it (default reading)"},
            {"seeds", "N", "try the seeds from 1 to N (default 20)"},
            COURSE_OPTION,
            {"cc", "PROGRAM", "the one compiler to try (default gcc and clang)"},
        },
};
