# draw.sh runs this before each .gp file. Curves differ in dashes or labels as well as in colour.
set encoding utf8
# A figure starts with `eval canvas(height)`. The width of 420 stays readable on a phone.
canvas(height) = sprintf("set terminal svg size 420,%d font 'sans-serif,15' background 'white'", \
                         height)
# A drawing with no axes starts with `eval sketch` too.
sketch = "unset border; unset tics; set margins 0,0,0,0"
blue = '#0060b0'
rust = '#b04a00'
grey = '#666666'
unset key
set border 3
set tics nomirror out scale 0.5
set style line 1 linecolor rgb blue linewidth 2.5 pointtype 7 pointsize 0.7
set style line 2 linecolor rgb rust linewidth 2.5 dashtype (6,4) pointtype 5 pointsize 0.7
set style line 3 linecolor 'black' linewidth 2 dashtype (2,4) pointtype 7 pointsize 0.7
set style line 4 linecolor 'black' linewidth 1.5 pointtype 7 pointsize 0.7
set style line 5 linecolor rgb grey linewidth 1 dashtype (4,4)
set style arrow 1 head filled size screen 0.03,20 fixed linecolor rgb blue linewidth 2.5 front
set style arrow 2 head filled size screen 0.03,20 fixed linecolor rgb rust linewidth 2.5 front
set style arrow 3 heads filled size screen 0.02,20 fixed linecolor 'black' linewidth 1 front
set style arrow 4 head filled size screen 0.03,20 fixed linecolor 'black' linewidth 1.5 front
set style arrow 5 nohead linestyle 5 front
