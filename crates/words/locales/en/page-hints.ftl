## Hints. A stage's button has room for eight letters.

hint-thinking = Looking for the easiest step…
hint-after-look = Why?
hint-after-why = Do it
hint-press-look = Ask again to hear why.
hint-press-why = Ask again to make the move.
hint-corrected = That mistake is put right.
hint-lesson = Open the lesson
hint-back = Previous part of the reason
hint-next = Next part of the reason
hint-part = Part { $number } of { $count }.

## Figures and colours. The first three give a symbol's name its article.

noun-letters = { $name }
noun-colours = { $id ->
       *[other] { $name }
    }
noun-figures = { $id ->
       *[other] the { $name }
    }
figure-circle = { $ink ->
        [solid] solid circle
       *[open] circle
    }
figure-square = { $ink ->
        [solid] solid square
       *[open] square
    }
figure-triangle = { $ink ->
        [solid] solid triangle
       *[open] triangle
    }
figure-star = { $ink ->
        [solid] solid star
       *[open] star
    }
figure-heart = { $ink ->
        [solid] solid heart
       *[open] heart
    }
figure-moon = { $ink ->
        [solid] solid moon
       *[open] moon
    }
figure-cross = { $ink ->
        [solid] solid cross
       *[open] cross
    }
figure-diamond = { $ink ->
        [solid] solid diamond
       *[open] diamond
    }
figure-arrow = { $ink ->
        [solid] solid arrow
       *[open] arrow
    }
figure-hourglass = { $ink ->
        [solid] solid hourglass
       *[open] hourglass
    }
figure-bolt = { $ink ->
        [solid] solid bolt
       *[open] bolt
    }
figure-dome = { $ink ->
        [solid] solid dome
       *[open] dome
    }
figure-crown = { $ink ->
        [solid] solid crown
       *[open] crown
    }
colour-red = red
colour-yellow = yellow
colour-blue = blue
colour-green = green
colour-orange = orange
colour-purple = purple
colour-sky-blue = sky blue
colour-brown = brown
colour-black = black
colour-pink = pink
colour-teal = teal
colour-grey = grey
colour-white = white
colour-lime = lime
colour-maroon = maroon
colour-lavender = lavender
colour-dark-green = dark green
colour-magenta = magenta
colour-peach = peach
colour-olive = olive
colour-turquoise = turquoise
colour-slate = slate
colour-gold = gold
colour-cornflower = cornflower
colour-salmon = salmon
