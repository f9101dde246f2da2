/* The fuzz targets' properties, on seeded mutations of their sample inputs. */
#include "base/file.h"
#include "fuzz/targets.h"
#include "measure/random.h"
#include "support/suite.h"

enum {
    ROUNDS = 2000,
    MOST_EDITS = 6,
    LONGEST_PIECE = 24,
};

/* Replaces a short stretch by nothing, by any byte, or by a piece from elsewhere in the sample. */
static void mutate(Random *random, const Text *sample, Text *input)
{
    const size_t at = random_index(random, input->length + 1);
    const size_t left = input->length - at;
    const size_t cut = random_index(random, (left < 3 ? left : 3) + 1);
    const size_t from = random_index(random, sample->length);
    const size_t piece = 1 + random_index(random, LONGEST_PIECE);
    const char byte = (char)random_bits(random);
    Text next = {0};
    text_append(&next, input->data, at);
    const size_t way = random_index(random, 3);
    if (way == 1) {
        text_append(&next, &byte, 1);
    } else if (way == 2) {
        text_append(&next, sample->data + from,
                    piece < sample->length - from ? piece : sample->length - from);
    }
    text_append(&next, input->data + at + cut, left - cut);
    text_free(input);
    *input = next;
}

static void try_around(const Target *target, const char *path)
{
    Text sample = {0};
    Error error;
    ck_assert_msg(file_read(path, NO_SIZE_LIMIT, &sample, &error), "%s", error.message);
    Random random = random_stream(1, path);
    for (int round = 0; round < ROUNDS; round++) {
        Text input = {0};
        text_append(&input, sample.data, sample.length);
        for (size_t edits = random_index(&random, MOST_EDITS + 1); edits > 0; edits--) {
            mutate(&random, &sample, &input);
        }
        target->try(&input);
        text_free(&input);
    }
    text_free(&sample);
}

START_TEST(the_properties_hold_near_each_sample)
{
    const Path folder = path_format("tests/fuzz/seeds/%s", targets[_i].name);
    StringList names = {0};
    folder_list(folder.text, "", &names);
    ck_assert_uint_gt(names.count, 0);
    for (size_t i = 0; i < names.count; i++) {
        try_around(&targets[_i], path_format("%s/%s", folder.text, names.items[i]).text);
    }
    list_free(&names);
}
END_TEST

void add_tests(TCase *tests)
{
    int count = 0;
    while (targets[count].name) {
        count++;
    }
    tcase_add_loop_test(tests, the_properties_hold_near_each_sample, 0, count);
}
