#include "class/titles.h"

#include "class/names.h"

#include <stdlib.h>
#include <string.h>

/* Each kind of evidence outweighs any amount of the kinds below it. */
static const uint64_t SHARED = 1; /* another student's upload starts with this title */
/* the rest of an upload's name is a known student */
static const uint64_t KNOWN = UINT64_C(1) << 20;
/* an upload's name can be read in no other way */
static const uint64_t CERTAIN = UINT64_C(1) << 40;
static const uint64_t STATED = UINT64_C(1) << 62; /* this upload's own receipt gives the login */

static bool is_stated(const Upload *upload, const NameReading *reading)
{
    return id_compare(upload->login, reading->id) == 0;
}

/* A student with several attempts counts only once, with the best evidence among them. */
static void weigh(json_t *tally, json_t *counted, const NameReading *reading, uint64_t weight)
{
    char *key = string_format("%s/%s", reading->title, reading->id);
    const json_int_t before = json_integer_value(json_object_get(counted, key));
    const json_int_t sum = json_integer_value(json_object_get(tally, reading->title));
    if ((json_int_t)weight > before) {
        json_object_set_new_nocheck(counted, key, json_integer((json_int_t)weight));
        json_object_set_new_nocheck(tally, reading->title,
                                    json_integer(sum - before + (json_int_t)weight));
    }
    free(key);
}

json_t *titles_tally(const Uploads *uploads, const Members *members, const char *known_title)
{
    json_t *tally = json_object();
    json_t *counted = json_object();
    for (size_t i = 0; i < uploads->count; i++) {
        const Upload *upload = uploads->items[i];
        const NameReadings *readings = &upload->readings;
        for (const NameReading *each = readings->items;
             each < readings->items + readings->count && *each->title; each++) {
            const bool certain = readings->count == 1 || is_stated(upload, each) ||
                                 (upload->layout == members->sheet &&
                                  same_name(each->title, known_title, NAME_IN_ORDER));
            const bool known = layout_rules(upload->layout)->claim(members, each).fit > FIT_UNKNOWN;
            weigh(tally, counted, each, SHARED + (known ? KNOWN : 0) + (certain ? CERTAIN : 0));
        }
    }
    json_decref(counted);
    return tally;
}

uint64_t title_rank(const json_t *tally, const Upload *upload, const NameReading *reading)
{
    return is_stated(upload, reading)
               ? STATED
               : (uint64_t)json_integer_value(json_object_get(tally, reading->title));
}
