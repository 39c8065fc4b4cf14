# Quiver's messages in English. Every other language has the same names and variables.
# A lesson's own text is in its file, under lessons/.

## audience

audience-demo = A demo
audience-pause = pause
audience-take-over = take over
audience-quit = quit
audience-step = step

## board

board-name-value-let = a name and its value, as in `let a = (3, 1)`
board-expected-name-value = expected `NAME = VALUE`
board-rows-number = a row's number
board-name = a name
board-rows-number-what = a row's number, or what it draws
board-fans-width-degrees = the fan's width in degrees
board-something-draw-such = something to draw, such as `a = (3, 1)`
board-where-starts = where it starts
board-label-most-letters = a label has at most { $most } letters
board-list-no-row = the list has no row `{ $row }`
board-can-most-names = there can be at most { $most } names and { $most } drawings
board-would-circle-would = that would be a circle: `{ $name }` would follow `{ $other }`, which follows `{ $name }`
board-would-circle-cannot = that would be a circle: `{ $name }` cannot follow itself. Give the result a new name
board-needs-change-delete = `{ $user }` needs `{ $name }` to be { $kind }; change or delete that first
board-would-divide-zero = it would divide by zero
board-negative-number-no = a negative number has no square root
board-zero-vector-no = the zero vector has no line to project onto
board-sine-cosine-between = a sine or a cosine is between -1 and 1
board-right-angle-no = a right angle has no tangent
board-would-too-large = it would be too large, or no number at all
board-would-not-finite = `{ $part }` would not be finite: { $cause }
board-not-finite-value = that is not a finite value
board-glide-lasts-most = a glide lasts at most { $most } frames
board-walk-board-map = `walk` is for the board; on a map, use `hold` or `stick`
board-follows-what-move = `{ $name }` follows { $leaders }, so that is what to move
board-shadow = shadow { $length }
board-n = N
board-area = area { $area }
board-at = { $length } at { $angle }°
board-edit-row = edit this row
board-move-tip-tail = move tip, tail or board
board-hide = hide this row
board-working = Working
board-row = Row { $row } of { $count }
board-vectors = Vectors
board-type-line-such = Type a line, such as
board-only-vector-can = Only a vector can be walked. Tab chooses one.
board-board-cannot-saved = A board cannot be saved over a connection.
board-board = The board
board-move-tip-slider = move the tip or the slider; with polar snapping, turn and stretch
board-move-tip = move tip
board-after-one-comma = after one comma, move the tail
board-move-tail = move tail
board-after-two-move = after two, move the board
board-move-board = move board
board-drag-tip-arrow = drag a tip, an arrow, a slider or the board; the wheel zooms
board-select-next-row = select the next row
board-next = next
board-select-row-before = select the row before
board-start-line-typing = start a line, as typing a letter or a digit does
board-draw-what-typed = draw what is typed
board-draw = draw
board-player-walks-vector = the player walks this vector, or a sum leg by leg
board-walk = walk it
board-hide-row-show = hide this row, or show it again
board-delete-row = delete this row
board-save-board-script = save the board as a script
board-show-all-drawn = show all that is drawn
board-snap-whole-numbers = snap: to whole numbers, to lengths and 5°, or not at all
board-components-triangle-parallelogram = components: as a triangle, a parallelogram or on the axes
board-sums-tip-tail = sums: tip to tail, or as a parallelogram
board-values-x-y = values: x and y, or length and angle
board-drop-line-being = drop the line being typed
board-cancel = cancel
board-quit-press-enter = quit; press Enter first for a line that starts with this letter
board-tip-tail-board = tip, tail or board

## class

class-presenting-q-stops = PRESENTING, q stops
class-watching-q-goes = WATCHING { $name }, q goes back
class-presenting = { $name } is PRESENTING
class-teacher-watching = teacher is WATCHING
class-presenting-trouble-q = PRESENTING. Trouble: q shows it
class-class-stuck = The class: { $count } here, { $stuck } stuck
class-pupils = Pupils
class-results = Results
class-set-work = Set work

## cli

joined-by-semicolon = ;{ " " }
cli-files-built-names = Files, built-in names, or - for standard input
cli-script-frames = a script of { $frames } frames
cli-lesson-goals-each = a lesson of { $goals } goals, each unmet at first and met by its solution
cli-sets-numbers = { $proof }, with { $sets } sets of numbers
cli-x-map-walls = a { $width }x{ $height } map: { $walls } walls, { $targets } targets, { $towers } towers, start at ({ $x }, { $y })
cli-unity-c-godot = Unity C#, Godot GDScript, or Rust with glam
cli-print-homing-arrows = Print the homing arrow's script, and not the player's
cli-start-settings-saved = Start from the settings saved with this map
cli-tour-sum-shadow = tour, sum, shadow, diagonal, delta-time, acceleration, turning, homing, corner, leading, steering, feel, best-run, a .qv file, or - for standard input
cli-write-file-cast = Write FILE.cast, FILE.gif, FILE.png or FILE.svg instead of playing here; - is a cast on standard output
cli-version-asciicast-write = The version of asciicast to write. Every asciinema plays 2, and 3 needs asciinema 3.0, its player 3.10 or agg 1.6
cli-pictures-second-gif = Pictures a second; a GIF takes at most 50 [default: 60 for a cast, 20 for a GIF]
cli-moment-still-shows = The moment that a still shows, such as 2s or 250ms [default: the end]
cli-how-many-times = How many times larger to draw a GIF or a still; a cell is 9x18 pixels
cli-background-gif-still = The background of a GIF or a still
cli-truetype-opentype-font = A TrueType or OpenType font for a GIF or a PNG [default: the built-in one, and then the system's]
cli-name-end-cast = the name has to end in .cast, .gif, .png or .svg
cli-add-o-file = add `-o FILE.cast` or `-o FILE.gif`, or use `quiver run`
cli-playing-demo-needs = playing a demo needs a terminal
cli-chooses-moment-still = --at chooses the moment of a still
cli-write-png-svg = write a .png or an .svg
cli-cast-takes-size = a cast takes its size and colours from its player
cli-scale-theme-gif = --scale and --theme are for a .gif, a .png or an .svg
cli-used-font-what = used the font { $name } for what the built-in one lacks
cli-drawn-s = drawn { $done } of { $all } s
cli-warning = warning: { $text }
cli-lessons-name-number = A lesson's name or number, a .qv file, or review [default: where you left off]
cli-list-lessons-which = List the lessons, and which you have passed
cli-same-seed-gives = The same seed gives the same numbers in the questions
cli-movement-sandbox-terminal = A movement sandbox for the terminal that shows its working
cli-examples-quiver-play = Examples:
    { "  " }quiver                        play in the arena
    { "  " }quiver maze --preset turn     another map and another movement model
    { "  " }quiver board                  draw any vector, and see its working
    { "  " }quiver learn                  a vector course that you play
    { "  " }quiver demo tour              watch a 20 s tour
    { "  " }quiver demo tour -o tour.gif  or write it as a GIF
cli-draw-vectors-move = Draw vectors, move them, and watch the working follow
cli-take-vector-course = Take the vector course, or a lesson of your own
cli-run-script-no = Run a script with no terminal; exit 1 if an `expect` fails
cli-play-script-write = Play a script here, or write it as an asciinema cast or a GIF
cli-let-anyone-ssh = Let anyone with ssh play, and teach a class
cli-play-no-way = Play with no way to any file, as the ForceCommand of an sshd
cli-check-maps-scripts = Check maps, scripts and lessons
cli-show-what-terminal = Show what this terminal reports about keys, and how to get exact ones
cli-print-movement-model = Print a movement model as a controller for a game engine
cli-print-every-command = Print every command, setting, name and preset
cli-print-completion-script = Print a completion script for a shell
cli-print-man-page = Print the man page
cli-map-options-play = a map and the options of play do not go before a subcommand
cli-see-quiver-help = see `quiver --help`
cli-language-screen-default = The language on screen [default: from the locale]
cli-draw-no-braille = Draw with no braille and no box characters
cli-when-use-colour = When to use colour; auto heeds NO_COLOR
cli-movement-model-normalized = A movement model: normalized, raw, scalar, accelerate, smooth, analog, camera, body, rigidbody, snap, turn, precise, floaty, ice, spaceship, or a .qv file of settings
cli-change-setting-quiver = Change a setting; `quiver reference` lists them
cli-arena-default-open = arena (the default), open, maze, ledges, corners, defence, or a file
cli-built-board-qv = A built-in board or a .qv file [default: an empty board]
cli-write-row-csv = Write a row of CSV for each frame
cli-write-what-play = Write what you play as a script (FILE.qv) or an asciinema cast (FILE.cast)
cli-ignore-config-file = Ignore the config file
cli-play-draws-standard = play draws on standard output, so the trace needs a file
cli-name-end-qv = the name has to end in .qv or .cast
cli-without-one-use = without one, use `quiver run SCRIPT` or `quiver demo SCRIPT -o FILE.cast`; over ssh, add -t
cli-playing-needs-terminal = playing needs a terminal
cli-name = Name
cli-meaning = Meaning
cli-reference = Reference
cli-quiver-reference-prints = `quiver reference` prints this page from the tables that the parser uses.
cli-command = Command
cli-rows-highlight = Rows to highlight
cli-settings = Settings
cli-default = Default
cli-values = Values
cli-set-name = `set NAME on`
cli-what-goes-wrong = What goes wrong
cli-presets = Presets
cli-differs-defaults = Differs from the defaults in
cli-names-expressions = Names in expressions
cli-every-numeric-setting = Every numeric setting is a name too.
cli-functions = Functions
cli-built-demos-name = A built-in demo's name, a .qv file, or - for standard input
cli-write-row-csv-each = Write a row of CSV for each frame; - is standard output
cli-where-listen-beyond = Where to listen. Beyond this machine, guests need a join code unless you say otherwise
cli-servers-private-key = The server's private key, made if it is missing [default: in the state folder]
cli-let-only-these = Let in only these public keys, and teachers
cli-let-anyone-who = Let in anyone who can reach the address
cli-ask-code-even = Ask for this code, even on 127.0.0.1
cli-public-keys-teachers = Public keys of teachers, who may run `teach` and `export`
cli-where-students-progress = Where students' progress is kept [default: in the state folder]
cli-print-students-progress = Print students' progress as CSV, and exit. `lessons` has a row for each pupil, with a 1 or 0 for each lesson, and `goals` has a row for each pupil and goal
cli-most-guests-once = The most guests at once, not counting teachers
cli-offer-maps-lessons = Offer the maps and lessons in this folder too, by name
cli-write-address-port = write an address and a port, such as 127.0.0.1:2222, or 0.0.0.0:2222 for a class
cli-servers-content-mistake = this server's content has a mistake, which `quiver serve --content` will show its owner
cli-usage = Usage:
cli-commands = Commands:
cli-arguments = Arguments:
cli-options = Options:
cli-appearance = Appearance:
cli-default-label = default:
cli-print-message-help = Print this message or the help of the given subcommand(s)
cli-print-help = Print help
cli-print-version = Print version
cli-invalid-value = invalid value '{ $value }' for '{ $option }'
cli-can-given-only = '{ $option }' can be given only once
cli-cannot-used = '{ $option }' cannot be used with '{ $other }'
cli-needs-value = '{ $option }' needs a value
cli-required = '{ $option }' is required
cli-argument-not-utf = an argument is not UTF-8 text
cli-unexpected-argument = unexpected argument '{ $option }'
cli-add-help-see = add --help to see what can be given
cli-possible = possible
cli-values-label = values:

## code

code-model-code = This model as code
code-language = language
code-scroll = scroll
code-player-arrow = player or arrow

## commands

command-map = Loads a map. On its own, `map` begins a map written in place, up to `end map`.
command-set = Changes a setting.
command-preset = Sets smoothing, length, frame and drive, and any numbers that the preset has, which go back to their defaults at the next preset. Your other settings stay. A file of your own holds `set` lines.
command-hold = Holds keys while time passes, then lets go of them.
command-wait = Lets time pass: `2s`, `250ms` or `30f` (frames).
command-tap = Holds keys for one frame, which it runs.
command-expect = Stops with exit code 1, and the actual values, unless this is true.
command-press = Puts keys down until `release`.
command-release = Lets go of keys.
command-stick = Pushes an analog stick, each axis from -1 to 1, in place of the direction keys.
command-repeat = Runs the commands up to `end` N times.
command-place = Puts the player and the ghosts there, at rest.
command-spawn = Adds one to the world. An enemy keeps to its velocity until it meets a wall.
command-put = Edits the tile in column X, row Y.
command-undo = Takes back the latest `put`, or the latest edit of a board.
command-restart = Starts the map again, with its edits and the current settings.
command-reset = Puts one setting, or all, back to what the map starts with.
command-ghost = Adds a ghost that differs from the player in these ways, or removes them all. It is labelled with them unless you give a label.
command-race = Runs a raw ghost against a normalized player along a diagonal.
command-rewind = Goes back in time, by up to 30 s.
command-next = Steps a setting, or `preset`, `map`, `zoom`, `slow`, `plot` or `race`.
command-previous = Steps one back.
command-board = Opens an empty vector board, in place of the map.
command-let = Names a number or a vector. It follows the names that it uses.
command-draw = Draws it on the board or in the world, and lists it. With `NAME =` it names it too.
command-redraw = Draws something else in that row of the list.
command-erase = Takes away a drawing. Its name keeps its value.
command-forget = Takes away a name that nothing uses.
command-also = Makes one of those five part of the edit before it, for `undo`.
command-select = Chooses the row whose working is shown.
command-glide = Takes a name smoothly to a new value while time passes.
command-walk = Has the player walk a vector on the board, or a sum leg by leg, in 2 s.
command-snap = Says where keys and the mouse may put a tip.
command-components = Says how vectors' components are drawn.
command-sums = Says how a sum's parts are drawn.
command-values = Says which numbers stand beside a vector.
command-window = Shows the board between two corners, or all that is drawn.
command-say = Shows a caption until the next one; `say ""` clears it. A line `ja "TEXT"` after it gives the Japanese.
command-highlight = Marks a row of the panel.
command-overlay = Shows the keys held.
command-plot = Chooses the panel's plot.
command-panel = Shows only these rows of the panel, or gives its room to the world.
command-status = Shows the status line. In a demo it has the name of a map's file only with `named`.
command-labels = Shows the names and numbers in the world.
command-camera = Fixes the camera on a point of the map, or has it follow the player, as at the start.
command-trail = Says what becomes of the paths that bodies and arrows leave.
command-lanes = Gives the player and each ghost a part of the picture to themselves.
command-zoom = Draws a tile N rows high, from 0.25 to 8. With `fit`, as at the start, a map that fits fills its pane.
command-slow = Shows the simulation N times slower, up to 100.
command-hide = Runs what follows unseen and at once, until `show`.
command-show = Ends `hide`.
command-size = Sets the size of a cast or GIF.
command-title = Sets the title of a cast.
command-mark = Puts a marker in a cast.
command-pause = In live play, pauses or plays on. With a duration, holds a demo's picture still for that long.
command-step = Runs one frame, and in live play stays paused.
command-stop = Lets go of every key.
command-latch = Keeps a direction on until it is changed.
command-open = Opens a tool.
command-close = Closes it.
command-bind = Says what a key on the keyboard does.
command-layout = Moves with the keys that are where WASD is, in a terminal that does not say which those are.
command-save = Writes the map with its settings, or the board as a script. Live play asks before overwriting; a script never does it.
command-course = In a lesson, does what its menu does.
command-quit = Leaves, or ends a script.
command-format = Says which version of this language a file is in. Optional.

## confirm

confirm-question = A question
confirm-yes = yes
confirm-no = no
confirm-y-n = { $question } (y/n)

## edit

edit-wall = wall
edit-tower = tower
edit-flag-where-enemies = flag, where enemies go
edit-wall-never-corrected = wall, never corrected
edit-players-start = the player's start
edit-floor = floor
edit-edit-map = Edit the map
edit-put = put
edit-remove = remove
edit-piece = piece
edit-piece-before = the piece before
edit-undo = undo
edit-save = save
edit-maps-cannot-saved = Maps cannot be saved on a server.
edit-unsaved = unsaved
edit-movement-keys-move = The movement keys move the cursor. With the mouse, the left button puts and the right removes.
edit-edit-tile = Edit tile { $x }, { $y }
edit-piece-number = the piece with that number

## export

export-hit-once-near = It has hit once it is near enough.
export-colliders-since-hits = colliders, since here it hits by distance
export-removing-arrow-missed = removing an arrow that has missed
export-aim-afresh-every = Aim afresh in every frame.
export-aim-only-once = Aim only once.
export-they-can-meet = They can meet at a time t with a t^2 + 2 b t + c = 0. With no such time, chase.
export-turn-way-but = Turn that way, but only so far in one frame.
export-never-step-further = Never step further than the distance left.
export-jump-still-works = A jump still works just after leaving the ground, or if pressed just before landing.
export-launch-speed-reaches = This launch speed reaches exactly jump_height.
export-letting-go-early = Letting go early makes a lower jump.
export-just-after-wall = Just after a wall jump, the keys have no say.
export-gravity-taking-half = Gravity. Taking half of it first follows the true parabola.
export-fall-gains-speed = A fall gains speed only until it reaches its limit.
export-side-keys-steer = From the side, the keys steer only across.
export-formula-which-needs = your formula, which needs `drive formula`
export-corner-correction = corner correction
export-wrapping-edges = wrapping edges
export-turning-camera-itself = turning the camera itself by camera_angle
export-what-opposite-keys = what opposite keys do, since here they cancel
export-turn-keys-change = The turn keys change which way is forward.
export-close-same-share = Close the same share of the gap to the keys in every second.
export-each-axis-ramps = Each axis ramps towards its key, and starts from 0 on a reversal.
export-first-key-order = The first key in this order wins, so there are no diagonals.
export-normalize-diagonal-no = Normalize, so that a diagonal is no faster.
export-not-normalized-diagonal = Not normalized, so a diagonal is faster.
export-never-longer-1 = Never longer than 1, but a gentle push stays gentle.
export-scale-diagonal-down = Scale a diagonal down to about 1.
export-up-means-forward = Up means forward, and right is a quarter turn from it.
export-speed-up-towards = Speed up towards the wanted velocity, or brake towards none.
export-keys-set-velocity = The keys set the velocity. Without them it coasts.
export-turn-first-dot = Turn first. The dot product slows it until it faces the right way.
export-velocity-direction-times = Velocity is direction times speed.
export-y-refused-since = Its y is refused, since jumps and gravity decide that.
export-air-speed-take = In the air, the speed at take-off has its say too.
export-drag-bounces-clock = Drag and bounces have a clock of their own, as in a physics engine.
export-move-wall-takes = Move. A wall takes away the speed into it.
export-dash-goes-along = A dash goes along the keys, or else the way that it faces.
export-last-step-cut = Its last step is cut short, so it is as long at any frame rate.
export-formula-result-not = Your formula. A result that is not finite counts as zero.
export-left-out = Left out: { $part }.

## expression

expression-number = a number
expression-vector = a vector
expression-true-false = true or false
expression-nothing = nothing
joined-by-and = { " " }and{ " " }
expression-cannot-add-number = you cannot add a number to a vector
expression-cannot-subtract-between = you cannot subtract between a number and a vector
expression-multiply-scale-vector = multiply to scale a vector, or use another vector such as (1, 0)
expression-cannot-multiply-two = you cannot multiply two vectors
expression-multiply-number-use = multiply by a number, or use dot(a, b)
expression-cannot-divide-vector = you cannot divide by a vector
expression-divide-length-length = divide by its length: length(v)
expression-vector-not-bigger = a vector is not bigger or smaller than anything
expression-compare-length-v = compare its length(v), v.x or v.y
expression-comparisons-do-not = comparisons do not chain
expression-write-b-b = write a < b and b < c
expression-vector-two-numbers = a vector is two numbers
expression-write-x-y = write it as (x, y)
joined-by-or = , or{ " " }
expression-cannot-take = `{ $name }` cannot take { $given }
expression-takes = it takes { $forms }
expression-multiply-direction-input = multiply a direction by it, as in input * speed
expression-compare-something-use = compare it with something, or use near(a, b)
expression-give-one-number = give one number, such as 1.5
expression-this-is-and = this is { $given }, and it has to be { $wanted }
expression-expression-most-numbers = an expression has at most { $most } numbers, names and signs
expression-number-name-bracket = a number, a name or a bracket has to come here
expression-functions-go-front = functions go in front, as in length(v)
expression-vector-only-x = a vector has only .x and .y
expression-brackets-nest-most = brackets nest at most { $most } deep
expression-bracket-never-closed = this bracket is never closed
expression-vector-needs-brackets = a vector needs brackets: (x, y)
expression-no-close = it has no ( to close
expression-put-sign-such = put a sign such as * before it
expression-unexpected = unexpected `{ $text }`
expression-which-vector = `{ $name }` of which vector?
expression-write-after-one = write it after one, as in input.{ $name }
expression-function = `{ $name }` is a function
expression-give-something-brackets = give it something in brackets: { $name }(...)
expression-not-finite-number = this is not a finite number
expression-means-nothing = `{ $c }` means nothing here
expression-signs-comparisons-joined = the signs are + - * / ^ ( ) , and comparisons, joined by `and`, `or`, `not`
expression-function-label = function
expression-add-label = add `{ $closer }`
expression-name-goes = a name goes here
expression-use-letter-word = use a letter or a word, as in `a = (3, 1)`
expression-already-means-something = `{ $name }` already means something in Quiver
expression-choose-another-name = choose another name, such as `my_{ $name }`
expression-name-most-letters = a name has at most { $most } letters
expression-name-own-keep = a name of your own has to keep its capitals
expression-no-value-yet = `{ $name }` has no value yet
expression-give-one-first = give it one first, as in `let { $name } = (3, 1)`
expression-random-belongs-lessons = `random` belongs in a lesson's `let`, as in `let n = random(2, 9)`

## facts

fact-dt = seconds in one frame
fact-time = simulated seconds so far
fact-input = the sum of the held keys, or the stick
fact-direction = the input after smoothing, length and frame
fact-velocity = units a second
fact-position = the player's centre
fact-facing = the unit vector that the player looks along
fact-grounded = whether the player stands on a floor, in the side view
fact-start = where the player was last placed
fact-travelled = the length of the player's path since then
fact-pace = the speed measured over the last frame, after walls and pitfalls
fact-apex = the height that the latest jump reached
fact-formula_is_finite = false if `formula` gave NaN or infinity in the last frame
fact-slides = corner corrections made for the player
fact-target = the nearest target, or an arrow's own; with none, the player's position
fact-arrow = the oldest arrow, or in `arrow_formula` each arrow; with none, the player's position
fact-arrows = arrows in flight
fact-targets = targets and enemies alive
fact-hits = hits on this map
fact-hit_distance = the distance at which the latest hit counted
fact-kills = targets and enemies destroyed on this map
fact-leaks = enemies that reached a flag
fact-at_flag = whether the player has reached a flag since being placed
fact-run_time = seconds from the first key to the flag, or to now
fact-target_velocity = the velocity of `target`
fact-arrow_velocity = the velocity of `arrow`
fact-player = the player's centre; in `enemy_formula`, `position` and `velocity` are the enemy's own
fact-player_velocity = the player's velocity
fact-id = in `enemy_formula`, the enemy's number, from 0
fact-neighbours = in `enemy_formula`, how many other enemies are within `sight`
fact-neighbour_centre = their mean position; with none, the enemy's own
fact-neighbour_velocity = their mean velocity
fact-separation = the sum over them of (position - other) / distance^2

## figure

figure-you = you
figure-target = target
figure-enemy = enemy
figure-tower-range = tower, range { $range }
figure-name-and-length = { $name } { $length }
figure-to-target = to target
figure-hit = hit at { $distance }
figure-saved-coyote-time = saved by coyote time
figure-jump-buffer = from the jump buffer
figure-jump-height = jump height { $height }
figure-clipped-corner-slid = clipped a corner: slid { $distance }
figure-corner-no-slide = corner: no slide clears it
figure-slid = slid
figure-launch = launch
figure-rising = rising
figure-ground = on the ground
figure-falling = falling
figure-speed-y = speed y
figure-hit-head = hit its head
figure-of = of { $height }
figure-apex = height
figure-coyote = coyote
figure-buffer = buffer
figure-s-left-jump = s left to jump
figure-no-corner-clipped = On: no corner clipped yet.
figure-off-any-clip = Off: any clip stops you.
figure-right = right
figure-left = left
figure-up = up
figure-down = down
figure-free = free
figure-out-reach = out of reach
figure-backwards = backwards
figure-blocked = blocked
figure-most = at most { $reach }
figure-slide = slide
figure-adds-frame = adds { $length } a frame
figure-deg = { $degrees } deg
figure-no-effect = { $name } (no effect)
figure-meets-s = meets in { $seconds } s
figure-wall-jump = wall jump
figure-air-jump = air jump
figure-lands = lands { $distance } on
figure-wall-slide = wall slide
figure-dash = dash { $speed } * { $time } = { $length }
figure-fastest-fall = fastest fall
figure-flag-s = flag in { $seconds } s
figure-best = your best
figure-s-best = { $seconds } s, best { $best }
figure-s-0-races = { $seconds } s; 0 races it
figure-s = { $seconds } s
figure-s-par = { $seconds } s, par { $par }
figure-desired = desired
figure-steering = steering
figure-desired-velocity = = desired - velocity

## file

file-clip-most-s = a clip is at most { $most } s long, and this one would be longer
file-picture-most-pixels = a picture is at most { $most } pixels, and { $size } cells make { $width }x{ $height }
file-lower-size-scale = lower `size` or --scale
file-past-end-clip = --at is past the end of the clip, which lasts { $seconds } s
file-font-takes-truetype = --font takes a TrueType or OpenType file
file-no-font-u = no font here has `{ $symbol }` (U+{ $code })
file-give-one-font = give one that has it with --font FILE
file-larger-limit-mib = it is larger than the limit of { $most } MiB
file-compressed-rexpaint-xp = it is compressed, as a REXPaint .xp file is; export it as text
file-line-not-utf = line { $line } is not UTF-8; it may be in Shift_JIS or another older encoding
file-already-input-run = `{ $path }` is already an input of this run
file-write-another-name = write to another name
file-saved-file = it has to be saved to a file
file-damaged-not-progress = `{ $path }` is damaged, or is not a progress file; it is left as it is
file-cannot-save-progress = cannot save progress in `{ $path }`: { $error }
file-some-other-programs = it is some other program's database, and is left as it is
file-newer-quiver-left = it is from a newer Quiver, and is left as it is
file-trace = trace
file-cast = cast
file-gif = GIF
file-picture-made-quiver = picture made by Quiver
file-drawing-made-quiver = drawing made by Quiver
file-host-key = host key
file-cannot-write-standard = cannot write standard output: { $cause }
file-cannot-write = cannot write `{ $name }`: { $cause }
file-read-only = it is read-only
file-store-damaged = it is damaged, or is not a database
file-address-in-use = another program is using it
file-file-not-use = the file there is not a { $kind }; use another name
file-note-old-kept = note: the old `{ $path }` is kept as `{ $kept }`
file-no-such-folder = there is no such folder
file-being-written-another = it is being written by this or another program
file-no-such-file = there is no such file or folder
file-permission-denied = permission denied
file-folder = it is a folder
file-part-path-not = a part of its path is not a folder
file-no-space-left = there is no space left

## formula

formula-write-formula = Write a formula
formula-back-playing = back to playing
formula-clear = clear
formula-arrow-step = arrow step ={ " " }
formula-velocity = velocity ={ " " }
formula-enemy-velocity = enemy velocity ={ " " }
formula-player-arrow-enemy = player, arrow or enemy

## goal

goal-answer-vector-type = The answer is a vector: type (x, y).
goal-answer-one-number = The answer is one number.
goal-lesson-begins-title = a lesson begins with its title
goal-write-lesson-title = write `lesson "TITLE"`
goal-lesson-most-goals = a lesson has at most { $most } goals
goal-belongs-goal = `{ $name }` belongs to a goal
goal-put-ask-task = put an `ask` or a `task` above it
goal-command = command
goal-lesson-no-goals = this lesson has no goals
goal-add-ask-task = add an `ask` or a `task`
goal-tolerance = a tolerance
goal-needs-reply = this needs a reply
goal-put-reply-text = put `reply "TEXT"` on the next line
goal-ask-one-answer = an `ask` has one `answer`; a `task` has one `until`, `trial` and `solution`; `reply` follows `wrong`; `tell` and `practice` take none of these
goal-does-not-belong = `{ $name }` does not belong here
goal-expression = an expression
goal-each-part-goal = each part of a goal runs at most { $most } frames
goal-goal-no-answer = this goal has no answer
goal-add-answer-expression = add `answer EXPRESSION`
goal-goal-no-condition = this goal has no condition
goal-add-until-condition = add `until CONDITION`
goal-goal-no-solution = this goal has no solution
goal-add-solution-commands = add `solution`, its commands, and `end`
goal-goals-answer-not = this goal's answer is not a finite number
goal-wrong-answer-would = the wrong answer `{ $text }` would be accepted
goal-narrow-within = narrow it with `within`
goal-goal-met-before = this goal is met before the learner does anything
goal-already-true = `{ $text }` is already true
goal-trial-fails = its trial fails
goal-never-becomes-true = `{ $text }` never becomes true
goal-solution-does-not = the solution does not meet this goal
goal-movement = Movement
goal-teachers = Your teacher's
goal-practice-needs-ask = `practice` needs an `ask` with `random` numbers to ask again
goal-work-out-first = Work it out first. An answer is a number or a pair of numbers, and may have arithmetic and sqrt in it.
goal-type-number-1 = Type a number from 1 to { $count }, or choose with up and down.
goal-random-needs-two = `random` needs two numbers within a billion, with a whole number between them
goal-no-numbers-met = no numbers met this goal's `require` in { $most } draws
goal-sometimes-zero-vector = `{ $name }` is sometimes the zero vector
goal-happens-line-require = this happens with { $numbers }; a line `require CONDITION` rules such numbers out
goal-challenges = Challenges
goal-number-seconds = a number of seconds
goal-takes-s-which = it takes { $seconds } s, which is over par

## help

help-target-walking-enemy = a target, and a walking enemy; an arrow hits inside the ring
help-tower-range-flag = a tower with its range, and the flag that enemies walk to
help-ghosts-other-settings = ghosts: other settings, given the same keys
help-walls-corner-correction = walls; corner correction leaves = alone
help-vector-name-length = a vector, with its name and length; dots show its x and y
help-velocity-drawn-1 = velocity is drawn 1 long at top speed
help-where-something-been = where something has been, or where a jump would go
help-mark-empty-floor = a mark on an empty floor, to show the ground going by
help-change-setting = change a setting
help-ghost-another-model = a ghost with another model gets your keys
help-any-other-setting = or with any other setting
help-give-each-ghost = give each ghost a lane of its own
help-keep-paths-things = keep the paths that things leave
help-pitfall-try-set = a pitfall: try it with :set fps 5
help-numbers-screen-y = numbers as on a screen, with y down
help-add-something-shoot = add something to shoot
help-what-keys-inferred = what "keys: inferred" means, and how to do better
help-shell-every-command = from the shell: every command, setting and name
help-leaves-hung-ssh = leaves a hung ssh; if keys then print codes, reset the terminal
help-keys = Keys
help-picture = Picture
help-commands = Commands
help-tools = Tools
help-help = Help
help-page = page

## keys

keys-typed = typed
keys-press = press
keys-repeat = repeat
keys-release = release
keys-modifier = modifier
keys-other = other
keys-key = (on the { $code } key)
keys-mouse = mouse at { $column }, { $row }
keys-paste-ignored = paste, ignored
keys-focus-gained = focus gained
keys-focus-lost-every = focus lost: every key let go
keys-reply-kitty-flags = reply: kitty flags { $flags }
keys-reply-terminal = reply from the terminal
keys-test-keys = Test the keys
keys-hold-key-measure = hold a key to measure
keys-terminal-reports-every = This terminal reports every press and release, so held keys are exact.
keys-terminal-reports-no = This terminal reports no releases, so holds are inferred from key repeats: a tap runs on for the repeat delay, and letting go of one key of two is missed. x stops, y u b n are diagonals, and c latches.
keys-exact-mode-use = For exact mode, use a terminal with the kitty keyboard protocol: kitty, foot, Alacritty, Ghostty, iTerm2, Windows Terminal, or WezTerm with enable_kitty_keyboard. It works over ssh, but not inside tmux, zellij or mosh.
keys-repeat-delay = repeat delay
keys-repeat-interval = repeat interval
keys-kitty-flags = kitty flags
keys-no-answer = no answer
keys-held-now = held now

## lesson

joined-directly = { "" }
lesson-hint = Hint { $number }/{ $count }: { $hint }
lesson-no-more-hints = No more hints. Esc, then s, shows you how.
lesson-not-try-again = Not { $given }. Try again, or press ? for a hint.
lesson-works-but-not = That works here, but not in every case.
lesson-against-wall-0 = You are against a wall. 0 takes you back to the start.
lesson-not-yet-these = Not yet: these keys give the velocity ({ $x }, { $y }). Read the task again, or press ? for a hint.
lesson-lessons-esc-opens = This is for lessons. Esc opens the menu, which has the course.
lesson-answer-type-see = The answer is { $answer }. Type it to see why.
lesson-watch = Watch. { $changes }
lesson-now-try = Now you try. { $changes }
lesson-lesson = A lesson
lesson-move = move
lesson-answer = answer
lesson-fix = fix
lesson-next = next
lesson-hint-label = hint
lesson-menu = menu
lesson-right-lesson-passed = Right, and the lesson is passed.
lesson-right = Right.
lesson-vectors = Vectors { $number }: { $title }
lesson-number-title = { $number }. { $title }
lesson-close-but-exact = Close, but it has to be exact. Leave roots and fractions as they are, with sqrt and /.
lesson-answer-was = The answer was { $answer }. { $reply }
lesson-right-help-now = Right, with help. Now try one with new numbers.
lesson-right-but-counts = Right, but this counts as shown. Do it unaided tomorrow to pass.
lesson-question-work-out = That is the question. Work it out.
lesson-yours = yours
lesson-review = Review
lesson-move-it = move it
lesson-new-numbers = new numbers
lesson-number-text = { $number }  { $text }
lesson-practice-row = Practice: { $streak } of { $needed } in a row
lesson-step = Step { $step } of { $count }
lesson-s-best-yet = { $seconds } s: your best yet! 0 races it, and Enter goes on.
lesson-s-beats-par = { $seconds } s beats the par. 0 tries again, and Enter goes on.
lesson-s-par-s = { $seconds } s, and the par is { $par } s. Enter tries again.
lesson-again = again
lesson-pin-signed-need = That is your PIN. You are signed in, so you need not type it now.

## line

line-line-text = A line of text
line-send = send

## map

map-walkable-decoration-not = walkable decoration, not walls: { $all }
map-tab-grid-could = a tab in a grid could stand for any number of tiles
map-use-spaces-dots = use spaces or dots
map-nul-byte-file = a NUL byte: this file is binary, or UTF-16 without a byte order mark
map-save-utf-8 = save it as UTF-8 text
map-control-character = a control character, { $code }
map-remove = remove it
map-map-no-floor = this map has no floor to stand on
map-add = add a . or an @
map-map-most-x = a map is at most { $most }x{ $most } tiles
map-grid-numbers-may = a grid of numbers may hold only 1, for a wall, and 0, for floor
map-replace-other-numbers = replace the other numbers, or draw the map with # for walls
map-second = a second `@`
map-map-one-player = a map has one player; walls are drawn with #
map-map-holds-most = a map holds at most { $most } targets, enemies, towers and flags
map-moving-ai-map = this Moving AI map has no line `map` before its grid
map-height-width-map = height, width or map
map-moving-ai-field = Moving AI field
map-grids-not = the grid's { $field } is { $actual }, not { $size }
map-file-may-been = the file may have been cut short
map-draw-map-plain = draw the map as plain text, with # for walls
map-map-no-grid = this map has no grid
map-draw-one-walls = draw one with # for walls, . for floor and @ for the player
map-text-not-grid = this is text, not a grid of characters
map-grid-commas-semicolons = this grid has commas or semicolons between its tiles
map-remove-them-each = remove them, so that each character is a tile
map-json-xml-such = this is JSON or XML, such as a Tiled map, which Quiver does not read
map-lesson-not-map = this is a lesson, not a map
map-open-quiver-learn = open it with `quiver learn FILE`
map-end-maps-header = end a map's header with a line `---`; to play a script, use `quiver demo` or `quiver run`
map-command-where-grid = this is a command, where a grid should be
map-source-code-not = this is source code, not a grid of characters
map-copy-only-rows = copy only the rows of the grid into a file, without quotes or brackets
map-file-holds-several = this file holds several levels, and another begins here
map-put-each-level = put each level in a file of its own

## menu

menu-hint = Hint
menu-show-me = Show me
menu-skip-goal = Skip this goal
menu-start-goal-again = Start this goal again
menu-back-sandbox = Back to the sandbox
menu-lessons = Lessons
menu-course-play = a course that you play
menu-demos = Demos
menu-watch-idea = watch an idea
menu-maps = Maps
menu-models = Models
menu-tune-edit-write = tune, edit, write a formula
menu-trails = Trails
menu-language = Language
menu-key-layout = Key layout
menu-quit = Quit
menu-lessons-passed = { $passed } of { $count } lessons passed
menu-paths-soon-go = paths soon go
menu-paths-stay = paths stay
menu-no-paths = no paths
menu-english = English
menu-japanese = Japanese
menu-menu = Menu
menu-choose = choose
menu-open = open
menu-back = back
menu-board = Board
menu-draw-any-vector = draw any vector
menu-type-vector-draw = Type a vector to draw it.
menu-empty-board = An empty board
menu-questions-lessons-passed = Questions from the lessons that you have passed, with those that you missed first.
menu-lessons-teacher-chosen = The lessons that your teacher has chosen, in order.
menu-school-vectors-very = School vectors from the very start, with a figure for every question.
menu-how-game-moves = How a game moves its characters, from diagonals to a controller of your own.
menu-lessons-not-built = Lessons that are not built in.
menu-set = Set for you
menu-give-everyone-board = Give everyone this board
menu-pin = { $name }, PIN { $pin }
menu-change-name = Change name
menu-beat-clock = beat the clock
menu-short-runs-against = Short runs against the clock. Beat the par, and then your own ghost.
menu-best-s = { $title }, best { $seconds } s

## model

model-same-speed-all = the same speed in all eight directions
model-not-normalized-diagonals = not normalized, so diagonals are too fast
model-no-vectors-times = no vectors: times 0.707 on a diagonal
model-speeds-up-brakes = speeds up and brakes
model-input-eases-towards = the input eases towards the keys
model-drag-mouse-player = drag the mouse from the player like a stick
model-up-where-camera = up is where the camera looks; [ and ] turn it
model-up-where-face = up is where you face; [ and ] turn you
model-let-go-coast = let go to coast and bounce
model-four-ways-only = four ways only
model-turns-first-slows = turns first, and slows while turning
model-preset = preset
model-normalized = normalized
model-raw = raw
model-scalar = scalar
model-accelerate = accelerate
model-smooth = smooth
model-analog = analog
model-camera = camera
model-body = body
model-rigidbody = rigidbody
model-snap = snap
model-turn = turn
model-formula = formula
model-custom = custom
model-precise = precise
model-tight-platformer-wall = a tight platformer, with wall jumps and a dash
model-floaty = floaty
model-slow-high-jump = a slow, high jump, and another in the air
model-ice = ice
model-slow-start-slower = slow to start, and slower to stop
model-spaceship = spaceship
model-thrust-drift-turn = thrust and drift; [ and ] turn you

## panel

panel-direction-speed = = direction * speed
panel-move-try-together = Move: try { $up } and { $right } together
panel-move = Move
panel-last-move = Last move
panel-50-hz = at 50 Hz
panel-cut-whole-pixels = cut to whole pixels
panel-velocity-60 = = velocity / 60
panel-velocity-dt = = velocity * dt
panel-step = step
panel-measured = measured
panel-second = a second
panel-input = input
panel-keys-added = = the keys, added
panel-smoothed = smoothed
panel-lerp = by lerp
panel-ramp = by a ramp
panel-first-key = = the first key
panel-input-length = = input / length
panel-input-0-707 = = input * 0.707
panel-input-as-it-is = = input, as it is
panel-input-most-1 = = input, at most 1
panel-direction = direction
panel-local = local
panel-right-r = right R
panel-forward-f = forward F
panel-wanted = wanted
panel-change = change
panel-change-label = += change
panel-facing = facing
panel-angle = angle
panel-dot = dot
panel-along-facing = along the facing
panel-into-wall = into wall
panel-normal = normal
panel-reflected = reflected
panel-slowed-drag = slowed by drag
panel-velocity = velocity
panel-position = position
panel-step-label = += step
panel-heading = heading
panel-deg = deg
panel-cut-whole-pixels-step = Cut to whole pixels, a step can fall short of the velocity.
panel-circle-velocity-exactly = On the circle, the velocity is exactly top speed.
panel-snap-one-key = Snap: one key wins, so there are no diagonals.
panel-raw-diagonal-too = Raw: a diagonal is { $excess }% too fast, as its length is { $ratio }.
panel-velocity-chases-direction = The velocity chases the direction, a little in each frame.
panel-velocity-swings-round = The velocity swings round, and grows with the dot product.
panel-let-go-drag = Let go: drag shrinks the velocity, and walls reflect it.
panel-divided-length-diagonal = Divided by its length, a diagonal is as fast as straight.
panel-clamp-same-speed = Clamp: same speed on a diagonal, and a short input stays slow.
panel-scalar-0-707 = Scalar: * 0.707 makes a diagonal { $ratio } of the speed: nearly the same.
panel-y = y
panel-y-down = y down
panel-x = x
panel-length = length
panel-not-finite-number = { $culprit } is not a finite number (divided by 0?), so zero is used.
panel-jump = Jump
panel-corner-correction = Corner correction
panel-race = Race
panel-wave = Wave { $wave }
panel-last-arrow = Last arrow
panel-arrow = Arrow
panel-circle-length-1 = Circle of length 1
panel-speed = Speed
panel-speed-label = speed
panel-gone = gone
panel-enemies-alive = enemies alive
panel-stopped = stopped
panel-got-through = got through
panel-hits = hits
panel-arrows-wasted = arrows wasted
panel-target-arrow = = target - arrow
panel-not-normalized = not normalized
panel-turning = turning to it
panel-that-length = = that / length
panel-hits-below = hits below { $radius }
panel-hits-contact = hits on contact
panel-stopped-before-target = stopped before its target
panel-hit-hp-left = hit at { $distance }, { $hp } hp left
panel-turns = turns { $turned } deg
panel-formula = = the formula
panel-y-refused-side = Its y of { $y } is refused: from the side, jumps and gravity decide y.
panel-dash = = the dash
panel-one-enemy = One enemy
panel-meeting = to the meeting
panel-first-aimed = as first aimed
panel-meets = meets in
panel-s = s

## play

labelled = { $label }: { $text }
play-ghost-gets-keys = Ghost "{ $recipe }" gets your keys.
play-edits-not-saved = Your edits are not saved. Quit anyway?
play-quit = Quit?
play-saved = saved { $name }
play-already-exists-overwrite = { $name } already exists. Overwrite it?
play-switch-latin-layout = Switch to a Latin layout, or use the arrow keys.
play-nothing-shoot-try = Nothing to shoot at. Try :spawn target X Y, or the editor.
play-slow-link-skipping = slow link: skipping frames
play-asleep-press-key = asleep: press a key
play-lesson-keeps-own = A lesson keeps to its own map.
play-edits-not-saved-leave = Your edits are not saved. Leave them anyway?
play-keys-yours = The keys are yours.
class-map-and-model = { $map }, { $model }
play-close = close
play-playing = Playing
play-move-arrow-keys = move; the arrow keys and hjkl do too
play-diagonal-one-key = a diagonal on one key; the number pad does too
play-fire-homing-arrow = fire a homing arrow
play-side-view-jump = in the side view, jump; f still fires
play-stop = stop
play-latch-direction-stays = latch: a direction stays on until you change it
play-drag-player-analog = drag from the player for an analog stick
play-normalize-raw-scalar = normalize, raw or scalar: watch the diagonal speed
play-raw-normalized = raw or normalized
play-race-raw-ghost = race a raw ghost; again to send ghosts away
play-movement-model-accelerate = movement model: accelerate, turn, rigidbody and more
play-map-maze-jumping = map: a maze, jumping, corners, tower defence
play-start-map-again = start the map again
play-zoom-out = zoom in and out
play-plot-speed-against = plot speed against time
play-turn-camera-body = turn the camera or the body, in those models
play-turn = turn
play-corner-correction-off = corner correction on or off
play-corner-fix = corner fix
play-arrows-hit-distance = arrows hit by distance or by collider
play-hit-test = hit test
play-one-frame-one = one frame on, one frame back
play-pause-then-movement = pause; then the movement keys choose an input
play-play = play
play-rewind-through-last = rewind, through the last 30 s
play-slow-motion = slow motion
play-fewer-more-simulated = fewer or more simulated frames a second
play-tune-every-setting = tune every setting, and switch pitfalls on
play-edit-map = edit the map
play-write-movement-formula = write the movement formula yourself
play-model-unity-godot = this model as Unity, Godot or Rust code
play-type-command = type a command
play-help = help
play-goal-does-not = This goal does not let you change that.
play-pin-write-down = Your PIN is { $pin }. Write it down: you need it to come back as { $name }.
play-teacher-removed-name = Your teacher has removed this name.
play-ghosts-can-no = This ghost's `{ $name }` can have no effect: it is the same as yours, is not in use, or is the whole world's.
play-dash-if-dash = dash, if dash_speed is set
play-their-formula = their formula
play-teacher-renamed-now = Your teacher has renamed you. From now on, join as { $name }.
play-answer-question-first = Answer the question first.

## poll

poll-ask-class = { " " }Ask the class:{ " " }
poll-ask-the-class = Ask the class
poll-show-answers-all = show the answers to all
poll-end-without-showing = end without showing
poll-answered = { $count } of { $pupils } answered
poll-said = { $count } said

## prompt

prompt-type-command = Type a command
prompt-run = run
prompt-complete = complete
prompt-earlier-lines = earlier lines
prompt-close-if-nothing = close, if nothing is typed

## results

results-practice = Practice
results-read-full = read in full
results-next-page = next page
results-goal = goal
results-met = met
results-shown = shown
results-skipped = skipped
results-open = open
results-erred = erred
results-question-mistakes = question, and its mistakes
results-some-other-wrong = Some other wrong answer.

## roster

roster-class = The class
roster-watch = watch
roster-name = name
roster-passed = passed
roster-nobody-joined-yet = Nobody has joined yet.
roster-not = { $name } is not here.
roster-to = { " " }To { $name }:{ " " }
roster-new-name = { " " }New name for { $name }:{ " " }
roster-forget-pin-key = Forget the PIN or key of { $name }? The next to learn under that name claims it, with its results.
roster-remove-all-their = Remove { $name } and all their results? This cannot be undone.
roster-stuck = STUCK
roster-here = here
roster-away = away
roster-message = message
roster-tell-all = tell all
roster-everyone = { " " }To everyone:{ " " }
roster-present = present
roster-reset-pin-key = reset the PIN or key
roster-rename = rename
roster-now = now
roster-min = min
roster-tries = tries
roster-last-wrong = last wrong

## scene

scene-race-needs-diagonals = A race needs diagonals. Change to a map seen from above.
scene-further-back-30 = that is further back than the 30 s that are kept
scene-many-changes-been = so many changes have been made since then that it is no longer kept
scene-wall-now-stands = a wall now stands where somebody was then
scene-false-after-frame = this is false after frame { $frame }
scene-already-exists-script = `{ $name }` already exists, and a script never overwrites
scene-cannot-save = cannot save `{ $name }`: { $error }
scene-most-ghosts-ghost = there are at most { $most } ghosts; `ghost off` removes them
scene-no-edit-undo = there is no edit to undo
scene-outside-map-which = that is outside this map, which is { $width } wide and { $height } high
scene-body-would-wall = a body there would be in a wall; tile centres are at .5
scene-somebody-stands-starts = somebody stands or starts on that tile
scene-world-holds-most = a world holds at most { $most } arrows, targets and towers
scene-board-no-world = the board has no world for that; `map arena` opens one
scene-too-far-away = that is too far away for the player

## script

script-arrows = arrows
script-mouse = mouse
script-takes-script-past = this takes the script past the limit of { $most } commands
script-shorten-waits-repeats = shorten its waits and repeats, or split it
script-unknown = unknown { $what } `{ $typed }`
script-did-mean = did you mean `{ $name }`?
script-use-one = use one of: { $all }
script-try-quiver-reference = try { $some }; `quiver reference` lists them all
problem-and-help = { $message }: { $help }
script-map = map
script-script = script
script-lesson = lesson
script-help = { $message }
    { "  " }help: { $help }
script-setting-write-set = `{ $text }` is a setting: write `set { $text } VALUE`
script-key-write-hold = `{ $text }` is a key: write `hold { $text } 1s` or `tap { $text }`
script-write-open = write `open { $text }`
script-takes-script-past-limit = this takes the script past the limit of { $most } frames
script-to = { $least } to { $most }
script-vector-expression-off = a vector expression, or off
script-number = a number, { $range }
script-out-range = this is out of range for `{ $name }`
script-use = use { $least } to { $most } { $unit }
script-one = one of { $range }
script-not-finite-number = `{ $text }` is not a finite number
script-not-number = `{ $text }` is not a number
script-write-like-5 = write it like 5 or 0.25, with only spaces between numbers
script-expected-whole-number = expected a whole number from { $least } to { $most }
script-looks-like-decimal = `{ $typed }` looks like a decimal comma
script-write-point-put = write { $fixed } with a point, or put a space after a comma that separates
script-expected = expected { $what } here
script-stands-after-closing = this stands after the closing quote
script-move-inside-start = move it inside, or start it with # as a comment
script-quote-never-closed = this quote is never closed
script-end-line = end the line with "
script-unexpected = unexpected `{ $text }`
script-line-holds-one = a line holds one command, and # starts a comment
script-did-you-mean = did you mean `{ $known }`?
script-text-file-saved = a { $kind } is a text file, saved as UTF-8
script-give-path-one = give a path, or one of: { $all }
script-give-one = give one of: { $all }
script-no = there is no { $kind } `{ $name }`
script-cannot-read = cannot read `{ $name }`: { $error }
script-preset = a preset
script-condition = a condition
script-what-put = what to put
script-vectors-speed = vectors or speed
script-plot = plot
script-fade-keep-off = fade, keep or off
script-value = value
script-rows-columns-off = rows, columns or off
script-title = the title
script-label = the label
script-tool = a tool
script-tool-label = tool
script-layout = a layout
script-layout-label = layout
script-file-name = a file name
script-what-do = what to do
script-key-such-right = a key, such as right
script-key = key
script-write-2s-250ms = write 2s, 250ms or 30f (frames)
script-duration-such-2s = a duration, such as 2s, 250ms or 30f
script-duration-cannot-negative = a duration cannot be negative
script-rewind-goes-back = `rewind` goes back in time
script-duration-no-unit = this duration has no unit
script-unknown-unit = unknown unit `{ $unit }`
script-expected-number = expected a number from { $least } to { $most }
script-target-enemy-arrow = target, enemy, arrow or tower
script-thing-spawn = thing to spawn
script-hit-points = hit points
script-preset-setting-value = a preset, or a setting and its value
script-preset-setting = preset or setting
script-what-step = what to step
script-row-off = a row, or off
script-row = row
script-row-all = a row, or all
script-size-such-80x24 = a size such as 80x24
script-not-size = this is not a size
script-write-columns-x = write columns, x, rows: 80x24
script-no-frames-run = no frames run during a pause
script-give-s-ms = give it in s or ms
script-maps-header-only = a map's header only sets the scene
script-put-script-after = put this in a script, after a `map` line that names this file
script-file-holds-most = a file holds at most { $most } commands
script-repeat-runs-one = `repeat` runs one many times
script-command-most-bytes = a command is at most { $most } bytes long
script-file-holds-most-mib = a file holds at most { $most } MiB of expressions
script-end-closes-nothing = this `end` closes nothing
script-remove-add-repeat = remove it, or add a `repeat N` above
script-never-closed = this `{ $name }` is never closed
script-add-line-end = add a line `end`
script-blocks-nest-most = blocks nest at most { $most } deep
script-how-many-times = how many times
script-some-text = some text
script-map-cannot-name = a map cannot name a map
script-remove-line-header = remove this line from the header
script-a-map = a map
script-maps-one-script = the maps of one script hold at most { $most } tiles in all
script-expected-maps-name = expected a map's name or path
script-write-map-arena = write `map arena`, or draw a map below this line and follow it with `end map`
script-key-keyboard = a key on the keyboard
script-keyboard-key = keyboard key
script-keys-hold-command = keys to hold, a command, or off
script-version = a version
script-file-format-quiver = this file is in format { $version }, and this Quiver reads up to format { $most }
script-install-newer-quiver = install a newer Quiver
script-setting = setting
script-settings-name = a setting's name
script-formula = a formula
script-off = on or off
script-action = action
script-board = board
script-name-value-start = to name a value, start the line with `let` or `draw`
script-new-value = `to` and the new value
script-off-named = on, off or named
script-map-preset-cannot = a map or a preset cannot name a preset file
script-preset-holds-only = a preset holds only `set` lines
script-preset-no-set = this preset has no `set` lines
script-error = error
script-help-label = help
script-no-files = there are no files here

## server

server-quiver-needs-terminal = Quiver needs a terminal. Add -t, as in: ssh -t HOST maze
server-quiver-needs-terminal-can = Quiver needs a terminal that can move its cursor, and yours says TERM=dumb.
server-did-mean = { " " }Did you mean `{ $name }`?
server-not-offer-maps = That is not on offer here.{ $guess }
    Maps: { $maps }
    Lessons, as `learn NAME`: { $lessons }
server-teachers-who-known = That is for teachers, who are known by the key given to `quiver serve --teacher-key`.
    If you have several keys, add: -o IdentitiesOnly=yes -i KEY
server-server-full-takes = This server is full: it takes { $seats } guests. Try again later.
server-disconnected-after-hour = Disconnected after an hour with no keys.
server-server-stopping = The server is stopping.
server-sorry-game-hit = Sorry: this game hit a bug, and has ended.
server-scene-more-one = This scene is more than one guest's share of the server, so it runs slowly.
server-results-not-being = RESULTS ARE NOT BEING SAVED. They are kept in memory and tried again: { $cause }
server-left-out = Left out: { $file }
server-sent = Sent to { $count }.
server-name-taken-too = That name is taken, or too long.
server-name-already-means = `{ $path }` has a name that already means something else here; rename it
server-script-only-maps = `{ $path }` is a script, and only maps and lessons can be offered; a lesson begins with `lesson "TITLE"`
server-use-least-letters = use at least { $least } letters and digits
server-too-many-connections = Too many connections are logging in at once. Try again in a minute.
server-no-session-was = no session was started within { $seconds } s
server-join-code = Join code:{ " " }
server-was-not-code = That was not the code. Join code:{ " " }
server-server-only-quiver = This server has only Quiver. Use: ssh -t HOST
server-welcome = Listening on { $address }
    Play:      { $play }
    Learn:     { $learn }
    Teach:     { $teach }
    { $door }
    Host key:  { $fingerprint }
server-restart-to-teach = restart with --teacher-key ~/.ssh/id_ed25519.pub
server-door-code = Join code: { $code }
server-door-keys = Open to:   { $count } authorized keys
server-door-this-machine = Open to:   this machine only; for a class, add --listen 0.0.0.0:2222
server-door-open = Open to:   anyone who can reach it
server-cannot-listen = cannot listen on { $address }: { $cause }
server-choose-another-address = choose another with --listen
server-cannot-make-key = cannot make a host key at `{ $path }`: { $cause }
server-not-private-key = cannot read `{ $path }` as an OpenSSH private key
server-key-has-passphrase = the host key `{ $path }` has a passphrase, which a server cannot type
server-is-private-key = `{ $path }` is a private key
server-give-pub-file = give the .pub file beside it
server-not-public-key = this is not a public key
server-line-is-pub-file = a line is the contents of a .pub file
server-key-has-options = this key has options, which Quiver would not enforce
server-remove-key-options = remove what stands before the key's type
server-no-keys = `{ $path }` has no keys in it

## settings

setting-speed = Top speed, in tiles a second.
setting-length = What to do about a diagonal input being 1.414 long.
setting-drive = How a direction becomes a velocity.
setting-accel = Speed gained in a second.
setting-decel = Speed lost in a second of braking.
setting-drag = How fast a coasting body slows.
setting-bounce = The share of its speed into a wall that comes back.
setting-turn_rate = How fast facing closes on the direction.
setting-turn_power = The power of the dot product: higher slows turns more.
setting-formula = Your own velocity, for `drive formula`.
setting-smoothing = How the input follows the keys.
setting-smoothing_rate = How fast a lerp closes the gap.
setting-frame = Whose right and forward the keys mean.
setting-camera_angle = How far the camera has turned; at 0 forward is +y.
setting-spin_rate = How fast the turn keys turn the camera or body.
setting-fps = Simulated frames a second; dt is 1 / fps.
setting-view = Seen from above, or from the side with gravity.
setting-y_axis = Which way y points in the numbers shown.
setting-gravity = Downward speed gained in a second.
setting-jump_height = How high a full jump goes.
setting-coyote_time = How long after leaving a ledge a jump still works.
setting-jump_buffer = How long before landing a jump may be pressed.
setting-air_control = How much say the keys have in the air.
setting-fall_gravity = Multiplies gravity on the way down.
setting-jump_cut = Multiplies the upward speed when jump is let go.
setting-corner = Slides a body round a corner that it only clips.
setting-corner_probe = How far ahead it looks.
setting-corner_reach = The longest slide.
setting-corner_boost = Multiplies the speed across after a slide.
setting-hit = Hit when near enough, or on touching real shapes.
setting-hit_radius = An arrow nearer than this has hit.
setting-arrow_speed = How fast arrows fly.
setting-arrow_turn = How fast arrows can turn; 0 is unlimited.
setting-arrow_formula = Your own step for an arrow in one frame.
setting-reload = Time between shots while fire is held.
setting-target_hp = Hit points of new targets and enemies.
setting-refill = Time until a map's target comes back; 0 is never.
setting-enemy_speed = How fast enemies walk.
setting-wave_size = Enemies in a wave from each E tile; 0 is no waves.
setting-wave_gap = Time between waves.
setting-tower_range = How far towers shoot.
setting-tower_reload = Time between a tower's shots.
setting-no_dt = Steps by velocity / 60, whatever the frame rate.
setting-truncate = Cuts each step to whole pixels of 1/60 unit.
setting-linear_easing = Eases by rate * dt, which depends on the frame rate.
setting-euler_jump = Adds gravity before moving, so jumps fall short.
setting-no_gravity = Gravity is never added.
setting-sticky_ceiling = A ceiling does not clear the upward speed.
setting-late_hit = Arrows overshoot, and test the distance from before the step.
setting-raw_arrow = Arrows are not normalized: far ones race, near ones crawl.
setting-fixed_nudge = Corners shift by 0.25, whether or not that clears them.
setting-edges = Whether leaving one side of the map enters the other.
setting-jump_time = Time to the top of a jump. Unless it is 0, it decides the gravity.
setting-max_fall = The fastest fall; 0 is unlimited.
setting-apex_hang = Multiplies gravity near the top while jump is held.
setting-air_jumps = Further jumps before landing.
setting-wall_slide = The fastest fall while pressing into a wall; 0 is no sliding.
setting-wall_jump = The speed across that a jump off a wall gives; 0 is no such jump.
setting-dash_speed = How fast a dash is; 0 is no dash. Enter dashes.
setting-dash_time = How long a dash lasts.
setting-dash_cooldown = Time from the end of a dash until the next.
setting-arrow_aim = Chase the target, lead it, or aim once and fly straight.
setting-enemy_formula = Your own velocity for each enemy.
setting-sight = How far an enemy sees its neighbours.

## sign_in

sign_in-somebody-already-learns = Somebody already learns as { $name }.
sign_in-not-pin-teacher = That is not the PIN of { $name }. Your teacher can reset it.
sign_in-wait-s-before = Wait { $seconds } s before trying another PIN.
sign_in-belongs-another-ssh = { $name } belongs to another ssh key. Your teacher can reset it.
sign_in-class-no-room = This class has no room for another name. Ask your teacher.
sign_in-name = Your name
sign_in-go = go on
sign_in-name-made-digits = a name made of digits
sign_in-just-play = just play
sign_in-if-type-digit = If that is you, type your { $digits }-digit PIN. If not, type a name of your own.
sign_in-type-name-teacher = Type the name that your teacher knows you by.

## status

status-jump = jump
status-fire = fire
status-turn-left = turn left
status-turn-right = turn right
joined-by-space = { " " }
status-next-step = next step: { $chosen }
status-no-keys = no keys
status-zoom = zoom { $zoom }
status-slow-1 = slow 1/{ $slow }
status-pitfall = PITFALL: { $pitfalls }
status-paused-frame = PAUSED at frame { $frame }
status-keys-exact = keys: exact
status-keys-inferred = keys: inferred
status-keys-exact-latch = keys: exact, latch
status-keys-inferred-latch = keys: inferred, latch
status-key-held = { "[" }{ $name }]
status-key-free = { " " }{ $name }{ " " }
status-snaps-whole-numbers = snaps to whole numbers
status-snaps-whole-lengths = snaps to whole lengths and 5°
status-no-snapping = no snapping
status-snaps-horizontal-line = snaps to a horizontal line
status-snaps-vertical-line = snaps to a vertical line
status-saving = saving
status-saved = saved
status-not-saved-trying = NOT SAVED: trying again
status-dash = dash

## templates

template-made-by-quiver-the-maths-is = Made by Quiver. The maths is in tiles with y up, and TO_PIXELS converts it.
template-put-this-on-a-characterbody2d-with = Put this on a CharacterBody2D with a collision shape. WASD or the arrow keys move it.
template-the-node-turns-so-a-circle = The node turns, so a circle is the best shape.
template-put-this-on-a-node2d-that = Put this on a Node2D that points right, and set target_node before adding it to the scene.
template-the-floating-mode-would-speed-the = The floating mode would speed the body up along a wall.
template-takes-as-much-of-the-step = Takes as much of the step as the scene allows, and returns the normals that it met.
template-normalized-has-no-threshold-so-a = normalized() has no threshold, so a fading input would never reach zero.
template-counter-clockwise-when-they-are-opposite = Counter-clockwise when they are opposite.
template-bounce-insists-on-a-normal-of = bounce() insists on a normal of length 1.
template-made-by-quiver-x-is-right = Made by Quiver. x is right and y is up.
template-left-out-walls-put-your-own = Left out: walls. Put your own in `slide`.
template-a-flat-floor-at-y-0 = A flat floor at y = 0.
template-glams-own-normalize-gives-nan-at = glam's own `normalize` gives NaN at zero.
template-lerp-for-numbers = `lerp` for numbers.
template-move-towards-for-numbers = `move_towards` for numbers.
template-signum-gives-1-at-zero = `signum` gives 1 at zero.
template-made-by-quiver-one-tile-is = Made by Quiver. One tile is one unit.
template-left-out-slopes-which-count-as = Left out: slopes, which count as walls.
template-put-this-on-an-object-with = Put this on an object with a Collider2D. WASD or the arrow keys move it, with either input system.
template-the-object-turns-so-a-circle = The object turns, so a circle is the best shape.
template-put-this-on-an-object-that = Put this on an object that points right, and set targetObject as soon as you make it.
template-the-gap-that-it-keeps-from = The gap that it keeps from walls.
template-this-script-moves-the-body-so = This script moves the body, so gravity and friction must not.
template-how-much-of-the-step-is = How much of the step is free. The default filter leaves triggers out.
template-signedangle-loses-small-angles-to-rounding = SignedAngle loses small angles to rounding.

## terminal

terminal-too-much-input = Too much input at once: some was dropped.
terminal-most-window-used = At most { $largest } of a window is used.
terminal-file-ends-play = { $error }. That file ends here, and play goes on.
terminal-deg = { " " }deg
terminal- = { "." }
terminal-nothing-review-until = there is nothing to review until you have passed a lesson
terminal-cannot-exported-because = `{ $name }` cannot be exported, because the script would have no value for it. The formula can use numbers, settings and these: { $known }
terminal-console-no-escape = this console has no escape sequences; use Windows Terminal

## tune

tune-movement = Movement
tune-arrows = Arrows
tune-enemies-towers = Enemies and towers
tune-time-view = Time and view
tune-pitfalls = Pitfalls
tune-resets = { $range }; resets to { $default }
tune-cannot-felt-terminal = This cannot be felt here: the terminal does not report letting go.
tune-tune = Tune
tune-eight-time = eight at a time
tune-type = type
tune-set = set
tune-edit = edit
tune-reset = reset
tune-change = change
tune-dash = Dash

## watch

watch-somebody-elses-screen = Somebody else's screen
watch-back-class = back to the class
watch-leave = leave
watch-answer = { " " }Your answer:{ " " }
watch-sent-change = { " " }You sent { $sent }. To change it:{ " " }

## work

work-set-unset = set or unset
work-order = order
work-all-go-now = all go now
work-passed = { $passed } passed
work-board = board { $name }
work-pupils-who-run = Pupils who run `learn` get the lessons that are set, in this order.
