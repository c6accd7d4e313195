### A sentence never starts with a variable, whose case must stay as it is.
### Nor does a digit follow a unit and a comma: "In box 4, 4 and 6" reads as one list.
### $digit and $digits come with their article, and $symbol and $symbols without. In $value and $values,
### only numerals go without. An article may be of either gender, and never contracts with a preposition.
### $shared lists what two cells can have in common under the rules, such as "row, column or box".

## Pieces

step-cell = r{ $row }c{ $column }
step-unit = { $unit }
step-numeral = { $value }
step-and = { $most } and { $last }
step-or = { $most } or { $last }
step-is = { $count ->
        [one] { $cells } is { $value }
       *[other] one of { $cells } is { $value }
    }
step-is-not = { $count ->
        [one] { $cells } is not { $value }
       *[other] none of { $cells } is { $value }
    }
step-removal = { $digits } from { $cells }
step-sees-all = { $count ->
        [2] A cell that shares a { $shared } with both cannot be { $value }.
       *[other] A cell that shares a { $shared } with each of them cannot be { $value }.
    }

## Where to look

look-full-house = Look at { $units }: only one cell is empty.
look-hidden-single = Look at { $units }: where can { $digit } go?
look-naked-single = Look at { $units }: in one of its cells, only one choice is left.
look-places = Look at where { $digit } can go in { $units }.
look-naked-set = Look in { $units } for { $count } cells that have only { $count } candidates between them.
look-hidden-set = Look in { $units } for { $count } candidates that fit in only { $count } cells.
look-candidates = Look at the cells that can hold { $digits }, in { $units }.
look-bug = Look at { $units }: it has the only cell with three candidates.
look-chain = Follow what happens if { $statement }.
look-trial = Try { $digit } in { $cell }, and follow it until something goes wrong.

## What follows

so-place = So { $cell } (row { $row }, column { $column }) is { $value }.
so-remove = So remove { $removals }.

## Singles

why-full-house = Only one cell of { $unit } is still empty, and only { $digit } is missing.
why-hidden-single = In { $unit }, only one cell can hold { $digit }.
why-hidden-blocker = { $unit } (at { $cell })
why-hidden-blocked = It is already in { $blockers }, which rules out the other empty cells.
why-hidden-removed = It is no longer a candidate in { $removed }.
why-hidden-both = It is no longer a candidate in { $removed }, and it is already in { $blockers }, which rules out the rest.
why-naked-single = Only { $digit } fits in { $cell }.
why-naked-blocked = Its row, column and box already hold { $digits }.
why-naked-removed = { $count ->
        [one] The candidate { $symbols } was removed earlier.
       *[other] The candidates { $symbols } were removed earlier.
    }

## Intersections, subsets and fish

why-locked = In { $base }, only { $cells } can hold { $digit }. Those cells are all in { $cover } too, so the rest of { $cover } cannot have it.
why-naked-set = In { $unit }, the { $count } cells { $cells } can only hold { $digits }. They need all of those, which leaves none for the other cells of { $unit }.
why-hidden-set = In { $unit }, only { $cells } can hold { $digits }. That fills those { $count } cells, which leaves no room there for anything else.
why-fish = In { $bases }, the only places for { $digit } are in { $covers }.
why-fish-lines = Each of those lines needs it once, so together they use it up in { $all-covers }, and no other cell there can have it.
why-finned-fish = In { $bases }, the only places for { $digit } are in { $covers }, apart from the fin ({ $fins }).
why-finned-fish-cases = If it goes in the fin, the rest of { $box } cannot have it. If not, those lines use it up in { $all-covers }, and no other cell there can have it. A cell that loses it either way cannot be { $value }.

## Wings

why-wing-pivot = The cell { $cell } is { $values }.
why-wing-case = If it is { $value }, then { $cell } must be { $forced }.
why-wing-end = Whichever it is, { $cells } is { $value }.

## Uniqueness

why-rectangle = If the rectangle { $cells } held only { $digits }, those two could swap places, and the puzzle would have two solutions.
why-rectangle-avoidable = That holds for filled corners too, as none was a clue.
why-rectangle-corner = Three corners can hold nothing else, so { $cell } must be different.
why-rectangle-digit = The only way out is that { $cells } is { $value }.
why-rectangle-subset = The only way out is that { $cells } is { $values }. Together with { $helpers }, that uses up { $digits } in { $unit }.
why-rectangle-side = Two corners can hold nothing else, and { $unit } needs { $digit } in one of the other two. The last corner then cannot be { $lost }.
why-rectangle-diagonal = Two opposite corners can hold nothing else, and in { $units }, only the rectangle can hold { $digit }. If it went in one of the other two corners, it would go in both, and the rectangle would hold only those two.
why-rectangle-hidden = In { $units }, only the rectangle can hold { $digit }. If { $cell } were { $lost }, the two corners beside it would be { $value }, and the opposite corner, which has no other candidate, would be { $lost }.
why-bug = Without { $digit } in { $cell }, every empty cell would have two candidates, and every candidate two places in its row, column and box. Such a board has either no solution or several, but this puzzle has exactly one.

## Colouring

why-colours = Where { $digit } has only two places in a { $unit-kinds }, exactly one is right, so give them opposite colours.
why-colours-pair = Colour { $first } is { $first-cells }, and its opposite, colour { $second }, is { $second-cells }.
why-colours-trap = One of the two colours is right, so a cell that shares a { $shared } with each colour cannot be { $value }.
why-colours-wrap = But { $cells } have the same colour and share a { $shared }, so colour { $b } is wrong everywhere.
why-colours-bridge = Colours { $b } and { $d } cannot both be right, because { $cells } share a { $shared }. That means { $a } or { $c } is right, and a cell that shares a { $shared } with each of those colours cannot be { $value }.
why-colours-both = Either { $c } or { $d } is right, and colour { $b } clashes with both ({ $first }; { $second }), so it is wrong everywhere.

## Chains

why-chain-start = Suppose that { $statement }.
why-chain-cell = { $statement } (its only other candidate)
why-chain-unit = { $statement } (no other place is left in { $unit })
why-chain-link = Then { $cause }, so { $effect }.
why-chain-last = Then { $cause }.
why-chain-either = That means { $first }, or { $last }, or both.
why-chain-clash = A candidate that clashes with both is impossible.
why-chain-proven = That contradicts what we supposed.
why-loop = That is where we started, so the loop is right either this way round or with every statement reversed.
why-loop-pair = { $first } or { $last }
why-loop-pairs = Either way, { $pairs }.
why-remote-pairs = The cells { $cells } can only hold { $digits }, and each shares a { $shared } with the next, so the two alternate.
why-remote-pairs-ends = The ends, { $ends }, then hold one each, and a cell that shares a { $shared } with both can hold neither.

## Almost locked sets

why-sue-de-coq = The cells { $core } lie in both { $line } and { $box }. Add { $along } from { $line } and { $inside } from { $box }, and there are only just enough candidates to fill them all.
why-sue-de-coq-end = So they use up { $line-digits } in { $line }, and { $box-digits } in { $box }.
why-sets = Each of these groups has one more candidate than it has cells, so it can do without only one: { $sets }.
why-sets-set = { $name } is { $cells } (candidates { $symbols })
why-sets-joint = Groups { $first } and { $second } cannot both hold { $digit }, which would repeat in { $unit }.
why-sets-pair = The one that does without it must hold { $digits }.
why-sets-wing = Group { $b } needs at least one of those two, so { $a } or { $c } does without its own, and must hold { $digits }.
why-sets-clash = A candidate that clashes with all its places in both groups is impossible.
why-sets-double = Each group does without one of those two, so it needs all its other candidates, and each of the two is used by one group. A candidate that would prevent this is impossible.

## Trial

why-trial-then = Then, in turn: { $consequences }.
why-trial-cell = { $statement } (its only candidate)
why-trial-unit = { $statement } (its only place in { $unit })
why-trial-pattern = remove { $removals } ({ $technique }: { $symbols } in { $unit })
why-trial-inner = { $statement } (by a further trial)
why-trial-no-candidate = But now { $cell } has no candidate left, which is impossible.
why-trial-no-place = But now { $digit } has no place left in { $unit }, which is impossible.

## Hints that are not steps

look-wrong-entry = There is a mistake in { $unit }.
why-wrong-entry = The cell { $cell } (row { $row }, column { $column }) is not { $value }: with that entry the puzzle has no solution.
so-wrong-entry = Erase { $cell }.
look-wrongly-removed = A candidate is missing in { $unit }.
why-wrongly-removed = The cell { $cell } (row { $row }, column { $column }) can still be { $value }: without that candidate the puzzle has no solution.
so-wrongly-removed = Put the candidate { $symbol } back in { $cell }.
why-stuck = None of the chosen techniques helps here.
why-solved = The puzzle is solved.
why-several = Logic cannot choose between these two solutions: { $cell } is { $first } in the first and { $second } in the second.

## What cells can share

step-kind-row = row
step-kind-column = column
step-kind-box = box
step-kind-jigsaw = region
step-kind-diagonal = diagonal
step-kind-windoku = window
step-kind-extra-region = extra region
step-kind-disjoint-groups = disjoint group
step-kind-killer = cage
step-kind-renban = renban line
step-kind-anti-knight = knight's move
step-kind-anti-king = corner

## The units and clues of variants. A unit's name is feminine where that matters, so no article contracts.

step-region = region { $number }
step-falling-diagonal = the falling diagonal
step-rising-diagonal = the rising diagonal
# Before the name of a diagonal, "on" takes the place of the "in" that a message has.
step-in = in
step-on = on
step-opening-in = In
step-opening-on = On
step-window = window { $number }
step-extra-region = extra region { $number }
step-disjoint-group = disjoint group { $number }
step-clue-cage = the { $number } cage at { $first }
step-clue-sumless-cage = the cage at { $first }
step-clue-even = the even mark in { $first }
step-clue-odd = the odd mark in { $first }
step-clue-thermo = the thermometer from { $first } to { $last }
step-clue-white-dot = the white dot between { $first } and { $last }
step-clue-black-dot = the black dot between { $first } and { $last }
step-clue-x = the X between { $first } and { $last }
step-clue-v = the V between { $first } and { $last }
step-clue-non-consecutive = the rule that { $first } and { $last } are not consecutive
step-clue-negative-ratio = the rule against doubles in { $first } and { $last }
step-clue-negative-xv = the rule against sums of 5 and 10 in { $first } and { $last }
step-clue-whisper = the whisper line that starts at { $first }
step-clue-palindrome = the palindrome from { $first } to { $last }
step-clue-arrow = the arrow from { $first } to { $last }
step-clue-renban = the renban line that starts at { $first }
step-clue-little-killer = the diagonal of sum { $number } that starts at { $first }
step-clue-region-sum = the region sum line that starts at { $first }

## Where to look in a variant

look-cage = Look at { $clue }: what can its empty cells hold?
look-cage-confined = Look at where { $digits } can go in { $unit }, and at the combinations of { $clue }.
look-cage-and-peers = Look at the combinations of { $clue }, and at the cells around it.
look-rule-of-45 = Add up the cages in { $units }, and compare that with what all the cells there add up to.
look-leftovers = Compare { $units } with { $others }: which cells do they not share?
look-clue = Look at { $clue }: what does it allow?

## Singles and patterns in a variant

why-hidden-peers = { $cell } (also through its { $kinds })
why-naked-peers = The cells that share a { $shared } with it already hold { $digits }.
why-common-peer = In { $unit }, only { $cells } can hold { $digit }.
why-fish-units = It must come once in each of { $bases }, which share no place for it. So together they use it up in { $all-covers }, and no other cell there can have it.
why-trial-clue-place = { $statement } (see { $clue })
why-trial-clue-remove = remove { $removals } (see { $clue })
why-trial-broken = But now no digits are left that fit { $clue }, which is impossible.

## What a clue leaves. $room is a list of step-room, and $options of step-options.

step-room = { $values } for { $cells }
step-options = { $cell } can only be { $values }
why-known = Here { $facts }.
why-room = That leaves only { $room }.
why-required = { $count ->
        [one] Only { $cells } can hold it.
       *[other] It must go in { $cells }.
    }
why-ways = The ways to do that with the candidates leave only { $room }.
why-ways-required = Every way to do that with the candidates uses { $digit }.
why-ways-differ = That has to be done with different digits in cells that share a { $shared }.

## Cages. $sets is a list such as "6+9 or 7+8".

why-cage = { $count ->
        [one] The cage at { $first } is a single cell with the sum { $sum }.
       *[other] The { $count } cells of the cage at { $first } add up to { $sum }.
    }
why-sum-rest = Since { $facts }, that leaves { $equation }.
why-cage-single = No digit repeats in a cage, so the only combination is { $sets }.
why-cage-sets = { $count ->
        [one] The only combination that the candidates allow is { $sets }.
       *[other] The candidates allow only the combinations { $sets }.
    }
why-cage-partners = Each candidate needs its partner in the other cell, which leaves only { $room }.
why-cage-no-other = No other digit fits in the cage.
why-cage-least = The smallest candidates of { $others } add up to { $total }, so { $cell } is at most { $bound }.
why-cage-most = The largest candidates of { $others } add up to { $total }, so { $cell } is at least { $bound }.
why-cage-required = { $count ->
        [one] So the cage must hold { $digit }.
       *[other] Each of them has { $digit }, so the cage must hold it.
    }
why-cage-layout = However those digits are laid on the candidates, there is room only for { $room }.
why-cage-confined = In { $unit }, only { $cells } can hold { $digits }, and those cells are all in the cage, so the cage must hold { $digits }.
why-cage-left = That rules out { $ruled-out }, and leaves { $sets }.
step-cage-holds = the empty cells of { $clue } hold { $sets }
why-cage-conflict = But { $facts }. Each cell there shares a { $shared } with every empty cell of the first cage, so a combination must leave enough digits for them.
why-cage-pair = Going by the candidates, { $facts }. Any two of these cells share a { $shared }, so no digit repeats among them.
why-killer-pair = Each needs { $either }, so between them they use up both. A cell that shares a { $shared } with all their places for one of the two cannot hold it.
why-merged-cages = Of any two combinations that go together, one has { $digit }.

## The rule of 45

why-45-total = The digits in { $units } add up to { $total }.
step-45-cage = { $sum } at { $first }
why-45-cages = { $count ->
        [one] Take the cage of { $cages }.
       *[other] These cages add up to { $total }: { $cages }.
    }
why-45-innies = That leaves out { $innies }, so { $equation }.
why-45-outies = That covers all those cells and also { $outies }, so { $equation }.
why-45-both = That leaves out { $innies } but sticks out at { $outies }, so { $equation }.

## Leftovers

why-leftovers = Each digit comes as often in { $units } as in { $others }. Take away the cells that they share, and what is left of the first ({ $own }) holds the same digits as what is left of the second ({ $other }).
why-implied-unit = Each digit comes once more in { $units } than in { $others }. Take those away, and the cells that are left ({ $own }) hold each digit once, like a window.
why-leftovers-required = So { $own } must hold { $digit }.

## Lines, dots and marks

why-clue-sumless-cage = No digit repeats in the cage at { $first }.
why-clue-even = The square in { $first } marks an even digit.
why-clue-odd = The disc in { $first } marks an odd digit.
why-clue-thermo = Digits rise along the { $count } cells of the thermometer, from its bulb in { $first } to { $last }.
why-clue-white-dot = The white dot means that { $first } and { $last } differ by { $number }.
why-clue-black-dot = The black dot means that one of { $first } and { $last } is { $number } times the other.
why-clue-x = The X means that { $first } and { $last } add up to 10.
why-clue-v = The V means that { $first } and { $last } add up to 5.
why-clue-non-consecutive = The neighbours { $first } and { $last } cannot be equal or differ by 1.
why-clue-negative-ratio = No dot lies between { $first } and { $last }, so neither is equal to the other or twice as large.
why-clue-negative-xv = No X or V lies between { $first } and { $last }, so they are two different digits that add up to neither 5 nor 10.
why-clue-whisper = On the whisper line { $line }, each digit differs from the next by at least { $number }.
why-clue-palindrome = The palindrome { $line } reads the same from both ends.
why-clue-arrow = An arrow adds up to its circle: { $line }.
why-clue-renban = The renban line { $line } holds { $count } consecutive digits, in any order.
why-clue-little-killer = The number outside the grid is the sum of its diagonal: { $line }.
why-clue-region-sum = The thick borders cut the line { $line } into parts of equal sum.
why-clue-range = Whatever the empty cells hold, that leaves only { $room }.
why-clue-sum-range = Each empty cell holds at least 1 and at most { $side }, which leaves only { $room }.
why-clue-candidates = Each candidate needs others to go with it, which leaves only { $room }.
why-clue-bounds = The smallest and the largest candidates of the other cells leave only { $room }.
