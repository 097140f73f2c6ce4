### Everything that `queens` says in English, in Fluent syntax (https://projectfluent.org).
### zh.ftl has the same messages with the same variables; a test keeps the two in step.

## Words for many places

queens =
    { $n ->
        [one] 1 queen
       *[other] { $n } queens
    }
verbatim = { $text }
view-search = Search
more = more
too-small = Too small: queens needs { $width } × { $height }. q quits.
label-note = Note
label-working = Working
working = { $steps } steps searched so far. Esc cancels, and nothing changes.
size-limits = Boards run from 1 × 1 to { $most } × { $most }.

## A sentence for each step

label-start = Start
label-place = Place
label-reject = Reject
label-solution = Solution { $number }
label-backtrack = Backtrack
label-end = Done
label-dead-end = Dead end
start-plain = The puzzle: { queens }, no two in the same row, column or diagonal.
start-brute = brute tries every order of the columns, and tests the diagonals only on a full board.
start-forward = forward counts the safe squares left in each row, and gives up once a row has none.
start-mrv = mrv looks ahead like forward, and always fills the row with the fewest safe squares.
step-start = { $plan } Press → to take a step, or Space to run.
step-place-blindly = Col { $col } is unused: push a queen on row { $row }, with no look at the diagonals.
step-place-and-look = Row { $row }, col { $col } is safe: push a queen there, and see what that leaves in the rows below.
step-place-tightest = Row { $row } has the fewest safe squares ({ $choices }), so it goes first: push a queen on col { $col }.
step-starved = Row { $row } has no safe square left, so these queens cannot lead to a solution.
step-clash = The board is full, but the queen in row { $row } is attacked from above.
because-hopeless = This board is a dead end
step-place = Row { $row }, col { $col } is safe: push a queen there, and go on to row { $next }.
step-place-last = Row { $row }, col { $col } is safe: push a queen there, and the board is full.
step-reject = Row { $row }, col { $col } shares { $shares }.
shares-column = a column with the queen in row { $row }
shares-diagonal = a diagonal with the queen in row { $row }
shares-diagonals = diagonals with the queens in rows { $first } and { $second }
shares-both = { $first } and { $second }
step-solution = No queen attacks another. Columns: { $columns }.
step-backtrack = { $why }: pop the queen from row { $row }, col { $col }, and resume row { $row } at col { $next }.
step-backtrack-again = { $why }: pop the queen from row { $row }, col { $col }, which leaves row { $row } with no column to try.
because-attacked = Every square of row { $row } is attacked
because-exhausted = Row { $row } has run out of columns
because-solved = This board is recorded, and there may be more
step-end =
    The stack is empty and every branch is searched: { $solutions ->
        [one] 1 solution
       *[other] { $solutions } solutions
    } for { queens }, in { $steps } steps.
step-end-unsolved = Every branch is searched, in { $steps } steps, and each one failed: there is no solution for { queens }.
trace-line = { $label }: { $sentence }

## The Search view

pane-stack = Stack
stack-depth = depth { $depth }
stack-frame = row { $row } col { $col }
stack-push = push
stack-pop = pop
stack-empty = Empty: no queen is on the board.
stack-hidden = … { $count } more frames
stack-legend = × refused  ○ exhausted  · to try
count-step = step
count-tried = tried
count-placed = placed
count-backtracks = backtracks
count-solutions = solutions
speed = { $steps }/s
speed-max = max
at-the-end = This is the last step. Home goes back to the start, and r runs in reverse.
at-the-start = This is the first step, and the run is set to reverse. Press r to turn it round.
no-branch = There is no queen on the board, so there is no branch to skip.
will-pause = A run now pauses at each solution.
will-not-pause = A run now carries on past solutions.
length-unknown = The length of this search is not known. End counts it, which may take very long; g goes to a step or a solution.
label-go = Go to
go-advice =
    { $solutions ->
        [0] Type a step from 0 to { $steps }, or 0% to 100%.
       *[other] Type a step from 0 to { $steps }, s1 to s{ $solutions }, or 0% to 100%.
    }
go-advice-open = Type a step from 0 up, a solution from s1 up, or 0% to 100%.
go-nonsense = Cannot read that. { $advice }
no-such-step = There is no step { $step }: steps run from 0 to { $last }.
no-such-solution = There is no solution { $number }: solutions run from 1 to { $last }.
no-solution = There is no solution for { queens }.

## The Search view as a debugger

count-dead-ends = dead ends
stack-top = top
pane-code = Code
code-clash = true, at row { $row }
pane-tree = Tree
tree-legend = × dead  ★ solved  + folded
label-doomed = Doomed
doom-unknown = working it out…
doom-none = no queen: a solution lies ahead
doom-found = { square } (step { $step }); steps since: { $since }
label-break = Breakpoints
label-break-at = Break at
break-fired = Stopped by
break-none = none
break-advice = Add or remove: solution, backtrack, row=5, 3,4 (or click a square); clear.
bad-breakpoint = '{ $value }'? Use solution, backtrack, row=R or R,C, from 0 to { $last }.

## The Compare view, and queens stats

view-compare = Compare
label-race = Race
race-finished = done
race-placed = { $count } placed
race-counted = A step is one event. Looking ahead makes the steps of forward and mrv dearer, so compare the queens placed as well.
race-rules = One step each per turn. { race-counted }
race-first = { $name } has its first solution, after { $steps } steps and { $placed } queens placed.
race-done = { $name } has finished, after { $steps } steps and { $placed } queens placed. Solutions: { $solutions }.
race-advice-open = Type a step from 0 up.
race-no-milestone = No first solution or finish is known to lie ahead.
race-endless = The end of this race is not known. n goes to the next first solution.
race-will-pause = A run now pauses at each first solution and each finish.
bars-first = Steps to a solution
bars-end = Steps to the end
log-scale = log scale
chart-title = Queens placed in each row, whole search
stats-none = no solution
stats-too-long = too long to run
stats-counting = counting…
stats-placed = Queens placed
stats-rejected = Squares rejected
stats-dead-ends = Dead ends
stats-solutions = Solutions
stats-row = Placed in row { $row }

## The Gallery view

view-gallery = Gallery
square = row { $row }, col { $col }
line-row = a row
line-column = a column
line-diagonal = a { $slant } diagonal
clash = the queens at { $first } and { $second } share { $line }
label-columns = Columns
label-families = Families
label-heat = Heat
label-pins = Pins
label-none = No board
gallery-columns = { $columns }, from the top row down.
gallery-solution = solution
gallery-at = columns
gallery-family = family
gallery-step = found at step
gallery-unloaded = No page is loaded yet. Home loads the first.
gallery-unsolvable = There is no way to place { queens }, so the wall is empty. Press 1 to watch every branch fail, or ] for a larger board.
gallery-advice = Type a solution from 1 to { $last }, or 0% to 100%.
gallery-advice-open = Type the number of a solution, from 1 up.
gallery-uncounted = These boards are not counted yet. { gallery-advice-open }
wall-count = { $count }
wall-many = Many
wall-boards =
    { $one ->
        [1] 1 board
       *[other] { $count } boards
    }
wall-families =
    { $one ->
        [1] 1 family
       *[other] { $count } families
    }
wall-page = page { $page }
wall-page-of = page { $page } / { $pages }
wall-empty = Nothing to show
family-title = Family { $number }
family-members =
    { $count ->
        [one] 1 board
       *[other] { $count } different boards
    }
symmetry-identity = as it is
symmetry-turn = turn { $degrees }
symmetry-mirror = mirror
symmetry-flip = flip
symmetry-flip-about = flip { $diagonal }
families-sum = { $total } = { $sum }, not { $total } ÷ 4: each of 4 turns has a mirror image, which makes 8. { $exception }
families-no-exception = Here all 8 always differ.
families-exception =
    { $others ->
        [0] But board { $number } is its own half-turn, so it has only { $members }.
       *[other] Symmetric boards have fewer: { $number } has { $members }, and there are { $others } more.
    }
heat-sentence = How many of the boards on the wall use each square: { $least } to { $most }.
heat-sentence-scaled = { heat-sentence } Where those do not fit, 0 to 9 stands for them.
pins-advice = Move to a square and press Space, or click it. Only the boards with a queen there stay on the wall.
pins-columns =
    Only boards with the { $count ->
        [one] pinned queen
       *[other] { $count } pinned queens
    } are shown. This one: { $columns }
pins-clash = No solution has these pins: { $clash }. Backspace clears them.
pins-leave-none = No solution has all of these queens, though none attacks another. Backspace clears the pins.

## queens count

kernel-missing = This processor cannot run the { $kernel } kernel. It can run: { $available }.
count-slow = Counting { queens } will take about { $time } here. Ctrl-C stops it.
count-hopeless = Counting { queens } would take about { $time } here, so it was not started. Each size smaller is about ten times as fast.
time-left = { $time } left
time-seconds = { $count } s
time-minutes = { $count } minutes
time-hours = { $count } hours
time-days = { $count } days
time-years = { $count } years

## Keys: a line for the help, and a word for the footer

help-title = Keys
help-everywhere = Everywhere
help-notes = The mouse works too: turn the wheel, drag the timeline, or click a tab, a board or a key in the footer.
help-notes-search =
    In the stack and on the board: { stack-legend }.

    { help-notes }
key-step = one step back, on
key-move = the same, past rejects
key-run = run or pause
key-reverse = reverse the run
key-speed = faster, slower
key-pause-at-solutions = pause at solutions, or not
key-solution = next, previous solution
key-skip = skip this branch: on, back
key-go = go to 982, s40 or 50%
key-limit = first, last step
key-attacked = shade attacked squares
key-doom = mark the doomed queen
key-tree = the search tree
key-code = next listing; Python/C++
key-strategy = next strategy
key-break = breakpoints
key-milestone = next, previous first solution or finish
key-go-step = go to a step
key-select = select a board
key-page = previous, next page
key-first-last = first, last board
key-go-solution = go to a solution
key-watch = see the search find it
key-families = fold into families
key-turn = turn left, right
key-mirror = mirror, flip
key-pin = pin queens, to filter
key-unpin = clear the pins
key-heat = heat map
key-cursor = move the cursor
key-pin-here = pin or unpin
key-done = done
key-views = open a view
key-next-view = next view
key-resize = smaller, larger board
key-theme = next theme
key-language = switch to Chinese
key-cancel = close, or cancel
key-help = this help
key-quit = quit
key-scroll = scroll
key-close = close
key-confirm = confirm
key-erase = erase
hint-step = step
hint-move = move
hint-run = run
hint-reverse = reverse
hint-speed = speed
hint-solution = solution
hint-skip = skip branch
hint-go = go to
hint-attacked = attacked
hint-doom = doomed
hint-tree = tree
hint-code = code
hint-strategy = strategy
hint-break = break
hint-milestone = next win
hint-select = select
hint-page = page
hint-watch = search
hint-families = families
hint-turn = turn
hint-mirror = mirror
hint-pin = pin
hint-unpin = clear
hint-heat = heat
hint-cursor = cursor
hint-resize = size
hint-help = help

## --help

heading-usage = Usage
heading-commands = Commands
heading-options = Options
heading-examples = Examples
command-queens = Watch backtracking solve the eight queens puzzle, step by step
examples-queens =
    queens                       the eight-queens search, paused at the start
    queens -n 4 --run --speed 2  four queens, at two steps a second
    queens --solution 40         the moment that solution 40 is found
option-help = Print this help
option-version = Print the version
option-lang = The language [default: the locale's]
option-size = The size of the board, 1 to 32 [default: 8]
option-step = Go to step K; 0 is the empty board
option-solution = Go to solution K, counted from 1
option-attacked = Shade the attacked squares
option-strategy = plain, brute, forward or mrv [default: plain]
option-doomed = Mark the first queen under whom no solution lies
option-tree = Show the search tree
option-code = Show this listing: recursive, stack or grid
option-code-lang = The language of the listing [default: python]
option-no-code = Hide the listing
option-breakpoints = Stop a run at: solution, backtrack, row=R or R,C; may be repeated
option-run = Start running at once
option-speed = Steps a second, from 0.5 up, or max [default: 4]
option-no-pause = Do not pause a run at each solution
option-view = search, gallery, practice or compare [default: search]
option-families = Gallery: fold the boards into families
option-heat = Gallery: show the heat map
option-pin = Gallery: pin a queen; may be repeated
option-theme = auto, dark, light, projector or mono [default: auto]
option-ascii = Draw with ASCII characters only
option-no-mouse = Leave the mouse to the terminal
command-list = Print the solutions
examples-list =
    queens list -n 6
    queens list --format columns --from 40 --limit 3
option-list-from = Start at solution K
option-list-limit = Print at most M solutions
option-list-unique = Print only the smallest member of each family
option-list-format = board, columns, jsonl, numbered, stars or matrix [default: board]
command-trace = Print the steps of the search
examples-trace =
    queens trace -n 4
    queens trace --from 982 --limit 5 --format jsonl
option-trace-from = Start at step K
option-trace-limit = Print at most M steps
option-trace-format = text or jsonl [default: text]
command-count = Count the solutions
examples-count =
    queens count -n 16
    queens count -n 12 --unique
option-count-unique = Count the families instead
option-threads = How many threads to use [default: one for each core]
option-kernel = auto, avx512, avx2 or portable [default: auto]
command-stats = Compare the work of the four strategies
examples-stats =
    queens stats
    queens stats -n 32 --format json
option-format = text or json [default: text]

## Mistakes on the command line

system-error = { $reason }
no-terminal = The viewer needs a terminal. For plain text, use `queens list` or `queens trace`.
bad-value = { $option }: { $reason }
bad-size = '{ $value }' is not a board size. Use a whole number from 1 to { $most }.
bad-number = '{ $value }' will not do. Use a whole number from { $least } to { $most }.
bad-square = '{ $value }' is not a square. Use ROW,COL, such as 0,3.
off-the-board = { square } is off the board: rows and columns run from 0 to { $last }.
bad-speed = '{ $value }' is not a speed. Use 0.5 to { $most } steps a second, or max.
bad-choice = { $option }: '{ $value }' is not one of { $choices }.
missing-value = { $option } needs a value.
missing-argument = Missing { $argument }. See --help.
unknown-word = '{ $word }' is not expected here. See --help.
unknown-word-near = '{ $word }' is not expected here. Did you mean { $guess }?
repeated-option = { $option } is given more than once.
conflicting-options = { $first } and { $second } cannot be used together.
option-before-command = { $option } stands before the command. Put it after: queens { $command } { $option } ...
