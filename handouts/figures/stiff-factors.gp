# The factor by which one step multiplies a decay, against the length of the step.
eval canvas(340)
rk4(z) = 1 + z + z**2/2 + z**3/6 + z**4/24
set logscale x
set xrange [0.1:1000]
set yrange [-1.2:1.6]
set ytics 1
set xlabel 'step times decay rate, −z'
set ylabel 'factor of one step'
set samples 200
set object rectangle from graph 0, first -1 to graph 1, first 1 behind \
    fillcolor '#f2f2f2' fillstyle solid noborder
set label 'RK4' at 3.9,1.35
set label 'unstable' at 900,1.2 right textcolor rgb grey
set label 'stable' at 900,0.8 right textcolor rgb grey
set label 'backward Euler' at 8,0.27 textcolor rgb blue
set label 'trapezoid' at 20,-0.65 textcolor rgb rust
set label 'true, e^z' at 9,-0.22
plot rk4(-x) linestyle 4, 1/(1 + x) linestyle 1, (2 - x)/(2 + x) linestyle 2, \
     exp(-(x < 50 ? x : 50)) linestyle 3
