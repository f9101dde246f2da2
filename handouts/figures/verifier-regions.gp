# The largest error of RK4 on the driver's spring, from steps that are too long to too short.
eval canvas(340)
T = 5.0; w = sqrt(15.84)
a(q, v) = -16*q - 0.8*v
true_q(t) = exp(-0.4*t) * (cos(w*t) + 0.4/w*sin(w*t))
true_v(t) = -exp(-0.4*t) * 16/w * sin(w*t)
larger(x, y) = x > y ? x : y

set print $errors
do for [level = 0:15] {
    steps = 3 * 2**level; h = T/steps
    q = 1.0; v = 0.0; error = 0.0
    do for [n = 1:steps] {
        a1 = a(q, v)
        v2 = v + h/2*a1; a2 = a(q + h/2*v, v2)
        v3 = v + h/2*a2; a3 = a(q + h/2*v2, v3)
        v4 = v + h*a3;   a4 = a(q + h*v3, v4)
        q = q + h/6*(v + 2*v2 + 2*v3 + v4)
        v = v + h/6*(a1 + 2*a2 + 2*a3 + a4)
        error = larger(error, larger(abs(q - true_q(n*h)), abs(v - true_v(n*h))))
    }
    print h, error
}
unset print

set logscale xy
set format xy '10^{%T}'
set xrange [1e-5:10]
set yrange [1e-16:1e7]
set xtics 1e-4,100
set ytics 1e-15,1e5,1e5
unset mxtics
unset mytics
set lmargin 10
set xlabel 'step h (s)'
set ylabel 'error'
set for [x in "2.5e-4 0.5"] arrow from real(x), graph 0 to real(x), graph 1 arrowstyle 5
set label 'rounding' at 7e-5,1e-4 center rotate by 90
set label "the slope is\nthe order, 4" at 1.1e-2,3e5 center
set label 'too long' at 2.4,1e-7 center rotate by 90
plot $errors with linespoints linestyle 1
