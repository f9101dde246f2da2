/* Answers questions about a function's parameters, local variables and expressions, from its
 * tokens. `function` is always the token of the name in the function's definition. */
#ifndef SIMLAB_AUTHORING_DECLARATIONS_H
#define SIMLAB_AUTHORING_DECLARATIONS_H

#include "defects/tokens.h"

/* The tokens from `first` to `last`, both included. */
typedef struct {
    const Token *first;
    const Token *last;
} Expression;

/* Whether the token is an identifier, and not a keyword or a basic type. */
bool is_name(const Token *token);

/* Whether the token is a name that comes straight after its type. */
bool is_declared_here(const Token *token);

/* Returns the far end of the operand beside `token`. That is the operand on its right if
 * `direction` is 1, and on its left if it is -1. The operand continues across the symbols in
 * `joiners`. */
const Token *operand_end(const Token *token, int direction, const char *joiners);

/* The brace that opens the function's body. */
const Token *function_body(const Token *function);
bool function_is_static(const Token *function);

/* Whether `name` declares one of the function's parameters. */
bool is_parameter(const Token *function, const Token *name);

/* Whether `name` is declared here as a double or an array of doubles. */
bool is_double(const Token *name);

/* The value that the declaration of `name` gives it. Its `first` is NULL if there is none. */
Expression initial_value(const Token *name);

/* The nearest declaration before `use`, or NULL for a name from outside the function. */
const Token *declaration_of(const Token *function, const Token *use);

/* Whether the token names a local variable that is declared without a value. */
bool starts_unset(const Token *use);

/* How often the function names the variable, counting its declaration. */
size_t count_uses(const Token *function, const char *name);

/* Whether the value is worked out from a parameter or from a variable that can change. */
bool depends_on_inputs(const Token *function, Expression value);

/* Whether the function takes the address of the variable that `name` declares. An array that is
 * used without all of its indices counts too. */
bool is_pointed_at(const Token *function, const Token *name);

bool is_in_a_loop(const Token *token);

/* Whether the code has one of `words`, which are separated by spaces. */
bool find_word(Expression code, const char *words);
bool same_tokens(Expression one, Expression other);

/* The name in the definition of that function, or NULL if the tokens do not define it. */
const Token *function_named(const Tokens *tokens, const Token *name);

/* Whether the token stands directly between the braces of a struct's definition. */
bool is_in_a_struct(const Token *token);

/* Whether the tokens define `type` with `typedef struct`. */
bool defines_struct(const Tokens *tokens, const Token *type);

#endif
