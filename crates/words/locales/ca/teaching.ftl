### This translation is model-made.

teach-missing = A { $unit } només queden { $count } caselles buides, i hi falten { $digits }.
teach-fits = { $count ->
        [one] Però { $digit } només cap a { $cells }.
       *[other] Hi ha lloc per posar { $digit } a { $cells }.
    }
teach-suppose = La casella { $cell } només pot ser { $values }. Prova { $digit } i mira què passaria.
teach-then = Llavors { $consequence }.
teach-refuted = Per tant, { $cell } no és { $value }, i ha de ser { $other }.
