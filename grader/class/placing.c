#include "class/placing.h"

#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

Claim claim_of(const Sorting *sorting, const Upload *upload, const NameReading *reading)
{
    const Matches labelled = members_find(sorting->members, BY_LABEL, reading->id);
    if (reading->anonymous) {
        return (Claim){labelled.count ? FIT_SURE : FIT_UNKNOWN, .people = labelled};
    }
    return layout_rules(upload->layout)->claim(sorting->members, reading);
}

static void give(Upload *upload, Member *member)
{
    for (size_t i = 0; i < upload->owner_count; i++) {
        if (upload->owners[i] == member) {
            return;
        }
    }
    upload->owners = grow_by_one(upload->owners, upload->owner_count, sizeof(Member *));
    upload->owners[upload->owner_count++] = member;
    member->uploads = grow_by_one(member->uploads, member->upload_count, sizeof(Upload *));
    member->uploads[member->upload_count++] = upload;
}

/* The member usually takes the id that their first upload has. An upload from the gradebook's own
 * platform leaves the gradebook's id as it is. */
static void give_to_sender(const Sorting *sorting, Upload *upload, Member *member)
{
    const LayoutRules *rules = layout_rules(upload->layout);
    const char *id = upload->reading->id;
    if (member->upload_count == 0 && !*member->student.group && !member->unplaced &&
        upload->layout != sorting->members->sheet && !rules->accounts && !strchr(id, ' ')) {
        member_set_id(member, id);
    }
    if (!*member->student.name || (member->from_key && *upload->reading->name)) {
        replace_string(&member->student.name, upload->reading->name);
    }
    upload->sender = member;
    give(upload, member);
    const Matches team = members_find(sorting->members, BY_TEAM, member->student.group);
    for (size_t i = 0; i < team.count; i++) {
        give(upload, match_at(team, i));
    }
}

static void add_doubt(Member *member, const char *why, const Member *stand_in)
{
    member->disputed = true;
    member_note(member, "the upload of %s may or may not be theirs: %s", stand_in->student.id, why);
}

void doubt_claimants(const Upload *upload, Claim claim, const char *why, const Member *stand_in)
{
    for (size_t i = 0; i < claim.people.count && upload_has_source(upload); i++) {
        Member *member = match_at(claim.people, i);
        const Matches team = members_find(claim.people.members, BY_TEAM, member->student.group);
        add_doubt(member, why, stand_in);
        for (size_t k = 0; k < team.count; k++) {
            add_doubt(match_at(team, k), why, stand_in);
        }
    }
}

Member *set_aside(const Sorting *sorting, Upload *upload, const char *why)
{
    const NameReading *reading = upload->reading;
    const char *start = *reading->title ? reading->title : reading->name;
    char *id = string_format("%s_%s", *start ? start : layout_name(upload->layout), reading->id);
    const Matches earlier = members_find(sorting->members, BY_LABEL, id);
    Member *member =
        earlier.count ? match_at(earlier, 0) : members_add_unplaced(sorting->members, id);
    free(id);
    member_note(member, "nobody gets this grade: %s", why);
    upload->sender = member;
    give(upload, member);
    return member;
}

static void add_stranger(Sorting *sorting, Upload *upload)
{
    Members *members = sorting->members;
    const NameReading *reading = upload->reading;
    Member *member = reading->anonymous ? members_add_unplaced(members, reading->id)
                                        : members_add(members, reading->id, reading->name);
    if (layout_rules(upload->layout)->accounts) {
        members_index(members, member, BY_ACCOUNT, reading->id);
        member->account = reading->id;
    }
    give_to_sender(sorting, upload, member);
    if (reading->anonymous) {
        sorting->run->anonymous = true;
    } else if (upload->layout == LAYOUT_GITHUB && members->has_roster) {
        member_note(member, "is neither a login in the roster nor the name of a team");
    } else if (members->sheet != LAYOUT_COUNT) {
        member_note(member, "matches no row of the gradebook%s",
                    upload->layout == LAYOUT_GITHUB ? "; give GitHub Classroom's ROSTER=" : "");
    } else if (upload->layout == LAYOUT_PLAIN && sorting->from_platform) {
        member_note(member, "is not named as the platform names its uploads, so this student "
                            "may have a second line; give GRADEBOOK= to join the two");
    } else if (upload->guessed && !*upload->login) {
        member_note(member, "all the work of a download was in this folder, so it was taken for "
                            "one student's; if that is right, say so with LAYOUT=plain");
    } else if (upload->layout == LAYOUT_PLAIN && !*upload->login) {
        list_add(&sorting->plain_ids, reading->id);
    }
}

/* Whether another id was already matched to these people by name alone. Both cannot be right. */
static bool takes_a_second_account(const Upload *upload, Claim claim)
{
    const char *account = claim.by_name ? match_at(claim.people, 0)->account : NULL;
    return account && strcmp(account, upload->reading->id) != 0;
}

void place_upload(Sorting *sorting, Upload *upload, const NameReading *reading)
{
    const Claim claim = claim_of(sorting, upload, reading);
    upload->reading = reading;
    if (claim.fit == FIT_UNKNOWN) {
        add_stranger(sorting, upload);
        return;
    }
    if (claim.fit == FIT_CONFLICT || takes_a_second_account(upload, claim)) {
        const char *why = claim.fit == FIT_CONFLICT ? claim.remark : "two senders have that name";
        doubt_claimants(upload, claim, why, set_aside(sorting, upload, why));
        sorting->numbers_disagree =
            sorting->numbers_disagree || layout_rules(upload->layout)->ids_vary;
        return;
    }
    Member *first = match_at(claim.people, 0);
    first->account = claim.by_name ? reading->id : first->account;
    for (size_t i = 0; claim.group && i < claim.people.count; i++) {
        give(upload, match_at(claim.people, i));
    }
    if (!claim.group) {
        give_to_sender(sorting, upload, first);
    }
    if (!claim.group && layout_rules(upload->layout)->accounts) {
        members_index(sorting->members, first, BY_ACCOUNT, reading->id);
    }
    if (claim.remark) {
        member_note(first, "the upload of %s %s", reading->name, claim.remark);
    }
}
