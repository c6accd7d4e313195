### This translation is model-made.

## The pages of the variants' rules

course-list = Altres tipus de sudoku
course-title = { $variant }: regles i lliçons
course-puzzle = Un sudoku
course-rule = La regla nova
course-solution = La solució
course-play = Juga'n un de fàcil
course-lessons = Lliçons
course-all = Totes les lliçons: { $variant }
course-classic = Les estratègies clàssiques

course-killer-teaser = Les sumes de les gàbies substitueixen les xifres inicials.
course-killer-puzzle = Les línies discontínues divideixen el tauler en gàbies. Molts killer comencen sense cap xifra.
course-killer-rule = Aquesta gàbia té { $digits } = { $sum }. No s'hi pot repetir cap xifra.
course-killer-solution = Cada gàbia fa la seva suma, i cada fila, columna i caixa té cada xifra un cop.
course-killer-lessons = Segueix-les en ordre. Les estratègies clàssiques també serveixen, tret de les que es basen en el fet que la solució és única. Cada gàbia s'anomena per la casella que en mostra la suma.

course-jigsaw-teaser = Regions de qualsevol forma substitueixen les caixes.
course-jigsaw-puzzle = Les línies gruixudes divideixen el tauler en nou regions de nou caselles. No hi ha caixes.
course-jigsaw-rule = Per més voltes que faci, una regió té cada xifra un cop.
course-jigsaw-solution = Aquí un quadrat de tres per tres pot repetir una xifra. Només compten les files, les columnes i les regions.
course-jigsaw-lessons = Gairebé totes les estratègies clàssiques continuen servint, amb una regió allà on diuen caixa. Les regions es numeren en l'ordre en què apareixen en llegir el tauler.

course-diagonal-teaser = Les dues diagonals llargues també tenen cada xifra un cop.
course-diagonal-puzzle = Dues línies grises marquen les diagonals. Les files, les columnes i les caixes són les de sempre.
course-diagonal-rule = Cada diagonal té cada xifra un cop. La casella central és a totes dues.
course-diagonal-solution = Les línies obliqües més curtes no compten, i poden repetir una xifra.
course-diagonal-lessons = Les estratègies clàssiques continuen servint, tret de les que es basen en el fet que la solució és única. Tracta cada diagonal com una línia més.

## Killer: one cage

lesson-cage-last-cell = Quan a una gàbia li queda una casella buida, resta de la suma les xifres que ja té. El que queda va en aquella casella. Una gàbia d'una sola casella té la seva pròpia suma.
lesson-cage-single-combination = Les sumes molt petites i les molt grans només es formen d'una manera, perquè en una gàbia no es repeteixen xifres. En dues caselles, 3 és 1+2, 4 és 1+3, 16 és 7+9 i 17 és 8+9. En tres, 6 és 1+2+3, 7 és 1+2+4, 23 és 6+8+9 i 24 és 7+8+9. Treu d'una gàbia així tots els altres candidats.
lesson-cage-partners = Quan a una gàbia li queden dues caselles buides, cada candidat de l'una necessita a l'altra un complement que completi la suma. Si han de sumar 10, un 3 necessita un 7. Treu el candidat si el seu complement hi falta o és la mateixa xifra.
lesson-cage-combinations = Apunta els grups de xifres diferents que fan la suma d'una gàbia: les seves combinacions. Per a 8 en tres caselles són 1+2+5 i 1+3+4. Descarta les que necessiten una xifra que ja no cap a la gàbia. Una xifra que no és en cap de les altres surt de tota la gàbia.
lesson-cage-bounds = Tria una casella d'una gàbia i dona a cadascuna de les altres el seu candidat més petit. El que queda de la suma és el màxim que pot valer la teva casella. Dona'ls el més gran, i el que queda és el mínim. Treu els candidats que surten d'aquest marge.
lesson-cage-locked = Si una xifra és a totes les combinacions d'una gàbia, la gàbia l'ha de tenir: 8 en tres caselles és 1+2+5 o 1+3+4, així que té un 1. La perd qualsevol casella de fora que vegi tots els seus llocs a la gàbia, perquè comparteix fila, columna o caixa amb cadascun.
lesson-killer-common-peer = Dues caselles es veuen si comparteixen fila, columna, caixa o gàbia. Busca els llocs d'una xifra en una fila, columna o caixa. Una casella que els veu tots, alguns a través de la seva gàbia, hi deixaria la xifra sense lloc, així que perd aquest candidat.
lesson-cage-layout = Una combinació hi ha de cabre: cadascuna de les seves xifres necessita una casella pròpia que la tingui com a candidat. Prova de col·locar cada combinació a la gàbia. Un candidat que cap col·locació no fa servir es treu, i una xifra que totes fan servir és segur a la gàbia.
lesson-cage-confined = Si tots els llocs d'una xifra en una fila, columna o caixa són en una mateixa gàbia, aquesta gàbia l'ha de tenir. Descarta les combinacions que no la tenen i mira què permeten encara les altres.

## Killer: the rule of 45

lesson-rule-of-45 = Les xifres de l'1 al 9 sumen 45, i el mateix suma cada fila, columna i caixa. Suma les gàbies que hi ha dins d'una. Si deixen sense cobrir una sola casella, anomenada interior, aquesta té el que els falta per a 45. Si ho cobreixen tot i sobresurten en una casella, anomenada exterior, aquesta té el que passen de 45.
lesson-rule-of-45-units = Dues files, columnes o caixes juntes sumen 90; tres, 135; i quatre, 180. Busca una zona així amb una vora que segueixi les gàbies tret d'una casella. La diferència entre els dos totals és la xifra d'aquesta casella.
lesson-cage-split = Quan una sola gàbia travessa la vora d'una zona, la regla del 45 dona la suma de la part de dins, i per tant també la de fora. Cada part és una gàbia més petita, amb moltes menys combinacions que la sencera.
lesson-virtual-cage = Quan la regla del 45 deixa de dues a quatre caselles, totes dins de la zona o totes fora, encara en saps la suma. Tracta-les com una gàbia sense dibuixar i treu els candidats que no poden fer aquesta suma. Compte: les seves caselles poden repetir una xifra si no es veuen entre elles.
lesson-innies-minus-outies = Quan les gàbies deixen sense cobrir caselles d'una zona (interiors) i a més en sobresurten (exteriors), la regla del 45 dona la diferència entre les unes i les altres. Si una interior val 6 més que una exterior, la interior és almenys 7, i l'exterior, com a molt 3.

## Killer: two cages

lesson-cage-conflict = Una combinació ha de deixar alguna cosa a les caselles i gàbies que la veuen. Una gàbia de 5 en dues caselles és 1+4 o 2+3, així que una altra gàbia de la mateixa fila no pot tenir alhora l'1 i el 2. Descarta cada combinació que deixaria una veïna sense res.
lesson-killer-pair = Una gàbia de 5 en dues caselles és 1+4 o 2+3, així que sempre té un 1 o un 2. Si una altra gàbia o casella que la veu també necessita un 1 o un 2, entre totes dues esgoten les dues xifres. La resta de la seva fila, columna o caixa les perd totes dues.
lesson-merged-cages = Dues gàbies que es veuen no poden compartir cap xifra, així que només algunes de les seves combinacions són compatibles. Apunta les parelles que ho són. Una xifra que és a totes les parelles va en una gàbia o a l'altra, i la perd qualsevol casella que vegi tots els seus llocs a totes dues.

## Jigsaw

lesson-hidden-single-region = Tria una xifra i una regió on falti. Cada còpia d'aquesta xifra en un altre lloc descarta una fila i una columna senceres, les travessi per on les travessi la regió. Si només queda una casella de la regió, la xifra va allà.
lesson-jigsaw-intersection = Si tots els llocs d'una xifra en una regió són a la mateixa fila o columna, la resta d'aquesta línia la perd. Si tots els seus llocs en una línia són a la mateixa regió, la perd la resta d'aquesta regió. Una regió llarga i estreta comparteix moltes caselles amb una línia: comença per aquí.
lesson-jigsaw-common-peer = Dues caselles es veuen si comparteixen fila, columna o regió. Busca una xifra amb dos o tres llocs en una regió o en una línia. Una casella que els veu tots, cadascun a la seva manera, hi deixaria la xifra sense lloc, així que perd aquest candidat.
lesson-leftovers = Agafa unes files o columnes, i el mateix nombre de regions que gairebé les cobreixin. Les unes i les altres tenen les mateixes xifres i comparteixen gairebé totes les caselles. Per això les caselles que les regions no cobreixen tenen les mateixes xifres que aquelles per on sobresurten. Una xifra que no cap en un costat surt també de l'altre.
lesson-large-leftovers = La llei dels sobrants val quedin les caselles que quedin a cada costat. Amb tres o més, apunta les xifres que cada costat té o podria tenir. Una xifra que no cap en un costat surt de l'altre, i una xifra que un costat té ha de ser en algun lloc de l'altre.
lesson-region-x-wing = Busca dues regions on una xifra només càpiga a les mateixes dues files, o a les mateixes dues columnes. Aquestes regions la donen a totes dues línies, així que la resta de les línies la perd. També funciona a l'inrevés, de dues línies a dues regions.
lesson-jigsaw-mixed-fish = Agafa dues o tres files, columnes o regions, barrejades com vulguis, que no comparteixin cap lloc per a una xifra. Cadascuna necessita la seva còpia. Si el mateix nombre d'altres cobreix tots aquests llocs, hi reben les seves còpies, i la resta de les seves caselles perd la xifra.

## Diagonal

lesson-hidden-single-diagonal = Una diagonal necessita cada xifra un cop, igual que una fila. Recorre-la pensant en una xifra: si les files, les columnes i les caixes en descarten totes les caselles buides menys una, la xifra va allà.
lesson-diagonal-intersection = Una diagonal travessa tres caixes. Si tots els llocs d'una xifra en una d'elles són a la diagonal, la resta de la diagonal la perd. Si tots els seus llocs a la diagonal són a la mateixa caixa, la perd la resta d'aquesta caixa.
lesson-diagonal-common-peer = Dues caselles es veuen si comparteixen fila, columna, caixa o diagonal. Si una xifra té dos llocs en una diagonal, mira les caselles que són a la fila de l'un i a la columna de l'altre. Qualsevol casella que vegi tots els llocs d'una xifra en una línia o en una caixa la perd.
lesson-diagonal-mixed-fish = Un X-Wing o un peix espasa poden fer servir una diagonal o una caixa com una de les seves línies. Agafa'n dues o tres que no comparteixin cap lloc per a una xifra, de manera que cadascuna necessiti la seva còpia. Si el mateix nombre d'altres cobreix tots aquests llocs, la resta de les seves caselles perd la xifra.
