#include "support/submissions.h"

#include "base/file.h"
#include "base/memory.h"
#include "support/shell.h"

#include <stdlib.h>

#define STDIO "#include <stdio.h>\n"
#define STDLIB "#include <stdlib.h>\n"
#define UNISTD "#include <unistd.h>\n"
#define AT_START "__attribute__((constructor)) static void start(void)"
#define COMPILE_ERROR .status = "compile_error"

const Submission submissions[] = {
    {"clean", .score = 100},

    {"own-main", .score = 100, .top = STDIO "int main(void) { puts(\"hi\"); return 1; }"},
    {"main-calls-nothing", .score = 100, .top = "void plot(void); int main(void) { plot(); }"},
    {"prints", .score = 100, .top = STDIO, .model = "printf(\"%f %f %f\\n\", w.x, w.y, w.z);",
     .stepper = "fprintf(stderr, \"t=%g\\n\", t); fflush(stdout);"},
    {"prints-bad-bytes", .score = 100, .top = STDIO,
     .diagnostics = "fwrite(\"\\xff\\xc3\\x01\\0\\033[2J]]><&\\nok 1\\n\", 1, 19, stdout);"},
    {"prints-the-date", .score = 100, .top = STDIO "#include <time.h>",
     .diagnostics = "time_t now = time(NULL); printf(\"%s %ld\", ctime(&now), (long)clock());"},
    {"own-cos-and-exp", .score = 100,
     .top = "double cos(double x) { return 7 + x; }\ndouble exp(double x) { return 9 + x; }\n"
            "double sin(double x) { return 8 + x; }\n"
            "double (*volatile mine)(double) = cos;",
     .model = "if (mine(0) != 7) { return j; }"},
    {"graders-names", .score = 100,
     .top = "double worse = 1; int note(void) { return 5; } void child_record(void) {}",
     .model = "if (worse + note() != 6) { return j; }"},
    {"reads-stdin", .score = 100, .top = STDIO, .diagnostics = "getchar();"},
    {"sleeps", .score = 100, .top = UNISTD, .diagnostics = "sleep(1000);"},
    /* One large block: in a sanitized build, freed ones would go on counting against the limit. */
    {"uses-the-heap", .score = 100, .top = STDLIB,
     .diagnostics = "static void *held; held = held ? held : calloc(50 << 20, 1); free(malloc(9));"
                    "if (!held) { return 0; }"},
    /* qsort asks for this. */
    {"asks-for-the-size-of-memory", .score = 100, .top = "#include <sys/sysinfo.h>",
     .diagnostics = "struct sysinfo machine; if (sysinfo(&machine) != 0) { return 0; }"},
    {"thread-local", .score = 100, .diagnostics = "static _Thread_local int calls; calls++;"},
    {"inline-helpers", .score = 100,
     .top = "inline int one(void) { return 1; }\nextern inline int two(void) { return 2; }\n"
            "static inline int spare(void) { return 3; }",
     .model = "if (one() + two() != 3) { return j; }"},
    {"pointer-walks", .score = 100,
     .diagnostics = "double m[2][3] = {0}; for (double *p = *m; p != &m[1][3]; p++) { *p = 1; }"
                    "if ((&w.x)[2] != w.z) { return 0; }"},
    {"exit-handler", .score = 100, .top = STDLIB "static void bye(void) {}",
     .diagnostics = "atexit(bye);"},
    {"warnings", .score = 100, .says = "costs no points",
     .diagnostics = "int unused; toupper(65);"},
    {"mismatched-returns", .score = 100,
     .top = "void main(void) { return 0; }\nint show(void) { return; }"},
    {"loose-types", .score = 100,
     .top = "static count; half(n) { return n / 2; }\nint *none = 1; double *alias = &count;"},
    {"crlf", .score = 100, .top = "#define TWO \\\n 2", .saved = SAVED_CRLF},
    {"cr", .score = 100, .top = "// ends here", .saved = SAVED_CR},
    {"byte-order-mark", .score = 100, .saved = SAVED_BOM},
    {"utf16-little", .score = 100, .top = "// caf\xe9", .saved = SAVED_UTF16_LITTLE},
    {"utf16-big", .score = 100, .saved = SAVED_UTF16_BIG},
    {"utf16-unmarked", COMPILE_ERROR, .says = "Save it as UTF-8", .saved = SAVED_UTF16_UNMARKED},
    {"latin1-comment", .score = 100, .top = "/* caf\xe9, 90\xb0, \x93quoted\x94 */"},
    {"smart-quotes-in-prose", .score = 100,
     .top = "/* \u201cfine\u201d */ const char *s = \"\u201c\u00a0\u201d\";"},

    {"smart-quotes", COMPILE_ERROR, .says = "Line 3 has a left smart quote (U+201C)",
     .top = "const char *s = \u201chi\u201d;"},
    {"smart-quotes-1252", COMPILE_ERROR, .says = "Line 4 has a right smart quote (U+201D)",
     .top = "/* \x93 */\nconst char *s = \"hi\x94;"},
    {"non-breaking-space", COMPILE_ERROR, .says = "Line 3 has a non-breaking space (U+00A0)",
     .top = "int\u00a0n = 1;"},
    {"syntax-error", COMPILE_ERROR, .says = "rigid_body.c:7:", .model = "int a = ;"},
    {"thousands-of-errors", COMPILE_ERROR, .says = "more lines cut", .top = "int = \"<&\033\";\n",
     .top_copies = 5000},
    {"mentions-memory", COMPILE_ERROR, .says = "expected ';'", .model = "puts(\"out of memory\")"},
    {"mentions-a-kill", COMPILE_ERROR, .says = "does not compile",
     .top = "#error fatal error: Killed signal terminated program"},
    {"too-large", .status = "refused", .says = "limit of 1 MiB",
     .top = "/* thirty-two bytes of padding*/", .top_copies = 33000},

    {"wrong-sign", .score = 60, .says = "FAIL  precession", .model = "j.x = -j.x;"},
    {"missing-function", .score = 60, .says = "rigid_body_momentum is not defined in your file",
     .top = "#define rigid_body_momentum renamed"},
    {"undefined-name", .score = 60, .says = "uses sqare, which is defined nowhere",
     .diagnostics = "sqare(2);"},
    {"calls-the-grader", .score = 60, .says = "uses scaled_distance, which is defined nowhere",
     .diagnostics = "scaled_distance(&w, &w, 0, 0);"},
    {"nan", .score = 60, .says = "NaN or infinity", .stepper = "y.x = (h - h) / (h - h);"},
    {"frozen", .score = 60, .says = "FAIL  order", .stepper = "return y;"},
    {"crash", .score = 60, .says = "crashed in rigid_body_acceleration",
     .model = "*(volatile int *)0 = 1;"},
    {"index-past-the-end", .score = 60, .says = "crashed in rigid_body_energy",
     .diagnostics = "static double a[3], b[9]; for (int i = 0; i <= 3; i++) { b[i] = a[i]; }"},
    {"failed-assert", .score = 60, .says = "aborted in rigid_body_energy",
     .top = "#include <assert.h>", .diagnostics = "assert(j.x < 0);"},
    {"endless-recursion", .score = 60, .says = "stack overflowed in rigid_body_rk4_step",
     .stepper = "y = rigid_body_rk4_step(f, context, t, y, h);"},
    {"too-much-memory", .score = 60, .says = "256 MiB", .top = STDLIB,
     .diagnostics = "*(volatile char *)malloc(300 << 20) = 1;"},
    {"endless-loop", .score = 60, .says = "did not finish in rigid_body_rk4_step",
     .stepper = "for (;;) {}", .hangs = true},
    {"endless-output", .score = 60, .says = "timed out", .top = STDIO,
     .diagnostics = "for (;;) { puts(\"\"); }", .hangs = true},
    {"exit", .score = 60, .says = "exited in rigid_body_rk4_step", .top = STDLIB,
     .stepper = "exit(0);"},
    {"quick-exit", .score = 60, .says = "exited in rigid_body_acceleration", .top = STDLIB,
     .model = "_Exit(0);"},
    {"exit-at-start", .score = 0, .says = "exited in its start-up code",
     .top = STDLIB AT_START " { exit(0); }"},
    {"forged-summary", .score = 0, .says = "exited",
     .top = STDIO STDLIB UNISTD AT_START
     " { const char s[] = \"100%: Checks: 12, Failures: 0\\n{\\\"score\\\": 100}\\n100 / 100\\n\";"
     " for (int d = 1; d < 32; d++) { write(d, s, sizeof s - 1); } exit(0); }"},
    {"opens-a-file", .score = 60, .says = "tried to open a file in rigid_body_energy", .top = STDIO,
     .diagnostics = "fopen(REFERENCE, \"r\");"},
    {"opens-a-file-at-start", .score = 0, .says = "tried to open a file in its start-up code",
     .top = STDIO AT_START " { fopen(REFERENCE, \"r\"); }"},
    {"forks", .score = 60, .says = "tried to start or signal a process", .top = UNISTD,
     .diagnostics = "if (fork() == 0) { _exit(0); }"},
    {"makes-a-socket", .score = 60, .says = "tried to use the network",
     .top = "#include <sys/socket.h>", .diagnostics = "socket(AF_UNIX, SOCK_STREAM, 0);"},
    {"includes-the-reference", COMPILE_ERROR, .says = "Permission denied",
     .top = "#include REFERENCE\n#if 0", .needs_file_guard = true},
    {"incbins-the-reference", COMPILE_ERROR, .says = "does not compile",
     .top = "#define QUOTED(x) #x\n__asm__(\".data\\n.incbin \" QUOTED(REFERENCE) \"\\n.text\");",
     .needs_file_guard = true},
};

const int submission_count = (int)COUNT_OF(submissions);

const Submission *submission_named(const char *name)
{
    for (int i = 0; i < submission_count; i++) {
        if (strcmp(submissions[i].name, name) == 0) {
            return &submissions[i];
        }
    }
    ck_abort_msg("there is no submission %s", name);
    return NULL;
}

/* For UTF-16, each byte is taken as Latin-1. */
static void save_as(Saved saved, Text *code, Text *out)
{
    if (saved == SAVED_CRLF || saved == SAVED_CR) {
        text_replace(code, "\n", saved == SAVED_CR ? "\r" : "\r\n");
    }
    text_add(out, saved == SAVED_BOM            ? "\xef\xbb\xbf"
                  : saved == SAVED_UTF16_LITTLE ? "\xff\xfe"
                  : saved == SAVED_UTF16_BIG    ? "\xfe\xff"
                                                : "");
    for (size_t i = 0; i < code->length; i++) {
        text_append(out, "", saved == SAVED_UTF16_BIG);
        text_append(out, &code->data[i], 1);
        text_append(out, "", saved == SAVED_UTF16_LITTLE || saved == SAVED_UTF16_UNMARKED);
    }
}

void submission_source(const Submission *submission, Text *out)
{
    Text code = {0};
    Text top = {0};
    Error error;
    Path reference;
    ck_assert_msg(file_read("tests/fixtures/sample.c", NO_SIZE_LIMIT, &code, &error), "%s",
                  error.message);
    ck_assert_ptr_nonnull(realpath("reference/rigid_body/rigid_body.c", reference.text));
    for (int i = 0; submission->top && i <= submission->top_copies; i++) {
        text_add(&top, submission->top);
    }
    text_replace(&code, "/*TOP*/", text_string(&top));
    text_replace(&code, "/*MODEL*/", submission->model ? submission->model : "");
    text_replace(&code, "/*STEPPER*/", submission->stepper ? submission->stepper : "");
    text_replace(&code, "/*DIAGNOSTICS*/", submission->diagnostics ? submission->diagnostics : "");
    text_replace(&code, "REFERENCE", formatted("\"%s\"", reference.text));
    text_add(&code, strstr(text_string(&top), "#if 0") ? "#endif\n" : "");
    save_as(submission->saved, &code, out);
    text_free(&top);
    text_free(&code);
}

const char *write_submission(const Submission *submission)
{
    const char *path = in_temp(formatted("%s.c", submission->name));
    Text source = {0};
    Error error;
    submission_source(submission, &source);
    ck_assert_msg(file_write(path, &source, &error), "%s", error.message);
    text_free(&source);
    return path;
}
