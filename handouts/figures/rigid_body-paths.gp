# Paths of the angular velocity of the driver's body, all with the same energy, 2 E = 1.
eval canvas(340)
eval sketch
Jx = 1.0; Jy = 2.0; Jz = 3.0

# The view is from the direction (ex, ey, ez), with z upward.
turn = 62 * pi/180; lift = 22 * pi/180
ex = cos(turn)*cos(lift); ey = sin(turn)*cos(lift); ez = sin(lift)
across(x, y) = -x*sin(turn) + y*cos(turn)
up(x, y, z) = z*cos(lift) - (x*cos(turn) + y*sin(turn))*sin(lift)
seen(x, y, z) = Jx*x*ex + Jy*y*ey + Jz*z*ez >= 0
row(x, y, z) = seen(x, y, z) ? sprintf('%f %f', across(x, y), up(x, y, z)) : ''

# With H^2 = D, the two conservation laws give an ellipse in two components, and then the third.
round_z(D, a, side) = (x = sqrt((Jz - D)/(Jx*(Jz - Jx))) * cos(a), \
                       y = sqrt((Jz - D)/(Jy*(Jz - Jy))) * sin(a), \
                       row(x, y, side * sqrt(abs(1 - Jx*x**2 - Jy*y**2)/Jz)))
round_x(D, a, side) = (y = sqrt((D - Jx)/(Jy*(Jy - Jx))) * cos(a), \
                       z = sqrt((D - Jx)/(Jz*(Jz - Jx))) * sin(a), \
                       row(side * sqrt(abs(1 - Jy*y**2 - Jz*z**2)/Jx), y, z))
set print $loops
do for [side in "1 -1"] {
    do for [D in "2.92 2.65 2.3"] {
        do for [k = 0:60] { print round_z(real(D), k*pi/30, real(side)) }
        print ''
    }
    do for [D in "1.08 1.35 1.7"] {
        do for [k = 0:60] { print round_x(real(D), k*pi/30, real(side)) }
        print ''
    }
}
set print $flips
do for [side in "1 -1"] {
    do for [k = 0:120] { print round_z(Jy, k*pi/60, real(side)) }
    print ''
}

# The outline of the surface of constant energy: its farthest point in each direction of the page.
set print $outline
do for [k = 0:90] {
    c = cos(k*pi/45); s = sin(k*pi/45)
    x = (c*across(1, 0) + s*up(1, 0, 0))/Jx
    y = (c*across(0, 1) + s*up(0, 1, 0))/Jy
    z = s*up(0, 0, 1)/Jz
    scale = sqrt(Jx*x**2 + Jy*y**2 + Jz*z**2)
    print across(x, y)/scale, up(x, y, z)/scale
}
unset print

axis(x, y, z, far) = sprintf('set arrow from %f,%f to %f,%f arrowstyle 4', \
                             across(x, y), up(x, y, z), far*across(x, y), far*up(x, y, z))
eval axis(1/sqrt(Jx), 0, 0, 1.4)
eval axis(0, 1/sqrt(Jy), 0, 3)
eval axis(0, 0, 1/sqrt(Jz), 1.6)
set label "ω_x\nsmallest J" at -1.38,-0.42 left
set label 'ω_y  middle J' at 0.85,-0.85 center
set label 'ω_z  largest J' at 0.07,0.83 left
set xrange [-1.42:1.28]
set yrange [-1.09:1.09]
plot $outline with filledcurves closed fillcolor '#f2f2f2', \
     $outline with lines linecolor rgb grey, \
     $loops with lines linestyle 1 linewidth 1.5, $flips with lines linestyle 2
