## Whole solutions

example-title = A whole example
example-lead = One puzzle from the first digit to the last, with the six strategies and nothing else.
example-end = You have followed a whole puzzle to its end, with all six strategies. Now it is your turn.
steps-title = Step by step
steps-lead = From the clues to the solution, always by the easiest step.
steps-end = The puzzle is solved.
walk-step = Step
walk-back = Previous step
walk-next = Next
walk-play = Play the steps
walk-stop = Stop
