#include "issue/packing.h"

#include "base/memory.h"
#include "base/pool.h"

#include <stdlib.h>
#include <string.h>

bool packing_prepare(const Lab *lab, const LabSuite *suite, const Key *key, Packing *packing,
                     Error *error)
{
    *packing = (Packing){lab, key, allocate(1, sizeof(FileSet)),
                         .entries = allocate(key->count, sizeof(const KeyEntry *))};
    for (const KeyEntry *entry = key->entries; entry < key->entries + key->count; entry++) {
        if (!is_file(key_bundle_path(key, entry).text)) {
            packing->entries[packing->count++] = entry;
        }
    }
    return packing->count == 0 || bundle_gather(lab, suite, packing->common, error);
}

static int pack_one(size_t index, const void *context)
{
    const Packing *packing = context;
    const KeyEntry *entry = packing->entries[index];
    Text source = {0};
    Error error;
    bool ok = file_read(key_issued_path(packing->key, entry).text, NO_SIZE_LIMIT, &source, &error);
    if (ok) {
        bundle_put_source(packing->lab, &source, packing->common);
        fileset_nest(packing->common, packing->lab->name);
        ok = fileset_write_zip(packing->common, key_bundle_path(packing->key, entry).text, &error);
    }
    text_free(&source);
    return job_status(ok, &error);
}

static bool packed_one(size_t index, const Exit *exit, void *context, Error *error)
{
    const Packing *packing = context;
    if (exit->status != EXIT_DONE) {
        return FAILURE(error, "the bundle of %s was not written (%s); run this again to finish",
                       packing->entries[index]->student.id,
                       exit->signal ? strsignal(exit->signal) : text_string(&exit->output));
    }
    return true;
}

bool packing_run(Packing *packing, size_t jobs, Error *error)
{
    return pool_run(&(Pool){packing->count, jobs, pack_one, packed_one, packing, "Packing"}, error);
}

void packing_free(Packing *packing)
{
    fileset_free(packing->common);
    free(packing->common);
    free(packing->entries);
}
