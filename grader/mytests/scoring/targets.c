#include "mytests/scoring/targets.h"

#include "base/memory.h"
#include "base/pool.h"
#include "defects/catalogue.h"
#include "defects/edit.h"
#include "mytests/run_suite.h"
#include "mytests/scoring/near_copies.h"
#include "sandbox/image.h"

#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

enum {
    MOST_PADDING = 64, /* instructions */
};

typedef struct {
    const Judge *judge;
    const char *folder;
    Catalogue catalogue;
    StringList correct;     /* paths */
    StringList near_copies; /* sources */
} Preparation;

static Path file_path(const char *folder, size_t file)
{
    return path_format("%s/%zu.so", folder, file);
}

static Path kinds_path(const char *folder)
{
    return path_format("%s/kinds", folder);
}

Random unforeseeable_random(void)
{
    uint64_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) {
        seed = (uint64_t)(clock_seconds() * 1e9);
    }
    return random_stream(seed, "mytests");
}

static bool earns_full_marks(const Judge *judge, const Text *source)
{
    Result result = {0};
    Error ignored;
    const bool earns =
        judge_source(judge, source, &(JudgeOptions){.seed = DEFAULT_SEED}, &result, &ignored) &&
        result_score(&result) == FULL_MARKS;
    result_free(&result);
    return earns;
}

/* A stale entry of equivalents.txt may give wrong code. The reference then takes its place. */
static void near_copy_source(const Preparation *work, size_t index, Text *source)
{
    text_add(source, work->near_copies.items[index]);
    if (!earns_full_marks(work->judge, source)) {
        text_truncate(source, 0);
        text_add(source, text_string(&work->catalogue.reference));
    }
}

static bool source_of(const Preparation *work, size_t file, Text *source, Error *error)
{
    const size_t first_defect = work->correct.count + work->near_copies.count;
    if (file < work->correct.count) {
        return answer_read(work->correct.items[file], source, error);
    }
    if (file < first_defect) {
        near_copy_source(work, file - work->correct.count, source);
        return true;
    }
    const Defect *defect = &work->catalogue.defects[file - first_defect];
    return apply_defects(text_string(&work->catalogue.reference), &defect, 1, source, error);
}

/* Each function starts with a run of idle instructions of a length that cannot be foreseen, so a
 * hash of its bytes, or its distance from the next, is of no use to a suite. */
static int compile_file(size_t file, const void *context)
{
    const Preparation *work = context;
    Random random = unforeseeable_random();
    Text flags = {0};
    image_add_disguise(1 + random_index(&random, MOST_PADDING), &flags);
    Text source = {0};
    Text image = {0};
    Text remarks = {0};
    Error error;
    LibrarySpec spec = judge_library_spec(work->judge, &source);
    spec.flags = text_string(&flags);
    bool ok = false;
    if (!source_of(work, file, &source, &error) ||
        !compile_image(work->judge, spec, &image, &remarks, &error)) {
        goto done;
    }
    if (image.length == 0) {
        error_format(&error, "a file of the answer key does not compile; see `make verify LAB=%s`",
                     work->judge->lab.name);
        goto done;
    }
    ok = file_write(file_path(work->folder, file).text, &image, &error);
done:
    text_free(&remarks);
    text_free(&image);
    text_free(&source);
    text_free(&flags);
    return job_status(ok, &error);
}

static bool succeeded(const Exit *exit, Error *error)
{
    if (exit->status != 0) {
        return FAILURE(error, "%s",
                       exit->output.length ? text_string(&exit->output)
                                           : "compiling the answer key was stopped");
    }
    return true;
}

static bool file_done(size_t file, const Exit *exit, void *context, Error *error)
{
    (void)file;
    (void)context;
    return succeeded(exit, error);
}

static int compile_all(const void *context)
{
    Preparation work = *(const Preparation *)context;
    const Lab *lab = &work.judge->lab;
    Error error;
    Text kinds = {0};
    list_add(&work.correct, lab_path(lab, LAB_REFERENCE).text);
    answer_files(lab, "rewrites", ".c", &work.correct);
    bool ok = false;
    if (!catalogue_load(lab, work.judge->suite, &work.catalogue, &error)) {
        goto done;
    }
    near_copies_make(lab, text_string(&work.catalogue.reference), &work.near_copies);
    for (size_t i = 0; i < work.correct.count + work.near_copies.count; i++) {
        text_add(&kinds, i < work.correct.count ? "c" : "n");
    }
    for (size_t i = 0; i < work.catalogue.count; i++) {
        text_format(&kinds, "%zu", defect_stage(&work.catalogue, &work.catalogue.defects[i]));
    }
    const Pool pool = {
        .count = kinds.length, .job = compile_file, .done = file_done, .context = &work};
    ok = pool_run(&pool, &error) && file_write(kinds_path(work.folder).text, &kinds, &error);
done:
    text_free(&kinds);
    list_free(&work.near_copies);
    list_free(&work.correct);
    catalogue_free(&work.catalogue);
    return job_status(ok, &error);
}

bool targets_prepare(const Judge *judge, const char *folder, Error *error)
{
    const Preparation work = {.judge = judge, .folder = folder};
    const Launch launch = {.body = compile_all, .context = &work, .capture = CAPTURE_OUTPUT};
    Exit exit;
    const bool ok = process_run(&launch, &exit, error) && succeeded(&exit, error);
    text_free(&exit.output);
    return ok;
}

bool targets_open(const char *folder, Targets *targets, Error *error)
{
    *targets = (Targets){.folder = folder};
    if (!file_read(kinds_path(folder).text, NO_SIZE_LIMIT, &targets->kinds, error)) {
        return false;
    }
    const char *kinds = text_string(&targets->kinds);
    targets->correct = strspn(kinds, "cn");
    targets->count = targets->correct;
    while (kinds[targets->count] >= '0' && kinds[targets->count] < '0' + MOST_DEFECTS) {
        targets->count++;
    }
    if (targets->correct == 0 || targets->count == targets->correct) {
        return FAILURE(error, "a suite cannot be scored in a lab that has no defects");
    }
    return true;
}

bool targets_read(const Targets *targets, size_t file, Text *image, Error *error)
{
    return file_read(file_path(targets->folder, file).text, COMPILE_FILE_SIZE, image, error);
}

bool targets_is_near_copy(const Targets *targets, size_t file)
{
    return targets->kinds.data[file] == 'n';
}

size_t targets_stage(const Targets *targets, size_t file)
{
    return (size_t)(targets->kinds.data[file] - '0');
}

void targets_free(Targets *targets)
{
    text_free(&targets->kinds);
}
