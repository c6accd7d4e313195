## Why a learner's move is not the one that an exercise asks for

verdict-other-technique = It takes another one: { $technique }.
verdict-unproven = No single step shows it on this board, so it could only be a guess for now.
verdict-repeats = Nothing may repeat in { $unit }, and { $cell } already holds { $digit }.
verdict-repeats-in-cage = Nothing may repeat in a cage, and { $cell } already holds { $digit }.
verdict-wrong-sum = With { $digit } in { $cell }, its cage would add up to { $total }, and not to { $sum }.
verdict-miscounted = You have found the cell, but the sums do not give { $digit } for { $cell }. Add up the cages again.
verdict-other-places = In { $unit } there is also room for { $digit } in { $cells }.
verdict-other-digits = The cell { $cell } could also hold { $digits }.
verdict-not-answer = In the solution, { $cell } does not hold { $digit }.
verdict-removes-answer = In the solution, { $cell } holds { $digit }, so no technique can remove it.
verdict-filled = The cell { $cell } is already filled. Choose an empty one.
verdict-no-candidate = The candidates of { $cell } do not include { $digit }.
