/* The secret, the pool that a class draws from, the rule of the proof, and the key. */
#include "base/memory.h"
#include "issue/check_subsets.h"
#include "issue/secret.h"
#include "issue/variant_pool.h"
#include "measure/random.h"
#include "support/shell.h"

#include <stdlib.h>

static const char *const PHRASES[] = {
    "correct horse battery staple",
    "\ufeff correct horse\r\nbattery  staple\r\n",
};

/* The values are BLAKE2b's, worked out with another implementation. */
START_TEST(a_secret_means_the_same_on_every_machine)
{
    Secret secret;
    Error error;
    ck_assert(secret_read(write_temp("secret", PHRASES[_i]), &secret, &error));
    ck_assert_str_eq(formatted("%s", secret_token(&secret, "hopper", "student ada").text),
                     "simlab-fca0805b4347a5b6");
    ck_assert(secret_lot(&secret, "hopper", "student ada") == UINT64_C(0x7098a19719c2e560));
}
END_TEST

/* The token is the one that release 1.0 gives. */
START_TEST(a_secret_of_random_bytes_keeps_its_tokens)
{
    Secret secret;
    Error error;
    sh_ok("printf '%s' >$T/secret",
          "\\xe9\\xc3\\xa9\\x81\\x00\\xf5\\x80\\x80\\x80\\r\\xff\\xfe\\x1a key");
    ck_assert(secret_read(in_temp("secret"), &secret, &error));
    ck_assert_str_eq(formatted("%s", secret_token(&secret, "hopper", "student ada").text),
                     "simlab-5da670715bc8a1fd");
}
END_TEST

static const char *const BAD_SECRETS[][2] = {
    {" \n", "is empty"},
    {"simlab-secret 2\nabc\n", "has format 2"},
    {"simlab-secret 1\nabc\n", "damaged"},
};

START_TEST(a_bad_secret_is_refused_and_never_replaced)
{
    Secret secret;
    Error error;
    const char *path = write_temp("secret", BAD_SECRETS[_i][0]);
    ck_assert(secret_create(path, &error));
    ck_assert(!secret_read(path, &secret, &error));
    assert_has(error.message, BAD_SECRETS[_i][1]);
    ck_assert_str_eq(sh_ok("ls -A $T"), "secret\n");
}
END_TEST

enum {
    CATALOGUE_SIZE = 18,
    SEEDED_STAGES = 3,
};

static const Stage STAGES[] = {{.name = "a"}, {.name = "b"}, {.name = "c"}, {.name = "whole"}};
static const LabSuite SUITE = {1, "made up", {&STAGES[0], &STAGES[1], &STAGES[2], &STAGES[3]}, 0};

/* Each stage has two defects of each tier. */
static Catalogue even_catalogue(Defect *defects)
{
    static char *const stages[] = {"a", "b", "c"};
    for (size_t i = 0; i < CATALOGUE_SIZE; i++) {
        defects[i] = (Defect){
            .name = (char *)formatted("d%zu", i), .stage = stages[i % 3], .tier = (Tier)(i / 6)};
    }
    return (Catalogue){.suite = &SUITE, .defects = defects, .count = CATALOGUE_SIZE};
}

/* Returns the pool's size. */
static size_t check_pool(const Catalogue *catalogue, const Variant *chosen, DrawFrom from)
{
    VariantPool pool;
    Error error;
    if (!variant_pool_build(catalogue, chosen, from, &pool, &error)) {
        assert_has(error.message, "none can be drawn");
    }
    int least = MOST_DEFECTS * TIER_HARD, most = 0;
    for (size_t i = 0; i < pool.count; i++) {
        int total = 0;
        for (size_t stage = 0; stage < defect_stage_count(catalogue->suite); stage++) {
            const Defect *defect = pool.variants[i].defects[stage];
            ck_assert(chosen->defects[stage] ? defect == chosen->defects[stage]
                                             : defect->role == ROLE_DRAWN);
            ck_assert_uint_eq(defect_stage(catalogue, defect), stage);
            total += (int)defect->tier;
        }
        least = total < least ? total : least;
        most = total > most ? total : most;
    }
    ck_assert_int_le(most - least, 1);
    free(pool.variants);
    return pool.count;
}

START_TEST(the_variants_of_a_pool_are_equally_hard_and_have_no_known_defect)
{
    Defect defects[CATALOGUE_SIZE];
    const Catalogue catalogue = even_catalogue(defects);
    /* Seven ways for three tiers to add up to 3, and two defects for each tier. */
    ck_assert_uint_eq(check_pool(&catalogue, &(Variant){0}, DRAW_ALL), 56);
    /* Two tiers add up to 2 in three ways, which is too few, and to 3 in two more. */
    ck_assert_uint_eq(check_pool(&catalogue, &(Variant){{&defects[0]}}, DRAW_ALL), 20);
    Random random = random_stream(1, "pool");
    for (int trial = 0; trial < 200; trial++) {
        for (size_t i = 0; i < CATALOGUE_SIZE; i++) {
            defects[i].tier = (Tier)random_index(&random, trial % 2 ? TIER_COUNT : TIER_HARD);
            defects[i].role = i < SEEDED_STAGES ? ROLE_DRAWN : (Role)random_index(&random, 3);
        }
        const Variant chosen = {{trial % 3 ? NULL : &defects[3]}};
        ck_assert_uint_gt(check_pool(&catalogue, &chosen, DRAW_ALL), 0);
    }
    for (size_t i = 1; i < CATALOGUE_SIZE; i += SEEDED_STAGES) {
        defects[i].role = ROLE_PRACTICE;
    }
    ck_assert_uint_eq(check_pool(&catalogue, &(Variant){0}, DRAW_ALL), 0);
}
END_TEST

START_TEST(every_draw_holds_a_defect_that_takes_an_experiment)
{
    Defect defects[CATALOGUE_SIZE];
    const Catalogue catalogue = even_catalogue(defects);
    defects[0].needs_experiment = defects[16].needs_experiment = true;
    VariantPool pool;
    Error error;
    ck_assert(variant_pool_build(&catalogue, &(Variant){0}, DRAW_ALL, &pool, &error));
    ck_assert_uint_gt(pool.count, 0);
    for (size_t i = 0; i < pool.count; i++) {
        ck_assert(pool.variants[i].defects[0] == &defects[0] ||
                  pool.variants[i].defects[1] == &defects[16]);
    }
    free(pool.variants);
    for (uint64_t seed = 1; seed <= 100; seed++) {
        Variant drawn = {0};
        ck_assert(variant_draw(&catalogue, seed, &drawn, &error));
        ck_assert(drawn.defects[0] == &defects[0] || drawn.defects[1] == &defects[16]);
    }
    /* What the instructor chose stands, even where it leaves no place for such a defect. */
    const Variant chosen = {{&defects[3], &defects[4]}};
    ck_assert_uint_eq(check_pool(&catalogue, &chosen, DRAW_ALL), 4);
}
END_TEST

START_TEST(a_course_draws_its_own_defects_wherever_it_has_some)
{
    Defect defects[CATALOGUE_SIZE];
    const Catalogue catalogue = even_catalogue(defects);
    defects[6].in_course = defects[7].in_course = true;
    VariantPool pool;
    Error error;
    ck_assert(variant_pool_build(&catalogue, &(Variant){0}, DRAW_COURSE, &pool, &error));
    ck_assert_uint_eq(pool.count, 4);
    for (size_t i = 0; i < pool.count; i++) {
        ck_assert(pool.variants[i].defects[0] == &defects[6]);
        ck_assert(pool.variants[i].defects[1] == &defects[7]);
    }
    free(pool.variants);
}
END_TEST

START_TEST(other_numbers_of_stages_get_fair_variants)
{
    static char *const names[] = {"a", "b", "c", "d"};
    const Stage fourth = {.name = "d"};
    const LabSuite two = {.stages = {&STAGES[0], &STAGES[3]}};
    const LabSuite five = {.stages = {&STAGES[0], &STAGES[1], &STAGES[2], &fourth, &STAGES[3]}};
    /* Stage after stage, each has two easy defects, a medium one and a hard one. */
    Defect defects[16];
    for (size_t i = 0; i < COUNT_OF(defects); i++) {
        defects[i] = (Defect){.stage = names[i / 4], .tier = (Tier)(i % 4 % TIER_COUNT)};
    }
    /* The two easy ones and the medium one. */
    const Catalogue one_stage = {.suite = &two, .defects = defects, .count = 4};
    ck_assert_uint_eq(check_pool(&one_stage, &(Variant){0}, DRAW_ALL), 3);
    /* The largest coefficient of (2 + x + x^2)^4, which is that of x^2 and of x^3. */
    const Catalogue four_stages = {.suite = &five, .defects = defects, .count = 16};
    ck_assert_uint_eq(check_pool(&four_stages, &(Variant){0}, DRAW_ALL), 56);
}
END_TEST

typedef struct {
    int scores[1 << SEEDED_STAGES];
    const char *flaw;
} Scores;

static const Scores SCORES[] = {
    {{100, 60, 60, 30, 60, 30, 30, 0}, NULL},
    {{100, 30, 60, 30, 60, 0, 30, 0}, NULL},
    {{90, 60, 60, 30, 60, 30, 30, 0}, "the reference scores 90"},
    {{100, 60, 60, 100, 60, 30, 30, 0}, "the file with a + b scores 100"},
    {{100, 60, 60, 30, 60, 30, 30, 30}, "the file with a + b + c scores 30"},
    {{100, 30, 60, 30, 60, 60, 30, 0},
     "the file with a + c scores 60, and only 30 once c is fixed"},
};

START_TEST(the_proof_finds_each_kind_of_flaw)
{
    const Defect defects[] = {{.name = "a"}, {.name = "b"}, {.name = "c"}};
    const Variant variant = {{&defects[0], &defects[1], &defects[2]}};
    Error error = {""};
    ck_assert(scores_are_sound(&SUITE, &variant, SCORES[_i].scores, &error) == !SCORES[_i].flaw);
    ck_assert_str_eq(error.message, SCORES[_i].flaw ? SCORES[_i].flaw : "");
}
END_TEST

START_TEST(a_key_is_read_back_and_a_later_one_refused)
{
    const IdToken token = {"simlab-0123456789abcdef"};
    const Student student = {"=1+1", "King, \"Ada\"", "", "-A"};
    Key key = {.folder = path_format("%s", in_temp("")),
               .lab = copy_string("hopper"),
               .secret_check = token};
    key_add(&key, &student, &(Issued){"a b c", token, "%3D1+1", "bcd"});
    Error error;
    ck_assert(key_write(&key, &error));
    key_free(&key);
    ck_assert(key_read(in_temp(""), &key, &error));

    Text source = {0};
    IdToken found;
    text_add(&source, "/* simlab-0123 */");
    ck_assert(!token_find(&source, &found));
    text_format(&source, "\r\n// %s.\r\n", token.text);
    ck_assert(token_find(&source, &found));
    const KeyEntry *entry = key_find_token(&key, found.text);
    ck_assert(entry && entry == key_find_id(&key, "=1+1"));
    ck_assert_str_eq(formatted("%s|%s|%s|%s", entry->student.name, entry->student.group,
                               entry->defects, entry->file),
                     "King, \"Ada\"|-A|a b c|%3D1+1");
    text_free(&source);
    key_free(&key);

    const char *const changes[][2] = {
        {"s/,2,bcd$/,3,bcd/", "its format is 3"},
        {"s/,3,bcd$/,2,bcd/; s/%3D/..\\//", "line 2 is damaged"},
        {"1d", "not a key"},
    };
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        sh_ok("sed -i '%s' $T/key.csv", changes[i][0]);
        ck_assert(!key_read(in_temp(""), &key, &error));
        assert_has(error.message, changes[i][1]);
        key_free(&key);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_secret_of_random_bytes_keeps_its_tokens);
    add_test_for_each(tests, a_secret_means_the_same_on_every_machine, PHRASES);
    add_test_for_each(tests, a_bad_secret_is_refused_and_never_replaced, BAD_SECRETS);
    tcase_add_test(tests, the_variants_of_a_pool_are_equally_hard_and_have_no_known_defect);
    tcase_add_test(tests, every_draw_holds_a_defect_that_takes_an_experiment);
    tcase_add_test(tests, a_course_draws_its_own_defects_wherever_it_has_some);
    tcase_add_test(tests, other_numbers_of_stages_get_fair_variants);
    add_test_for_each(tests, the_proof_finds_each_kind_of_flaw, SCORES);
    tcase_add_test(tests, a_key_is_read_back_and_a_later_one_refused);
}
