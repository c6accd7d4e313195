## The pages of the variants' rules

course-list = Other kinds of sudoku
course-title = { $variant }: rules and lessons
course-puzzle = A puzzle
course-rule = The new rule
course-solution = Its solution
course-play = Play an easy one
course-lessons = Lessons
course-all = All lessons: { $variant }
course-classic = The classic strategies

course-killer-teaser = Sums in dashed cages take the place of clues.
course-killer-puzzle = Dashed lines divide the grid into cages. Many killers start with no digit at all.
course-killer-rule = This cage holds { $digits } = { $sum }. No digit may come twice in it.
course-killer-solution = Every cage has its sum, and every row, column and box has each digit once.
course-killer-lessons = Take them in order. The classic strategies work here too, except those that rest on there being one solution. A cage is named by the cell that shows its sum.

course-jigsaw-teaser = Regions of any shape take the place of boxes.
course-jigsaw-puzzle = Thick lines divide the grid into nine regions of nine cells. There are no boxes.
course-jigsaw-rule = However it winds, a region holds each digit once.
course-jigsaw-solution = A square of three by three may repeat a digit here. Only rows, columns and regions count.
course-jigsaw-lessons = Most classic strategies still work, with a region wherever they say box. Regions are numbered in the order in which you meet them as you read the grid.

course-diagonal-teaser = The two long diagonals also take each digit once.
course-diagonal-puzzle = Two grey lines mark the diagonals. Rows, columns and boxes are as usual.
course-diagonal-rule = Each diagonal holds each digit once. The middle cell is on both.
course-diagonal-solution = Shorter slanting lines do not count, and may repeat a digit.
course-diagonal-lessons = The classic strategies still work, except those that rest on there being one solution. Treat each diagonal as one more line.

## Killer: one cage

lesson-cage-last-cell = When a cage has one empty cell, take the digits that it already has away from its sum. What is left goes in that cell. A cage of one cell simply holds its sum.
lesson-cage-single-combination = Very small and very large sums can be made in only one way, because no digit repeats in a cage. In two cells, 3 is 1+2, 4 is 1+3, 16 is 7+9 and 17 is 8+9. In three, 6 is 1+2+3, 7 is 1+2+4, 23 is 6+8+9 and 24 is 7+8+9. Remove every other candidate from such a cage.
lesson-cage-partners = When a cage has two empty cells, each candidate in one needs a partner in the other that completes the sum. If they must make 10, a 3 needs a 7. Remove a candidate whose partner is missing, or would be the same digit.
lesson-cage-combinations = List the sets of different digits that make a cage's sum: its combinations. For 8 in three cells they are 1+2+5 and 1+3+4. Drop those that need a digit which the cage can no longer take. A digit that is in none of the rest leaves the whole cage.
lesson-cage-bounds = Pick a cell of a cage, and give each of the others its smallest candidate. What is left of the sum is the most that your cell can be. Give them their largest, and what is left is the least. Remove the candidates outside that range.
lesson-cage-locked = If a digit is in every combination of a cage, the cage must hold it: 8 in three cells is 1+2+5 or 1+3+4, so it has a 1. A cell outside that sees all the cage's places for that digit, by sharing a row, column or box with each, loses it.
lesson-killer-common-peer = Two cells see each other if they share a row, a column, a box or a cage. Find a digit's places in one row, column or box. A cell that sees them all, some of them through its cage, would leave the digit no place there, so it loses that candidate.
lesson-cage-layout = A combination has to fit: each of its digits needs a cell of its own that has it as a candidate. Try to lay each combination on the cage. A candidate that no layout uses goes, and a digit that every layout uses is sure to be in the cage.
lesson-cage-confined = If all the places for a digit in a row, column or box lie in one cage, that cage must hold the digit. Drop its combinations that lack it, and see what the others still allow.

## Killer: the rule of 45

lesson-rule-of-45 = The digits from 1 to 9 add up to 45, and so does every row, column and box. Add up the cages inside one. If they leave out a single cell, called an innie, it holds what they lack of 45. If they cover it all and stick out by one cell, an outie, that holds what they have over 45.
lesson-rule-of-45-units = Two rows, columns or boxes together add up to 90, three to 135 and four to 180. Look for such an area whose edge follows the cages everywhere but at one cell. The difference between the two totals is that cell's digit.
lesson-cage-split = When just one cage crosses the edge of an area, the rule of 45 gives the sum of its part inside, and so of its part outside too. Each part is a smaller cage, with far fewer combinations than the whole.
lesson-virtual-cage = When the rule of 45 leaves two to four cells, all inside the area or all outside, you still know their sum. Treat them as a cage that is not drawn, and remove the candidates that cannot make that sum. Take care: its cells may repeat a digit unless they see each other.
lesson-innies-minus-outies = When the cages leave out some cells of an area (innies) and also stick out of it (outies), the rule of 45 gives the difference between the two. If an innie is 6 more than an outie, the innie is at least 7, and the outie at most 3.

## Killer: two cages

lesson-cage-conflict = A combination must leave something for the cells and cages that see it. A cage of 5 in two cells is 1+4 or 2+3, so a cage in the same row cannot hold both 1 and 2. Drop each combination that would leave a neighbour with nothing.
lesson-killer-pair = A cage of 5 in two cells is 1+4 or 2+3, so it always has a 1 or a 2. If another cage or cell that sees it also needs a 1 or a 2, the two use up both digits between them. The rest of their row, column or box loses both.
lesson-merged-cages = Two cages that see each other cannot share a digit, so only some of their combinations go together. List the pairs that do. A digit that is in every pair lies in one cage or the other, so a cell that sees all its places in both loses it.

## Jigsaw

lesson-hidden-single-region = Pick a digit and a region that lacks it. Each copy of that digit elsewhere rules out a whole row and column, wherever the region winds across them. If just one cell of the region is left, the digit goes there.
lesson-jigsaw-intersection = If all the places for a digit in a region lie on one row or column, the rest of that line loses it. If all its places on a line lie in one region, the rest of that region loses it. A long, thin region shares many cells with a line, so look there first.
lesson-jigsaw-common-peer = Two cells see each other if they share a row, a column or a region. Find a digit with two or three places in a region or on a line. A cell that sees them all, each in its own way, would leave the digit no place there, so it loses that candidate.
lesson-leftovers = Take some rows or columns, and as many regions that nearly cover them. Both hold the same digits, and they share most of their cells. So the cells that the regions miss hold the same digits as the cells by which they stick out. A digit that cannot be on one side leaves the other too.
lesson-large-leftovers = The law of leftovers holds however many cells are left on each side. With three or more, list the digits that each side has or could have. A digit that one side cannot hold leaves the other, and a digit that one side has must be somewhere on the other.
lesson-region-x-wing = Find two regions in which a digit fits only on the same two rows, or the same two columns. Those regions supply it to both lines, so the rest of the lines lose it. It also works the other way round, from two lines to two regions.
lesson-jigsaw-mixed-fish = Take two or three rows, columns or regions, in any mix, that share no place for a digit. Each needs its own copy. If as many others cover all those places, they get their copies there, and their remaining cells lose the digit.

## Diagonal

lesson-hidden-single-diagonal = A diagonal needs each digit once, just as a row does. Walk along it with one digit in mind: if rows, columns and boxes rule out all its empty cells but one, the digit goes there.
lesson-diagonal-intersection = A diagonal runs through three boxes. If all the places for a digit in one of them lie on the diagonal, the rest of the diagonal loses it. If all its places on the diagonal lie in one box, the rest of that box loses it.
lesson-diagonal-common-peer = Two cells see each other if they share a row, a column, a box or a diagonal. If a digit has two places on a diagonal, look at the cells in the row of one and the column of the other. Any cell that sees all of a digit's places on a line or in a box loses it.
lesson-diagonal-mixed-fish = An X-Wing or a Swordfish may use a diagonal or a box as one of its lines. Take two or three that share no place for a digit, so that each needs its own copy. If as many others cover all those places, their remaining cells lose the digit.
