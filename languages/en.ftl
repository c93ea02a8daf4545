### What the window says. Every other language has the same ids: see docs/languages.md.

## The language itself

# The name of this language, in this language.
language-name = English
# As in 12,345.
thousands-separator = { "," }

## Counts, times and dates

count-moves = { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
count-points = { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
count-days = { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
count-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
count-wins = { $count ->
        [one] { $count } win
       *[other] { $count } wins
    }
time-hours = { $hours }h { $minutes }m
ago-now = just now
ago-minutes = { $count } min ago
ago-hours = { $count ->
        [one] { $count } hour ago
       *[other] { $count } hours ago
    }
ago-days = { $count ->
        [one] { $count } day ago
       *[other] { $count } days ago
    }
speed-flat-out = flat out
speed-steps = { $speed } a second
month = { $number ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
weekday = { $number ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    }
weekday-short = { $number ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }
labelled = { $label }: { $text }
either = { $first } or { $second }
list-separator = { ", " }
date-day = { $weekday } { $day } { $month }
date-month = { $month } { $year }

## Words that many screens use

moves = Moves
hint = Hint
width = Width
height = Height
undo = Undo
redo = Redo
stop = Stop
mods = Mods
best-results = Best results
fewest-moves = Fewest moves
choose-result-watch = Choose a result to watch it.
how-to-play = How to play
moves-copied = Moves copied
restart = Restart
levels = Levels
assisted = assisted
next-level = Next level
try-again = Try again
par = Par
time = Time
solved = Solved!
not-solved = Not solved
new-best = New best!
surprise-me = Surprise me
back-to-classic = Back to classic
past-games = Past games
mix-your-own = Mix your own
scores = Scores
games = Games
games-played = Games
result-copied = Result copied
daily = Daily
home = Home
keys = Keys
challenges = Challenges
this-game = This game
keys-this-game = This game
play = Play
streak = Streak
settings = Settings
back = Back

## Home, the gallery and challenges

daily-best = Your best: { $result }
count-mods = { $count ->
        [one] { $count } mod
       *[other] { $count } mods
    }
variants-of = Variants of { $game }
own-board = { $width }×{ $height } board
own-goal = goal of { $goal }
own-rules = own rules
both = { $first } and { $second }
variants-with = Variants of { $game }, with your { $rules }
home-variants = { $count } to try and mix
home-medals-to-win = { $count ->
        [one] { $count } medal to win
       *[other] { $count } medals to win
    }
home-medals = { $won }/{ $count } medals
medal-what-reach-before = A medal is for what you reach before any undo, hint or autoplay.
began-from-board-its = It began from a board that its record does not have, so it has no code.
whoever-plays-code-gets = Whoever plays this code gets the same rules and the same start.
copy-the-code = Copy the code
code-copied = Code copied
play-a-code = Play a code
code = Code
paste-and-play = Paste and play
game-codes = Game codes
everyone-gets-same-game = Everyone gets the same game today.
late-game-earns-medal = A late game earns a medal, but no streak.
continue = Continue
copy-result = Copy result
longest = Longest
played = Played
classic = Classic
no-mods = No mods
not-rated = Not rated
other-games = Other games
variants = Variants
add-variant-game-drop = To add a variant or a game, drop it on this window.
play-again = Play again
this-game-is-over = This game is over
quit = Quit
today = Today
controls = Controls
on-the-board = On the board

## Playing

new-kind = A new kind of tile: { $kind }.
invitation = Play the same game: { $code }
verdict-under-par = Gold: { $count } under par!
verdict-silver = Silver. Gold takes { $moves }.
verdict-bronze = Bronze. Silver takes { $moves } or fewer.
hint-withheld = There is no hint here: it would give away what is hidden.
hint-choose = Hint: choose { $option }
hint-move = Hint: move { $direction }
hint-click = Hint: click the marked cell
hint-right-click = Hint: right-click the marked cell
hint-drag = Hint: drag from 1 to 2
hint-path = Hint: draw a path from 1 to { $last }
hint-use = Hint: use { $action }
hint-use-on = { $count ->
        [one] Hint: use { $action } on the marked cell
       *[other] Hint: use { $action } on the marked cells
    }
lesson-hex = Swipe six ways, or slide with { $top }, { $middle } and { $bottom }.
way-named = { $directions } with { $keys }
way-arrows = with the arrows
way-keys = with { $keys }
way-diagonal = diagonally with { $keys }
way-and = { $first }, and { $second }
lesson-slide = Slide { $ways }.
lesson-cursor = { $key } puts a cursor on the board.
lesson-two-keys = Or use the arrows, with { $key } and { $other }.
lesson-one-key = Or use the arrows and { $key }.
prompt-back = { $key }: back to moving
prompt-sideways = Now press Left or Right, for { $directions }.
prompt-upright = Now press Up or Down, for { $directions }.
prompt-path = { $action }: go from neighbour to neighbour, and let go to finish.
prompt-drop = { $action }: let go on a marked cell.
task-cell-of = pick cell { $number } of { $count }
prompt-pick = { $action }: { $task }. { $key } cancels.
new-rule = New rule: { $name }
restart-undo = { $key } brings the last game back
a-restart = a restart
reload-postponed = A mod has changed. This game keeps its old rules, and { $key } starts one with the new.
reload-new-game = The new code does not fit the board, so a new game began. The old one is in Past games.
rules = Rules
replay = Replay
share = Share
copied-games-code = Copied, with this game's code
arrows-press-up-down = With the arrows, press Up or Down, then Left or Right.
swipe-press-two-arrows = Or swipe, or press two arrows together.
click = Click
right-click-or-hold = Right-click or hold
drag = Drag
drag-a-path = Drag a path
position-copied = Position copied
question-waiting-click-board = A question is waiting. Click the board or press Enter.
go-on-arrows-finish = go on with the arrows, and finish with Enter
pick-neighbour-last-cell = pick a neighbour, or the last cell again to finish
pick-the-other-cell = pick the other cell
pick-a-cell = pick a cell
a-right-click = A right click
point-at-card-read = Point at a card to read it.
look-at-the-board = Look at the board
you-had-help = You had help.
solve-without-help-medal = Solve it without help for a medal.
gold-right-on-par = Gold: right on par!
new-rules = New rules
got-it = Got it
beside-the-board = Beside the board
move-arrows-on-board = Move with the arrows, or on the board with the mouse or a finger.
start-again = Start again
all-the-keys = All the keys
rules-have-no-undo = These rules have no undo
undo-stops-where-rules = Undo stops where the rules or the console changed the game
back-in-game-before = Back in the game before the restart
mods-reloaded = Mods reloaded
play-on-from-here = Play on from here
speed = Speed

## 2048 and games like it

fact-par = par { $par }
fact-best = best { $best }
mix-in-play = In play: { $mods }
goal-fits = { $goal } fits this board. Aim for that
mods-with-size = Mods, which make the board { $width }×{ $height }
goal = Goal
pointer-swipe = swipe the 2048 board.
standing-best = Best { $best }
standing-new = New
top-ten-note = Choose a game to watch it. * had help: undo, a hint or a reload. Your best without help is { $best }. What the AI played is only in Past games.
medal-won = { $medal } medal!
rules-2048 = Slide the tiles. Equal numbers that meet merge into their sum, and a new tile appears after every move. The game ends when nothing can move. It helps to keep your highest tile in a corner.
rules-here = Here: { $rules }
goal-take = Aim for { $goal }
goal-too-high = This board is too small to ever make { $goal }. A goal of { $fitting } fits it.
autoplay-keys = Autoplay: { $speed }. { $slower } is slower, { $faster } is faster.
size-by-mod = { $name } sets the board's size.
streak-days = { $count } days in a row!
old-best = Your old best was { $best }.
your-best-is = Your best is { $best }.
medal-earned = { $medal }!
medal-takes = { $medal } takes { $mark }.
rank-among = { NUMBER($rank, type: "ordinal") ->
        [one] { $rank }st of { $count }
        [two] { $rank }nd of { $count }
        [few] { $rank }rd of { $count }
       *[other] { $rank }th of { $count }
    }
level-number = Level { $number }
aim-higher = You made { $goal }. Go higher
aim-reach = Reach the { $goal } tile
medal-at = { $medal } at { $mark }
medal-within = { $medal } within { $mark }
level-among = Level { $number }/{ $count }
first-lesson-arrows = Slide the tiles with the arrow keys, or swipe. Equal tiles merge.
first-lesson-keys = Slide the tiles with { $keys }, or swipe. Equal tiles merge.
first-lesson-swipe = Swipe to slide the tiles. Equal tiles merge.
no-solution-from-here = There is no solution from here. Undo or restart.
solved-with-help = solved with help
start-from-one-switch = Start from one of these, or switch on any mods below.
board = Board
shape = Shape
squares = squares
hexagons = hexagons
slide-tiles-merge-equal = Slide the tiles, and merge equal numbers.
autoplay = Autoplay
mix = Mix
options = Options
new-game = New game
new-game-short = New game
top-ten = Top ten
no-best-yet = No best yet
score = Score
best = Best
top-tile = Top tile
highest-scores = Highest scores
win-without-help-result = Win without help, and the result appears here.
no-games-yet-under = No games yet under these rules.
recent-scores = Recent scores
win-rate = Win rate
looking-for-a-hint = Looking for a hint…
out-of-reach = Out of reach
no-thanks = No, thanks
now-playing-own-rules = Now playing your own rules. The other game is saved.
every-size-keeps-its = Every size keeps its own game and scores.
autoplay-speed = Autoplay speed
map-in-config-sets = The map in your config sets the board's size.
you-win = You win!
game-over = Game over
day-1-streak = Day 1 of a streak
ai-played-so-not = The AI played, so it is not among your scores.
can-keep-going-higher = You can keep going for a higher score.
result-beat = That is the result to beat.
medals-count-up-first = Medals count up to the first undo or hint.
rank-helped = Rank, helped
rank = Rank
all-levels = All levels
keep-going = Keep going
its-mod-decides-what = Its mod decides what wins
home-has-daily-game = Home has a daily game, variants, challenges and more games.

## Levels

levels-solved = { $solved }/{ $count } solved
medals-held = { $count } { $medal }

## Sokoban

brush-wall = Wall
brush-floor = Floor
brush-goal = Goal
brush-box = Box
brush-player = Player
solvable-shortest = Solvable: the solver found a way in { count-moves }, the shortest.
solvable-maybe = Solvable: the solver found a way in { count-moves }, maybe not the shortest.
not-playable = Not playable yet: { $why }.
editor-new = New
solver-cannot = The solver cannot take this position: { $why }
fact-author = by { $author }
pointer-sokoban = In Sokoban, click a square to walk there, and drag a box or click it and then a square. The wheel zooms.
rules-sokoban = Push every box onto a goal. You can push only one at a time, and never pull.
undo-the-push = { $key } takes the push back.
solver-searching = Searching… { $count } positions
solver-failed = The solver failed: { $why }
pushes = Pushes
boxes = Boxes
goals = Goals
level-copied = Level copied
level-broken = That level is broken: { $why }
title = Title
author = Author
pack = Pack
saving-adds-level-pack = Saving adds the level to the pack of that name, among your own levels.
details = Details
solvable = Solvable?
is-it-solvable = Is it solvable?
test-play = Test play
save-as-new = Save as new
save = Save
ready-play-right-mouse = Ready to play. The right mouse button erases.
level-editor = Level editor
under-rules-only-next = Under these rules only the next step can be told
hint-wait-clock = Hint: wait for the clock
solution = Solution
all-packs = All packs
new-puzzle = New puzzle
editor = Editor
sokoban-title = Sokoban
push-every-box-onto = Push every box onto a goal.
level-packs = Level packs
solve-it-for-me = Solve it for me
edit-this-level = Edit this level
copy-position = Copy position
copy-moves = Copy moves
paste = Paste
sokoban-mods = Sokoban mods
mark-boxes-are-stuck = Mark boxes that are stuck
add-pack-drop-its = To add a pack, drop its file or folder on this window.
box-cannot-be-pushed = The box cannot be pushed there
no-way-square = There is no way to that square
solve-level-without-solvers = Solve this level without the solver's help, and the result appears here.
fewest-pushes = Fewest pushes
making-a-puzzle = Making a puzzle…
box-can-no-longer = A box can no longer reach a goal.
no-solution-from-position = There is no solution from this position
solver-found-no-solution = The solver found no solution from this position
solver-found-no-solution-within = The solver found no solution within a minute
solver-ran-out-memory = The solver ran out of memory

## Scores and replays

chart-key = Each bar is a finished game, against your best under its rules or a daily game's gold. A star marks a new best. The AI's games are left out.
games-won = { $games } · { $won } won · { $last }
chart-best = best
chart-half = half
won-in = { $count ->
        [one] in { $count } move
       *[other] in { $count } moves
    }
outcome-won = won
outcome-lost = lost
outcome-unfinished = unfinished
outcome-autoplay = { $outcome }, autoplay
outcome-assisted = { $outcome }, assisted
replay-of = Replay: { $game }
replay-play = Play
replay-pause = Pause
replay-start = Start
replay-end = End
replay-step = Step
replay-step-back = Step back
result = { $points } in { $moves }
result-with-help = { $result }, with help
result-by-ai = { $result }, played by the AI
result-top-tile = top tile { $tile }
result-tries = { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }
result-streak = { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
wins = Wins
levels-solved-short = Levels solved
your-scores = Your scores
progress = Progress
your-best = Your best
finish-daily-game-two = Finish a daily game, or two others under the same rules.
no-games-yet = No games yet.
choose-game-watch-play = Choose a game to watch it, or to play on.

## Mods

imported = { $count ->
        [one] Imported { $count } file
       *[other] Imported { $count } files
    }
add-mod-in = To add a mod, drop it on this window, or put it in { $folder }
add-mod = To add a mod, drop it on this window
mod-switched-off = { $mods } was switched off
mod-conflicts = Conflicts with { $mods }
mod-needed = In play, because { $mods } needs it
place-among = { $place } of { $count }
load-order = Load order
ai-has-studied-rules = The AI has studied these rules.
cancel = Cancel
rate-the-difficulty = Rate the difficulty
study-these-rules = Study these rules
the-ai-is-playing = The AI is playing…
ai-plays-against-itself = The AI plays against itself for a minute…
ai-has-studied-rules-hints = The AI has studied these rules. Hints and autoplay use what it learnt.
ai-has-studied-rules-but = The AI has studied these rules, but does not play better for it yet, so hints stay as they were. Studying again goes on from here.

## Keys

keys-how = Choose a line and press a key to add it, or to remove it if it is there.
keys-cells = Two arrows together make a diagonal. In a game that is played on its cells, Enter brings out the cursor, and a long press is a right click.
keys-gamepad = Gamepad: the stick or the pad moves, B undoes, X redoes, Y hints, the shoulders reach the buttons and Start goes home. At a cursor, A clicks and X right-clicks. The triggers are a mod's own directions.
keys-pointer = Mouse and touch: { $help }
keys-taken = { $key } was taken from "{ $command }"
use-the-default-keys = Use the default keys
every-game = Every game
press-a-key = press a key…

## Settings

settings-file = These and more are in { $file }
pace-none = none
pace-fast = fast
pace-normal = normal
pace-slow = slow
language = Language
language-auto = Automatic ({ $language })
interface-size = Size of text and buttons
theme-follows-desktop = Follow the desktop's light or dark
theme-try = Choose a theme, or move over one to try it first.
theme-pair = Light: { $light }. Dark: { $dark }.
installed-language = The language { $language } is installed
theme-classic = Classic
theme-dark = Dark
theme-high-contrast = High contrast
theme-colorblind = Colorblind
theme-spectrum = Spectrum
theme-paper = Paper
theme-terminal = Terminal
theme-candy = Candy
theme-neon = Neon
theme-ocean = Ocean
theme-moon = Moon
theme-marble = Marble
theme = Theme
sparks-shaking-and-flashes = Sparks, shaking and flashes
fullscreen = Fullscreen
change-the-keys = Change the keys
animation = Animation
volume = Volume
mute = Mute
custom = custom

## Messages

settings-cleared = { $count ->
        [one] Cleared { $count } setting from the config
       *[other] Cleared { $count } settings from the config
    }
rules-kept = The rules that you had are kept in { $file }
installed-game = The game { $id } is installed
installed-mod = The mod { $id } is installed and switched on
console-help = Lua, run on this game. Try game.moves or mod.state.
no-mods-were-found = No mods were found that work together
clear-settings = Clear
less = Less
more = More
copy = Copy
dismiss = Dismiss
error-copied = Error copied
no-code-play-copy = There is no code to play. Copy one first.
codes-game-earlier-ones = This is the code's game. Your earlier ones are in Past games.
sound-on = Sound on
sound-off = Sound off
broken = broken

## What the command line says too. The window knows these by their wording, so the English must stay as the program has it.

said-bronze = bronze
said-silver = silver
said-gold = gold
said-trivial = Trivial
said-easy = Easy
said-medium = Medium
said-moderate = Moderate
said-hard = Hard
said-very-hard = Very hard
said-rising = Rising
said-too-long-to-rate = Too long to rate
said-no-win-found = No win found
said-rating = { $verdict }. { $ai }, { $greedy } and { $random }.
said-rating-ai = A quick AI
said-rating-greedy = greedy play
said-rating-random = random play
said-rating-won = { $who } won { $wins } of { $games }
said-rating-unfinished = { $who } finished no game in time
said-left = left
said-right = right
said-up = up
said-down = down
said-up-left = up-left
said-up-right = up-right
said-down-left = down-left
said-down-right = down-right
said-click = click
said-right-click = right-click
said-drag = drag
said-path = path
said-key-space = Space
said-key-return = Return
said-key-enter = Enter
said-key-escape = Escape
said-key-backspace = Backspace
said-key-tab = Tab
said-key-insert = Insert
said-key-delete = Delete
said-key-home = Home
said-key-end = End
said-key-page-up = PageUp
said-key-page-down = PageDown
said-key-keypad = Keypad { $key }
said-key-ctrl = Ctrl+{ $key }
said-key-shift = Shift+{ $key }
said-key-alt = Alt+{ $key }
said-clash-other-key = "{ $loser }" has the key { $key }, because { $cause }
said-clash-no-key = "{ $loser }" has no key, because { $cause }
said-clash-taken = { $key } is for "{ $winner }"
said-clash-absent = this keyboard has no { $key }
said-over = the game is over
said-no-direction = this board has no such direction
said-question-open = a question is waiting for its answer
said-wall = a wall is in the way
said-wall-behind = there is a wall behind the box
said-box-behind = there is another box behind the box
said-vetoed = a mod forbids that move
said-unavailable = that action is not available
said-refused = that action does not work there
said-too-long = the game has reached the limit of 10 million steps
said-level-too-large = it is larger than the limit of { $count } squares a side
said-level-symbol = `{ $symbol }` is not a Sokoban symbol
said-level-no-player = it has no player
said-level-players = it has { $count } players
said-level-no-boxes = it has no boxes
said-level-unequal = it has { $boxes } but { $goals }
said-level-open = the player can walk off the map at { $place }
said-level-not-ready = the level is not ready: { $why }
said-solver-cannot = the solver cannot take it: { $why }
said-saved-as = Saved as level { $number } of { $file }
said-saved-over = Saved over level { $number } of { $file }
said-pack-name = a pack's name may have only letters, digits, spaces, - and _
said-cannot-paste = The clipboard cannot be pasted: { $why }
said-no-levels = it holds no Sokoban levels in XSB, SOK, SLC or JSON
said-added = Added { $count } levels as { $file }
said-added-broken = Added { $count } levels ({ $broken } broken) as { $file }
said-code-mistyped = this is no code, or it is mistyped or cut short; copy all of it again
said-code-newer = this code is from a newer Tilewright; update it to play the game
said-code-needs = this code needs a mod that is not installed: { $mods }; ask whoever sent it for the mod
said-code-differs = this code was made with a different version of the mod { $id }, so the game would not be the same; ask whoever sent it for theirs
said-code-own-mod = your mod `{ $id }` is different from the bundled one, which this game uses
said-scores-rebuilt = Your scores were rebuilt from the saved games.
said-other-window = This game is open in another window, so this window plays on a copy.
said-no-home = Nothing will be saved: there is no home folder. Set TILEWRIGHT_HOME to a folder.
said-not-saved = Your game is not saved yet, and saving is being retried: { $why }
said-unused-settings = Unused settings, which Clear takes out of the config:
said-games = { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
said-boxes = { $count ->
        [one] { $count } box
       *[other] { $count } boxes
    }
said-goals = { $count ->
        [one] { $count } goal
       *[other] { $count } goals
    }

## For screen readers

spoken-won = You have won.
spoken-over = The game is over.
spoken-empty = empty
spoken-row = Row { $number }: { $cells }
spoken-place = column { $column }, row { $row }
spoken-player = You are at { $place }
spoken-walls = Walls: { $directions }
spoken-boxes = Boxes: { $places }
spoken-goals = Free goals: { $places }

## The web page, around the game

page-workshop = Workshop
page-menu = More
page-close = Close
page-game = The game. Arrow keys move, and F6 leaves it.
page-share-game = Share this game
page-open-file = Open a file…
page-export = Export everything
page-licences = Licences
page-start-from = Start from…
page-your-mods = Your mods
page-new = Something new
page-new-mod = A mod for 2048
page-new-sokoban = A mod for Sokoban
page-new-game = A game of your own
page-copy-of = A copy of
page-file = File
page-add-file = Add a file…
page-add-media = Add pictures or sounds…
page-file-name = The new file's name, such as rules.lua
page-bad-file-name = That name is taken, or is not one for a file inside the mod.
page-not-text = This file is not text. To replace it, drop another of its name here.
page-editor = The code. Escape and then Tab leaves it.
page-restart = Restart
page-share = Share
page-download = Download
page-download-mod = The mod, for the desktop
page-download-page = The game, as one HTML file
page-rename = Rename this mod…
page-mod-name = Its new name, in letters, digits, - and _
page-delete = Delete this mod
page-delete-question = Delete this mod and all its files?
page-no-faults = No mistakes. The game follows as you type.
page-share-about = Anyone with this link can play it. The link holds all that they need.
page-share-long = It is a long link, and some chat programs cut those off. Download gives a file instead.
page-share-local = This address works only on this computer. For others, put the page on a host, or send the HTML file that Download gives.
page-copy = Copy
page-copied = Copied
page-paste = Paste the text here
page-guest = From a link:
page-keep = Install
page-remix = Edit a copy
page-leave = Leave
page-storage-blocked = This browser lets the page store nothing, so all is lost when it closes. Export keeps it.
page-storage-full = The browser's storage is full or failing, so your latest play is not saved yet. Export keeps it.
page-too-large = That is more than the limit of 1024 MB, or of 5,000 files.
page-crashed = Tilewright has stopped. Your game is saved up to its last move: reload the page to go on.

## Parts of the name of a set of rules, as the scores keep it. These are known by their wording too.

named-daily = Daily { $date }: { $name }
named-challenge = Challenge: { $name }
named-level = Level { $number }
named-level-titled = Level { $number }: { $title }
named-goal = goal { $goal }
named-start = { $count } to start
named-new = { $count } new a move
named-spawn = other new tiles
named-merge = { $count } to merge
named-slides = slides of { $count }
named-ends = ends at the goal
named-no-undo = no undo
named-clock = a clock of { $count } ms
named-directions = other directions
named-fewest = fewest moves
named-mod = { $name } ({ $settings })
named-setting = { $label }: { $value }
named-settings = { $label }: { $value }, { $others }
named-on = on
named-off = off
named-hexagons = { $count ->
        [one] { $count } hexagon
       *[other] { $count } hexagons
    }
named-cells = { $count ->
        [one] { $count } cell
       *[other] { $count } cells
    }
