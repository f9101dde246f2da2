$data << END
{{data}}END
$boundary << END
{{boundary}}END
set terminal svg size 480,420 noenhanced font 'sans-serif,13' background 'white'
set xlabel {{x_label}}
set ylabel {{y_label}}
set xrange {{x_range}}
set yrange {{y_range}}
set format '%g'
set zeroaxis linetype -1 linecolor '#777777'
if ({{true_shape}}) { set size ratio -1; set xtics 1 }
growth(z) = abs(1 + sum [k=1:{{order}}] z**k / k!)
stable(x, y) = growth(x + y * {0, 1}) <= 1 + 1e-6
plot $boundary with filledcurves closed fillcolor '#1f6fb2' fillstyle transparent solid 0.15 \
         title 'stable', \
     $boundary with lines ls 2 dashtype solid notitle, \
     $data using 1:(stable($1, $2) ? $2 : NaN) with points ls 3 pointtype 7 title 'inside', \
     $data using 1:(stable($1, $2) ? NaN : $2) with points ls 1 pointtype 2 pointsize 1.2 \
         title 'outside'
