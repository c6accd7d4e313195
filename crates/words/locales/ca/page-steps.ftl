### This translation is model-made.

## Whole solutions

example-title = Un exemple complet
example-lead = Un sudoku de la primera xifra a l'última, amb les sis estratègies i res més.
example-end = Has seguit un sudoku sencer fins al final, amb les sis estratègies. Ara et toca a tu.
steps-title = Pas a pas
steps-lead = De les xifres inicials a la solució, sempre pel pas més fàcil.
steps-end = El sudoku està resolt.
walk-step = Pas
walk-back = Pas anterior
walk-next = Següent
walk-play = Reprodueix els passos
walk-stop = Atura
