### This translation is model-made.

## The rules, and how to play here

rules-clues = Xifres inicials
rules-clues-text = Un sudoku comença amb algunes caselles plenes: són les xifres inicials. El que hi escrius tu surt d'un altre color i sempre es pot esborrar.
rules-places = Noms de les caselles
rules-boxes = Números de les caixes
rules-next = No cal calcular res: n'hi ha prou amb sis idees per començar.
how-title = Com s'hi juga aquí
how-enter = Xifres
how-enter-text = Tria una casella i prem una tecla. Una xifra que es repeteix a la fila, la columna o la caixa es torna vermella i se subratlla. El número petit de cada tecla diu quantes vegades falta col·locar aquella xifra.
how-marks = Marques
how-marks-text = Les marques centrals són les xifres que encara caben en una casella: els candidats. Escriu-les tu o anota-les totes de cop. Les de racó són notes lliures.
how-hints = Pistes
how-hints-text = Una pista mostra primer on mirar, després per què, i només llavors fa la jugada. Si hi ha un error, comença per aquí.
how-saving = Desament
how-saving-text = Cada jugada es desa en aquest navegador i es pot desfer fins i tot després de recarregar. No hi ha comptes ni rastreig.

## The strategy page

learn-lead = Amb aquestes sis arribaràs lluny. Segueix-les pas a pas en un tauler real i després prova-les tu. Una casella s'anomena pel seu lloc: f4c7 és fila 4, columna 7.
learn-practise = Practica-ho
learn-another = Un altre exemple
learn-further = Més tècniques
learn-all = Totes les estratègies
learn-progress = { $solved ->
        [one] { $solved } resolt, { $unaided } a la primera
       *[other] { $solved } resolts, { $unaided } a la primera
    }

## An exercise

practice-title = Pràctica: { $technique }
practice-place = Col·loca una xifra amb aquesta tècnica.
practice-remove = Treu un candidat amb aquesta tècnica.
practice-place-tip = Tria la casella i després què hi va.
practice-remove-tip = Tria la casella i després el candidat que en treus.
practice-place-tip-first = Tria una tecla i després la casella on va.
practice-remove-tip-first = Tria una tecla i després la casella que perd aquest candidat.
practice-place-keys = Tecles que col·loquen una xifra
practice-remove-keys = Tecles que treuen un candidat
practice-right = Correcte!
practice-true = És cert, però no per aquesta tècnica.
practice-false = No és correcte.
practice-shown = Aquesta és una manera de fer-ho.
practice-look = Pista
practice-show = Mostra-ho
practice-another = Un altre
practice-back = Torna a la lliçó
