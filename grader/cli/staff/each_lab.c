#include "cli/staff/each_lab.h"

#include "base/escape.h"
#include "cli/subject.h"

#include <stdio.h>

enum {
    MOST_SEEDS = 1000000,
    MOST_JOBS = 1024,
};

ExitStatus examine_each_lab(const Call *call, LabExaminer examine, VerifyOptions options,
                            Error *error)
{
    uint64_t jobs = 0;
    bool ok = call_number(call, "seeds", 1, MOST_SEEDS, &options.seeds, error) &&
              call_number(call, "jobs", 1, MOST_JOBS, &jobs, error);
    options.jobs = jobs;
    options.compiler = call_value(call, "cc");
    options.out = call_value(call, "out") ? call_value(call, "out") : options.out;
    StringList labs = {0};
    call_labs(call, &labs);
    bool all_sound = true;
    for (size_t i = 0; ok && i < labs.count; i++) {
        Lab lab;
        Text report = {0};
        Text safe = {0};
        bool sound = false;
        ok = lab_find(&call->kit, labs.items[i], &lab, error) &&
             examine(&lab, &options, &report, &sound, error);
        escape_plain(&safe, text_string(&report), report.length);
        printf("%s%s", i ? "\n" : "", text_string(&safe));
        fflush(stdout);
        text_free(&safe);
        text_free(&report);
        all_sound = all_sound && sound;
    }
    list_free(&labs);
    return !ok ? EXIT_FAULT : all_sound ? EXIT_DONE : EXIT_NOT_MET;
}
