### This translation is model-made.

## A player joins

tournament-invitation = Aquí s'està jugant un torneig.
tournament-join-title = Entra al torneig
tournament-faster = Com més de pressa vagis, més punts.
tournament-nickname = El teu sobrenom
tournament-next = Continua
tournament-back = Enrere
tournament-spelled-right = El teu sobrenom està ben escrit?
tournament-yes = Sí
tournament-change-nickname = Canvia el sobrenom
tournament-did-you-mean = Volies dir { $player }?
tournament-i-am = Sí, soc { $player }
tournament-i-am-new = No, soc { $player }
tournament-taken = Ja hi ha algú que es diu { $player }.
tournament-i-am-here = Soc { $player }, en un altre dispositiu
tournament-show-host = Ensenya aquest número a qui dirigeix el torneig
tournament-claim-waits = Quan ho accepti, { $player } continuarà jugant aquí.
tournament-claim-refused = Qui dirigeix el torneig no ha passat aquest jugador a aquest dispositiu.
tournament-place-lost = La teva plaça s'ha eliminat, o ha passat a un altre dispositiu.
tournament-is-new = Ha començat un torneig nou.

## A player plays

tournament-who-plays = Qui juga ara?
tournament-another-player = Una altra persona
tournament-change-player = Canvia de jugador
tournament-hello = Hola, { $player }!
tournament-each-once = Posa cada símbol un cop a cada fila, columna i caixa.
tournament-start = Comença
tournament-next-game = Una altra partida
tournament-ranking = Classificació
tournament-help-title = Com s'hi juga
tournament-no-pause = No hi ha pistes ni pauses. Si deixes una partida, el rellotge continua corrent i t'espera el mateix tauler.
tournament-offline = S'ha perdut la connexió. Tot continua tan bon punt torni.
tournament-no-storage = Aquest navegador no pot recordar la teva plaça. Si tanques o recarregues la pàgina, torna a escriure el sobrenom i avisa qui dirigeix el torneig.

## The host's screen

host-join-at = Entra aquí
host-qr = Codi QR de l'adreça per entrar
host-only-here = Els altres dispositius no arriben a aquest ordinador. Connecta'l a la seva xarxa, i engega el servidor amb --host 0.0.0.0.
host-network = Xarxa
host-count = Jugadors: { $count } de { $most }
host-full = No queden places
host-closed = La inscripció està tancada
host-ended = El torneig s'ha acabat
host-nobody = Els jugadors apareixen aquí a mesura que entren.
host-playing = ara està jugant
host-claim = El dispositiu que mostra el { $code } demana jugar com a { $player }.
host-grant = Passa-li la plaça
host-refuse = Rebutja
host-choose-name = Tria un sobrenom per canviar-lo o eliminar el jugador.
host-close = Tanca la inscripció
host-open = Obre la inscripció
host-resume = Reprèn el torneig
host-download = Baixa el CSV
host-lock = Bloqueja

## The host's dialogs

host-new-title = Torneig nou
host-players = Jugadors, com a màxim
host-games = Partides per jugador
host-penalty = Segons que suma cada errada
host-new-note = El torneig actual s'atura, i tothom torna a entrar. Els resultats es conserven, però surten d'aquesta pantalla: baixa'ls abans.
host-start = Comença
host-places-title = Nombre de places
host-save = Desa
host-end-title = Acaba el torneig
host-end-note = Ningú no podrà continuar jugant, i les partides a mitges no puntuen. La classificació queda a totes les pantalles.
host-end-now = Acaba'l ara
host-player-title = Jugador
host-nickname = Sobrenom
host-rename = Canvia el sobrenom
host-move-note = Per passar aquest jugador a un altre dispositiu, que hi escrigui el seu sobrenom. La petició apareixerà en aquesta pantalla.
host-remove-title = Elimina el jugador
host-remove-note = Això treu { $player } del torneig, amb totes les seves partides. No es pot desfer.
host-remove-now = Elimina per sempre

## Somebody who is not the host

host-locked = Aquesta pantalla és per a qui dirigeix el torneig
host-locked-how = Obre l'enllaç que el servidor ha escrit al seu terminal. Cada enllaç serveix un cop, en una pestanya.
host-new-link = Escriu-hi un enllaç nou
host-link-printed = Ja pots obrir l'últim enllaç del terminal del servidor.
