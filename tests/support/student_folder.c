#include "support/student_folder.h"

void student_folder_open(void)
{
    sh_ok(
        "mkdir -p $T/bin $T/student/{build/checks,.issued} && "
        "ln -s $(command -v gcc as ld nm) $T/bin && "
        "cp -r --parents labs/{common,rigid_body} grader/{report,student,student/*}/templates "
        "$T/student && "
        "cp $SIMLAB $T/student/build && cp $BUILD/checks/rigid_body.so $T/student/build/checks && "
        "tee <tests/fixtures/sample.c $T/student/.issued/rigid_body.c $T/student/" STUDENT_FILE
        " && chmod -R a+rX $T");
}

void student_file_edit(const char *old, const char *replacement)
{
    const char *source = sh_ok("cat $T/student/" STUDENT_FILE);
    const char *found = strstr(source, old);
    ck_assert_msg(found != NULL, "the file lacks '%s'", old);
    write_temp("student/" STUDENT_FILE, formatted("%.*s%s%s", (int)(found - source), source,
                                                  replacement, found + strlen(old)));
}

const char *last_line(const char *output)
{
    const char *line = output;
    for (const char *letter = output; letter[0] && letter[1]; letter++) {
        line = *letter == '\n' ? letter + 1 : line;
    }
    return line;
}

int count_of(const char *text, const char *part)
{
    int count = 0;
    for (; (text = strstr(text, part)); text += strlen(part)) {
        count++;
    }
    return count;
}
