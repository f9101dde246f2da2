/* Seeded properties of the defect parser and of the composition of edits. */
#include "base/file.h"
#include "base/memory.h"
#include "defects/edit.h"
#include "measure/random.h"
#include "support/shell.h"

enum {
    TRIALS = 2000,
    FUNCTIONS = 3,
    STATEMENTS = 4, /* in each */
    PLACES = FUNCTIONS * STATEMENTS,
};

/* A made-up reference in which every function has the same statements, with what each becomes. */
typedef struct {
    const char *replacement[PLACES]; /* NULL where it stays */
    size_t owner[PLACES];            /* the defect that replaces it */
} Plan;

static const char *const NEW_TEXTS[] = {
    "",  "y = 1;",        "x += 0;",        "x += 3;\n    x += 2;",
    "}", "/* --- old */", "  tier: hard  ", "\n\nx++;",
};

static void write_source(const Plan *plan, Text *out)
{
    text_add(out, "/* f0() { */\nint f1(int x);\n");
    for (size_t place = 0; place < PLACES; place++) {
        if (place % STATEMENTS == 0) {
            text_format(out, "\nint f%zu(int x)\n{\n    if (x == '}') { puts(\"}\"); }\n",
                        place / STATEMENTS);
        }
        const char *statement = formatted("x += %zu;", place % STATEMENTS);
        text_format(out, "    %s\n%s",
                    plan->replacement[place] ? plan->replacement[place] : statement,
                    (place + 1) % STATEMENTS ? "" : "    return f2(x);\n}\n");
    }
}

/* Each of the first `count` places belongs to another defect, so that none is empty. */
static Plan draw_plan(Random *random, size_t count)
{
    Plan plan = {0};
    const size_t offset = random_index(random, PLACES);
    for (size_t i = 0; i < PLACES; i++) {
        const size_t place = (i + offset) % PLACES;
        const char *text = NEW_TEXTS[random_index(random, COUNT_OF(NEW_TEXTS))];
        const bool same = strcmp(text, formatted("x += %zu;", place % STATEMENTS)) == 0;
        plan.owner[place] = i < count ? i : random_index(random, count);
        plan.replacement[place] =
            i < count || random_index(random, 2) ? same ? "x--;" : text : NULL;
    }
    return plan;
}

/* The fields come in any order, and the file in any of the ways that editors save it. */
static void write_defect(Random *random, const Plan *plan, size_t owner, Text *out)
{
    static const char *const fields[] = {
        "format: 1",    "stage:   model ",       "tier:\thard",
        "function: f0", "caught-by: one\n  two", "explanation: It is: wrong.\n\n\tVery.",
    };
    text_add(out, random_index(random, 2) ? "\ufeff" : "");
    const size_t turn = random_index(random, COUNT_OF(fields));
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        text_format(out, "%s\n", fields[(i + turn) % COUNT_OF(fields)]);
    }
    for (size_t place = PLACES; place-- > 0;) {
        if (plan->replacement[place] && plan->owner[place] == owner) {
            const char *marker = formatted(" in f%zu", place / STATEMENTS);
            text_format(out, "--- old%s\nx += %zu;\n--- new\n%s\n",
                        place < STATEMENTS ? "" : marker, place % STATEMENTS,
                        plan->replacement[place]);
        }
    }
    text_add(out, random_index(random, 2) ? "\n \t\n\n" : "");
    text_replace(out, "\n", random_index(random, 2) ? "\r\n" : "\n");
}

static Defect parsed_defect(Random *random, const Plan *plan, size_t owner)
{
    Text saved = {0};
    write_defect(random, plan, owner, &saved);
    Defect defect;
    Error error;
    ck_assert_msg(defect_parse("a/made-up.defect", &saved, &defect, &error), "%s", error.message);
    text_free(&saved);
    return defect;
}

START_TEST(a_defect_is_read_as_it_was_written)
{
    for (uint64_t seed = 1; seed <= TRIALS; seed++) {
        Random random = random_stream(seed, "parse");
        const Plan plan = draw_plan(&random, 1);
        Defect defect = parsed_defect(&random, &plan, 0);
        ck_assert_str_eq(formatted("%s|%s|%s|%s|%s", defect.name, defect.stage,
                                   tier_name(defect.tier), defect.caught_by, defect.explanation),
                         "made-up|model|hard|one two|It is: wrong. Very.");
        size_t read = 0;
        for (size_t place = PLACES; place-- > 0;) {
            if (plan.replacement[place]) {
                ck_assert_uint_lt(read, defect.edit_count);
                ck_assert_str_eq(defect.edits[read].new_text, plan.replacement[place]);
                ck_assert_int_eq(defect.edits[read++].function[1], '0' + place / STATEMENTS);
            }
        }
        ck_assert_uint_eq(read, defect.edit_count);
        defect_free(&defect);
    }
}
END_TEST

START_TEST(a_damaged_defect_is_whole_or_refused_with_its_line)
{
    static const char noise[] = "\0\n\n -:x\xff";
    size_t accepted = 0;
    for (uint64_t seed = 1; seed <= TRIALS; seed++) {
        Random random = random_stream(seed, "damage");
        const Plan plan = draw_plan(&random, 1);
        Text saved = {0};
        write_defect(&random, &plan, 0, &saved);
        saved.data[random_index(&random, saved.length)] =
            noise[random_index(&random, sizeof noise)];
        text_truncate(&saved, seed % 3 ? saved.length : random_index(&random, saved.length));
        Defect defect;
        Error error;
        if (defect_parse("d.defect", &saved, &defect, &error)) {
            ck_assert(*defect.stage && *defect.function && *defect.caught_by && defect.edit_count);
            for (size_t i = 0; i < defect.edit_count; i++) {
                ck_assert(*defect.edits[i].old_text);
                ck_assert_str_ne(defect.edits[i].old_text, defect.edits[i].new_text);
            }
            accepted++;
        } else {
            ck_assert(starts_with(error.message, "d.defect:"));
            ck_assert(error.message[9] >= '1' && error.message[9] <= '9');
        }
        defect_free(&defect);
        text_free(&saved);
    }
    ck_assert(accepted > TRIALS / 10 && accepted < TRIALS - TRIALS / 10);
}
END_TEST

/* The expected text is written from the plan, with no searching or splicing. */
START_TEST(edits_compose_in_any_order_and_overlaps_are_refused)
{
    Text reference = {0};
    write_source(&(Plan){0}, &reference);
    for (uint64_t seed = 1; seed <= TRIALS; seed++) {
        Random random = random_stream(seed, "compose");
        const size_t count = 1 + random_index(&random, 4);
        const Plan plan = draw_plan(&random, count);
        Defect defects[4];
        const Defect *order[5] = {0};
        for (size_t i = 0; i < count; i++) {
            defects[i] = parsed_defect(&random, &plan, i);
            const size_t swap = random_index(&random, i + 1);
            order[i] = order[swap];
            order[swap] = &defects[i];
        }
        Text expected = {0};
        Text out = {0};
        Error error;
        write_source(&plan, &expected);
        ck_assert_msg(apply_defects(reference.data, order, count, &out, &error), "%s",
                      error.message);
        ck_assert_str_eq(out.data, expected.data);

        /* An edit that shares just the last character with one of theirs. */
        const Edit *taken = &order[0]->edits[0];
        const int next = taken->old_text[strlen("x += ")] - '0' + 1;
        const char *old = next < STATEMENTS ? formatted(";\n    x += %d", next) : ";\n    re";
        Edit edit = {taken->function, (char *)old, ""};
        const Defect intruder = {.name = "intruder", .path = "p", .edits = &edit, .edit_count = 1};
        order[count] = &intruder;
        ck_assert(!apply_defects(reference.data, order, count + 1, &out, &error));
        assert_has(error.message, "overlap");
        edit.old_text = seed % 2 ? "x += " : "x += 9";
        ck_assert(!apply_defects(reference.data, order, count + 1, &out, &error));
        assert_has(error.message, seed % 2 ? "occurs 4 times" : "occurs 0 times");

        text_free(&out);
        text_free(&expected);
        for (size_t i = 0; i < count; i++) {
            defect_free(&defects[i]);
        }
    }
    text_free(&reference);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_defect_is_read_as_it_was_written);
    tcase_add_test(tests, a_damaged_defect_is_whole_or_refused_with_its_line);
    tcase_add_test(tests, edits_compose_in_any_order_and_overlaps_are_refused);
}
