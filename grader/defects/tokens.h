/* A C file as tokens: enough to mutate it, and to compare two files whatever their layout. */
#ifndef SIMLAB_DEFECTS_TOKENS_H
#define SIMLAB_DEFECTS_TOKENS_H

#include "base/text.h"
#include "defects/edit.h"

typedef enum {
    TOKEN_SYMBOL,
    TOKEN_NAME,
    TOKEN_NUMBER,
    TOKEN_OTHER, /* a quoted literal, or a whole line of the preprocessor */
} TokenKind;

typedef struct Token Token;
struct Token {
    TokenKind kind;
    char *text;
    Span span;
    const Token *partner;  /* of a bracket; otherwise, and for an odd one, the token itself */
    const Token *enclosed; /* the nearest bracket that is still open here, or NULL */
    const Token *owner;    /* the name of the function or constant whose body or value holds it */
};

/* Comments are left out. Two empty tokens lie before `first` and from `end` on, so a neighbour can
 * always be looked at. tokens_free releases it. */
typedef struct {
    Token *first;
    Token *end;
} Tokens;

Tokens tokens_read(const char *source);
void tokens_free(Tokens *tokens);

/* Whether the token is one of `words`, which are separated by spaces. */
bool token_is(const Token *token, const char *words);

/* Whether two texts differ only in layout and comments. */
bool same_code(const char *one, const char *other);

#endif
