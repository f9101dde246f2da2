#include "roster/student.h"

#include "base/memory.h"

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
