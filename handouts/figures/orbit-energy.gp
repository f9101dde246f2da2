# The energy of the driver's orbit by Verlet and by RK4. A vector is held as a complex number.
eval canvas(320)
h = 0.1; steps = 2500
F(r) = -r / abs(r)**3
E(r, p) = abs(p)**2/2 - 1/abs(r)

# To keep the file small, a point is kept only if the energy has moved since the last one.
keep = "if (abs(E(r, p) - kept) > 0.0005 || n == steps) { kept = E(r, p); print n*h, kept }"
start = "r = {1,0}; p = {0.5,0.8}; kept = E(r, p); print 0, kept"
set print $verlet
eval start
do for [n = 1:steps] {
    p = p + h/2*F(r); r = r + h*p; p = p + h/2*F(r)
    eval keep
}
set print $rk4
eval start
do for [n = 1:steps] {
    a1 = F(r)
    p2 = p + h/2*a1; a2 = F(r + h/2*p)
    p3 = p + h/2*a2; a3 = F(r + h/2*p2)
    p4 = p + h*a3;   a4 = F(r + h*p3)
    r = r + h/6*(p + 2*p2 + 2*p3 + p4)
    p = p + h/6*(a1 + 2*a2 + 2*a3 + a4)
    eval keep
}
unset print

set xlabel 'time (s)'
set ylabel 'energy (J)'
set yrange [-0.605:-0.545]
set ytics 0.02
set format y '%.2f'
set label 'Verlet stays in a band' at 5,-0.55 textcolor rgb blue
set label 'RK4 drifts' at 215,-0.596 right textcolor rgb rust
plot $verlet with lines linestyle 1 linewidth 0.7, $rk4 with lines linestyle 2 dashtype solid
