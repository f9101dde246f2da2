# Reads a lab's table, and then the output of its program. Adds the description to each figure.
BEGIN { FS = OFS = "\t" }
NR == FNR { description[$1] = $4; next }
{ print $1, $2, lab ": " description[$1] }
