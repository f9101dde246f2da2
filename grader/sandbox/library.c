#include "sandbox/library.h"

#include "base/encoding.h"
#include "base/escape.h"
#include "base/scratch.h"
#include "base/system/system.h"
#include "sandbox/linux/image.h"
#include "sandbox/source.h"

#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/statvfs.h>
#include <unistd.h>

/* -Bsymbolic: a file's own cos stays its own. -nostdlib: the judge has loaded libc and libm
 * already, and reading them is the slowest part of linking. Lazy binding: a call of a function
 * that does not exist costs only the checks that reach it. */
static const char LIBRARY_FLAGS[] = "-O0 -pipe -fPIC -shared -nostdlib -Wl,-Bsymbolic,-z,lazy";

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

static bool compile(const char *folder, const LibrarySpec *spec, const Text *code, Exit *exit,
                    Error *error)
{
    if (!file_write(path_format("%s/%s.c", folder, spec->name).text, code, error)) {
        return false;
    }
    StringList arguments = {0};
    compiler_student_flags(spec->compiler, &arguments);
    list_split(&arguments, LIBRARY_FLAGS, " ");
    list_split(&arguments, BOUNDS_FLAGS, " ");
    if (!spec->compiler->clang) {
        list_add(&arguments, "-fno-use-linker-plugin"); /* it is slow to load, and never needed */
    }
    list_split(&arguments, "-I. -o", " ");
    list_format(&arguments, "%s.so", spec->name);
    list_format(&arguments, "%s.c", spec->name);
    list_split(&arguments, spec->flags ? spec->flags : "", " ");
    list_split(&arguments, STATIC_PARTS, " ");
    const bool ok = tolerate(folder, spec->compiler, &arguments, error) &&
                    compiler_run(spec->compiler, &spec->guards, folder, &arguments, exit, error);
    list_free(&arguments);
    return ok;
}

static bool has_room(const char *folder)
{
    struct statvfs disk;
    return statvfs(folder, &disk) != 0 || disk.f_bavail * disk.f_frsize >= SOURCE_LIMIT;
}

/* Before a failure is put down to the file, the same compiler must build the bare headers. */
static bool check_machine(const char *folder, const LibrarySpec *spec, const Exit *failure,
                          Error *error)
{
    if (!has_room(folder)) {
        return FAILURE(error, "the disk under %s is full; free some space or set TMPDIR",
                       scratch_root());
    }
    if (failure->timed_out || failure->signal ||
        strstr(text_string(&failure->output), "fatal error: Killed signal terminated program")) {
        return FAILURE(error, "the compiler was stopped before it finished; the machine may be "
                              "overloaded, so try again");
    }
    LibrarySpec probe = *spec;
    probe.name = "probe";
    Text code = {0};
    text_format(&code, "#include <math.h>\n#include \"%s\"\n", path_name(spec->header));
    if (spec->needs) {
        text_format(&code, "#include <%s>\n", spec->needs);
    }
    Exit exit = {0};
    bool ok = compile(folder, &probe, &code, &exit, error);
    if (ok && exit.status != 0) {
        error_format(error, "%s cannot compile %s%s%s, whatever the file:\n%s",
                     spec->compiler->program.text, spec->header, spec->needs ? " with " : "",
                     spec->needs ? spec->needs : "", text_string(&exit.output));
        ok = false;
    }
    text_free(&exit.output);
    text_free(&code);
    return ok;
}

/* A tighter limit that the grader was started under says nothing about the file. */
static bool check_own_limits(Error *error)
{
    struct rlimit size;
    if (getrlimit(RLIMIT_FSIZE, &size) == 0 && size.rlim_max < COMPILE_FILE_SIZE) {
        return FAILURE(error,
                       "the compiler failed under a limit on file size below %d MiB; raise it "
                       "with ulimit -f",
                       COMPILE_FILE_SIZE >> 20);
    }
    return true;
}

static bool refuse_past_limit(const Exit *exit, Library *library)
{
    const char *said = text_string(&exit->output);
    if (exit->cpu_seconds > 0.9 * COMPILE_SECONDS || strstr(said, "CPU time limit exceeded")) {
        text_format(&library->message, "Compiling the file passed the limit of %d s of CPU time.",
                    COMPILE_SECONDS);
    } else if (strstr(said, "out of memory") || strstr(said, "memory exhausted")) {
        text_format(&library->message, "Compiling the file passed the limit of %d GiB of memory.",
                    COMPILE_MEMORY >> 30);
    } else if (strstr(said, "File size limit exceeded")) {
        text_format(&library->message, "The compiled file passed the limit of %d MiB.",
                    COMPILE_FILE_SIZE >> 20);
    } else {
        return false;
    }
    library->status = LIBRARY_REFUSED;
    return true;
}

bool library_build_in(const char *folder, const LibrarySpec *spec, Library *library, Error *error)
{
    *library = (Library){.guards = spec->guards};
    if (spec->source->length > SOURCE_LIMIT) {
        library->status = LIBRARY_REFUSED;
        text_format(&library->message, "The file is larger than the limit of %d MiB.",
                    SOURCE_LIMIT >> 20);
        return true;
    }
    Text code = {0};
    decode_text(text_string(spec->source), spec->source->length, &code);
    const Path header = path_format("%s/%s", folder, path_name(spec->header));
    Exit exit = {0};
    bool ok =
        file_copy(spec->header, header.text, error) && compile(folder, spec, &code, &exit, error);
    escape_plain(&library->diagnostics, exit.output.data, exit.output.length);
    if (ok && exit.status != 0 &&
        (strstr(text_string(&exit.output), "File size limit") ||
         strstr(text_string(&exit.output), "File too large"))) {
        ok = check_own_limits(error);
    }
    if (ok && exit.status != 0 && !refuse_past_limit(&exit, library)) {
        ok = check_machine(folder, spec, &exit, error);
        library->status = LIBRARY_COMPILE_ERROR;
        text_add(&library->message, "The file does not compile.\n");
        source_diagnose(&code, &library->message);
        text_truncate(&library->message, library->message.length - 1);
    }
    text_free(&exit.output);
    text_free(&code);
    return ok;
}

/* In memory it needs no cleaning up, and runs even where /tmp is mounted noexec. */
static bool take_into_memory(const char *path, Library *library, Error *error)
{
    Text image = {0};
    bool ok = false;
    if (!file_read(path, COMPILE_FILE_SIZE, &image, error)) {
        goto done;
    }
    const int descriptor = nameless_file(&image);
    if (descriptor < 0) {
        error_format(error, "cannot keep the compiled file in memory: %s", strerror(errno));
        goto done;
    }
    library->descriptor = descriptor;
    library->stateless = image_is_stateless(&image);
    ok = true;
done:
    text_free(&image);
    return ok;
}

bool library_build(const LibrarySpec *spec, Library *library, Error *error)
{
    *library = (Library){0};
    Path folder;
    if (!scratch_create(&folder, error)) {
        return false;
    }
    const Path built = path_format("%s/%s.so", folder.text, spec->name);
    bool ok = library_build_in(folder.text, spec, library, error);
    if (ok && library->status == LIBRARY_BUILT) {
        ok = take_into_memory(built.text, library, error);
    }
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
