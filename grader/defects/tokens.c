#include "defects/tokens.h"

#include "base/memory.h"
#include "sandbox/source.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    PADDING = 2,
};

static size_t word_length(const char *code, bool number)
{
    size_t length = 1;
    while (isalnum((unsigned char)code[length]) || code[length] == '_' ||
           (number && code[length] == '.') ||
           (number && (code[length] == '+' || code[length] == '-') &&
            strchr("eEpP", code[length - 1]))) {
        length++;
    }
    return length;
}

static size_t directive_length(const char *code)
{
    size_t length = 1;
    while (code[length] && (code[length] != '\n' || code[length - 1] == '\\') &&
           !starts_with(code + length, "/*") && !starts_with(code + length, "//")) {
        length++;
    }
    while (isspace((unsigned char)code[length - 1])) {
        length--;
    }
    return length;
}

static size_t measure(const char *code, TokenKind *kind)
{
    static const char *const pairs[] = {
        "->", "++", "--", "+=", "-=", "*=", "/=", "<=", ">=", "==", "!=", "&&", "||", "<<", ">>"};
    const bool number = isdigit((unsigned char)code[code[0] == '.']);
    if (number || isalpha((unsigned char)*code) || *code == '_') {
        *kind = number ? TOKEN_NUMBER : TOKEN_NAME;
        return word_length(code, number);
    }
    if (*code == '#' || source_prose_length(code) > 0) {
        *kind = TOKEN_OTHER;
        return *code == '#' ? directive_length(code) : source_prose_length(code);
    }
    *kind = TOKEN_SYMBOL;
    for (size_t i = 0; i < COUNT_OF(pairs); i++) {
        if (starts_with(code, pairs[i])) {
            return 2;
        }
    }
    return 1;
}

static void pair_brackets(const Tokens *tokens)
{
    Token *open = NULL;
    for (Token *token = tokens->first; token < tokens->end; token++) {
        if (open && token_is(token, ") ] }")) {
            token->partner = open;
            open->partner = token;
            open = open->enclosed ? tokens->first + (open->enclosed - tokens->first) : NULL;
        }
        token->enclosed = open;
        open = token_is(token, "( [ {") ? token : open;
    }
}

/* At file scope, a body follows `name(...)` and a value follows `name[...] =`. */
static void find_owners(const Tokens *tokens)
{
    const Token *owner = NULL;
    for (Token *token = tokens->first; token < tokens->end; token++) {
        const bool body = token_is(token, "{") && token_is(token - 1, ")");
        if (!token->enclosed && !owner && (body || token_is(token, "="))) {
            for (owner = token - 1; token_is(owner, ") ]");) {
                owner = owner->partner - 1;
            }
        }
        token->owner = owner;
        if (owner && !token->enclosed && token_is(token, token_is(owner + 1, "(") ? "}" : ";")) {
            owner = NULL;
        }
    }
}

Tokens tokens_read(const char *source)
{
    Token *all = allocate(strlen(source) + PADDING + PADDING, sizeof(Token));
    Tokens tokens = {all + PADDING, all + PADDING};
    for (size_t at = 0; source[at];) {
        TokenKind kind;
        const size_t length = measure(source + at, &kind);
        if (!isspace((unsigned char)source[at]) && !(kind == TOKEN_OTHER && source[at] == '/')) {
            *tokens.end++ = (Token){.kind = kind, .span = {at, at + length}};
        }
        at += length;
    }
    for (Token *token = all; token < tokens.end + PADDING; token++) {
        token->text = copy_bytes(source + token->span.start, token->span.end - token->span.start);
        token->partner = token;
    }
    pair_brackets(&tokens);
    find_owners(&tokens);
    return tokens;
}

void tokens_free(Tokens *tokens)
{
    for (Token *token = tokens->first - PADDING; token < tokens->end + PADDING; token++) {
        free(token->text);
    }
    free(tokens->first - PADDING);
    *tokens = (Tokens){0};
}

bool token_is(const Token *token, const char *words)
{
    const size_t length = token->span.end - token->span.start;
    while (*words) {
        const size_t word = strcspn(words, " ");
        if (word == length && strncmp(words, token->text, length) == 0) {
            return true;
        }
        words += word + (words[word] == ' ');
    }
    return false;
}

bool same_code(const char *one, const char *other)
{
    Tokens a = tokens_read(one);
    Tokens b = tokens_read(other);
    bool same = a.end - a.first == b.end - b.first;
    for (ptrdiff_t i = 0; same && i < a.end - a.first; i++) {
        same = strcmp(a.first[i].text, b.first[i].text) == 0;
    }
    tokens_free(&a);
    tokens_free(&b);
    return same;
}
