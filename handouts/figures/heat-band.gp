# The sparsity pattern of nine nodes. Each entry is marked with the group of its column.
eval canvas(400)
eval sketch
n = 9
array fill[3] = ['#b9d5ee', '#f5d0b0', '#ffffff']
do for [i = 0:n - 1] {
    set label sprintf('%d', i) at i,-1 center
    set label sprintf('%d', i) at -1,i center
    do for [j = i - 1:i + 1] {
        if (j >= 0 && j < n) {
            set object rectangle center j,i size 1,1 fillcolor rgb fill[j%3 + 1] \
                fillstyle solid border rgb grey
            set label 'ABC'[j%3 + 1:j%3 + 1] at j,i center front
        }
    }
}
set object rectangle from -0.5,-0.5 to n - 0.5,n - 0.5 fillstyle empty border rgb grey
set label 'column j: the node that is nudged' at 4,-1.8 center
set label 'row i: the rate that changes' at -1.9,4 center rotate by 90
set label 'zeros' at 6.5,1.5 center textcolor rgb grey
set label 'zeros' at 1.5,6.5 center textcolor rgb grey
set xrange [-2.7:9.1]
set yrange [8.8:-2.4]
plot NaN
