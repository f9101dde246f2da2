# The front door. `make help` prints the lines that start with ##.

## Everyone
##   make setup                   install the packages that simlab needs
##   make help                    this list
##   make ... SYSTEM=posix        build without Linux's own guards, as on a Mac
##
## Students
##   make grade [LAB=] [SRC=file] [SEED=n] [FORMAT=text|json|tap|junit] [STRICT=1]
##   make run LAB= [SRC=file] [ARGS='name=value ...']
##   make plot LAB= [SRC=file] [ARGS=] [OUT=file.html]   one run as a moving picture
##   make study LAB= [SRC=file] [ARGS=] [STEP=]          halve the step; measure order and drift
##   make study RUN='program --dt {h}' STEP=0.1          the same for any program
##              [LEVELS=n] [CONSERVED=a,b] [IGNORE=a,b] [ORDER=p] [STRICT=1] [OUT=] [FORMAT=json]
##   make start LAB= [DIR=folder]  a practice lab in a folder of its own
##   make mytests LAB= [TESTS=file] [SRC=file] [OUT=dir]
##   make explain LAB= [CHECK=name] [FULL=1]    the experiment behind a check
##   make hint LAB= [CHECK=name] [LEVEL=1|2|3]  one level deeper each time
##   make debug LAB= [CHECK=name]               a debugger, on the case that fails
##   make report LAB= [OUT=file.html]           the verdict with plots
##   make watch LAB=                            grade again on each save
##   make diff LAB=                             your changes to the issued file
##   make restore LAB=                          start again, and keep a backup
##   make submit LAB=                           grade on several seeds; what to upload
##   make handouts [OUT=dir]                    the handouts as HTML
##
## Instructors
##   make variant LAB= SEED=n OUT=file.c [DEFECTS=a,b,c] [PARTIAL=1]
##   make variants LAB= ROSTER=file SECRET=file OUT=dir [DEFECTS=] [DRAW=course]
##                 [BY=column] [ID=column]
##   make autograder LAB= FOR=gradescope|prairielearn OUT=path [SEED=n]
##   make verify [LAB=] [SEEDS=n] [OUT=dir]
##   make audit [LAB=] [FUNCTION=name] [CANDIDATES=n] [SEEDS=n] [OUT=dir]
##   make defect LAB= FROM=edited.c DEFECT=name [TIER=] [EXPLANATION=text] [COURSE=dir]
##               [FOUND_BY=experiment|reading]
##   make new-lab LAB= [COURSE=dir]
##
## Staff
##   make grade LAB= SUBMISSIONS=zip-or-dir OUT=dir [GRADEBOOK=csv] [COLUMN=] [ISSUED=dir]
##              [TEAMS=csv] [ROSTER=csv] [TESTS_WEIGHT=percent] [REPORT_WEIGHT=percent]
##              [LATE_PENALTY=percent] [JOBS=n]
##
## Installing
##   make install [PREFIX=] [DESTDIR=] [STAFF=group] [ANSWERS=no] | uninstall | dist
##
## Maintainers
##   make all | test [ONLY=name] [FULL=1] [SWEEP=1] | lint [FILES=] | format | coverage
##   make figures | bench [ONLY=latency|study|issue|class] [LAB=] [SIZE=n]
##   make fuzz [ONLY=name] [SECONDS=n] | clean

include grader/make/student.mk
include grader/make/kit.mk

# Students' targets are read hundreds of times a day, and need none of this.
ifneq ($(filter-out $(STUDENT_COMMANDS) setup help,$(MAKECMDGOALS)),)
include grader/make/install.mk tests/tests.mk
endif
