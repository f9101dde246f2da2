/* Splits a C file into tokens, so that it can be mutated, or compared without regard to layout. */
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
    const Token *partner;  /* the matching bracket, or the token itself if there is none */
    const Token *enclosed; /* the nearest bracket that is still open here, or NULL */
    const Token *owner;    /* the name of the function or constant whose body or value holds it */
};

/* The tokens of a file, without its comments. There are two empty tokens before `first` and two
 * from `end` on, so it is always safe to look at a neighbour. tokens_free releases them. */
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
