/* Flags a file that has the variable names of the kit or of a classmate, instead of the names that
 * it was issued with. Only names are compared, so layout, comments and added lines do not
 * matter. */
#include "class/steps.h"

#include "authoring/respell.h"
#include "base/encoding.h"
#include "base/memory.h"
#include "issue/variant_files.h"

#include <stdlib.h>
#include <string.h>

/* A file that was rewritten from scratch shares some names with the kit by chance. A file with one
 * rewritten function loses some of the student's own names. Neither comes near these limits. */
enum {
    LEAST_PERCENT_SHARED = 75,
    LEAST_EXCHANGED = 3,
    EXCHANGED_FOR_EACH_KEPT = 3,
    MOST_EXAMPLES = 4,
};

/* The names found in a submitted file, and the names that its sender was issued. A set of issued
 * names is a string with one letter for each line of spellings.txt, as in the key. */
typedef struct {
    const Spellings *spellings;
    const ChoiceSet *found;
    const char *own;
} Names;

/* How the file's names compare with another person's, counted in lines of spellings.txt. */
typedef struct {
    size_t shared;    /* it has the other's name */
    size_t exchanged; /* it has the other's name, and not its own */
    size_t kept;      /* it has its own name, and not the other's */
} Likeness;

static bool is_exchanged(const Names *names, const char *other, size_t line)
{
    return has_choice(names->found[line], other[line]) &&
           !has_choice(names->found[line], names->own[line]);
}

static Likeness likeness_to(const Names *names, const char *other)
{
    Likeness likeness = {0};
    for (size_t i = 0; i < names->spellings->count; i++) {
        const bool shared = has_choice(names->found[i], other[i]);
        likeness.shared += shared;
        likeness.exchanged += is_exchanged(names, other, i);
        likeness.kept += !shared && has_choice(names->found[i], names->own[i]);
    }
    return likeness;
}

/* Returns how many names the file shares with `other`, or 0 if they do not suggest copying. */
static size_t strength_of(const Names *names, const char *other)
{
    const Likeness likeness = likeness_to(names, other);
    const bool telling = 100 * likeness.shared >= LEAST_PERCENT_SHARED * names->spellings->count &&
                         likeness.exchanged >= LEAST_EXCHANGED &&
                         likeness.exchanged >= EXCHANGED_FOR_EACH_KEPT * likeness.kept;
    return telling ? likeness.shared : 0;
}

static void add_holder(const KeyEntry *entry, Text *out)
{
    const Student *student = &entry->student;
    if (*student->group) {
        text_format(out, "the group %s", student->group);
    } else {
        text_format(out, "%s%s%s", student->id, *student->name ? ", " : "", student->name);
    }
}

static void add_evidence(const Names *names, const char *other, Text *out)
{
    text_format(out, " (%zu of %zu agree; it has", likeness_to(names, other).shared,
                names->spellings->count);
    size_t shown = 0;
    for (size_t i = 0; i < names->spellings->count && shown < MOST_EXAMPLES; i++) {
        const Spelling *line = &names->spellings->items[i];
        if (is_exchanged(names, other, i)) {
            text_format(out, "%s %s for %s", shown++ ? "," : "", choice_name(line, other[i]),
                        choice_name(line, names->own[i]));
        }
    }
    text_add(out, ")");
}

/* Writes a note on whose names the file most likely has. Returns false if it has nobody else's. */
static bool describe_source(const Names *names, const Key *key, Text *note)
{
    char *kit = allocate(names->spellings->count + 1, 1);
    memset(kit, REFERENCE_CHOICE, names->spellings->count);
    const char *best = kit;
    size_t most = strength_of(names, kit);
    const KeyEntry *named = NULL;
    Text source = {0};
    text_add(&source, "of the kit's reference and practice file");
    for (const KeyEntry *entry = key->entries; entry < key->entries + key->count; entry++) {
        const size_t strength = *entry->spellings ? strength_of(names, entry->spellings) : 0;
        const bool also = named && strength == most &&
                          strcmp(entry->token.text, named->token.text) != 0 &&
                          !*entry->student.group;
        if (strength > most) {
            text_truncate(&source, 0);
            best = entry->spellings;
            most = strength;
            named = entry;
        }
        if (named == entry || also) {
            text_add(&source, also ? ", or to " : "that were issued to ");
            add_holder(entry, &source);
        }
    }
    if (most > 0) {
        text_format(note, "the file has lost its own names, and has those %s", source.data);
        add_evidence(names, best, note);
    }
    text_free(&source);
    free(kit);
    return most > 0;
}

static size_t lines_lost(const Names *names)
{
    return names->spellings->count - likeness_to(names, names->own).shared;
}

/* Sets the names that the sender was issued. For a team, these are the names of the member who fits
 * the file best. Returns false if an owner is not in the key, or was issued the reference's
 * names. */
static bool find_own_letters(const Member *member, Names *names)
{
    const Upload *upload = member->work.upload;
    for (size_t i = 0; i < upload->owner_count; i++) {
        const KeyEntry *own =
            upload->owners[i]->own ? upload->owners[i]->own : member->work.variant;
        if (!own || !*own->spellings) {
            return false;
        }
        const Names theirs = {names->spellings, names->found, own->spellings};
        if (!names->own || lines_lost(&theirs) < lines_lost(names)) {
            *names = theirs;
        }
    }
    return names->own != NULL;
}

static void examine(const ClassRun *run, const Spellings *spellings, Member *member)
{
    Text saved = {0};
    Text source = {0};
    Text note = {0};
    read_sent_file(&run->grades, member, member->work.file, &saved);
    decode_text(text_string(&saved), saved.length, &source);
    ChoiceSet *found = choices_found(spellings, text_string(&source));
    Names names = {spellings, found, NULL};
    if (find_own_letters(member, &names) && lines_lost(&names) >= LEAST_EXCHANGED &&
        describe_source(&names, &run->issued_files.key, &note)) {
        member_note(member, "%s", note.data);
    }
    free(found);
    text_free(&note);
    text_free(&source);
    text_free(&saved);
}

void note_pasted_work(ClassRun *run)
{
    Spellings spellings;
    Error error;
    const bool usable = issued_spellings_read(&run->issued_files.key, &spellings, &error);
    if (!usable) {
        list_format(&run->members.notes, "pasted files cannot be detected, because %s",
                    error.message);
    }
    for (size_t i = 0; usable && spellings.count > 0 && i < run->members.count; i++) {
        if (run->members.items[i]->work.file) {
            examine(run, &spellings, run->members.items[i]);
        }
    }
    spellings_free(&spellings);
}
