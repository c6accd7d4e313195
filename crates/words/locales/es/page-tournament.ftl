### This translation is model-made.

## A player joins

tournament-invitation = Aquí se está jugando un torneo.
tournament-join-title = Entra en el torneo
tournament-faster = Cuanto más rápido vayas, más puntos.
tournament-nickname = Tu apodo
tournament-next = Seguir
tournament-back = Atrás
tournament-spelled-right = ¿Está bien escrito tu apodo?
tournament-yes = Sí
tournament-change-nickname = Cambiar el apodo
tournament-did-you-mean = ¿Querías decir { $player }?
tournament-i-am = Sí, soy { $player }
tournament-i-am-new = No, soy { $player }
tournament-taken = Ya hay alguien que se llama { $player }.
tournament-i-am-here = Soy { $player }, en otro dispositivo
tournament-show-host = Enseña este número a quien dirige el torneo
tournament-claim-waits = Cuando lo acepte, { $player } seguirá jugando aquí.
tournament-claim-refused = Quien dirige el torneo no ha pasado ese jugador a este dispositivo.
tournament-place-lost = Tu plaza se ha eliminado, o ha pasado a otro dispositivo.
tournament-is-new = Ha empezado un torneo nuevo.

## A player plays

tournament-who-plays = ¿Quién juega ahora?
tournament-another-player = Otra persona
tournament-change-player = Cambiar de jugador
tournament-hello = ¡Hola, { $player }!
tournament-each-once = Pon cada símbolo una vez en cada fila, columna y caja.
tournament-start = Empezar
tournament-next-game = Otra partida
tournament-ranking = Clasificación
tournament-help-title = Cómo se juega
tournament-no-pause = No hay pistas ni pausas. Si dejas una partida, su reloj sigue corriendo y te espera el mismo tablero.
tournament-offline = Se ha perdido la conexión. Todo sigue en cuanto vuelva.
tournament-no-storage = Este navegador no puede recordar tu plaza. Si cierras o recargas la página, escribe otra vez tu apodo y avisa a quien dirige el torneo.

## The host's screen

host-join-at = Entra aquí
host-qr = Código QR de la dirección para entrar
host-only-here = Los demás dispositivos no llegan a este ordenador. Conéctalo a su red, e inicia el servidor con --host 0.0.0.0.
host-network = Red
host-count = Jugadores: { $count } de { $most }
host-full = No quedan plazas
host-closed = La inscripción está cerrada
host-ended = El torneo ha terminado
host-nobody = Los jugadores aparecen aquí a medida que entran.
host-playing = jugando ahora
host-claim = El dispositivo que muestra el { $code } pide jugar como { $player }.
host-grant = Pasarle la plaza
host-refuse = Rechazar
host-choose-name = Elige un apodo para cambiarlo o eliminar al jugador.
host-close = Cerrar la inscripción
host-open = Abrir la inscripción
host-resume = Reanudar el torneo
host-download = Descargar CSV
host-lock = Bloquear

## The host's dialogs

host-new-title = Nuevo torneo
host-players = Jugadores, como máximo
host-games = Partidas por jugador
host-penalty = Segundos que suma cada fallo
host-new-note = El torneo actual se detiene, y todos vuelven a entrar. Sus resultados se conservan, pero salen de esta pantalla: descárgalos antes.
host-start = Empezar
host-places-title = Número de plazas
host-save = Guardar
host-end-title = Terminar el torneo
host-end-note = Nadie podrá seguir jugando, y las partidas sin acabar no puntúan. La clasificación queda en todas las pantallas.
host-end-now = Terminarlo ahora
host-player-title = Jugador
host-nickname = Apodo
host-rename = Cambiar el apodo
host-move-note = Para pasar este jugador a otro dispositivo, que escriba allí su apodo. La petición aparecerá en esta pantalla.
host-remove-title = Eliminar al jugador
host-remove-note = Esto saca a { $player } del torneo, con todas sus partidas. No se puede deshacer.
host-remove-now = Eliminar para siempre

## Somebody who is not the host

host-locked = Esta pantalla es para quien dirige el torneo
host-locked-how = Abre el enlace que el servidor ha escrito en su terminal. Cada enlace sirve una vez, en una pestaña.
host-new-link = Escribir allí un enlace nuevo
host-link-printed = Ya puedes abrir el último enlace del terminal del servidor.
