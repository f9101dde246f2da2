#include "class/names.h"

#include "base/list.h"
#include "base/text.h"

#include <ctype.h>
#include <iconv.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

/* Adds a letter without its accent. macOS stores a letter and its accent as two characters, and
 * other systems store them as one. */
static void add_letter(wchar_t letter, Text *out)
{
    static iconv_t to_ascii;
    to_ascii = to_ascii ? to_ascii : iconv_open("ASCII//TRANSLIT", "WCHAR_T");
    char plain[16] = "";
    char *from = (char *)&letter, *to = plain;
    size_t left = sizeof letter, room = sizeof plain - 1;
    iconv(to_ascii, &from, &left, &to, &room);
    if (isalnum((unsigned char)*plain)) {
        text_add(out, plain);
    } else {
        text_format(out, "%lc", (wint_t)letter);
    }
}

/* Adds the letters and digits in lower case, with a space wherever a word ends. */
static void add_letters(const char *name, Text *out)
{
    static locale_t unicode;
    unicode = unicode ? unicode : newlocale(LC_CTYPE_MASK, "C.UTF-8", (locale_t)0);
    const locale_t before = uselocale(unicode);
    wchar_t letter;
    for (int length; (length = mbtowc(&letter, name, MB_CUR_MAX)) != 0;
         name += length > 0 ? length : 1) {
        if (length > 0 && iswalnum((wint_t)letter)) {
            add_letter((wchar_t)towlower((wint_t)letter), out);
        } else if (strchr(" ,_", *name)) {
            text_add(out, " ");
        }
    }
    uselocale(before);
}

static int by_byte(const void *one, const void *other)
{
    return *(const unsigned char *)one - *(const unsigned char *)other;
}

char *name_key(const char *name, NameOrder order)
{
    Text key = {0};
    StringList words = {0};
    text_add(&key, "");
    add_letters(name, &key);
    list_split(&words, key.data, " ");
    if (order == NAME_ANY_WORDS) {
        list_sort(&words);
    }
    text_truncate(&key, 0);
    list_join(&words, order == NAME_ANY_WORDS ? " " : "", &key);
    if (order == NAME_ANY_ORDER) {
        qsort(key.data, key.length, 1, by_byte);
    }
    list_free(&words);
    return key.data;
}

bool same_name(const char *one, const char *other, NameOrder order)
{
    char *first = name_key(one, order);
    char *second = name_key(other, order);
    const bool same = *first && strcmp(first, second) == 0;
    free(first);
    free(second);
    return same;
}
