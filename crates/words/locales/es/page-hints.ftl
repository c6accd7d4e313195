### This translation is model-made.

## Hints. A stage's button has room for eight letters.

hint-thinking = Buscando el paso más fácil…
hint-after-look = Por qué
hint-after-why = Hazlo
hint-press-look = Pide otra pista para saber por qué.
hint-press-why = Pide otra pista para hacer la jugada.
hint-corrected = Ese error ya está corregido.
hint-lesson = Abrir la lección
hint-back = Parte anterior del razonamiento
hint-next = Parte siguiente del razonamiento
hint-part = Parte { $number } de { $count }.

## Figures and colours. The first three give a symbol's name its article.

noun-letters = la { $name }
noun-colours = { $id ->
       *[other] el { $name }
    }
noun-figures = { $id ->
        [star] la { $name }
        [moon] la { $name }
        [cross] la { $name }
        [arrow] la { $name }
        [dome] la { $name }
        [crown] la { $name }
       *[other] el { $name }
    }
figure-circle = { $ink ->
        [solid] círculo relleno
       *[open] círculo
    }
figure-square = { $ink ->
        [solid] cuadrado relleno
       *[open] cuadrado
    }
figure-triangle = { $ink ->
        [solid] triángulo relleno
       *[open] triángulo
    }
figure-star = { $ink ->
        [solid] estrella rellena
       *[open] estrella
    }
figure-heart = { $ink ->
        [solid] corazón relleno
       *[open] corazón
    }
figure-moon = { $ink ->
        [solid] luna rellena
       *[open] luna
    }
figure-cross = { $ink ->
        [solid] cruz rellena
       *[open] cruz
    }
figure-diamond = { $ink ->
        [solid] rombo relleno
       *[open] rombo
    }
figure-arrow = { $ink ->
        [solid] flecha rellena
       *[open] flecha
    }
figure-hourglass = { $ink ->
        [solid] reloj relleno
       *[open] reloj
    }
figure-bolt = { $ink ->
        [solid] rayo relleno
       *[open] rayo
    }
figure-dome = { $ink ->
        [solid] cúpula rellena
       *[open] cúpula
    }
figure-crown = { $ink ->
        [solid] corona rellena
       *[open] corona
    }
colour-red = rojo
colour-yellow = amarillo
colour-blue = azul
colour-green = verde
colour-orange = naranja
colour-purple = morado
colour-sky-blue = celeste
colour-brown = marrón
colour-black = negro
colour-pink = rosa
colour-teal = verde azulado
colour-grey = gris
colour-white = blanco
colour-lime = lima
colour-maroon = granate
colour-lavender = lavanda
colour-dark-green = verde oscuro
colour-magenta = magenta
colour-peach = melocotón
colour-olive = oliva
colour-turquoise = turquesa
colour-slate = pizarra
colour-gold = dorado
colour-cornflower = aciano
colour-salmon = salmón
