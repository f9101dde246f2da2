# `make help` prints the lines that start with ##.

## The file to fix is labs/{{lab}}/{{lab}}.c.
##
##   make setup                          install what the grader needs
##   make grade [SEED=n] [STRICT=1]      your score, and what to look at next
##   make run [ARGS='name=value ...']    the trajectory as CSV (try ARGS=help)
##   make plot [ARGS=] [OUT=file.html]   one run as a moving picture, and its curves
##   make study [ARGS=] [STEP=]          halve the step; measure order and drift
##   make study RUN='prog {h}' STEP=0.1  the same for any program of yours
##   make explain [CHECK=name] [FULL=1]  the experiment behind a check
##   make hint [CHECK=name]              one level deeper each time
##   make report [OUT=file.html]         the verdict with plots
##   make debug [CHECK=name]             gdb, on the case that fails
##   make watch                          grade again on each save
##   make mytests [TESTS=file]           run your own tests
##   make diff                           your changes to the issued file
##   make restore                        start again, and keep a backup
##   make submit                         grade on several seeds; what to upload
##   make handouts [OUT=dir]             the handouts as HTML
##   make clean                          remove the built grader

include grader/make/bundle.mk

$(BUILD)/simlab: $(STUDENT) $(call objects,cli/programs/bundle.c)
	@$(call link_program)
