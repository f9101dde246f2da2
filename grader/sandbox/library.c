#include "sandbox/library.h"

#include "base/encoding.h"
#include "base/scratch.h"
#include "base/system/loader.h"
#include "sandbox/diagnostics.h"
#include "sandbox/image.h"
#include "sandbox/imports.h"
#include "sandbox/owned_names.h"
#include "sandbox/source.h"

#include <sys/statvfs.h>

/* A file that the compiler reads before the code. */
#define PROLOGUE "simlab-prologue.h"

enum {
    EXPANDED_LIMIT = 4 * SOURCE_LIMIT,
};

/* An index past an array's end crashes, where otherwise the layout of the stack would decide the
 * grade. This needs no run-time library. */
static const char BOUNDS_FLAGS[] = "-fsanitize=bounds -fsanitize-undefined-trap-on-error";

/* Some compilers make errors of these warnings, and a grade must not depend on that. */
static const char TOLERATED[] = "implicit-function-declaration implicit-int int-conversion "
                                "incompatible-pointer-types return-type return-mismatch "
                                "declaration-missing-parameter-type";

/* An older clang ignores a pragma that would soften an error, so clang gets flags. An older gcc
 * refuses a flag that it does not know, so gcc gets pragmas. */
static void tolerate(const Compiler *compiler, StringList *arguments, Text *pragmas)
{
    StringList names = {0};
    list_split(&names, TOLERATED, " ");
    if (compiler->clang) {
        list_add(arguments, "-Wno-unknown-warning-option");
        for (size_t i = 0; i < names.count; i++) {
            list_format(arguments, "-Wno-error=%s", names.items[i]);
        }
    } else {
        text_add(pragmas, "#if __GNUC__ >= 14\n");
        for (size_t i = 0; i < names.count; i++) {
            text_format(pragmas, "#pragma GCC diagnostic warning \"-W%s\"\n", names.items[i]);
        }
        text_add(pragmas, "#endif\n");
    }
    list_free(&names);
}

/* One file on its way through the compiler. */
typedef struct {
    const char *folder;
    const LibrarySpec *spec;
    bool for_experiments;
    Text code;
    StringList cut_off; /* names that the file must not get */
    CompilerEnding ending;
    Text output; /* the compiler's */
    Text image;  /* the library, if the compiler succeeded */
} Build;

static void build_free(Build *build)
{
    text_free(&build->code);
    list_free(&build->cut_off);
    text_free(&build->output);
    text_free(&build->image);
}

static Path build_path(const Build *build, const char *extension)
{
    return path_format("%s/%s.%s", build->folder, build->spec->name, extension);
}

static bool compile(Build *build, Error *error)
{
    const LibrarySpec *spec = build->spec;
    StringList arguments = {0};
    Text prologue = {0};
    tolerate(spec->compiler, &arguments, &prologue);
    text_add(&prologue, spec->prologue ? spec->prologue : "");
    imports_cut_off(&build->cut_off, &prologue);
    compiler_student_flags(spec->compiler, &arguments);
    list_split(&arguments, "-O0 -ffp-contract=off -pipe -fPIC -shared", " ");
    list_split(&arguments, loader.library_flags, " ");
    list_split(&arguments, BOUNDS_FLAGS, " ");
    if (spec->is_suite) {
        compiler_add_check_flags(&arguments);
        list_split(&arguments, loader.writable_flags, " ");
    }
    list_split(&arguments, "-include " PROLOGUE " -I. -o", " ");
    list_format(&arguments, "%s.so", spec->name);
    list_format(&arguments, "%s.c", spec->name);
    list_split(&arguments, spec->flags ? spec->flags : "", " ");
    image_add_flags(spec->compiler, &arguments);
    text_free(&build->output);
    text_free(&build->image);
    const bool ok = file_write(build_path(build, "c").text, &build->code, error) &&
                    file_write(path_format("%s/" PROLOGUE, build->folder).text, &prologue, error) &&
                    compiler_run(spec->compiler, &spec->guards, build->folder, &arguments,
                                 &build->ending, &build->output, error);
    text_free(&prologue);
    list_free(&arguments);
    if (!ok || build->ending != COMPILER_SUCCEEDED) {
        return ok;
    }
    return file_read(build_path(build, "so").text, COMPILE_FILE_SIZE, &build->image, error);
}

/* If the file would get a name from the grader, it is compiled again with that name undefined. The
 * student sees the warnings of the first compile, which have the names as they were written. */
static bool cut_off_grader(Build *build, Error *error)
{
    const bool unfiltered = build->for_experiments && !build->spec->guards.seccomp;
    if (!imports_find_foreign(&build->image, unfiltered, &build->cut_off, error)) {
        return false;
    }
    if (build->cut_off.count == 0) {
        return true;
    }
    Text first_output = build->output;
    build->output = (Text){0};
    StringList left = {0};
    const bool ok =
        compile(build, error) && imports_find_foreign(&build->image, unfiltered, &left, error);
    text_free(&build->output);
    build->output = first_output;
    if (left.count > 0 || build->ending == COMPILER_FAILED) {
        /* The file has found a way round the renaming. */
        build->ending = COMPILER_FAILED;
        text_format(&build->output, "%s.c:1: error: the file uses %s, which is defined nowhere\n",
                    build->spec->name, left.count > 0 ? left.items[0] : build->cut_off.items[0]);
    }
    list_free(&left);
    return ok;
}

static bool has_room(const char *folder)
{
    struct statvfs disk;
    return statvfs(folder, &disk) != 0 || disk.f_bavail * disk.f_frsize >= SOURCE_LIMIT;
}

/* Before a failure is put down to the file, the same compiler must build the bare headers. */
static bool check_machine(const char *folder, const LibrarySpec *spec, Error *error)
{
    if (!has_room(folder)) {
        return FAILURE(error, "the disk under %s is full; free some space or set TMPDIR",
                       scratch_root());
    }
    LibrarySpec bare = *spec;
    bare.name = "probe";
    Build probe = {.folder = folder, .spec = &bare};
    text_format(&probe.code, "#include <math.h>\n#include \"%s\"\n", path_name(spec->header));
    text_add(&probe.code, spec->is_suite ? "#include <check.h>\n" : "");
    bool ok = compile(&probe, error);
    if (ok && probe.ending != COMPILER_SUCCEEDED) {
        error_format(error, "%s cannot compile %s%s, whatever the file:\n%s",
                     spec->compiler->program.text, spec->header,
                     spec->is_suite ? " with check.h" : "", text_string(&probe.output));
        ok = false;
    }
    build_free(&probe);
    return ok;
}

/* Adds the file as the preprocessor leaves it, with the macros of its headers. */
static bool expand(const Build *build, Text *expanded)
{
    const LibrarySpec *spec = build->spec;
    StringList arguments = {0};
    compiler_student_flags(spec->compiler, &arguments);
    list_split(&arguments, "-E -dD -I. -o", " ");
    list_format(&arguments, "%s.i", spec->name);
    list_format(&arguments, "%s.c", spec->name);
    CompilerEnding ending;
    Text output = {0};
    Error ignored;
    const bool ok = compiler_run(spec->compiler, &spec->guards, build->folder, &arguments, &ending,
                                 &output, &ignored) &&
                    file_read(build_path(build, "i").text, EXPANDED_LIMIT, expanded, &ignored);
    text_free(&output);
    list_free(&arguments);
    return ok;
}

static void explain_errors(const Build *build, Text *message)
{
    text_add(message, "The file does not compile.\n");
    source_diagnose(&build->code, message);
    Suspects suspects = suspects_find(build->spec->name, &build->code, &build->output,
                                      build->spec->compiler->clang);
    Text expanded = {0};
    if (suspects.names.count > 0 && expand(build, &expanded)) {
        suspects_explain(&suspects, &expanded, message);
    }
    text_truncate(message, message->length - 1);
    text_free(&expanded);
    list_free(&suspects.names);
}

static bool conclude(const Build *build, Library *library, Error *error)
{
    diagnostics_arrange(&build->output, OUTPUT_LIMIT, &library->diagnostics);
    switch (build->ending) {
    case COMPILER_SUCCEEDED:
        library->stateless = image_is_stateless(&build->image);
        return true;
    case COMPILER_FAILED:
        library->status = LIBRARY_COMPILE_ERROR;
        explain_errors(build, &library->message);
        return check_machine(build->folder, build->spec, error);
    case COMPILER_PAST_TIME:
        text_format(&library->message, "Compiling the file passed the limit of %d s of CPU time.",
                    COMPILE_SECONDS);
        break;
    case COMPILER_PAST_MEMORY:
        text_format(&library->message, "Compiling the file passed the limit of %d GiB of memory.",
                    COMPILE_MEMORY >> 30);
        break;
    case COMPILER_PAST_FILE_SIZE:
        text_format(&library->message, "The compiled file passed the limit of %d MiB.",
                    COMPILE_FILE_SIZE >> 20);
        break;
    }
    library->status = LIBRARY_REFUSED;
    return true;
}

static bool run_build(Build *build, Library *library, Error *error)
{
    const LibrarySpec *spec = build->spec;
    *library = (Library){.guards = spec->guards};
    if (spec->source->length > SOURCE_LIMIT) {
        library->status = LIBRARY_REFUSED;
        text_format(&library->message, "The file is larger than the limit of %d MiB.",
                    SOURCE_LIMIT >> 20);
        return true;
    }
    decode_text(text_string(spec->source), spec->source->length, &build->code);
    const Path header = path_format("%s/%s", build->folder, path_name(spec->header));
    if (!file_copy(spec->header, header.text, error) || !compile(build, error)) {
        return false;
    }
    if (!spec->is_suite && !cut_off_grader(build, error)) {
        return false;
    }
    return conclude(build, library, error);
}

bool library_build_in(const char *folder, const LibrarySpec *spec, Library *library, Error *error)
{
    Build build = {.folder = folder, .spec = spec};
    const bool ok = run_build(&build, library, error);
    build_free(&build);
    return ok;
}

bool library_build(const LibrarySpec *spec, Library *library, Error *error)
{
    *library = (Library){0};
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    Build build = {.folder = folder.text, .spec = spec, .for_experiments = true};
    bool ok = run_build(&build, library, error);
    if (ok && library->status == LIBRARY_BUILT) {
        ok = code_file_create(&build.image, &library->file, error);
    }
    build_free(&build);
    scratch_remove(&folder);
    return ok;
}

void library_free(Library *library)
{
    code_file_close(&library->file);
    text_free(&library->message);
    text_free(&library->diagnostics);
    *library = (Library){0};
}
