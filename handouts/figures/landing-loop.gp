# When the state is sensed, and when each answer is in use.
eval canvas(250)
eval sketch
set xrange [-0.25:3.3]
set yrange [-0.75:2.6]
set arrow from 0,0 to 3.25,0 arrowstyle 4
set for [k = 0:3] arrow from k,0 to k,2.1 arrowstyle 5
set for [k = 0:9] arrow from k/3.0,-0.08 to k/3.0,0.08 nohead linestyle 4
set label '0' at 0,-0.3 center
set label 'P' at 1,-0.3 center
set label '2P' at 2,-0.3 center
set label '3P' at 3,-0.3 center
set label 'sub-steps' at 1.5,-0.55 center textcolor rgb grey
set for [k = 0:2] label sprintf('sense %d', k) at k + 0.05,2.35 left textcolor rgb rust
set for [k = 0:2] arrow from k,2.1 to k + 1,(k == 0 ? 1.2 : k == 1 ? 0.6 : 1.0) arrowstyle 2
set arrow from 0,0.4 to 1,0.4 nohead linestyle 1
set arrow from 1,1.2 to 2,1.2 nohead linestyle 1
set arrow from 2,0.6 to 3,0.6 nohead linestyle 1
set label 'first' at 0.5,0.62 center textcolor rgb blue
set label 'answer 0' at 1.4,0.72 center textcolor rgb blue
set label 'answer 1' at 2.5,0.35 center textcolor rgb blue
set arrow from 1.3,0.9 to 1.3,1.17 nohead linestyle 5
plot '+' using (int($0) < 3 ? $0 : NaN):(2.1) with points linestyle 2
