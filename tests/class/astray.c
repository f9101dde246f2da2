/* Downloads that could send a grade to the wrong student, or lose one. */
#include "class/class_run.h"

/* `good f` and `part f` write a file that scores 100 or 60, and `untouched f` the practice variant.
 * `grade` grades the folder in/, and `next` empties it for another download. */
#define HELPERS                                                                                    \
    "put() { mkdir -p \"in/$(dirname \"$2\")\"; cp $1 \"in/$2\"; }\n"                              \
    "good() { put clean.c \"$1\"; }; part() { put wrong-sign.c \"$1\"; }\n"                        \
    "untouched() { put practice.c \"$1\"; }; next() { rm -r in; mkdir in; }\n"                     \
    "grade() { " GRADE "in \"$@\" >&2; }; sheet() { printf '%s\\n' \"$@\" >sheet.csv; }\n"         \
    "L=rigid_body; T1=attempt_2026-01-01-10-00-00; T2=attempt_2026-01-02-10-00-00\n"               \
    "M=assignsubmission_file/rigid_body.c\n"                                                       \
    "CANVAS='Student,ID,SIS Login ID,Section,Lab (5)'; POINTS='Points Possible,,,,100'\n"          \
    "BOARD='Last Name,First Name,Username,Lab [Total Pts: 100 Score] |7'\n"                        \
    "MOODLE='Identifier,Full name,Status,Grade,Maximum Grade'\n"                                   \
    "SPACE='OrgDefinedId,Last Name,First Name,Lab Points Grade <Numeric MaxPoints:10>,"            \
    "End-of-Line Indicator'\n"

typedef struct {
    const char *commands;
    const char *outcomes;
    const char *attention; /* a part of it; NULL if nothing needs a human */
    const char *imported;  /* optional: the students' lines of import.csv */
} Story;

static const Story IDENTITIES[] = {
    {"good \"Lab 1_doe_${T1}_$L.c\"; grade; next; part \"Lab 1_jane_doe_${T2}_$L.c\"; grade",
     "doe,graded,100\njane_doe,graded,60\n", NULL, NULL},
    {"good Lab_s_101_${T1}_$L.c; part Lab_s_102_${T1}_$L.c; grade",
     "s_101,graded,100\ns_102,graded,60\n", "do not show where the assignment's title ends", NULL},
    {"good Lab_1_s_101_${T1}_$L.c; part Lab_1_s_102_${T1}_$L.c\n"
     "echo 'Name: Ann (Annie) Lee (s_101)' >in/Lab_1_s_101_$T1.txt; grade",
     "s_101,graded,100\ns_102,graded,60\n", NULL, NULL},
    {"good A_1_s_101_${T1}_$L.c; sheet \"$BOARD\" 'Lee,Ann,s_101,Needs Grading'\n"
     "grade --gradebook sheet.csv",
     "s_101,graded,100\n", NULL, "Lee,Ann,s_101,100.00\n"},
    {"good A_jane_doe_${T1}_$L.c; sheet \"$BOARD\" Doe,Jo,doe, Doe,Jane,jane_doe,\n"
     "grade --gradebook sheet.csv",
     "A_jane_doe,graded,100\ndoe,missing,\njane_doe,missing,\n", "can be read as several", ""},

    {"good \"Jane Doe_11_$M\"; part \"Bob Ray_12_$M\"\n"
     "sheet \"$MOODLE\" 'Participant 11,Bob Ray,,,100' 'Participant 12,Jane Doe,,,100'\n"
     "grade --gradebook sheet.csv",
     "11,missing,\n12,missing,\nBob Ray_12,graded,60\nJane Doe_11,graded,100\n",
     "the name does not belong to the number", ""},
    {"good \"Jo Ng_1_$M\"; part \"Jo Ng_2_$M\"; good \"Al Oz_3_$M\"\n"
     "sheet \"$MOODLE\" 'Participant '{1,2}',Jo Ng,,,100' 'Participant 3,Cy Po,,,100'\n"
     "grade --gradebook sheet.csv",
     "1,ambiguous,\n2,ambiguous,\n3,missing,\nAl Oz_3,graded,100\n", "shares a name", ""},
    {"good \"Team Red_12_$M\"; part \"Default group_$M\"\n"
     "sheet 'Identifier,Full name,Group,Grade,Maximum Grade' 'Participant 11,Al,Team Red,,100' "
     "'Participant 12,Bo,Default group,,100' 'Participant 13,Cy,Team Red,,100'\n"
     "grade --gradebook sheet.csv; unzip -Z1 out/feedback.zip | grep -c '^Team Red_12_' | grep -x "
     "1",
     "11,graded,100\n12,graded,60\n13,graded,100\n", "send feedback/12.txt in another way",
     "Participant 11,Al,Team Red,100.00,100\nParticipant 12,Bo,Default group,60.00,100\n"
     "Participant 13,Cy,Team Red,100.00,100\n"},
    {"good A_12_$M; sheet 'Identifier,Full name,Group,Grade,Maximum Grade' 'Participant "
     "1,Al,A+,,100' 'Participant 2,Bo,A-,,100'; grade --gradebook sheet.csv",
     "1,missing,\n2,missing,\nA_12,graded,100\n", "several groups have nearly that name", ""},
    {"good \"Participant_11_$M\"; sheet Identifier,Status,Grade,Maximum\\ Grade 'Participant "
     "11,,,5'\n"
     "grade --gradebook sheet.csv",
     "11,graded,100\n", NULL, "Participant 11,,5.00,5\n"},
    {"good \"Zoe\u0308 O\u0308z_11_$M\"; part \"Max Mu_12_$M\"\n"
     "sheet 'ID,Vollst\u00e4ndiger Name,Status,Bewertung,Bestwertung' "
     "'Teilnehmer/in11,Zo\u00eb \u00d6z,Zur Bewertung abgegeben,,100.000' "
     "'Teilnehmer/in12,Max Mu,Entwurf (nicht abgegeben),,100.000'; grade --gradebook sheet.csv",
     "11,graded,100\n12,graded,60\n",
     "12 (Max Mu): graded, score 60\n    the platform has this "
     "work as a draft",
     NULL},
    {"good \"Jo Ng_7_$M\"; sheet 'Identyfikator;Nazwa;Stan;Ocena;Maks;Czas' "
     "'Uczestnik 7;Jo Ng;Jest;;20,00;-'; grade --gradebook sheet.csv",
     "7,graded,100\n", NULL, "Uczestnik 7;Jo Ng;Jest;\"20,00\";\"20,00\";-\n"},

    {"good team_2_4103_7002_$L.c; part 3_4105_7003_$L.c; grade",
     "4103,graded,100\n4105,graded,60\n", "can be read with another id too", NULL},
    {"good team_2_4103_7002_$L.c; sheet \"$CANVAS\" \"$POINTS\" Al,2,al,A, Bo,4103,bo,A, "
     "Cy,5,cy,A,\n"
     "printf 'id,team\\nbo,Team 2\\n5,Team 2\\n' >teams.csv\n"
     "grade --gradebook sheet.csv --teams teams.csv; test -s out/feedback/5.txt\n"
     "unzip -Z1 out/feedback.zip | grep -x group_4103_7002_feedback.txt",
     "2,missing,\n5,graded,100\n4103,graded,100\n", "2 (Al): missing",
     "Bo,4103,bo,A,100.00\nCy,5,cy,A,100.00\n"},
    {"good team_2_4103_7002_$L.c; sheet \"$CANVAS\" \"$POINTS\" Bo,4103,bo,A,\n"
     "grade --gradebook sheet.csv",
     "4103,graded,100\n", "name the others with TEAMS=", "Bo,4103,bo,A,100.00\n"},
    {"good doejo_4101_7001_2026_$L.c; part poecy_4102_7002_$L.c; grade",
     "4101,graded,100\n4102,graded,60\n", NULL, NULL},
    {"good raybob_1_7_$L.c; sheet \"$CANVAS\" \"$POINTS\" 'Jo Ng,1,jo,A,' 'Bob Ray,2,bob,A,'\n"
     "grade --gradebook sheet.csv",
     "1,missing,\n2,missing,\nraybob_1,graded,100\n", "the name does not belong to the id", ""},
    {"good anon_Zz1Zz_7004_$L.c; put kit/labs/$L/test_$L.c anon_Zz1Zz_7005_test_$L.c\n"
     "part LATE_anon_12345_7006_$L.c; grade",
     "anon_12345,graded,60\nanon_Zz1Zz,graded,100\n", NULL, NULL},
    {"good anon_Zz1Zz_7004_$L.c; part anon_zz1zz_7005_$L.c; grade\n"
     "test $(grep -c graded out/scores.csv) = 2\n"
     "sheet \"$CANVAS\" \"$POINTS\" Al,1,al,A, Bo,2,bo,A,; grade --gradebook sheet.csv\n"
     "grep -q 'download is anonymous' out/attention.txt\n"
     "next; good al_1_7004_$L.c; part bo_2_7005_$L.c; grade; test $(ls out/feedback | wc -l) = 2",
     "1,graded,100\n2,graded,60\n", NULL, "Al,1,al,A,100.00\nBo,2,bo,A,60.00\n"},

    {"A='11-9 - Ann Lee - Jan 5, 2026'; B='12-9 - Bo - Ray - Jan 5, 2026'; echo >in/index.html\n"
     "part \"$A 930 AM - $L.c\"; good \"$A 1130 AM - $L.c\"; good \"$B 1205 AM/$L.c\"\n"
     "part \"$B 105 PM/$L.c\"; echo >\"in/$B 105 PM/report.pdf\"; grade\n"
     "grep -c '^1[12],.*,graded' out/scores.csv | grep -x 2\n"
     "sheet \"$SPACE\" '#007,Lee,Ann,,#' '#8,Ray,Bo,,#'; grade --gradebook sheet.csv\n"
     "head -n 1 out/import.csv | grep -x 'OrgDefinedId,Lab Points Grade,End-of-Line Indicator'",
     "007,graded,100\n8,graded,60\n", NULL, "#007,10.00,#\n#8,6.00,#\n"},
    {"good \"11-9 - Ann Lee - Jan 5, 2026 930 AM - $L.c\"\n"
     "sheet \"$SPACE\" '#7,Lee,Ann,,#' '#8,Lee,Ann,,#'; grade --gradebook sheet.csv",
     "7,missing,\n8,missing,\nAnn Lee_11,graded,100\n", "several people have that name", ""},

    {"good lab-1-submissions/lab-1-jo-ng/$L.c; part lab-1-submissions/lab-1-al/labs/$L/$L.c; grade",
     "al,graded,60\njo-ng,graded,100\n", NULL, NULL},
    {"good lab-1-jo-ng/$L.c; part lab-1-al/$L.c; sheet \"$CANVAS\" \"$POINTS\" Jo,1,al,A, "
     "Al,2,b,A,\n"
     "printf 'identifier,github_username,github_id,name\\nal,Jo-Ng,5,\\nb,al,6,\\n' >roster.csv\n"
     "grade --gradebook sheet.csv --roster roster.csv",
     "1,graded,100\n2,graded,60\n", NULL, "Jo,1,al,A,100.00\nAl,2,b,A,60.00\n"},
    {"part $L.c; (cd in; zip -qm ida@example.edu_9_handin.zip $L.c)\n"
     "good $L.c; (cd in; zip -qm ida@example.edu_10_handin.zip $L.c); grade",
     "ida@example.edu,graded,100\n", NULL, NULL},

    {"good ann/lab1/$L.c; echo 'int x;' >in/ann/lab1/scratch.c; grade", "ann,graded,100\n",
     "was taken for one student's", NULL},
    {"part ann.c; part bob.c; grade; next; good late/ann/lab1/$L.c; grade",
     "ann,graded,100\nbob,graded,60\n", NULL, NULL},
    {"good ann_1.c; part ann_2.c; good bob_1.c; grade",
     "ann_1,graded,100\nann_2,graded,60\nbob_1,graded,100\n", "2 of the names fit no known", NULL},
    {"good s_1_2_3/$L.c; part 1/$L.c; grade", "1,graded,60\ns_1_2_3,graded,100\n",
     "1 of the names fit no known", NULL},
    {"good s_1_2_3.c; sheet \"$CANVAS\" \"$POINTS\" S,7,s_1_2_3,A,; grade --gradebook sheet.csv",
     "s_1_2_3,graded,100\n", NULL, "S,7,s_1_2_3,A,100.00\n"},
    {"good s_1.c; part s_2.c; grade", "s_1,graded,100\ns_2,graded,60\n", NULL, NULL},
    {"sheet \"$CANVAS\" \"$POINTS\" 'Jo Doe,12,jdoe@example.edu,A,'; part jdoe.c\n"
     "grade --gradebook sheet.csv; next; good doejo_12_34_$L.c; grade; next; part jdoe.c; grade\n"
     "test \"$(ls out/feedback)\" = 12.txt",
     "12,graded,100\n", "and not jdoe.c", "Jo Doe,12,jdoe@example.edu,A,100.00\n"},
};

static const Story CHOICES[] = {
    {"part a_1_7_$L.c; grade; next; good a_LATE_1_8_$L.c; grade; next; part a_1_7_$L.c; grade",
     "1,graded,100\n", NULL, NULL},
    {"part A_1_$M; touch -d 2026-01-01 in/*/*; cp -a in first; grade; next; good A_1_$M; grade\n"
     "rm -r in; mv first in; grade",
     "1,graded,100\n", NULL, NULL},
    {"good a.c; grade; part a.c; grade; good a.c; grade", "a,graded,100\n", NULL, NULL},
    {"good a_1_7_$L.c; grade; next; echo >in/a_LATE_1_8_report.pdf; grade --late-penalty 50",
     "1,graded,100\n", NULL, NULL},
    {"good a/$L.c; grade; next; mkdir in/a; echo >in/a/report.pdf; grade", "a,graded,100\n", NULL,
     NULL},
    {"good a_1_2_hw.c; part b_3_4_hw.c; grade; grade --layout plain",
     "a_1_2_hw,graded,100\nb_3_4_hw,graded,60\n", NULL, NULL},

    {"untouched a/$L.c; good a/solution.c; grade; grep -q 'Note: a/solution.c' out/feedback/a.txt",
     "a,graded,100\n", "a/solution.c was graded, though", NULL},
    {"part a_1_7_$L.c; good a_1_8_lab1_final.c; grade; grep -q 'and not a_1_7' out/feedback/1.txt",
     "1,graded,100\n", "lab1_final.c was graded, and not a_1_7_rigid_body.c", NULL},
    {"good a_1_7_$L.c; untouched a_1_8_$L.c; grade", "1,unchanged,0\n", "and not a_1_7", NULL},
    {"good a/$L.c; echo 'int x;' >in/a/scratch.c; put kit/labs/$L/$L.h a/$L.h; grade",
     "a,graded,100\n", NULL, NULL},
    {"for s in a b; do good $s/$L.c; put kit/labs/$L/test_$L.c $s/test_$L.c; done\n"
     "put kit/reference/$L/test_$L.c a/test_${L}_final.c; put kit/reference/$L/test_$L.c "
     "b/tests.c\n"
     "grade --tests-weight 50",
     "a,graded,100\nb,graded,100\n", "b/tests.c was graded, though", NULL},
    {"good a/vec.h; echo '#include \"vec.h\"' >in/a/$L.c; grade; grep -q a/vec.h "
     "out/feedback/a.txt",
     "a,compile_error,0\n", "must be in one file, so a/vec.h", NULL},
    {"part a_1_7_$L.c; echo 'int helper(void) { return 1; }' >in/a_1_8_more.c; grade",
     "1,graded,60\n", "must be in one file, so a_1_8_more.c", NULL},
    {"part a/$L.c; sed '$i#define MINE 1' kit/labs/$L/$L.h >in/a/$L.h; grade\n"
     "grep -q 'was edited' out/feedback/a.txt",
     "a,graded,60\n", "a/rigid_body.h was edited", NULL},
    {"part a/$L.c; sed '1i/* mine */' kit/labs/$L/$L.h >in/a/$L.h; grade", "a,graded,60\n", NULL,
     NULL},
    {"echo '{\\rtf1 int x;}' >in/a.c; grade", "a,compile_error,0\n", "a.c is rich text", NULL},

    {"gzip <clean.c >in/a.c.gz; gzip <wrong-sign.c >in/b_1_2_$L.c.gz; mv in/b* .; grade; next\n"
     "mv b_1* in; grade; grep -q 'cannot take feedback' out/attention.txt",
     "1,graded,60\na,graded,100\n", "send feedback/1.txt", NULL},
    {"cp clean.c $L.c; zip -q0 in/a.zip $L.c\n"
     "perl -0777 -pi -e 's/(PK\\x03\\x04.{4}|PK\\x01\\x02.{6})\\0\\0/$1\\x09\\0/gs' in/a.zip; "
     "grade",
     "a,no_source,\n", "unpack it with another program", NULL},
    {"cp clean.c $L.c; zip -q in/a_1_7_lab.zip $L.c; tar czf in/b_2_8_lab.tar-1.gz $L.c; grade\n"
     "unzip -q out/feedback.zip; unzip -p a_1_7_feedback.zip feedback.txt | grep -q '100 / 100'\n"
     "tar -xzOf b_2_8_feedback.tgz | grep -q '100 / 100'",
     "1,graded,100\n2,graded,100\n", NULL, NULL},

    {"good a_1_7_$L.c; sheet \"${CANVAS/Lab/Rigid body pre-lab quiz},Lab 1 (6)\" \"$POINTS,10\" "
     "A,1,a,S,,; grade --gradebook sheet.csv",
     "1,graded,100\n", "\"Rigid body pre-lab quiz (5)\" is only a guess", NULL},
    {"good a_1_7_$L.c; sheet \"$CANVAS,Lab 1 (6)\" \"$POINTS,10\" A,1,a,S,3,\n"
     "grade --gradebook sheet.csv --column 'Lab 1'; grade --gradebook sheet.csv\n"
     "head -n 2 out/import.csv | diff - <(echo \"${CANVAS/Lab (5)/Lab 1 (6)}\"; echo ${POINTS%0})",
     "1,graded,100\n", NULL, "A,1,a,S,10.00\n"},
    {"good doejo_1_7_$L.c; sheet 'LastName,FirstName,ID,SIS Login ID,Section,Lab (5),Score (2026)' "
     "'Points Possible,,,,,10,(read only)' =Doe,Jo,1,jo,S,,0 Student,Test,9,x,S,,0\n"
     "grade --gradebook sheet.csv",
     "1,graded,100\n", NULL, "'=Doe,Jo,1,jo,S,10.00\n"},
    {"good a.c; grade; sed -i s/100/70/ out/scores.csv; grade; grep -q ,70, "
     "out/scores-backup-1.csv",
     "a,graded,100\n", "add a line to overrides.csv", NULL},
};

static void tell(const Story *story)
{
    set_up_class();
    in_class("%s%s", HELPERS, story->commands);
    ck_assert_str_eq(outcomes(), story->outcomes);
    assert_has(attention(), story->attention ? story->attention : "Nothing needs a human.\n");
    if (story->imported) {
        ck_assert_str_eq(in_class("sed '1d; /^Points Possible/d' out/import.csv"), story->imported);
    }
}

START_TEST(an_upload_goes_to_its_sender_or_to_nobody)
{
    tell(&IDENTITIES[_i]);
}
END_TEST

START_TEST(the_right_file_counts_and_the_rest_is_named)
{
    tell(&CHOICES[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    add_test_for_each(tests, an_upload_goes_to_its_sender_or_to_nobody, IDENTITIES);
    for (int i = 0; i < (int)COUNT_OF(CHOICES); i++) {
        add_row(tests, the_right_file_counts_and_the_rest_is_named, i,
                strstr(CHOICES[i].commands, "--tests-weight") != NULL);
    }
}
