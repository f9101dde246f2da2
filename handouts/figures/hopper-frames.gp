# The hopper with a positive tilt and a positive gimbal angle. Angles run from +z toward +x.
eval canvas(400)
eval sketch
set angles degrees
theta = 25; delta = 25; arm = 1.7

# A point that is `along` the nose from the centre of mass, and `aside` to its right.
X(along, aside) = along*sin(theta) + aside*cos(theta)
Z(along, aside) = along*cos(theta) - aside*sin(theta)
ex = X(-arm, 0); ez = Z(-arm, 0)
set object polygon from X(-arm, -0.25), Z(-arm, -0.25) to X(1, -0.25), Z(1, -0.25) \
    to X(1.55, 0), Z(1.55, 0) to X(1, 0.25), Z(1, 0.25) to X(-arm, 0.25), Z(-arm, 0.25) \
    to X(-arm, -0.25), Z(-arm, -0.25) fillcolor '#e3eef8' fillstyle solid border rgb blue
set arrow from 0,0 to 0,2.5 arrowstyle 5
set arrow from ex,ez to X(2.6, 0), Z(2.6, 0) arrowstyle 5
set label 'nose' at X(1.45, 0.25), Z(1.45, 0.25)
set label 'centre of mass' at 0,0 point linestyle 4 offset 2.6,0.2 front
set label 'θ' at 2.3*sin(theta/2), 2.3*cos(theta/2) center
set arrow from ex,ez to ex + 2.1*sin(theta + delta), ez + 2.1*cos(theta + delta) arrowstyle 2
set label 'thrust F' at ex + 2.1*sin(theta + delta), ez + 1.7*cos(theta + delta) textcolor rgb rust
set label 'engine' at ex,ez point linestyle 4 offset -1,-1.3 front
set label 'δ' at ex + 1.45*sin(theta + 0.62*delta), ez + 1.45*cos(theta + 0.62*delta) center front
set arrow from X(0, -0.55), Z(0, -0.55) to X(-arm, -0.55), Z(-arm, -0.55) arrowstyle 3
set label 'arm ℓ' at X(-arm/2, -0.7), Z(-arm/2, -0.7) right
set arrow from -2.3,-2.2 to -1.3,-2.2 arrowstyle 4
set arrow from -2.3,-2.2 to -2.3,-1.2 arrowstyle 4
set label 'x' at -1.2,-2.2
set label 'z' at -2.3,-1.0 center

# Each arc ends in an arrow that shows the positive sense.
tip(x, z, r, a) = sprintf('set arrow from %f,%f to %f,%f arrowstyle 4', \
                          x + r*sin(a - 3), z + r*cos(a - 3), x + r*sin(a), z + r*cos(a))
eval tip(0, 0, 2.05, theta)
eval tip(ex, ez, 1.2, theta + delta)
set xrange [-2.7:2.7]
set yrange [-2.5:2.64]
set parametric
set trange [0:1]
set samples 20
plot 2.05*sin(t*theta), 2.05*cos(t*theta) linestyle 4, \
     ex + 1.2*sin(theta + t*delta), ez + 1.2*cos(theta + t*delta) linestyle 4
