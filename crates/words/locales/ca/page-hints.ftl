### This translation is model-made.

## Hints. A stage's button has room for eight letters.

hint-thinking = Buscant el pas més fàcil…
hint-after-look = Per què?
hint-after-why = Fes-ho
hint-press-look = Demana una altra pista per saber per què.
hint-press-why = Demana una altra pista per fer la jugada.
hint-corrected = Aquest error ja està corregit.
hint-lesson = Obre la lliçó
hint-back = Part anterior del raonament
hint-next = Part següent del raonament
hint-part = Part { $number } de { $count }.

## Figures and colours. The first three give a symbol's name its article.

noun-letters = la { $name }
noun-colours = { $id ->
        [olive] l'{ $name }
       *[other] el { $name }
    }
noun-figures = { $id ->
        [star] l'{ $name }
        [moon] la { $name }
        [cross] la { $name }
        [arrow] la { $name }
        [dome] la { $name }
        [crown] la { $name }
       *[other] el { $name }
    }
figure-circle = { $ink ->
        [solid] cercle ple
       *[open] cercle
    }
figure-square = { $ink ->
        [solid] quadrat ple
       *[open] quadrat
    }
figure-triangle = { $ink ->
        [solid] triangle ple
       *[open] triangle
    }
figure-star = { $ink ->
        [solid] estrella plena
       *[open] estrella
    }
figure-heart = { $ink ->
        [solid] cor ple
       *[open] cor
    }
figure-moon = { $ink ->
        [solid] lluna plena
       *[open] lluna
    }
figure-cross = { $ink ->
        [solid] creu plena
       *[open] creu
    }
figure-diamond = { $ink ->
        [solid] rombe ple
       *[open] rombe
    }
figure-arrow = { $ink ->
        [solid] fletxa plena
       *[open] fletxa
    }
figure-hourglass = { $ink ->
        [solid] rellotge ple
       *[open] rellotge
    }
figure-bolt = { $ink ->
        [solid] llamp ple
       *[open] llamp
    }
figure-dome = { $ink ->
        [solid] cúpula plena
       *[open] cúpula
    }
figure-crown = { $ink ->
        [solid] corona plena
       *[open] corona
    }
colour-red = vermell
colour-yellow = groc
colour-blue = blau
colour-green = verd
colour-orange = taronja
colour-purple = lila
colour-sky-blue = blau cel
colour-brown = marró
colour-black = negre
colour-pink = rosa
colour-teal = verd blavós
colour-grey = gris
colour-white = blanc
colour-lime = llima
colour-maroon = granat
colour-lavender = lavanda
colour-dark-green = verd fosc
colour-magenta = magenta
colour-peach = préssec
colour-olive = oliva
colour-turquoise = turquesa
colour-slate = pissarra
colour-gold = daurat
colour-cornflower = blauet
colour-salmon = salmó
