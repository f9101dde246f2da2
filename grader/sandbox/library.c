#include "sandbox/library.h"

#include "base/encoding.h"
#include "base/scratch.h"
#include "base/system/system.h"
#include "sandbox/diagnostics.h"
#include "sandbox/imports.h"
#include "sandbox/linux/image.h"
#include "sandbox/owned_names.h"
#include "sandbox/source.h"

#include <errno.h>
#include <string.h>
#include <sys/statvfs.h>
#include <unistd.h>

enum {
    EXPANDED_LIMIT = 4 * SOURCE_LIMIT,
};

/* -Bsymbolic: a file's own cos stays its own. -nostdlib: the judge has loaded libc and libm
 * already, and reading them is the slowest part of linking. Lazy binding: a call of a function
 * that does not exist costs only the checks that reach it. noseparate-code: each experiment has
 * fewer pieces to load. */
static const char LIBRARY_FLAGS[] =
    "-O0 -pipe -fPIC -shared -nostdlib -Wl,-Bsymbolic,-z,lazy,-z,noseparate-code";

/* gcc need not load the linker's plugin, nor look for a shorter path to each system header. */
static const char GCC_SHORTCUTS[] = "-fno-use-linker-plugin -fno-canonical-system-headers";

/* An index past an array's end crashes, where otherwise the layout of the stack would decide the
 * grade. This needs no run-time library. */
static const char BOUNDS_FLAGS[] = "-fsanitize=bounds -fsanitize-undefined-trap-on-error";

/* What the judge cannot supply: the compiler's helpers, and the few functions, such as atexit,
 * that glibc keeps out of its shared library. */
static const char STATIC_PARTS[] = "-lgcc -lc_nonshared -Wl,--defsym=__dso_handle=_DYNAMIC";

/* Some compilers make errors of these warnings, and a grade must not depend on that. */
static const char TOLERATED[] = "implicit-function-declaration implicit-int int-conversion "
                                "incompatible-pointer-types return-type return-mismatch "
                                "declaration-missing-parameter-type";

/* An older clang ignores a pragma that would soften an error, so clang gets flags. An older gcc
 * refuses a flag that it does not know, so gcc gets pragmas. */
static bool tolerate(const char *folder, const Compiler *compiler, StringList *arguments,
                     Error *error)
{
    StringList names = {0};
    list_split(&names, TOLERATED, " ");
    bool ok = true;
    if (compiler->clang) {
        list_add(arguments, "-Wno-unknown-warning-option");
        for (size_t i = 0; i < names.count; i++) {
            list_format(arguments, "-Wno-error=%s", names.items[i]);
        }
    } else {
        Text pragmas = {0};
        text_add(&pragmas, "#if __GNUC__ >= 14\n");
        for (size_t i = 0; i < names.count; i++) {
            text_format(&pragmas, "#pragma GCC diagnostic warning \"-W%s\"\n", names.items[i]);
        }
        text_add(&pragmas, "#endif\n");
        const char *const header = "simlab-tolerated.h";
        list_add(arguments, "-include");
        list_add(arguments, header);
        ok = file_write(path_format("%s/%s", folder, header).text, &pragmas, error);
        text_free(&pragmas);
    }
    list_free(&names);
    return ok;
}

/* One file on its way through the compiler. */
typedef struct {
    const char *folder;
    const LibrarySpec *spec;
    Text code;
    CompilerEnding ending;
    Text output; /* the compiler's */
    Text image;  /* the library, if the compiler succeeded */
} Build;

static void build_free(Build *build)
{
    text_free(&build->code);
    text_free(&build->output);
    text_free(&build->image);
}

static Path build_path(const Build *build, const char *extension)
{
    return path_format("%s/%s.%s", build->folder, build->spec->name, extension);
}

/* `first_header` is optional: a file in the folder that is read before the code. */
static bool compile(Build *build, const char *first_header, Error *error)
{
    const LibrarySpec *spec = build->spec;
    if (!file_write(build_path(build, "c").text, &build->code, error)) {
        return false;
    }
    StringList arguments = {0};
    compiler_student_flags(spec->compiler, &arguments);
    list_split(&arguments, LIBRARY_FLAGS, " ");
    list_split(&arguments, BOUNDS_FLAGS, " ");
    if (!spec->compiler->clang) {
        list_split(&arguments, GCC_SHORTCUTS, " ");
    }
    if (first_header) {
        list_add(&arguments, "-include");
        list_add(&arguments, first_header);
    }
    list_split(&arguments, "-I. -o", " ");
    list_format(&arguments, "%s.so", spec->name);
    list_format(&arguments, "%s.c", spec->name);
    list_split(&arguments, spec->flags ? spec->flags : "", " ");
    list_split(&arguments, STATIC_PARTS, " ");
    text_free(&build->output);
    text_free(&build->image);
    const bool ok = tolerate(build->folder, spec->compiler, &arguments, error) &&
                    compiler_run(spec->compiler, &spec->guards, build->folder, &arguments,
                                 &build->ending, &build->output, error);
    list_free(&arguments);
    if (!ok || build->ending != COMPILER_SUCCEEDED) {
        return ok;
    }
    return file_read(build_path(build, "so").text, COMPILE_FILE_SIZE, &build->image, error);
}

/* If the file would get a name from the grader, it is compiled again with that name undefined. */
static bool cut_off_grader(Build *build, Error *error)
{
    const char *const header = "simlab-undefined.h";
    StringList names = {0};
    Text code = {0};
    bool ok = imports_find_foreign(&build->image, &names, error);
    if (ok && names.count > 0) {
        imports_cut_off(&names, &code);
        list_free(&names);
        ok = file_write(path_format("%s/%s", build->folder, header).text, &code, error) &&
             compile(build, header, error) && imports_find_foreign(&build->image, &names, error);
    }
    if (ok && names.count > 0) {
        /* The file has found a way to ask for another name the second time. */
        build->ending = COMPILER_FAILED;
        text_format(&build->output, "%s.c:1: error: the file uses %s, which is defined nowhere\n",
                    build->spec->name, names.items[0]);
    }
    text_free(&code);
    list_free(&names);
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
    if (spec->needs) {
        text_format(&probe.code, "#include <%s>\n", spec->needs);
    }
    bool ok = compile(&probe, NULL, error);
    if (ok && probe.ending != COMPILER_SUCCEEDED) {
        error_format(error, "%s cannot compile %s%s%s, whatever the file:\n%s",
                     spec->compiler->program.text, spec->header, spec->needs ? " with " : "",
                     spec->needs ? spec->needs : "", text_string(&probe.output));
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
    if (!file_copy(spec->header, header.text, error) || !compile(build, NULL, error)) {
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

/* In memory it needs no cleaning up, and runs even where /tmp is mounted noexec. */
static bool take_into_memory(const Text *image, Library *library, Error *error)
{
    const int descriptor = nameless_file(image);
    if (descriptor < 0) {
        return FAILURE(error, "cannot keep the compiled file in memory: %s", strerror(errno));
    }
    library->descriptor = descriptor;
    return true;
}

bool library_build(const LibrarySpec *spec, Library *library, Error *error)
{
    *library = (Library){0};
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    Build build = {.folder = folder.text, .spec = spec};
    bool ok = run_build(&build, library, error);
    if (ok && library->status == LIBRARY_BUILT) {
        ok = take_into_memory(&build.image, library, error);
    }
    build_free(&build);
    scratch_remove(&folder);
    return ok;
}

void library_free(Library *library)
{
    if (library->descriptor > 0) {
        close(library->descriptor);
    }
    text_free(&library->message);
    text_free(&library->diagnostics);
    *library = (Library){0};
}
