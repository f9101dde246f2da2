#include "authoring/call_graph.h"

#include "base/list.h"
#include "defects/tokens.h"

#include <string.h>

bool function_reaches(const char *source, const char *caller, const char *callee)
{
    Tokens tokens = tokens_read(source);
    StringList reached = {0};
    list_add(&reached, caller);
    for (size_t i = 0; i < reached.count; i++) {
        for (const Token *token = tokens.first; token < tokens.end; token++) {
            if (token->kind == TOKEN_NAME && token->owner &&
                strcmp(token->owner->text, reached.items[i]) == 0 &&
                !list_contains(&reached, token->text)) {
                list_add(&reached, token->text);
            }
        }
    }
    const bool found = list_contains(&reached, callee);
    list_free(&reached);
    tokens_free(&tokens);
    return found;
}
