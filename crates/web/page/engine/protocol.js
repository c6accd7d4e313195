// The JSON of the page's routes. This file holds only types, so no browser loads it.
// `cargo xtask describe` writes it from the Rust types in crates/protocol: change those, not this.

/**
 * @typedef {object} Routes Each route's request and answer.
 * @property {[ActionsRequest, PlayedGame]} play Carry out a player's actions.
 * @property {[WelcomeRequest, StartedGame]} welcome Start the easy game of a first visit.
 * @property {[GeometryRequest, BoardGeometry]} geometry The units and borders of an empty board.
 * @property {[NewGameRequest, StartedGame]} new Start a new game.
 * @property {[DailyRequest, StartedGame]} daily Start the game of a date.
 * @property {[SizesRequest, SizeLevels[]]} sizes The variants and sizes of new games, each with its levels.
 * @property {[OpenRequest, OpenedGrid]} open Start the game in a link, or show why it is not a puzzle.
 * @property {[ExamineRequest, OpenedGrid]} examine The same for a grid that was typed in.
 * @property {[DraftGrid, ShownGrid]} draft The marks and links of a grid that was typed in.
 * @property {[GameHintRequest, StagedHint]} hint A hint in three stages.
 * @property {[WalkthroughRequest, Walkthrough]} explain A puzzle solved step by step.
 * @property {[LocaleRequest, ListedLesson[]]} lessons The list of lessons.
 * @property {[LessonRequest, Walkthrough]} lesson One lesson on a real board.
 * @property {[SampleRequest, SamplePuzzle]} sample A puzzle that pictures a variant's rules.
 * @property {[LessonRequest, PracticeTask]} practise An exercise for a lesson.
 * @property {[JudgeRequest, Judgement]} judge Whether a move in an exercise is right, and why.
 * @property {[LocaleRequest, Walkthrough]} example A whole puzzle solved with the six strategies.
 * @property {[ReadRequest, FoundLinks]} read Turn text in any known format into links.
 * @property {[ClassRequest, FoundNames]} names The names and columns of a class list.
 * @property {[PrintRequest, PrintedPages]} print Sheets to print.
 * @property {[PictureRequest, DrawnPicture]} picture A grid as an SVG file.
 */

/**
 * @typedef {object} TournamentRoutes Each route's request and answer.
 * @property {[SeatRequest, PlayerView]} view What a player's screen shows.
 * @property {[NicknameRequest, Identity]} identify Whose nickname some text is, or may be.
 * @property {[NicknameRequest, PlayerView]} join Take a place under a new nickname.
 * @property {[SeatRequest, PlayerView]} claim Ask the host for a player's place, or stop asking.
 * @property {[DealRequest, PlayerView]} deal Get a board and start its clock.
 * @property {[EntryRequest, EntryAnswer]} enter Make an entry.
 * @property {[HostRequest, HostView]} host_view What the host's screen shows.
 * @property {[HostChange, HostView]} host_change Change the roster, or what the tournament allows.
 * @property {[ResultsRequest, string]} host_results The ranking as CSV.
 * @property {[CodeRequest, string[]]} host_code The QR code of an address.
 */

/**
 * @typedef {{cells: number[], digit: number, type: "enter"}
 *   | {cell: number, type: "enter_last"}
 *   | {cells: number[], digit: number, type: "corner"}
 *   | {cells: number[], digit: number, type: "centre"}
 *   | {cells: number[], colour: number, type: "colour"}
 *   | {cells: number[], type: "erase"}
 *   | {type: "fill"}
 *   | {type: "clear_marks"}
 *   | {eliminations: [number, number][], placements: [number, number][], type: "deduce"}
 *   | {type: "restart"}
 *   | {type: "undo"}
 *   | {type: "redo"}
 *   | {type: "rewind"}
 *   | {type: "pause"}
 *   | {type: "resume"}
 *   | {type: "reopen"}
 *   | {advised: Action | null, type: "count_hint"}
 *   | {type: "see_solution"}
 *   | {options: Options, type: "configure"}} Action Something a player does. In JSON: `{"type": "enter", "cells": [0, 10], "digit": 5}`.
 */

/**
 * @typedef {object} ActionsRequest
 * @property {TimedAction[]} [actions]
 * @property {Save} save
 * @property {boolean} [with_geometry] No action changes the geometry, so the page asks for it only once in a game.
 */

/**
 * @typedef {{outline: [number, number][][], type: "shading"}
 *   | {outline: [number, number][][], sum: number | null, type: "cage"}
 *   | {points: [number, number][], style: string, type: "line"}
 *   | {from: [number, number], radius: number, to: [number, number], type: "ring"}
 *   | {at: [number, number], number: number | null, symbol: string, type: "symbol"}
 *   | {at: [number, number], text: string, type: "label"}} BoardDecoration Something to draw, in hundredths of a cell.
 */

/**
 * @typedef {object} BoardGeometry What stays the same on a board while it is played.
 * @property {[number, number, number, number][]} borders The thick lines inside the frame, each as `[x1, y1, x2, y2]`, counted in cells.
 * @property {BoxSize} box
 * @property {number} side
 * @property {UnitCells[]} units A cell's peers are the other cells of its units, and those that a variant adds.
 * @property {VariantGeometry | null} [variant]
 */

/** @typedef {[number, number]} BoxSize The height and width of a box. A jigsaw has none, so there they only multiply to its side. */

/**
 * @typedef {object} CageCombinations A cage with a sum, and the sets of digits that can still fill it.
 * @property {number[]} cells
 * @property {number[][] | null} sets None if they are too many to list.
 * @property {number} sum
 */

/**
 * @typedef {object} CellContent What is absent, empty or false is left out, which keeps a view of 81 cells small.
 * @property {number[]} [centre]
 * @property {number | null} [colour]
 * @property {boolean} [conflict]
 * @property {number[]} [corner]
 * @property {number | null} [digit]
 * @property {boolean} [given]
 * @property {boolean} [wrong]
 */

/**
 * @typedef {object} ChainArrow A link of a chain. Each end is a group of `[cell, digit]`.
 * @property {[number, number][]} from
 * @property {boolean} past The reader has already gone past it.
 * @property {boolean} strong
 * @property {[number, number][]} to
 */

/**
 * @typedef {object} ChosenSettings A tournament's settings, as the host's form has them.
 * @property {number} games
 * @property {number} level
 * @property {number} penalty In seconds.
 * @property {number} players
 * @property {number} size
 * @property {Symbols} symbols
 */

/**
 * @typedef {object} ClassRequest
 * @property {number[] | null} [columns] The indexes of the columns that make a name, in order. Without them, they are guessed.
 * @property {string} [names] As they were typed, or pasted from a spreadsheet.
 * @property {number} [pupils] How many sheets to leave unnamed, if there are no names.
 */

/**
 * @typedef {object} CodeRequest
 * @property {string} address
 */

/**
 * @typedef {object} DailyRequest
 * @property {string} date The player's own day, as `YYYY-MM-DD`.
 * @property {Timestamp} now
 */

/**
 * @typedef {object} DealRequest
 * @property {number} game The game that is wanted, from 0, so that a late request cannot start the one after it.
 * @property {number} seat
 */

/**
 * @typedef {object} DigitTile A digit that fills its cell, and hides the cell's candidates.
 * @property {number} cell
 * @property {number} digit
 * @property {number | null} turn Its turn in a trial, where the supposed digit is 0. A digit that is placed for good has none.
 */

/**
 * @typedef {object} DraftGrid A grid that was typed in, or read from a link and then corrected.
 * @property {BoxSize} box
 * @property {number[] | null} [edited] The cells that were typed in since then, which keep nothing of the link.
 * @property {number[]} givens With 0 for a blank.
 * @property {string | null} [link] What the grid was read from. Its rules, pencil marks and progress are kept.
 */

/**
 * @typedef {object} Drawing
 * @property {ShadedArea[]} areas
 * @property {ChainArrow[]} arrows
 * @property {number[]} crosses The empty cells that those digits rule out.
 * @property {NamedGroup[]} groups The first has tone 0, and so on.
 * @property {MarkedCandidate[]} marks
 * @property {[number, number][]} sight_lines Each runs from the cell of a digit on the board to an empty cell that it rules out.
 * @property {DigitTile[]} tiles
 */

/**
 * @typedef {object} DrawnPicture
 * @property {string} svg
 */

/**
 * @typedef {object} EntryAnswer
 * @property {EntryVerdict | null} verdict There is none if other entries came first. This one was then not judged.
 * @property {PlayerView} view
 */

/**
 * @typedef {object} EntryRequest
 * @property {number} cell
 * @property {number} digit
 * @property {number} entries How many entries came before this one. With any other number it is a repeat, and does not count.
 * @property {number} game
 * @property {number} seat
 */

/**
 * @typedef {object} EntryVerdict
 * @property {number | null} clash The cell that already holds the digit.
 * @property {boolean} is_correct
 * @property {string} text
 */

/**
 * @typedef {object} ExamineRequest A grid that was typed in, or read from a link and then corrected.
 * @property {BoxSize} box
 * @property {number[] | null} [edited] The cells that were typed in since then, which keep nothing of the link.
 * @property {number[]} givens With 0 for a blank.
 * @property {string | null} [link] What the grid was read from. Its rules, pencil marks and progress are kept.
 * @property {Timestamp} now
 */

/**
 * @typedef {object} Failure Why a request has no answer.
 * @property {string} code An id for programs, such as `bad-puzzle`.
 * @property {string} error The cause, in English.
 */

/**
 * @typedef {object} FoundLinks
 * @property {number} count How many puzzles the text holds.
 * @property {ReadRemark | null} fault The first record that could not be read.
 * @property {number} fault_count How many records could not be read.
 * @property {string[]} links The puzzles after those skipped, up to a limit.
 * @property {ReadRemark[]} warnings What the reader passed over, though it may have been meant.
 */

/**
 * @typedef {object} FoundNames
 * @property {ListColumn[]} columns
 * @property {Pupils} pupils
 * @property {number[]} used The indexes of the columns that were used, in order.
 */

/**
 * @typedef {object} GameHintRequest
 * @property {Locale} [locale]
 * @property {Save} save
 */

/**
 * @typedef {object} GameView How a game looks after its last action.
 * @property {boolean} aided Whether the player has had help of any kind, hints included.
 * @property {CageCombinations[]} [cages]
 * @property {boolean} can_redo
 * @property {boolean} can_undo
 * @property {CellContent[]} cells
 * @property {number} elapsed_ms
 * @property {number} empty
 * @property {number} hints
 * @property {string} link It identifies the puzzle among the stored games.
 * @property {number | null} mistakes Only once solved, since a count that rises would give the solution away.
 * @property {boolean} paused
 * @property {number[]} remaining For each digit, how many more times it has to be entered.
 * @property {ShareLinks} share The links to give to other people.
 * @property {boolean} solved
 */

/**
 * @typedef {object} GeometryRequest
 * @property {BoxSize} box
 */

/**
 * @typedef {object} HintSlide A few sentences, and the drawing that shows what they name.
 * @property {number[][] | null} candidates Every cell's candidates, to show in place of the player's marks if the step needs them.
 * @property {string | null} conclusion What the step comes to, if it is to stay in view while the reason is read.
 * @property {Drawing} drawing
 * @property {string} text
 */

/**
 * @typedef {{change: "rename", nickname: string, seat: number}
 *   | {change: "remove", seat: number}
 *   | {change: "settle", code: number, grants: boolean, seat: number}
 *   | {change: "phase", phase: Phase}
 *   | {change: "places", players: number}} HostChange Something that the host does.
 */

/** @typedef {{}} HostRequest */

/**
 * @typedef {object} HostView All that the host's screen shows.
 * @property {WaitingClaim[]} claims
 * @property {string} heading
 * @property {SettingLimits} most
 * @property {Phase} phase
 * @property {number[]} playing The players whose clocks are running.
 * @property {RankingTable} ranking
 * @property {ChosenSettings} settings
 * @property {number} tournament
 */

/**
 * @typedef {object} Identity What some text is as a nickname.
 * @property {boolean} is_taken
 * @property {SeatedPlayer | null} meant The player who has it, or whose nickname it may mistype.
 * @property {string} nickname
 */

/**
 * @typedef {object} JudgeRequest
 * @property {number} cell
 * @property {number} digit
 * @property {LessonRequest} exercise
 */

/**
 * @typedef {{answer: Walkthrough, verdict: "right"}
 *   | {drawing: Drawing, text: string, verdict: "true"}
 *   | {drawing: Drawing, text: string, verdict: "false"}
 *   | {drawing: Drawing, text: string, verdict: "impossible"}} Judgement
 */

/**
 * @typedef {object} LeftOutRow A title, a total, or a row with nothing in the chosen columns.
 * @property {number} line From 1.
 * @property {string} text Its cells. It is empty if they were all email addresses.
 */

/**
 * @typedef {object} LessonRequest
 * @property {string} id
 * @property {Locale} [locale]
 * @property {number} seed
 */

/**
 * @typedef {object} ListColumn A column that holds something, described so that a teacher can choose it.
 * @property {string} example Its first value.
 * @property {string} heading Empty if it has none.
 * @property {number} index Its place, from 0.
 * @property {string} letter As a spreadsheet names it: A, B and so on.
 */

/**
 * @typedef {object} ListedLesson
 * @property {string} id
 * @property {boolean} is_strategy
 * @property {number} level
 * @property {string | null} technique The name of its technique, if it has just one.
 * @property {string | null} variant The variant on whose boards it is taught. A classic lesson has none.
 */

/**
 * @typedef {object} Locale The language and the symbols that an answer is written in.
 * @property {string} [lang] A language's tag. An unknown one gives English.
 * @property {string[]} [names] What sentences call each digit, from 1. One that is missing is called by its number.
 * @property {string[]} [nouns] The same names with their articles. Numerals need none.
 * @property {Symbols} [symbols]
 */

/**
 * @typedef {object} LocaleRequest
 * @property {Locale} [locale]
 */

/**
 * @typedef {object} MarkedCandidate
 * @property {number} cell
 * @property {number} digit
 * @property {string} role The id of its role in the step, or `place`, `remove`, `suppose` or `wrong`.
 * @property {number} tone Tells apart the parts of a step, from 0.
 */

/**
 * @typedef {object} NamedGroup A set or a colour that the words call by a name, such as A.
 * @property {number[]} cells
 * @property {string} name
 */

/**
 * @typedef {object} NewGameRequest
 * @property {number} level
 * @property {Timestamp} now
 * @property {number} seed
 * @property {number} size
 * @property {string[]} [variants] Their ids. With none, the puzzle is classic.
 */

/**
 * @typedef {object} NicknameRequest
 * @property {string} nickname
 */

/**
 * @typedef {object} OpenRequest
 * @property {string} link
 * @property {Timestamp} now
 */

/**
 * @typedef {{contents: CellContent[], geometry: BoardGeometry, givens: number[], lost_progress: boolean, share: ShareLinks} & ({game: StartedGame, verdict: "unique"}
 *   | {cells: [number, number], verdict: "clash"}
 *   | {cells: number[], first: number | null, variant: string, verdict: "breach"}
 *   | {suspects: Suspects, verdict: "none"}
 *   | {solutions: [number[], number[]], suspects: Suspects, verdict: "several"})} OpenedGrid
 */

/**
 * @typedef {object} Options How much the game helps.
 * @property {boolean} auto_clear An entry removes its digit from the marks of the cell's peers. On by default.
 * @property {boolean} check Digits that differ from the solution show as wrong. Off by default.
 */

/**
 * @typedef {"open"
 *   | "closed"
 *   | "ended"} Phase What a tournament still allows.
 */

/**
 * @typedef {object} PictureRequest
 * @property {string} [link] The digits in its progress are drawn too, but not the marks or colours.
 * @property {Locale} [locale]
 */

/**
 * @typedef {object} PlayedGame
 * @property {BoardGeometry | null} geometry
 * @property {string | null} refused Why the last refused action was skipped. The others are still carried out.
 * @property {Save} save
 * @property {GameView} view Its clock is as of the last action, which the page counts on from.
 */

/**
 * @typedef {object} PlayerView All that a player's screen shows.
 * @property {WaitingClaim | null} claim The place that this device has asked for.
 * @property {string} formula
 * @property {BoardGeometry} geometry
 * @property {string} heading
 * @property {string} introduction
 * @property {string | null} no_room Why nobody else can join, if so.
 * @property {Phase} phase
 * @property {SeatedPlayer[]} players The players whose places this device holds.
 * @property {RankingTable | null} ranking It is left out during a game.
 * @property {Symbols} symbols
 * @property {number} tournament
 * @property {Turn | null} turn
 */

/**
 * @typedef {object} PracticeTask
 * @property {Walkthrough} answer One way to do it. The first frame has the exercise's board, and says where to look.
 * @property {string} goal `place` or `remove`.
 * @property {string} technique The name of the technique to use.
 */

/**
 * @typedef {object} PrintRequest
 * @property {boolean} [answers]
 * @property {boolean} [candidates]
 * @property {ClassRequest | null} [class]
 * @property {boolean} [large_print]
 * @property {Locale} [locale]
 * @property {string | null} [paper] A name such as `a4`, or a size such as `6x9in`.
 * @property {number | null} [per_page]
 * @property {RatedLink[]} [puzzles]
 * @property {string | null} [qr] The address of the game, for a QR code that opens each puzzle.
 * @property {number | null} [seed]
 * @property {string | null} [title]
 */

/**
 * @typedef {object} PrintedPages
 * @property {string[]} pages
 */

/**
 * @typedef {object} Pupils The names that some columns give.
 * @property {LeftOutRow[]} left_out The rows that gave no name, other than headers and empty rows.
 * @property {string[]} names In the order of the list.
 */

/**
 * @typedef {object} RankingRow
 * @property {[string, string, string, string, string, string]} fields
 * @property {boolean} has_score Whether the player has finished a game, and so can have a medal.
 * @property {number} seat
 */

/**
 * @typedef {object} RankingTable
 * @property {RankingRow[]} rows
 * @property {[string, string, string, string, string, string]} titles Place, nickname, score, games, best time and wrong entries.
 */

/**
 * @typedef {object} RatedLink The level is taken on trust: it is only a caption.
 * @property {number} level
 * @property {string} link
 */

/**
 * @typedef {object} ReadRemark
 * @property {string} cause
 * @property {number | null} column
 * @property {number | null} line
 */

/**
 * @typedef {object} ReadRequest
 * @property {UploadedFile | null} [file]
 * @property {number | null} [skip] How many puzzles to pass over before the first one listed.
 * @property {string | null} [text] What was pasted, unless there is a file.
 */

/**
 * @typedef {object} ResultsRequest
 * @property {boolean} [decimal_comma] Whether the host's computer writes a half as 0,5.
 */

/**
 * @typedef {object} RunningBoard
 * @property {CellContent[]} cells
 * @property {number} elapsed_ms With the penalties.
 * @property {number} entries
 */

/**
 * @typedef {object} SamplePuzzle A puzzle that pictures a variant's rules.
 * @property {BoardGeometry} geometry
 * @property {number[]} givens By cell, with 0 for an empty one.
 * @property {number[]} solution
 */

/**
 * @typedef {object} SampleRequest
 * @property {string} variant
 */

/**
 * @typedef {object} Save A whole game as plain data, history and clock included. As JSON it stays under 900,000 bytes.
 * @property {boolean} aided Whether there was help that neither `hints` nor the moves show.
 * @property {number[][]} [allowed] For clues that are pencil marks: the digits that each cell allows.
 * @property {string} box
 * @property {[number, number][]} hinted What the latest hints were about, as `[cell, digit]`.
 * @property {number} hints
 * @property {Timestamp} last_action
 * @property {number} mistakes
 * @property {string} moves
 * @property {Options} options
 * @property {boolean} paused
 * @property {number} played_ms
 * @property {string} puzzle
 * @property {string} [rules] A variant's rules. A jigsaw has no use for `box`.
 * @property {string} solution
 * @property {number} undone
 * @property {number} version
 */

/**
 * @typedef {object} SeatRequest
 * @property {number | null} [seat]
 */

/**
 * @typedef {object} SeatedPlayer
 * @property {string} nickname
 * @property {number} seat
 */

/**
 * @typedef {object} SettingLimits
 * @property {number} games
 * @property {number} penalty
 * @property {number} players
 */

/**
 * @typedef {object} ShadedArea
 * @property {number[]} cells
 * @property {string} role `unit`, `crossing`, `cell` or `broken`.
 */

/**
 * @typedef {object} ShareLinks
 * @property {string} puzzle
 * @property {string} with_progress
 */

/**
 * @typedef {object} ShownGrid
 * @property {CellContent[]} contents The givens with the pencil marks and the progress.
 * @property {BoardGeometry} geometry
 * @property {number[]} givens With 0 for a blank.
 * @property {ShareLinks} share
 */

/**
 * @typedef {object} SizeLevels A size of new games of some variants, or of none, with the levels that it has.
 * @property {number[]} levels
 * @property {number} size
 * @property {string[]} variants
 */

/** @typedef {{}} SizesRequest */

/**
 * @typedef {object} StagedHint
 * @property {Action} action
 * @property {string} done What the action does.
 * @property {string | null} lesson
 * @property {HintSlide} look
 * @property {number | null} target The last cell that it changes.
 * @property {string | null} title The technique's name. A mistake has none, and no lesson.
 * @property {HintSlide[]} why One or more. A chain or a trial goes link by link.
 */

/**
 * @typedef {object} StartedGame A game that has just begun.
 * @property {BoardGeometry} geometry
 * @property {number} level
 * @property {Save} save
 * @property {GameView} view
 */

/**
 * @typedef {object} Suspects
 * @property {number[]} cells The givens that may be mistyped, the likeliest first.
 * @property {boolean} is_complete Whether the search ended within its budget, so that no suspect means no single typo.
 * @property {number | null} missing A blank that alone spoils the symmetry of the givens, and where a digit would leave one solution.
 */

/**
 * @typedef {"numbers"
 *   | "digits"
 *   | "hex"
 *   | "letters"
 *   | "colours"
 *   | "figures"} Symbols What stands for the digits.
 */

/**
 * @typedef {object} TimedAction An action carries its own time, because it may have waited for the connection to come back.
 * @property {Action} action
 * @property {Timestamp} at
 */

/** @typedef {number} Timestamp A moment, in milliseconds since the Unix epoch: JavaScript's `Date.now()`. */

/**
 * @typedef {object} Turn Where the chosen player stands.
 * @property {RunningBoard | null} board There is a board only while its clock runs.
 * @property {number | null} game The game that is running or comes next, from 0. There is none after the last.
 * @property {string} nickname
 * @property {string | null} result The congratulation for the latest game, if that is finished.
 * @property {number} seat
 * @property {string} title That game's name, or why there is none.
 */

/**
 * @typedef {object} UnitCells
 * @property {number[]} cells
 * @property {string} kind Such as `row`, `box` or `region`. The units of a kind come in the order of their numbers.
 */

/**
 * @typedef {object} UploadedFile
 * @property {string} base64 Its bytes, which the reader decodes as it does for the commands.
 * @property {string} name
 */

/**
 * @typedef {object} VariantClue A cage, a line or a mark, for a screen reader.
 * @property {number[]} cells A line has them in its own order.
 * @property {string} kind
 * @property {number | null} number Its sum, difference or ratio.
 */

/**
 * @typedef {object} VariantGeometry A variant's rules. An answer that has them makes the page load the code that draws them.
 * @property {VariantClue[]} clues
 * @property {BoardDecoration[]} decorations All but the borders.
 * @property {number} gap What they give as the gap of a whisper line.
 * @property {boolean} is_numeric Whether the digits' values matter, so that no other symbols can stand for them.
 * @property {string[]} names The ids of the names in its title, which are nearly always those of its variants.
 * @property {number[][]} peers By cell, the peers that share no unit with it.
 * @property {string[]} sentences The messages that state the rules.
 * @property {string[]} undrawn Those that nothing on the grid shows.
 */

/**
 * @typedef {object} WaitingClaim A request for a place that the host has not answered.
 * @property {number} code
 * @property {string} nickname
 * @property {number} seat
 */

/**
 * @typedef {object} Walkthrough
 * @property {WalkthroughFrame[]} frames
 * @property {BoardGeometry} geometry
 */

/**
 * @typedef {object} WalkthroughFrame A few sentences, and the drawing that shows what they name.
 * @property {[number, CellContent][]} changes The cells that differ from the frame before. The first frame has them all.
 * @property {string | null} conclusion What the step comes to, if it is to stay in view while the reason is read.
 * @property {Drawing} drawing
 * @property {string | null} lesson
 * @property {boolean} shows_candidates
 * @property {string} text
 * @property {string} title
 */

/**
 * @typedef {object} WalkthroughRequest
 * @property {string} link
 * @property {Locale} [locale]
 */

/**
 * @typedef {object} WelcomeRequest
 * @property {Timestamp} now
 * @property {number} seed
 */

export {};
