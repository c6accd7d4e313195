### A sentence never starts with a variable, whose case must stay as it is.
### Nor does a digit follow a unit and a comma: "In box 4, 4 and 6" reads as one list.
### $digit and $digits come with their article, and $symbol and $symbols without. In $value and $values,
### only numerals go without. An article may be of either gender, and never contracts with a preposition.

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
        [2] A cell that shares a row, column or box with both cannot be { $value }.
       *[other] A cell that shares a row, column or box with each of them cannot be { $value }.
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

why-colours = Where { $digit } has only two places in a row, column or box, exactly one is right, so give them opposite colours.
why-colours-pair = Colour { $first } is { $first-cells }, and its opposite, colour { $second }, is { $second-cells }.
why-colours-trap = One of the two colours is right, so a cell that shares a row, column or box with each colour cannot be { $value }.
why-colours-wrap = But { $cells } have the same colour and share a row, column or box, so colour { $b } is wrong everywhere.
why-colours-bridge = Colours { $b } and { $d } cannot both be right, because { $cells } share a row, column or box. That means { $a } or { $c } is right, and a cell that shares a row, column or box with each of those colours cannot be { $value }.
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
why-remote-pairs = The cells { $cells } can only hold { $digits }, and each shares a row, column or box with the next, so the two alternate.
why-remote-pairs-ends = The ends, { $ends }, then hold one each, and a cell that shares a row, column or box with both can hold neither.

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
