#include "class/layouts/layout.h"

#include "base/memory.h"
#include "class/members.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MOST_READINGS = 32,
};

const LayoutRules *layout_rules(Layout layout)
{
    static const LayoutRules *const rules[LAYOUT_COUNT] = {
        &moodle_rules,  &blackboard_rules, &brightspace_rules, &github_rules,
        &autolab_rules, &canvas_rules,     &plain_rules,
    };
    return rules[layout];
}

const char *layout_name(Layout layout)
{
    return layout_rules(layout)->name;
}

Layout layout_named(const char *name)
{
    Layout layout = LAYOUT_MOODLE;
    while (layout < LAYOUT_COUNT && strcasecmp(name, layout_name(layout)) != 0) {
        layout++;
    }
    return layout;
}

void sender_free(Sender *sender)
{
    text_free(&sender->label);
    text_free(&sender->path);
    text_free(&sender->login);
    sender->weak = false;
}

void readings_free(NameReadings *readings)
{
    for (size_t i = 0; i < readings->count; i++) {
        free(readings->items[i].id);
        free(readings->items[i].name);
        free(readings->items[i].title);
        free(readings->items[i].reply);
    }
    free(readings->items);
    *readings = (NameReadings){0};
}

const char *part_end(const char *path)
{
    return path + strcspn(path, "/");
}

void add_between(Text *out, const char *start, const char *end)
{
    text_append(out, start, end > start ? (size_t)(end - start) : 0);
}

void set_between(char **string, const char *start, const char *end)
{
    free(*string);
    *string = copy_bytes(start, end > start ? (size_t)(end - start) : 0);
}

NameReading *add_reading(NameReadings *readings, const char *id, const char *end)
{
    readings->items = grow_by_one(readings->items, readings->count, sizeof(NameReading));
    NameReading *reading = &readings->items[readings->count++];
    *reading = (NameReading){NULL, copy_string(""), copy_string(""), .reply = copy_string("")};
    set_between(&reading->id, id, end);
    return reading;
}

void add_titled_readings(const char *label, const char *end, char separator, NameReadings *readings)
{
    for (const char *at = label + 1; at + 1 < end && readings->count < MOST_READINGS; at++) {
        if (*at == separator) {
            set_between(&add_reading(readings, at + 1, end)->title, label, at);
        }
    }
    if (readings->count == 0) {
        add_reading(readings, label, end);
    }
}

Claim claim_by_login(const Members *members, const NameReading *reading)
{
    const Matches people = members_find(members, BY_ALIAS, reading->id);
    const Matches team = members_find(members, BY_TEAM, reading->id);
    if (people.count == 0) {
        return (Claim){team.count > 0 ? FIT_SURE : FIT_UNKNOWN, team, .group = true};
    }
    if (people.count > 1) {
        return (Claim){FIT_CONFLICT, people, .remark = "several people have that id"};
    }
    return (Claim){FIT_SURE, .people = people};
}
