# The regions in which |R(z)| <= 1, and the direction of the driver's lambda.
eval canvas(440)
i = {0,1}
R(z) = 1 + z + z**2/2 + z**3/6 + z**4/24

# Each ray from z = -1 leaves RK4's region once. Bisection finds how far out that is.
edge(a, low, high) = high - low < 1e-4 ? low : \
    abs(R(-1 + (low + high)/2 * exp(i*a))) <= 1 ? edge(a, (low + high)/2, high) \
                                                : edge(a, low, (low + high)/2)
set print $rk4
do for [k = 0:180] {
    a = k * pi/90
    z = -1 + edge(a, 0.0, 4.0) * exp(i*a)
    print real(z), imag(z)
}
unset print

zeta = 0.1
direction = -zeta + i * sqrt(1 - zeta**2)
set size ratio -1
set xrange [-3.4:2.6]
set yrange [-3.2:3.4]
set xlabel 'real part of z = hλ'
set ylabel 'imaginary part of z'
set xtics 1
set ytics 1
set arrow from graph 0, first 0 to graph 1, first 0 arrowstyle 5
set arrow from 0, graph 0 to 0, graph 1 arrowstyle 5
set arrow from 0,0 to 2*real(direction), 2*imag(direction) nohead linestyle 4 front
set label 'Euler' at -1,-0.5 center front textcolor rgb rust
set label 'RK4' at -1,-1.7 center front textcolor rgb blue
set label 'unstable' at 1.5,-1.7 center
set label 'h = 0.05 s' at 0.2*real(direction), 0.2*imag(direction) point linestyle 4 \
    offset 1,0 front
set label 'h = 0.5 s' at 2*real(direction), 2*imag(direction) point linestyle 4 offset 2,-0.2 front
set parametric
set trange [0:2*pi]
plot $rk4 with filledcurves closed fillcolor '#e3eef8', $rk4 with lines linestyle 1, \
     cos(t) - 1, sin(t) with filledcurves closed fillcolor '#f8e6d8', \
     cos(t) - 1, sin(t) linestyle 2
