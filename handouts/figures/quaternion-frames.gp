# A body that is turned about the world's z axis, seen from above, and a vector fixed in it.
eval canvas(370)
eval sketch
set angles degrees
angle = 30
X(x, y) = x*cos(angle) - y*sin(angle)
Y(x, y) = x*sin(angle) + y*cos(angle)
vx = X(2, 1); vy = Y(2, 1)

set arrow from 0,0 to 3,0 arrowstyle 4
set arrow from 0,0 to 0,2.8 arrowstyle 4
set label 'world x' at 3,-0.25 right
set label 'world y' at 0,2.97 center
set arrow from 0,0 to X(2.9, 0), Y(2.9, 0) arrowstyle 1
set arrow from 0,0 to X(0, 2.3), Y(0, 2.3) arrowstyle 1
set label 'body x' at X(3.05, 0), Y(3.3, 0) center textcolor rgb blue
set label 'body y' at X(0, 2.3), Y(0, 2.5) center textcolor rgb blue
set arrow from 0,0 to vx,vy arrowstyle 2
set label '{/:Bold v}' at vx + 0.1, vy + 0.13 center textcolor rgb rust
set label 'body: (2, 1, 0)' at 1.0,2.65 textcolor rgb blue
set label sprintf('world: (%.2f, %.2f, 0)', vx, vy) at 1.0,2.37
set arrow from vx,vy to vx,0 arrowstyle 5
set arrow from vx,vy to 0,vy arrowstyle 5
set arrow from vx,vy to X(2, 0), Y(2, 0) nohead linestyle 3 linecolor rgb blue
set arrow from vx,vy to X(0, 1), Y(0, 1) nohead linestyle 3 linecolor rgb blue
set label sprintf('%d°', angle) at 2.35*cos(angle/2), 2.35*sin(angle/2)
set label 'z points at you' at 0,-0.25 center
set label sprintf('q = (cos %d°, 0, 0, sin %d°)', angle/2, angle/2) at 0.85,-0.75 center
set xrange [-1.65:3.35]
set yrange [-1.1:3.3]
set parametric
set trange [0:angle]
set samples 20
plot 2.25*cos(t), 2.25*sin(t) linestyle 4, '+' using (0):(0) every ::::0 with points linestyle 4
