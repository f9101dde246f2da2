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
    char *file;      /* the name of the bundle and of the issued file, less .zip and .c */
    char *spellings; /* the letters of its choices; empty if it has the reference's names */
} KeyEntry;

/* key_free releases it, also after a failure. */
typedef struct {
    Path folder;
    char *lab;
    IdToken secret_check; /* tells one secret from another, and reveals neither */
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

/* Copies its arguments. */
void key_add(Key *key, const Student *student, const Issued *issued);

/* NULL if there is none. Ids are compared by id_compare. A group's token finds its first student,
 * so to see whether a token is somebody's own, compare it with their entry's. */
const KeyEntry *key_find_id(const Key *key, const char *id);
const KeyEntry *key_find_token(const Key *key, const char *token);

Path key_path(const char *folder);
Path key_issued_path(const Key *key, const KeyEntry *entry);
Path key_fixed_path(const Key *key, const KeyEntry *entry);
Path key_bundle_path(const Key *key, const KeyEntry *entry);

/* Finds the first token in a source file, as it was saved. */
bool token_find(const Text *source, IdToken *token);

#endif
