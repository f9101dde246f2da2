/* A library is called stateless only if it has no variable that outlasts a call. */
#include "base/memory.h"
#include "sandbox/image.h"
#include "sandbox/library.h"
#include "support/verdict.h"

#include <elf.h>

static const char *const COMPILERS[] = {"gcc", "clang"};

typedef struct {
    const char *code;
    bool stateless;
} Sample;

static const Sample SAMPLES[] = {
    {"static const double w[] = {1, 2}; double f(int i) { return w[i]; }", true},
    {"static const char *const s[] = {\"a\", \"b\"}; int f(int i) { return *s[i]; }", true},
    {"#include <math.h>\n"
     "double f(int i) { static double (*const g[])(double) = {sin, cos}; return g[i](1); }",
     true},
    {"#include <stdio.h>\nvoid f(void) { fputs(\"here\", stderr); }", true},
    {"int f(void) { static int calls; return calls++; }", false},
    {"static int calls = 1; int f(void) { return calls++; }", false},
    {"double last;", false},
    {"const char *name = \"a\";", false},
    {"_Thread_local int calls;", false},
    {"_Thread_local int calls = 1;", false},
    {"int calls __attribute__((section(\".mine\"))) = 1;", false},
};

static Library built(const char *compiler_name, const char *lab, const char *path)
{
    Compiler compiler;
    Text source = {0};
    Library library;
    Error error;
    ck_assert(compiler_find(compiler_name, &compiler, &error));
    ck_assert(file_read(path, SOURCE_LIMIT, &source, &error));
    const LibrarySpec spec = {
        .compiler = &compiler,
        .name = lab,
        .header = formatted("labs/%s/%s.h", lab, lab),
        .source = &source,
    };
    ck_assert_msg(library_build(&spec, &library, &error), "%s", error.message);
    ck_assert_msg(library.status == LIBRARY_BUILT, "%s", text_string(&library.diagnostics));
    text_free(&source);
    return library;
}

START_TEST(every_reference_is_stateless)
{
    const char *lab = lab_named(_i);
    for (size_t i = 0; i < COUNT_OF(COMPILERS); i++) {
        Library library = built(COMPILERS[i], lab, formatted("reference/%s/%s.c", lab, lab));
        ck_assert_msg(library.stateless, "%s under %s", lab, COMPILERS[i]);
        library_free(&library);
    }
}
END_TEST

START_TEST(variables_are_state_and_constants_are_not)
{
    const char *path = write_temp("sample.c", SAMPLES[_i].code);
    for (size_t i = 0; i < COUNT_OF(COMPILERS); i++) {
        Library library = built(COMPILERS[i], "oscillator", path);
        ck_assert_msg(library.stateless == SAMPLES[_i].stateless, "%s under %s", SAMPLES[_i].code,
                      COMPILERS[i]);
        library_free(&library);
    }
}
END_TEST

START_TEST(a_damaged_file_is_not_stateless)
{
    sh_ok("gcc -shared -fPIC -nostdlib -o $T/a.so %s", write_temp("a.c", SAMPLES[0].code));
    Text image = {0};
    Error error;
    ck_assert(file_read(in_temp("a.so"), COMPILE_FILE_SIZE, &image, &error));
    ck_assert(image_is_stateless(&image));

    Elf64_Ehdr *header = (Elf64_Ehdr *)image.data;
    Elf64_Shdr *names = (Elf64_Shdr *)(image.data + header->e_shoff) + header->e_shstrndx;
    uint64_t *const numbers[] = {&header->e_shoff, &names->sh_offset, &names->sh_size};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        const uint64_t right = *numbers[i];
        *numbers[i] = UINT64_MAX - 8;
        ck_assert(!image_is_stateless(&image));
        *numbers[i] = right;
    }
    size_t accepted = 0;
    while (image.length > 0) {
        text_truncate(&image, image.length - 1);
        accepted += image_is_stateless(&image);
    }
    ck_assert_uint_eq(accepted, 0);
    text_free(&image);
}
END_TEST

/* Each byte in turn gets the largest value. The sanitized build watches the reads. */
START_TEST(no_damage_leads_outside_the_file)
{
    sh_ok("gcc -shared -fPIC -nostdlib -o $T/a.so %s",
          write_temp("a.c", "void plot(void); void f(void) { plot(); }"));
    Text image = {0};
    Error error;
    ck_assert(file_read(in_temp("a.so"), COMPILE_FILE_SIZE, &image, &error));
    size_t found = 0;
    for (size_t i = 0; i < image.length; i++) {
        const char right = image.data[i];
        StringList names = {0};
        image.data[i] = '\xff';
        ck_assert(image_imports(&image, &names, &error));
        found += list_contains(&names, "plot") && image_is_stateless(&image);
        image.data[i] = right;
        list_free(&names);
    }
    /* Most bytes are padding or code, and a few are needed to find the name. */
    ck_assert_uint_gt(found, image.length / 2);
    ck_assert_uint_lt(found, image.length);
    text_free(&image);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_reference_is_stateless, 0, lab_count());
    add_test_for_each(tests, variables_are_state_and_constants_are_not, SAMPLES);
    tcase_add_test(tests, a_damaged_file_is_not_stateless);
    tcase_add_test(tests, no_damage_leads_outside_the_file);
}
