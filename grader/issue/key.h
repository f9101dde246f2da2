/* Who was issued what: key.csv in the folder that `make variants` wrote. */
#ifndef SIMLAB_ISSUE_KEY_H
#define SIMLAB_ISSUE_KEY_H

#include "roster/student.h"

#define TOKEN_PREFIX "simlab-"

enum {
    KEY_FORMAT = 2,
    TOKEN_DIGITS = 16, /* hexadecimal, after the prefix */
};

typedef struct {
    char text[sizeof TOKEN_PREFIX + TOKEN_DIGITS];
} IdToken;

typedef struct {
    Student student;
    char *defects;   /* their names in the order of the stages, separated by spaces */
    IdToken token;   /* the students of one group share it */
    char *file;      /* the name of the bundle and of the issued file, without .zip or .c */
    char *spellings; /* a letter for each line of spellings.txt; empty for the reference's names */
} KeyEntry;

/* key_free releases it, also after a failure. */
typedef struct {
    Path folder;
    char *lab;
    IdToken secret_check; /* differs between secrets, and does not reveal the secret */
    KeyEntry *entries;
    size_t count;
} Key;

bool key_read(const char *folder, Key *key, Error *error);
bool key_write(const Key *key, Error *error);
void key_free(Key *key);

/* The parts of a new entry. */
typedef struct {
    const char *defects;
    IdToken token;
    const char *file;
    const char *spellings;
} Issued;

/* Adds an entry to the key, with copies of the arguments. */
void key_add(Key *key, const Student *student, const Issued *issued);

/* Both return the entry, or NULL if there is none. Ids are compared by id_compare.
 *
 * A group's token finds the group's first student. To see whether a token is a student's own,
 * compare it with the token in their entry. */
const KeyEntry *key_find_id(const Key *key, const char *id);
const KeyEntry *key_find_token(const Key *key, const char *token);

Path key_path(const char *folder);
Path key_issued_path(const Key *key, const KeyEntry *entry);
Path key_fixed_path(const Key *key, const KeyEntry *entry);
Path key_bundle_path(const Key *key, const KeyEntry *entry);

/* Finds the first token in a source file, as it was saved. */
bool token_find(const Text *source, IdToken *token);

#endif
