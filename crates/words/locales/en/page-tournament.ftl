## A player joins

tournament-invitation = A tournament is being held here.
tournament-join-title = Join the tournament
tournament-faster = The faster you are, the more points.
tournament-nickname = Your nickname
tournament-next = Next
tournament-back = Back
tournament-spelled-right = Is your nickname spelled right?
tournament-yes = Yes
tournament-change-nickname = Change the nickname
tournament-did-you-mean = Did you mean { $player }?
tournament-i-am = Yes, I am { $player }
tournament-i-am-new = No, I am { $player }
tournament-taken = Somebody is already called { $player }.
tournament-i-am-here = I am that { $player }, on another device
tournament-show-host = Show this number to the host
tournament-claim-waits = When the host agrees, { $player } goes on playing here.
tournament-claim-refused = The host did not move that player to this device.
tournament-place-lost = Your place was removed, or moved to another device.
tournament-is-new = A new tournament has started.

## A player plays

tournament-who-plays = Who plays now?
tournament-another-player = Somebody else
tournament-change-player = Change player
tournament-hello = Hello, { $player }!
tournament-each-once = Put each symbol once in every row, column and box.
tournament-start = Start
tournament-next-game = Next game
tournament-ranking = Ranking
tournament-help-title = How to play
tournament-no-pause = There are no hints and no pauses. If you leave a game its clock keeps running, and the same board waits for you.
tournament-offline = The connection is lost. Everything goes on as soon as it is back.
tournament-no-storage = This browser cannot remember your place. If you close or reload the page, type your nickname again and ask the host.

## The host's screen

host-join-at = Join here
host-qr = QR code of the address to join
host-only-here = Other devices cannot reach this computer. Connect it to their network, and start the server with --host 0.0.0.0.
host-network = Network
host-count = Players: { $count } of { $most }
host-full = Every place is taken
host-closed = Joining is closed
host-ended = The tournament has ended
host-nobody = Players appear here as they join.
host-playing = playing now
host-claim = The device that shows { $code } asks to play as { $player }.
host-grant = Hand the place over
host-refuse = Refuse
host-choose-name = Choose a nickname to rename or remove a player.
host-close = Close joining
host-open = Open joining
host-resume = Resume the tournament
host-download = Download CSV
host-lock = Lock

## The host's dialogs

host-new-title = New tournament
host-players = Players, at most
host-games = Games for each player
host-penalty = Seconds added for a wrong entry
host-new-note = The current tournament stops, and everybody joins again. Its results are kept, but leave this screen, so download them first.
host-start = Start
host-places-title = Number of places
host-save = Save
host-end-title = End the tournament
host-end-note = Nobody can play on, and unfinished games score nothing. The ranking stays on every screen.
host-end-now = End it now
host-player-title = Player
host-nickname = Nickname
host-rename = Rename
host-move-note = To move this player to another device, have them type the nickname there. The request then appears on this screen.
host-remove-title = Remove the player
host-remove-note = This takes { $player } out of the tournament, with all their games. It cannot be undone.
host-remove-now = Remove for good

## Somebody who is not the host

host-locked = This screen is for the host
host-locked-how = Open the link that the server printed in its terminal. Each link works once, in one tab.
host-new-link = Print a new link there
host-link-printed = The last link in the server's terminal is ready to open.
