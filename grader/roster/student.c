#include "roster/student.h"

#include "base/memory.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

Student student_make(const char *id, const char *name, const char *email, const char *group)
{
    return (Student){copy_string(id), copy_string(name), copy_string(email), copy_string(group)};
}

void student_free(Student *student)
{
    free(student->id);
    free(student->name);
    free(student->email);
    free(student->group);
    *student = (Student){0};
}

static const char *past_zeros(const char *id)
{
    if (id[0] == '0' && !id[strspn(id, "0123456789")]) {
        while (id[0] == '0' && id[1]) {
            id++;
        }
    }
    return id;
}

int id_compare(const char *one, const char *other)
{
    return strcasecmp(past_zeros(one), past_zeros(other));
}

char *id_canonical(const char *id)
{
    char *canonical = copy_string(past_zeros(id));
    for (char *letter = canonical; *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return canonical;
}

char *id_from_cell(const char *cell)
{
    size_t length = strlen(cell);
    if (length > 3 && starts_with(cell, "=\"") && ends_with(cell, "\"")) {
        cell += 2;
        length -= 3;
    }
    const size_t marks = strspn(cell, "'");
    const size_t digits = strspn(cell + marks, "0123456789");
    length = digits > 0 && strcmp(cell + marks + digits, ".0") == 0 ? digits : length - marks;
    return copy_bytes(cell + marks, length);
}

const char *participant_number(const char *id)
{
    static const char *const starts[] = {"Participant", "Teilnehmer", "Partecipante", "Deelnemer",
                                         "Uczestnik",   "Deltagare",  "Участник"};
    const char *number = id + strcspn(id, "0123456789");
    for (size_t i = 0; *number && i < COUNT_OF(starts); i++) {
        /* A class may also have made up ids such as participant7. */
        const bool set_apart = strcspn(id, " /:") < (size_t)(number - id);
        if (strncasecmp(id, starts[i], strlen(starts[i])) == 0 && set_apart) {
            return number;
        }
    }
    return id;
}

bool is_test_student(const char *name)
{
    return strcasecmp(name, "Student, Test") == 0 || strcasecmp(name, "Test Student") == 0;
}

Path id_file_name(const char *id)
{
    Text name = {0};
    for (const char *letter = id; *letter; letter++) {
        const unsigned char byte = (unsigned char)*letter;
        const bool plain = isalnum(byte) || strchr(letter == id ? "_" : "_-.@+", byte);
        text_format(&name, plain ? "%c" : "%%%02X", byte);
    }
    const Path path = path_format("%s", text_string(&name));
    text_free(&name);
    return path;
}
