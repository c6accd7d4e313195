### This translation is model-made.

## The rules, and how to play here

rules-next = No cal calcular res: n'hi ha prou amb sis idees per començar.
how-title = Com s'hi juga aquí
how-enter = Xifres
how-enter-text = Tria una casella i prem una tecla. Una xifra que es repeteix a la fila, la columna o la caixa es torna vermella i se subratlla.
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
strategy-hidden-single-box = L'únic lloc en una caixa
strategy-naked-single = L'única xifra per a una casella
strategy-missing-digits = Apunta què hi falta
strategy-pointing = Una xifra confinada en una línia
strategy-pairs-and-triples = Parelles i trios
strategy-trial = Prova'n una de dues i comprova-la
