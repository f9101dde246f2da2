#include "sandbox/compiler.h"

#include "base/memory.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const double WALL_SECONDS = 300.0;

bool compiler_find(const char *name, Compiler *compiler, Error *error)
{
    Path found;
    Path folder;
    Path real;
    const bool present = name ? find_program(name, &found)
                              : find_program("gcc", &found) || find_program("clang", &found) ||
                                    find_program("cc", &found);
    if (!present || !realpath(found.text, real.text) ||
        !realpath(path_parent(found.text).text, folder.text)) {
        if (name) {
            return FAILURE(error, "cannot find the C compiler '%s'", name);
        }
        return FAILURE(error, "cannot find a C compiler; install gcc, or run `make setup`");
    }
    /* A compiler reads its own name, so a link to it is called as the link. */
    compiler->program = path_format("%s/%s", folder.text, path_name(found.text));
    compiler->prefix = path_parent(path_parent(real.text).text);
    compiler->clang =
        strstr(path_name(real.text), "clang") || strstr(path_name(found.text), "clang");
    return true;
}

bool compiler_version(const Compiler *compiler, Text *version, Error *error)
{
    const char *const argv[] = {compiler->program.text, "--version", NULL};
    const size_t start = version->length;
    const bool ok = process_succeeds(&(Launch){.argv = argv}, version, error);
    text_truncate(version, start + strcspn(text_string(version) + start, "\n"));
    return ok;
}

/* A toolchain such as conda's brings its own linker and C library, in a folder named after its
 * target. */
static void add_target_places(const char *prefix, StringList *places)
{
    StringList targets = {0};
    folder_list(prefix, "-linux-gnu", &targets);
    for (size_t i = 0; i < targets.count; i++) {
        list_format(places, "%s/%s", prefix, targets.items[i]);
    }
    list_free(&targets);
}

void compiler_places(const Compiler *compiler, StringList *places)
{
    static const char *const parts[] = {"bin", "lib", "lib64", "libexec", "include"};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        list_format(places, "/%s", parts[i]);
        list_format(places, "/usr/%s", parts[i]);
        if (strcmp(compiler->prefix.text, "/usr") != 0) {
            list_format(places, "%s/%s", compiler->prefix.text, parts[i]);
        }
    }
    add_target_places(compiler->prefix.text, places);
    list_add(places, "/usr/local/include");
    list_add(places, "/etc/ld.so.cache");
    list_add(places, compiler->program.text);
}

void compiler_student_flags(const Compiler *compiler, StringList *flags)
{
    list_split(flags, "-std=gnu17 -Wall -Wextra", " ");
    /* Without optimisation, a plain `inline` function would be defined nowhere. */
    list_add(flags, "-Dinline=__attribute__((__unused__))");
    if (!compiler->clang) {
        list_add(flags, "-fmax-errors=20"); /* clang stops there unasked */
    }
}

static bool confine_compiler(const void *context)
{
    return confine(context);
}

bool compiler_run(const Compiler *compiler, const Guards *guards, const char *folder,
                  const StringList *arguments, Exit *exit, Error *error)
{
    *exit = (Exit){.status = -1};
    if (!guards_hand_over(guards, folder)) {
        return FAILURE(error, "cannot hand %s to an unprivileged user: %s", folder,
                       strerror(errno));
    }
    StringList argv = {0};
    list_add(&argv, compiler->program.text);
    for (size_t i = 0; i < arguments->count; i++) {
        list_add(&argv, arguments->items[i]);
    }
    StringList places = {0};
    compiler_places(compiler, &places);
    char *search = string_format("PATH=/usr/bin:/bin:%s/bin", compiler->prefix.text);
    const char *const environment[] = {search, "LC_ALL=C", "TMPDIR=.", "CCACHE_DISABLE=1", NULL};
    const Confinement confinement = {
        .guards = *guards,
        .cpu_seconds = COMPILE_SECONDS,
        .memory = COMPILE_MEMORY,
        .file_size = COMPILE_FILE_SIZE,
        .readable = &places,
        .writable = ".",
    };
    const Launch launch = {
        .argv = (const char *const *)argv.items,
        .prepare = confine_compiler,
        .context = &confinement,
        .directory = folder,
        .environment = environment,
        .output_limit = OUTPUT_LIMIT,
        .wall_seconds = WALL_SECONDS,
        .untrusted = true,
    };
    const bool ok = process_run(&launch, exit, error);
    free(search);
    list_free(&places);
    list_free(&argv);
    return ok;
}
