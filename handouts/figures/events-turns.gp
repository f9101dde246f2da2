# A cubic that dips through the level and comes back within one step.
eval canvas(240)
eval sketch
g(s) = (s - 0.25) * (s - 0.7) * (s + 1)
# The slope is 3 s^2 + 0.1 s - 0.775, and this is its root in the step.
turn = (-0.1 + sqrt(0.01 + 12*0.775))/6
set xrange [-0.2:1.12]
set yrange [-0.27:0.52]
set arrow from 0,0 to 1.05,0 nohead linestyle 4
set label 'level' at -0.03,0 right
set arrow from 0,-0.17 to 0,g(0) arrowstyle 5
set arrow from turn,-0.17 to turn,0.45 arrowstyle 5
set arrow from 1,-0.17 to 1,g(1) arrowstyle 5
set label 't_0' at 0,-0.21 center
set label 'turn' at turn,-0.21 center
set label 't_1' at 1,-0.21 center
set label 'falling piece' at turn/2,0.4 center
set label 'rising piece' at turn + 0.22,0.4 center
set for [s in sprintf('0 %f 1', turn)] label '' at real(s),g(real(s)) point linestyle 1 front
set for [s in "0.25 0.7"] label '' at real(s),0 point linestyle 2 front
plot sample [s=0:1] '+' using (s):(g(s)) with lines linestyle 1
