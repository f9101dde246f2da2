# The 95% bound on the rate of failure, after 0 and after 4 failures.
eval canvas(320)
choose(n, k) = exp(lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1))
chance(k, n, p) = sum [j = 0:k] choose(n, j) * p**j * (1 - p)**(n - j)
search(k, n, low, high) = high - low < 1e-6 ? high : chance(k, n, (low + high)/2) > 0.05 ? \
    search(k, n, (low + high)/2, high) : search(k, n, low, (low + high)/2)
bound(k, n) = 100 * search(k, n, 0.0, 1.0)
set samples 30
set logscale xy
set xrange [30:3000]
set yrange [0.1:30]
set xtics (30, 100, 300, 1000, 3000)
set ytics (0.1, 0.3, 1, 3, 10, 30)
set rmargin 4
set xlabel 'flights'
set ylabel 'bound on the rate (%)'
set arrow from graph 0, first 1 to graph 1, first 1 arrowstyle 5
set label 'required' at 33,0.8 textcolor rgb grey
set label 'no failure' at 800,0.25 right textcolor rgb blue
set label '4 failures' at 250,5.5 textcolor rgb rust
plot bound(0, x) linestyle 1, bound(4, x) linestyle 2
