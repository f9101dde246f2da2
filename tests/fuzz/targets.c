#include "fuzz/targets.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/memory.h"
#include "base/system/system.h"
#include "defects/equivalents.h"
#include "defects/tokens.h"
#include "sandbox/reply.h"
#include "sandbox/source.h"
#include "student/diff.h"
#include "student/rows.h"

#include <ctype.h>
#include <jansson.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void holds(bool fact, const char *property)
{
    if (!fact) {
        fprintf(stderr, "This does not hold: %s\n", property);
        abort();
    }
}

/* Jansson has a validator of its own, which makes it a second opinion. */
static bool is_utf8(const Text *text)
{
    json_t *string = json_stringn(text_string(text), text->length);
    json_decref(string);
    return string != NULL;
}

bool is_printable(const Text *text)
{
    for (size_t i = 0; i < text->length; i++) {
        const unsigned char byte = (unsigned char)text->data[i];
        if (byte < ' ' && byte != '\n' && byte != '\t') {
            return false;
        }
    }
    return is_utf8(text);
}

/* The first byte says how the child ended; the rest is both its reply and its output. */
static void try_reply(const Text *input)
{
    enum {
        CAPACITY = 16
    };
    if (input->length == 0) {
        return;
    }
    const size_t size = sizeof(Reply) + CAPACITY * sizeof(double);
    Reply *reply = allocate(1, size);
    memcpy(reply, input->data + 1, input->length - 1 < size ? input->length - 1 : size);
    const unsigned char how = (unsigned char)input->data[0];
    const Exit exit = {.signal = how & 31, .timed_out = how == 32, .output = *input};
    Observation seen = reply_read(reply, CAPACITY, &exit);
    HOLDS(seen.ending > ENDING_UNKNOWN && seen.ending < ENDING_COUNT);
    HOLDS(seen.finite_count <= seen.count && seen.count <= CAPACITY);
    HOLDS(is_printable(&seen.output));
    for (const char *letter = seen.name; *letter; letter++) {
        HOLDS(isalnum((unsigned char)*letter) || *letter == '_');
    }
    if (seen.ending == ENDING_FINISHED) {
        HOLDS(!exit.signal && !exit.timed_out && seen.count == reply->count);
        for (size_t i = 0; i < seen.count; i++) {
            HOLDS(isfinite(seen.values[i]));
        }
    }
    observation_free(&seen);
    free(reply);
}

static void try_equivalents(const Text *input)
{
    CodeFile file;
    Equivalents equivalents;
    Error error = {""};
    HOLDS(code_file_create(input, &file, &error));
    HOLDS(equivalents_read(file.path.text, &equivalents, &error) || error.message[0]);
    equivalents_free(&equivalents);
    code_file_close(&file);
}

static void try_defect(const Text *input)
{
    static const char reference[] = "double slope(double x)\n{\n    return -x;\n}\n";
    Defect defect;
    Error error = {""};
    Text edited = {0};
    if (defect_parse("lost-sign.defect", input, &defect, &error)) {
        const Defect *const defects[] = {&defect, &defect};
        HOLDS(defect.edit_count > 0 && defect.stage && defect.function && defect.explanation);
        HOLDS(apply_defects(reference, defects, 1, &edited, &error) || error.message[0]);
        HOLDS(!apply_defects(reference, defects, 2, &edited, &error));
    }
    HOLDS(error.message[0]);
    text_free(&edited);
    defect_free(&defect);
    try_equivalents(input);
}

static void try_text(const Text *input)
{
    Text out = {0};
    decode_text(text_string(input), input->length, &out);
    /* After UTF-8's own mark, iconv lets numbers beyond Unicode through. Escaping removes them. */
    HOLDS(is_utf8(&out) || starts_with(text_string(input), "\ufeff"));
    HOLDS(!memchr(text_string(&out), '\r', out.length));
    text_free(&out);
    escape_plain(&out, text_string(input), input->length);
    HOLDS(is_printable(&out));
    text_free(&out);
    escape_markup(&out, text_string(input));
    HOLDS(is_printable(&out) && !strpbrk(text_string(&out), "<>\"'"));
    text_free(&out);
    escape_csv(&out, text_string(input));
    const char *cell = text_string(&out) + (text_string(&out)[0] == '"');
    HOLDS(is_printable(&out) && !strchr(cell, '\n') &&
          strspn(cell + strspn(cell, " "), "=+-@") == 0);
    text_free(&out);
}

static void try_source(const Text *input)
{
    Text out = {0};
    decode_text(text_string(input), input->length, &out);
    Text advice = {0};
    source_diagnose(&out, &advice);
    HOLDS(is_printable(&advice));
    text_free(&advice);
    const char *code = text_string(&out);
    Span span;
    HOLDS(!function_span(code, "slope", &span) ||
          (span.start < span.end && span.end <= strlen(code)));
    HOLDS(same_code(code, code));
    text_free(&out);
    HOLDS(same_lines(input, input));
}

static void try_rows(const Text *input)
{
    Rows rows = {0};
    Error error;
    if (rows_feed(&rows, text_string(input), input->length, &error) && rows_finish(&rows, &error)) {
        HOLDS(rows.count > 0 && rows.names.count > 0 && rows.names.count <= MOST_COLUMNS);
    }
    rows_free(&rows);
}

const Target targets[] = {
    {"reply", try_reply},   {"defect", try_defect}, {"text", try_text},
    {"source", try_source}, {"names", try_names},   {"sheet", try_sheet},
    {"token", try_token},   {"rows", try_rows},     {0},
};
