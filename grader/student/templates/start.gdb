# Runs the grader as far as the call that failed, and then stops in the student's function.
set confirm off
set breakpoint pending on
set print thread-events off
set print frame-arguments all
tbreak simlab_case_reached
commands
silent
end
run
{{breaks}}continue
