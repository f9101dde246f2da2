#include "support/shell.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/process.h"

#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Everything handed out stays reachable from here, so that it is no leak. */
static void **kept;
static size_t kept_count;

static void *keep(void *block)
{
    kept = grow_by_one(kept, kept_count, sizeof *kept);
    return kept[kept_count++] = block;
}

static const char *keep_text(Text *text)
{
    text_add(text, "");
    return keep(text->data);
}

#define TAKE_FORMATTED(result, format)                                                             \
    do {                                                                                           \
        Text text = {0};                                                                           \
        va_list arguments;                                                                         \
        va_start(arguments, format);                                                               \
        text_vformat(&text, format, arguments);                                                    \
        va_end(arguments);                                                                         \
        (result) = keep_text(&text);                                                               \
    } while (0)

const char *formatted(const char *format, ...)
{
    const char *result = NULL;
    TAKE_FORMATTED(result, format);
    return result;
}

/* tests/run.sh makes TMPDIR and removes it. Anyone may enter, as some tests change user. */
static const char *test_folder(void)
{
    static Path folder;
    if (!folder.text[0]) {
        folder = path_format("%s/test-XXXXXX", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
        ck_assert_ptr_nonnull(mkdtemp(folder.text));
        const Path own = path_format("%s/t", folder.text);
        ck_assert(chmod(folder.text, 0755) == 0 && mkdir(own.text, 0755) == 0);
        setenv("T", own.text, 1);
    }
    return folder.text;
}

const char *in_temp(const char *name)
{
    return formatted("%s/t/%s", test_folder(), name);
}

const char *write_temp(const char *name, const char *content)
{
    Text text = {0};
    text_add(&text, content);
    Error error;
    ck_assert_msg(file_write(in_temp(name), &text, &error), "%s", error.message);
    text_free(&text);
    return in_temp(name);
}

static Ran run_shell(const char *command)
{
    const char *errors = formatted("%s/stderr", test_folder());
    const char *const argv[] = {
        "bash", "-o", "pipefail", "-c", formatted("exec 2>'%s'; %s", errors, command), NULL};
    Exit exit;
    Error error;
    Text err = {0};
    ck_assert_msg(process_run(&(Launch){.argv = argv, .capture = CAPTURE_OUTPUT}, &exit, &error) &&
                      file_read(errors, NO_SIZE_LIMIT, &err, &error),
                  "%s: %s", command, error.message);
    const Ran ran = {exit.status, keep_text(&exit.output), keep_text(&err)};
    ck_assert_msg(!strstr(ran.err, "Sanitizer") && !strstr(ran.err, "runtime error:"),
                  "%s\n%.3000s", command, ran.err);
    return ran;
}

Ran sh(const char *format, ...)
{
    const char *command = NULL;
    TAKE_FORMATTED(command, format);
    return run_shell(command);
}

const char *sh_ok(const char *format, ...)
{
    const char *command = NULL;
    TAKE_FORMATTED(command, format);
    const Ran ran = run_shell(command);
    ck_assert_msg(ran.status == 0, "%s\nexited with %d\n%.6000s\n%.3000s", command, ran.status,
                  ran.out, ran.err);
    return ran.out;
}

json_t *sh_json(const char *format, ...)
{
    const char *command = NULL;
    TAKE_FORMATTED(command, format);
    json_error_t error;
    json_t *value = json_loads(sh_ok("%s", command), JSON_REJECT_DUPLICATES, &error);
    ck_assert_msg(value != NULL, "%s\ngave bad JSON: %s", command, error.text);
    return keep(value);
}

void check_part(const char *text, const char *part, int wanted, const char *file, int line)
{
    ck_assert_msg(text && (strstr(text, part) != NULL) == wanted, "%s:%d: '%s' %s in:\n%.6000s",
                  file, line, part, wanted ? "is missing" : "must not be", text ? text : "(NULL)");
}

bool is_posix(void)
{
    const char *system = getenv("SYSTEM");
    return system && strcmp(system, "posix") == 0;
}
