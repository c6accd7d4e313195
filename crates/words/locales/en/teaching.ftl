teach-missing = In { $unit }, only { $count } cells are empty, and { $digits } are missing.
teach-fits = { $count ->
        [one] But { $digit } fits only in { $cells }.
       *[other] There is room for { $digit } in { $cells }.
    }
teach-suppose = The cell { $cell } can only be { $values }. Try { $digit }, and see what would follow.
teach-then = Then { $consequence }.
teach-refuted = So { $cell } is not { $value }, and must be { $other }.
