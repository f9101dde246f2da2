# The error C h^5 of one whole step and of two half steps, in units of the error of y_f.
eval canvas(330)
coarse(s) = 16 * s**5
fine(s) = s <= 0.5 ? coarse(s) : coarse(0.5) + coarse(s - 0.5)
set xrange [0:1.35]
set yrange [0:17]
set xtics ('t' 0, 't + h/2' 0.5, 't + h' 1)
set ytics (0, 1, 16)
set ylabel 'distance from the true solution'
set label 'one whole step' at 0.85,11 right textcolor rgb rust
set label "two half\nsteps" at 0.98,4 center textcolor rgb blue
set label 'y_c' at 1,coarse(1) point linestyle 2 offset -3,0 front
set label '' at 1,fine(1) point linestyle 1 front
set label '' at 0.5,fine(0.5) point linestyle 1 front
set label 'y_f' at 1.04,0.9
set arrow from 1.2,fine(1) to 1.2,coarse(1) arrowstyle 3
set arrow from 1,coarse(1) to 1.24,coarse(1) arrowstyle 5
set arrow from 1.13,fine(1) to 1.24,fine(1) arrowstyle 5
set label '15' at 1.23,8.5
plot sample [s=0:1] '+' using (s):(coarse(s)) with lines linestyle 2, \
     [s=0:1] '+' using (s):(fine(s)) with lines linestyle 1
