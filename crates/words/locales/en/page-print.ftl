## Printing

paper-what = What to print
paper-current = This puzzle
paper-sheet = Several
paper-class = Class pack
paper-count = Puzzles
paper-others = Other puzzles
paper-kept = This browser remembers the form and its puzzles, so you can print the same sheets or answers again. “Other puzzles” replaces them.
paper-class-note = Each pupil gets the same puzzles in another disguise, so answers cannot be copied. The answer key comes last.
paper-names = Names, one a line, or rows pasted from a spreadsheet
paper-columns = Columns that make the name
paper-columns-note = They are joined in the order in which you switch them on.
paper-column = Column { $letter } ({ $example }…)
paper-found = { $count ->
        [0] No name was found, so the sheets will have none.
        [one] One name found
       *[other] { $count } names found
    }
paper-left-out = Line { $line } is left out: { $text }
paper-left-out-address = Line { $line } is left out: it has only an email address.
paper-left-out-more = { $count ->
        [one] One more line is left out.
       *[other] { $count } more lines are left out.
    }
paper-pupils = Or, with no names, how many pupils
paper-answers = Answers on later pages
paper-large = Large print
paper-candidates = Candidates in empty cells
paper-qr = A QR code that opens each puzzle
paper-paper = Paper
paper-per-page = Puzzles a page
paper-title = Title
paper-making = Laying out the pages…
paper-made = Making puzzles: { $done } of { $count }…
paper-ready = { $count ->
        [one] One page.
       *[other] { $count } pages.
    }
paper-page = Page { $number }
