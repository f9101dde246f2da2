#include "authoring/restyle.h"

#include "base/memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The limit on the size of the table in `align`. It also keeps each cell's value within 16 bits. */
static const size_t MOST_CELLS = (size_t)1 << 24;

typedef struct {
    const char *text;
    Tokens tokens;
    size_t count;
} Side;

/* What lies before a token: blanks and comments. */
typedef struct {
    const char *start;
    size_t length;
    size_t lines_length; /* up to and including its last line end; 0 if it has none */
} Gap;

static Side side_of(const char *text)
{
    const Tokens tokens = tokens_read(text);
    return (Side){text, tokens, (size_t)(tokens.end - tokens.first)};
}

static size_t depth_of(const Side *side, size_t index)
{
    size_t depth = 0;
    for (const Token *open = side->tokens.first[index].enclosed; open; open = open->enclosed) {
        depth += token_is(open, "{") && token_is(open - 1, ") else do");
    }
    return depth;
}

/* Code that has moved into a block, or out of one, counts as changed. It needs a new indent. */
static bool same(const Side *old, size_t i, const Side *new, size_t k)
{
    return strcmp(old->tokens.first[i].text, new->tokens.first[k].text) == 0 &&
           depth_of(old, i) == depth_of(new, k);
}

static void add_hunk(Restyled *restyled, Hunk hunk)
{
    Hunk *last = restyled->count ? &restyled->hunks[restyled->count - 1] : NULL;
    if (last && last->old_end == hunk.old_start) {
        last->old_end = hunk.old_end;
        last->new_end = hunk.new_end;
    } else if (hunk.old_end > hunk.old_start || hunk.new_end > hunk.new_start) {
        restyled->hunks = grow_by_one(restyled->hunks, restyled->count, sizeof hunk);
        restyled->hunks[restyled->count++] = hunk;
    }
}

/* Splits `whole` into hunks along a longest common subsequence. */
static bool align(const Side *old, const Side *new, Hunk whole, Restyled *restyled, Error *error)
{
    const size_t width = whole.new_end - whole.new_start + 1;
    const size_t height = whole.old_end - whole.old_start + 1;
    if (height > MOST_CELLS / width) {
        return FAILURE(error, "it differs too much from the reference to be an edited copy");
    }
    uint16_t *common = allocate(height * width, sizeof *common);
    for (size_t at = (height - 1) * width; at-- > 0;) {
        if (at % width < width - 1) {
            const bool kept =
                same(old, whole.old_start + at / width, new, whole.new_start + at % width);
            const size_t longer = common[at + width] >= common[at + 1] ? at + width : at + 1;
            common[at] = kept ? common[at + width + 1] + 1 : common[longer];
        }
    }
    size_t i = whole.old_start;
    size_t k = whole.new_start;
    while (i < whole.old_end && k < whole.new_end) {
        const uint16_t *cell = &common[(i - whole.old_start) * width + k - whole.new_start];
        const bool kept = same(old, i, new, k);
        const bool removed = !kept && cell[width] >= cell[1];
        if (!kept) {
            add_hunk(restyled, (Hunk){i, i + removed, k, k + !removed});
        }
        i += kept || removed;
        k += !removed;
    }
    add_hunk(restyled, (Hunk){i, whole.old_end, k, whole.new_end});
    free(common);
    return true;
}

static Gap gap_before(const Side *side, size_t index)
{
    const Token *token = side->tokens.first + index;
    const size_t end = index < side->count ? token->span.start : strlen(side->text);
    Gap gap = {side->text + token[-1].span.end, end - token[-1].span.end, 0};
    const char *line_end = memrchr(gap.start, '\n', gap.length);
    gap.lines_length = line_end ? (size_t)(line_end - gap.start) + 1 : 0;
    return gap;
}

static void add_indent(Text *out, Gap gap)
{
    for (const char *at = gap.start + gap.lines_length; *at == ' ' || *at == '\t'; at++) {
        text_add(out, *at == ' ' ? " " : "    ");
    }
}

/* Adds a gap at the edge of a hunk or inside it. The copy's gap, `own`, decides whether a line ends
 * here. At an edge, the reference's gap (`lead` or `trail`) gives the comments and the
 * indentation. */
static void add_new_gap(Text *out, Gap own, Gap lead, Gap trail)
{
    if (own.lines_length == 0) {
        text_add(out, own.length ? " " : "");
        return;
    }
    const Gap fuller = lead.lines_length > trail.lines_length ? lead : trail;
    text_append(out, fuller.lines_length ? fuller.start : "\n",
                fuller.lines_length ? fuller.lines_length : 1);
    add_indent(out, trail.lines_length ? trail : own);
}

/* Replacing one name, number or spaced operator with another needs no new layout. */
static bool is_like_for_like(const Side *old, const Side *new, Hunk hunk)
{
    if (hunk.old_end != hunk.old_start + 1 || hunk.new_end != hunk.new_start + 1) {
        return false;
    }
    const TokenKind kind = new->tokens.first[hunk.new_start].kind;
    return (kind != TOKEN_SYMBOL && kind == old->tokens.first[hunk.old_start].kind) ||
           (gap_before(old, hunk.old_start).length > 0 && gap_before(old, hunk.old_end).length > 0);
}

static void add_hunk_text(const Side *old, const Side *new, Hunk hunk, Text *out)
{
    Gap lead = gap_before(old, hunk.old_start);
    Gap trail = gap_before(old, hunk.old_end);
    /* An insertion splits one gap. Its comment goes to the side where the copy has more. */
    if (hunk.old_start == hunk.old_end && lead.lines_length > 0) {
        const Gap bare = {lead.start + lead.lines_length - 1, lead.length - lead.lines_length + 1,
                          1};
        const bool after = gap_before(new, hunk.new_end).lines_length >
                           gap_before(new, hunk.new_start).lines_length;
        *(after ? &lead : &trail) = bare;
    }
    for (size_t k = hunk.new_start; k <= hunk.new_end; k++) {
        const bool leads = k == hunk.new_start;
        const bool trails = k == hunk.new_end;
        const Gap own = gap_before(new, k);
        const bool starts_line = leads && !trails && hunk.old_end > hunk.old_start &&
                                 own.lines_length > 0 && lead.lines_length > 0 &&
                                 depth_of(old, hunk.old_start) == depth_of(new, k);
        if (starts_line || is_like_for_like(old, new, hunk)) {
            text_append(out, leads ? lead.start : trail.start, leads ? lead.length : trail.length);
        } else {
            add_new_gap(out, own, leads ? lead : (Gap){0}, trails ? trail : (Gap){0});
        }
        text_add(out, trails ? "" : new->tokens.first[k].text);
    }
}

bool restyle(const char *reference, const char *edited, Restyled *restyled, Error *error)
{
    *restyled = (Restyled){0};
    Side old = side_of(reference);
    Side new = side_of(edited);
    Hunk whole = {0, old.count, 0, new.count};
    while (whole.old_start < whole.old_end && whole.new_start < whole.new_end &&
           same(&old, whole.old_start, &new, whole.new_start)) {
        whole.new_start = ++whole.old_start;
    }
    while (whole.old_start < whole.old_end && whole.new_start < whole.new_end &&
           same(&old, whole.old_end - 1, &new, whole.new_end - 1)) {
        whole.old_end--;
        whole.new_end--;
    }
    const bool ok = align(&old, &new, whole, restyled, error);
    const char *done = reference;
    for (size_t i = 0; i < restyled->count; i++) {
        const Gap lead = gap_before(&old, restyled->hunks[i].old_start);
        const Gap trail = gap_before(&old, restyled->hunks[i].old_end);
        text_append(&restyled->text, done, (size_t)(lead.start - done));
        add_hunk_text(&old, &new, restyled->hunks[i], &restyled->text);
        done = trail.start + trail.length;
    }
    text_add(&restyled->text, done);
    tokens_free(&old.tokens);
    tokens_free(&new.tokens);
    return ok;
}
