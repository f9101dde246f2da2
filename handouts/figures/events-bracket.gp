# A bracket of g(t) = t^4 - 2, with its two guesses: the zero of the chord, and the middle.
eval canvas(300)
eval sketch
g(t) = t**4 - 2
u = 0.6; v = 1.7
chord = u + (v - u) * g(u)/(g(u) - g(v))
middle = (chord + v)/2
set xrange [0.48:1.82]
set yrange [-4.6:7.2]
set arrow from 0.52,0 to 1.79,0 arrowstyle 4
set label 't' at 1.78,0.6 center
set arrow from u,g(u) to v,g(v) nohead linestyle 2
do for [t in sprintf('%f %f %f %f', u, v, chord, middle)] {
    set arrow from real(t),0 to real(t),g(real(t)) arrowstyle 5
    set label '' at real(t),g(real(t)) point linestyle 1 front
}
set label 'u' at u,0.6 center
set label 'v' at v,-0.6 center
set label 'g(t)' at 1.58,3 textcolor rgb blue
set label 'chord' at 1.25,3.7 right textcolor rgb rust
set label '1' at chord,0.7 center
set label '2' at middle,-0.6 center
set arrow from chord,-2.7 to middle,-2.7 arrowstyle 3
set label 'the bracket after two guesses' at (chord + middle)/2,-3.5 center
plot sample [t=u:v] '+' using (t):(g(t)) with lines linestyle 1
