# Comes before every plot. Curves differ in dashes and markers as well as in colour.
# Lines 1 and 2 are the student's run and the known one, in the colours that the scene gives them.
set encoding utf8
set terminal svg size 480,320 noenhanced font 'sans-serif,13' background 'white'
set grid linecolor '#dddddd' dashtype solid
set key above horizontal reverse Left samplen 3
set tics nomirror
set style line 1 linecolor '#b5400a' linewidth 2 pointtype 7 pointsize 0.6
set style line 2 linecolor '#1f6fb2' linewidth 2 dashtype (8,6) pointtype 4 pointsize 0.9
set style line 3 linecolor '#000000' linewidth 2 dashtype (2,5) pointtype 8 pointsize 0.9
set style line 4 linecolor '#007a55' linewidth 2 dashtype (10,4,2,4) pointtype 2 pointsize 0.9
set style line 5 linecolor '#8a3a8a' linewidth 2 dashtype (16,6) pointtype 12 pointsize 0.9
set style line 6 linecolor '#666666' linewidth 2 dashtype (4,4) pointtype 1 pointsize 0.9
