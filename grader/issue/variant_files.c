#include "issue/variant_files.h"

#include "authoring/respell.h"

static Path copy_path(const Key *key)
{
    return path_format("%s/" SPELLINGS_FILE, key->folder.text);
}

static bool check_key(const Key *key, const Spellings *spellings, Error *error)
{
    for (size_t i = 0; i < key->count; i++) {
        const KeyEntry *entry = &key->entries[i];
        if (*entry->spellings && !spellings_allow(spellings, entry->spellings)) {
            return FAILURE(error,
                           "%s is missing, or does not fit the key's line for %s; put both files "
                           "back as they were issued",
                           copy_path(key).text, entry->student.id);
        }
    }
    return true;
}

bool issued_spellings_read(const Key *key, Spellings *spellings, Error *error)
{
    return spellings_read(copy_path(key).text, spellings, error) &&
           check_key(key, spellings, error);
}

bool issued_spellings_open(const Lab *lab, const Catalogue *catalogue, const Key *key,
                           Spellings *spellings, Error *error)
{
    if (is_file(copy_path(key).text)) {
        return issued_spellings_read(key, spellings, error);
    }
    return spellings_of_lab(lab, catalogue, spellings, error) && check_key(key, spellings, error);
}

bool issued_spellings_keep(const Key *key, const Spellings *spellings, Error *error)
{
    const Path copy = copy_path(key);
    return spellings->count == 0 || is_file(copy.text) ||
           file_write(copy.text, &spellings->saved, error);
}

bool variant_spelling(const Catalogue *catalogue, const Spellings *spellings,
                      const Variant *variant, uint64_t lot, char **letters, Error *error)
{
    Text source = {0};
    Random random = random_stream(lot, "spellings");
    const bool ok = variant_source(catalogue, variant, &source, error);
    *letters =
        choices_draw(spellings, &random, text_string(&source), text_string(&catalogue->reference));
    text_free(&source);
    return ok;
}

bool variant_write(const Catalogue *catalogue, const Spellings *spellings, const KeyEntry *entry,
                   const Variant *variant, const char *path, Error *error)
{
    Text source = {0};
    Text personal = {0};
    bool ok = variant_source(catalogue, variant, &source, error);
    if (ok) {
        text_format(&personal, "/* %s: this token tells staff whose file this is. Keep it. */\n",
                    entry->token.text);
        respell(spellings, entry->spellings, text_string(&source), &personal);
        ok = file_write(path, &personal, error);
    }
    text_free(&personal);
    text_free(&source);
    return ok;
}
