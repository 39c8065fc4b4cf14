# Quiver's messages in English. Every other language has the same names and variables.
# A lesson's own text is in its file, under lessons/.

## audience

audience-demo = A demo
audience-pause = pause
audience-take-over = take over
audience-quit = quit
audience-step = step

## board

board-wants-definition = a name and its value, as in `let a = (3, 1)`
board-not-a-definition = expected `NAME = VALUE`
board-wants-row-number = a row's number
board-wants-name = a name
board-wants-row = a row's number, or what it draws
board-wants-fan-width = the fan's width in degrees
board-wants-drawing = something to draw, such as `a = (3, 1)`
board-wants-start = where it starts
board-label-too-long = a label has at most { $most } letters
board-no-such-row = the list has no row `{ $row }`
board-too-many-names = there can be at most { $most } names and { $most } drawings
board-circular-names = that would be a circle: `{ $name }` would follow `{ $other }`, which follows `{ $name }`
board-follows-itself = that would be a circle: `{ $name }` cannot follow itself. Give the result a new name
board-kind-still-needed = `{ $user }` needs `{ $name }` to be { $kind }; change or delete that first
board-name-changes-meaning = the name `{ $name }` would change the meaning of `{ $user }`, so choose another
board-divides-by-zero = it would divide by zero
board-root-of-negative = a negative number has no square root
board-projects-onto-zero = the zero vector has no line to project onto
board-sine-out-of-range = a sine or a cosine is between -1 and 1
board-no-tangent = a right angle has no tangent
board-too-large = it would be too large, or no number at all
board-part-not-finite = `{ $part }` would not be finite: { $cause }
board-value-not-finite = that is not a finite value
board-glide-too-long = a glide lasts at most { $most } frames
board-walk-needs-board = `walk` is for the board; on a map, use `hold` or `stick`
board-move-leaders-instead = `{ $name }` follows { $leaders }, so that is what to move
board-shadow = shadow { $length }
board-north = N
board-area = area { $area }
board-length-at-angle = { $length } at { $angle }°
board-key-edit = edit this row
board-key-handle = move tip, tail or board
board-hide = hide this row
board-working = Working
board-row-of-count = Row { $row } of { $count }
board-vectors = Vectors
board-empty-invitation = Type a line, such as
board-walk-needs-vector = Only a vector can be walked. Tab chooses one.
board-no-remote-save = A board cannot be saved over a connection.
board-title = The board
board-key-move-tip = move the tip or the slider; with polar snapping, turn and stretch
board-hint-move-tip = move tip
board-key-move-tail = after one comma, move the tail
board-hint-move-tail = move tail
board-key-move-board = after two, move the board
board-hint-move-board = move board
board-key-drag = drag a tip, an arrow, a slider or the board; the wheel zooms
board-key-next-row = select the next row
board-hint-next-row = next
board-key-previous-row = select the row before
board-key-start-line = start a line, as typing a letter or a digit does
board-key-draw = draw what is typed
board-hint-draw = draw
board-key-walk = the player walks this vector, or a sum leg by leg
board-hint-walk = walk it
board-key-hide = hide this row, or show it again
board-key-delete = delete this row
board-key-save = save the board as a script
board-key-show-all = show all that is drawn
board-key-snap = snap: to whole numbers, to lengths and 5°, or not at all
board-key-components = components: as a triangle, a parallelogram or on the axes
board-key-sums = sums: tip to tail, or as a parallelogram
board-key-values = values: x and y, or length and angle
board-key-cancel = drop the line being typed
board-hint-cancel = cancel
board-key-quit = quit; press Enter first for a line that starts with this letter
board-hint-handle = tip, tail or board

## class

class-you-are-presenting = PRESENTING, q stops
class-you-are-watching = WATCHING { $name }, q goes back
class-who-is-presenting = { $name } is PRESENTING
class-teacher-watching = teacher is WATCHING
class-presenting-trouble = PRESENTING. Trouble: q shows it
class-summary = The class: { $count } here, { $stuck } stuck
class-pupils = Pupils
class-results = Results
class-set-work = Set work
class-map-and-model = { $map }, { $model }

## cli

joined-by-semicolon = ;{ " " }
cli-arg-check-files = Files, built-in names, or - for standard input
cli-checked-script = a script of { $frames } frames
cli-checked-lesson = a lesson of { $goals } goals, each unmet at first and met by its solution
cli-checked-number-sets = { $proof }, with { $sets } sets of numbers
cli-checked-map = a { $width }x{ $height } map: { $walls } walls, { $targets } targets, { $towers } towers, start at ({ $x }, { $y })
cli-arg-engine = Unity C#, Godot GDScript, or Rust with glam
cli-option-arrow = Print the homing arrow's script, and not the player's
cli-option-code-map = Start from the settings saved with this map
cli-arg-demo = tour, sum, shadow, diagonal, delta-time, acceleration, turning, homing, corner, leading, steering, feel, best-run, a .qv file, or - for standard input
cli-option-output = Write FILE.cast, FILE.gif, FILE.png or FILE.svg instead of playing here; - is a cast on standard output
cli-option-cast-version = The version of asciicast to write. Every asciinema plays 2, and 3 needs asciinema 3.0, its player 3.10 or agg 1.6
cli-option-fps = Pictures a second; a GIF takes at most 50 [default: 60 for a cast, 20 for a GIF]
cli-option-at = The moment that a still shows, such as 2s or 250ms [default: the end]
cli-option-scale = How many times larger to draw a GIF or a still; a cell is 9x18 pixels
cli-option-theme = The background of a GIF or a still
cli-option-font = A TrueType or OpenType font for a GIF or a PNG [default: the built-in one, and then the system's]
cli-bad-output-extension = the name has to end in .cast, .gif, .png or .svg
cli-demo-terminal-help = add `-o FILE.cast` or `-o FILE.gif`, or use `quiver run`
cli-demo-needs-terminal = playing a demo needs a terminal
cli-at-needs-still = --at chooses the moment of a still
cli-at-needs-still-help = write a .png or an .svg
cli-cast-has-no-look = a cast takes its size and colours from its player
cli-cast-has-no-look-help = --scale and --theme are for a .gif, a .png or an .svg
cli-fallback-font-used = used the font { $name } for what the built-in one lacks
cli-drawing-progress = drawn { $done } of { $all } s
cli-warning = warning: { $text }
cli-arg-lesson = A lesson's name or number, a .qv file, or review [default: where you left off]
cli-option-list = List the lessons, and which you have passed
cli-option-seed = The same seed gives the same numbers in the questions
cli-about = A movement sandbox for the terminal that shows its working
cli-examples = Examples:
    { "  " }quiver                        play in the arena
    { "  " }quiver maze --preset turn     another map and another movement model
    { "  " }quiver board                  draw any vector, and see its working
    { "  " }quiver learn                  a vector course that you play
    { "  " }quiver demo tour              watch a 20 s tour
    { "  " }quiver demo tour -o tour.gif  or write it as a GIF
cli-about-board = Draw vectors, move them, and watch the working follow
cli-about-learn = Take the vector course, or a lesson of your own
cli-about-run = Run a script with no terminal; exit 1 if an `expect` fails
cli-about-demo = Play a script here, or write it as an asciinema cast or a GIF
cli-about-serve = Let anyone with ssh play, and teach a class
cli-about-guest = Play with no way to any file, as the ForceCommand of an sshd
cli-about-check = Check maps, scripts and lessons
cli-about-keys = Show what this terminal reports about keys, and how to get exact ones
cli-about-code = Print a movement model as a controller for a game engine
cli-about-reference = Print every command, setting, name and preset
cli-about-completions = Print a completion script for a shell
cli-about-man = Print the man page
cli-play-args-misplaced = a map and the options of play do not go before a subcommand
cli-see-help = see `quiver --help`
cli-option-lang = The language on screen [default: from the locale]
cli-option-ascii = Draw with no braille and no box characters
cli-option-color = When to use colour; auto heeds NO_COLOR
cli-option-preset = A movement model: normalized, raw, scalar, accelerate, smooth, analog, camera, body, rigidbody, snap, turn, precise, floaty, ice, spaceship, or a .qv file of settings
cli-option-set = Change a setting; `quiver reference` lists them
cli-arg-map = arena (the default), open, maze, ledges, corners, defence, or a file
cli-arg-board = A built-in board or a .qv file [default: an empty board]
cli-option-play-trace = Write a row of CSV for each frame
cli-option-record = Write what you play as a script (FILE.qv) or an asciinema cast (FILE.cast)
cli-option-no-config = Ignore the config file
cli-trace-needs-file = play draws on standard output, so the trace needs a file
cli-bad-record-extension = the name has to end in .qv or .cast
cli-play-terminal-help = without one, use `quiver run SCRIPT` or `quiver demo SCRIPT -o FILE.cast`; over ssh, add -t
cli-play-needs-terminal = playing needs a terminal
cli-column-name = Name
cli-column-meaning = Meaning
cli-reference-title = Reference
cli-reference-intro = `quiver reference` prints this page from the tables that the parser uses.
cli-column-command = Command
cli-reference-rows = Rows to highlight
cli-reference-settings = Settings
cli-column-default = Default
cli-column-values = Values
cli-column-pitfall = `set NAME on`
cli-column-what-goes-wrong = What goes wrong
cli-reference-presets = Presets
cli-column-differences = Differs from the defaults in
cli-reference-names = Names in expressions
cli-reference-names-note = Every numeric setting is a name too.
cli-reference-functions = Functions
cli-arg-script = A built-in demo's name, a .qv file, or - for standard input
cli-option-run-trace = Write a row of CSV for each frame; - is standard output
cli-option-listen = Where to listen. Beyond this machine, guests need a join code unless you say otherwise
cli-option-host-key = The server's private key, made if it is missing [default: in the state folder]
cli-option-authorized-keys = Let in only these public keys, and teachers
cli-option-public = Let in anyone who can reach the address
cli-option-join-code = Ask for this code, even on 127.0.0.1
cli-option-teacher-key = Public keys of teachers, who may run `teach` and `export`
cli-option-progress = Where students' progress is kept [default: in the state folder]
cli-option-export = Print students' progress as CSV, and exit. `lessons` has a row for each pupil, with a 1 or 0 for each lesson, and `goals` has a row for each pupil and goal
cli-option-max-guests = The most guests at once, not counting teachers
cli-option-content = Offer the maps and lessons in this folder too, by name
cli-bad-listen-address = write an address and a port, such as 127.0.0.1:2222, or 0.0.0.0:2222 for a class
cli-server-content-broken = this server's content has a mistake, which `quiver serve --content` will show its owner
cli-usage = Usage:
cli-commands = Commands:
cli-arguments = Arguments:
cli-options = Options:
cli-appearance = Appearance:
cli-default-label = default:
cli-about-help = Print this message or the help of the given subcommand(s)
cli-option-help = Print help
cli-option-version = Print version
cli-invalid-value = invalid value '{ $value }' for '{ $option }'
cli-repeated-option = '{ $option }' can be given only once
cli-conflicting-options = '{ $option }' cannot be used with '{ $other }'
cli-needs-value = '{ $option }' needs a value
cli-missing-argument = '{ $option }' is required
cli-argument-not-utf8 = an argument is not UTF-8 text
cli-unexpected-argument = unexpected argument '{ $option }'
cli-try-help = add --help to see what can be given
cli-possible-label = possible
cli-values-label = values:
cli-nothing-to-review = there is nothing to review until you have passed a lesson

## code

code-title = This model as code
code-language = language
code-scroll = scroll
code-player-or-arrow = player or arrow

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

confirm-title = A question
confirm-yes = yes
confirm-no = no
confirm-question-yes-no = { $question } (y/n)

## edit

edit-piece-wall = wall
edit-piece-tower = tower
edit-piece-flag = flag, where enemies go
edit-piece-firm-wall = wall, never corrected
edit-piece-start = the player's start
edit-piece-floor = floor
edit-title = Edit the map
edit-put = put
edit-remove = remove
edit-piece = piece
edit-previous-piece = the piece before
edit-undo = undo
edit-save = save
edit-no-remote-save = Maps cannot be saved on a server.
edit-unsaved = unsaved
edit-instructions = The movement keys move the cursor. With the mouse, the left button puts and the right removes.
edit-tile-heading = Edit tile { $x }, { $y }
edit-piece-by-number = the piece with that number

## export

export-hit-by-distance = It has hit once it is near enough.
export-omits-colliders = colliders, since here it hits by distance
export-omits-arrow-removal = removing an arrow that has missed
export-aim-every-frame = Aim afresh in every frame.
export-aim-only-once = Aim only once.
export-aim-lead = They can meet at a time t with a t^2 + 2 b t + c = 0. With no such time, chase.
export-limited-turn = Turn that way, but only so far in one frame.
export-no-overshoot = Never step further than the distance left.
export-coyote-and-buffer = A jump still works just after leaving the ground, or if pressed just before landing.
export-launch-speed = This launch speed reaches exactly jump_height.
export-jump-cut = Letting go early makes a lower jump.
export-wall-jump-lock = Just after a wall jump, the keys have no say.
export-gravity = Gravity. Taking half of it first follows the true parabola.
export-max-fall = A fall gains speed only until it reaches its limit.
export-side-view-steering = From the side, the keys steer only across.
export-omits-formula = your formula, which needs `drive formula`
export-omits-corner-fix = corner correction
export-omits-wrapping = wrapping edges
export-omits-camera-turn = turning the camera itself by camera_angle
export-omits-opposite-keys = what opposite keys do, since here they cancel
export-turn-keys = The turn keys change which way is forward.
export-smoothing-lerp = Close the same share of the gap to the keys in every second.
export-smoothing-ramp = Each axis ramps towards its key, and starts from 0 on a reversal.
export-first-key-wins = The first key in this order wins, so there are no diagonals.
export-length-normalize = Normalize, so that a diagonal is no faster.
export-length-raw = Not normalized, so a diagonal is faster.
export-length-clamp = Never longer than 1, but a gentle push stays gentle.
export-length-scalar = Scale a diagonal down to about 1.
export-up-means-forward = Up means forward, and right is a quarter turn from it.
export-drive-accelerate = Speed up towards the wanted velocity, or brake towards none.
export-drive-rigidbody = The keys set the velocity. Without them it coasts.
export-drive-turn = Turn first. The dot product slows it until it faces the right way.
export-drive-direct = Velocity is direction times speed.
export-formula-y-refused = Its y is refused, since jumps and gravity decide that.
export-air-control = In the air, the speed at take-off has its say too.
export-physics-clock = Drag and bounces have a clock of their own, as in a physics engine.
export-move-and-slide = Move. A wall takes away the speed into it.
export-dash-direction = A dash goes along the keys, or else the way that it faces.
export-dash-last-step = Its last step is cut short, so it is as long at any frame rate.
export-drive-formula = Your formula. A result that is not finite counts as zero.
export-left-out = Left out: { $part }.
export-name-unavailable = `{ $name }` cannot be exported, because the script would have no value for it. The formula can use numbers, settings and these: { $known }

## expression

expression-kind-number = a number
expression-kind-vector = a vector
expression-kind-boolean = true or false
expression-kind-nothing = nothing
joined-by-and = { " " }and{ " " }
expression-add-mixed = you cannot add a number to a vector
expression-subtract-mixed = you cannot subtract between a number and a vector
expression-mixed-help = multiply to scale a vector, or use another vector such as (1, 0)
expression-vector-product = you cannot multiply two vectors
expression-product-help = multiply by a number, or use dot(a, b)
expression-vector-divisor = you cannot divide by a vector
expression-divisor-help = divide by its length: length(v)
expression-vector-compared = a vector is not bigger or smaller than anything
expression-compared-help = compare its length(v), v.x or v.y
expression-chained-compare = comparisons do not chain
expression-chained-help = write a < b and b < c
expression-bad-vector = a vector is two numbers
expression-bad-vector-help = write it as (x, y)
joined-by-or = , or{ " " }
expression-bad-arguments = `{ $name }` cannot take { $given }
expression-accepted-forms = it takes { $forms }
expression-need-vector-help = multiply a direction by it, as in input * speed
expression-need-boolean-help = compare it with something, or use near(a, b)
expression-need-number-help = give one number, such as 1.5
expression-wrong-kind = this is { $given }, and it has to be { $wanted }
expression-too-long = an expression has at most { $most } numbers, names and signs
expression-missing-operand = a number, a name or a bracket has to come here
expression-only-x-and-y-help = functions go in front, as in length(v)
expression-only-x-and-y = a vector has only .x and .y
expression-nested-too-deep = brackets nest at most { $most } deep
expression-unclosed-bracket = this bracket is never closed
expression-stray-comma-help = a vector needs brackets: (x, y)
expression-stray-close-help = it has no ( to close
expression-missing-sign-help = put a sign such as * before it
expression-unexpected = unexpected `{ $text }`
expression-bare-field = `{ $name }` of which vector?
expression-bare-field-help = write it after one, as in input.{ $name }
expression-bare-call = `{ $name }` is a function
expression-bare-call-help = give it something in brackets: { $name }(...)
expression-not-finite = this is not a finite number
expression-bad-sign = `{ $c }` means nothing here
expression-bad-sign-help = the signs are + - * / ^ ( ) , and comparisons, joined by `and`, `or`, `not`
expression-noun-function = function
expression-add-closer = add `{ $closer }`
expression-missing-name = a name goes here
expression-missing-name-help = use a letter or a word, as in `a = (3, 1)`
expression-name-taken = `{ $name }` already means something in Quiver
expression-name-taken-help = choose another name, such as `my_{ $name }`
expression-name-too-long = a name has at most { $most } letters
expression-name-wrong-case = a name of your own has to keep its capitals
expression-no-value-yet = `{ $name }` has no value yet
expression-no-value-help = give it one first, as in `let { $name } = (3, 1)`
expression-random-misplaced = `random` belongs in a lesson's `let`, as in `let n = random(2, 9)`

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
figure-hit-at = hit at { $distance }
figure-coyote-jump = saved by coyote time
figure-buffered-jump = from the jump buffer
figure-jump-height = jump height { $height }
figure-corner-slid = clipped a corner: slid { $distance }
figure-corner-no-slide = corner: no slide clears it
figure-slid = slid
figure-launch = launch
figure-rising = rising
figure-on-ground = on the ground
figure-falling = falling
figure-speed-y = speed y
figure-hit-head = hit its head
figure-of-jump-height = of { $height }
figure-apex = height
figure-coyote = coyote
figure-buffer = buffer
figure-seconds-left-to-jump = s left to jump
figure-corner-fix-unused = On: no corner clipped yet.
figure-corner-fix-off = Off: any clip stops you.
figure-right = right
figure-left = left
figure-up = up
figure-down = down
figure-free = free
figure-out-of-reach = out of reach
figure-backwards = backwards
figure-blocked = blocked
figure-at-most = at most { $reach }
figure-slide = slide
figure-added-per-frame = adds { $length } a frame
figure-degrees = { $degrees } deg
figure-no-effect = { $name } (no effect)
figure-meets-in = meets in { $seconds } s
figure-wall-jump = wall jump
figure-air-jump = air jump
figure-landing-distance = lands { $distance } on
figure-wall-slide = wall slide
figure-dash = dash { $speed } * { $time } = { $length }
figure-fastest-fall = fastest fall
figure-flag-time = flag in { $seconds } s
figure-your-best = your best
figure-time-and-best = { $seconds } s, best { $best }
figure-time-race-hint = { $seconds } s; 0 races it
figure-time = { $seconds } s
figure-time-and-par = { $seconds } s, par { $par }
figure-desired = desired
figure-steering = steering
figure-steering-formula = = desired - velocity

## file

file-clip-too-long = a clip is at most { $most } s long, and this one would be longer
file-picture-too-large = a picture is at most { $most } pixels, and { $size } cells make { $width }x{ $height }
file-picture-too-large-help = lower `size` or --scale
file-at-past-clip-end = --at is past the end of the clip, which lasts { $seconds } s
file-not-a-font = --font takes a TrueType or OpenType file
file-missing-glyph = no font here has `{ $symbol }` (U+{ $code })
file-missing-glyph-help = give one that has it with --font FILE
file-too-large = it is larger than the limit of { $most } MiB
file-compressed = it is compressed, as a REXPaint .xp file is; export it as text
file-line-not-utf8 = line { $line } is not UTF-8; it may be in Shift_JIS or another older encoding
file-output-is-input = `{ $path }` is already an input of this run
file-output-is-input-help = write to another name
file-needs-real-file = it has to be saved to a file
file-progress-damaged = `{ $path }` is damaged, or is not a progress file; it is left as it is
file-cannot-save-progress = cannot save progress in `{ $path }`: { $error }
file-foreign-database = it is some other program's database, and is left as it is
file-from-newer-quiver = it is from a newer Quiver, and is left as it is
file-kind-trace = trace
file-kind-cast = cast
file-kind-gif = GIF
file-kind-picture = picture made by Quiver
file-kind-drawing = drawing made by Quiver
file-kind-host-key = host key
file-cannot-write-stdout = cannot write standard output: { $cause }
file-cannot-write = cannot write `{ $name }`: { $cause }
file-read-only = it is read-only
file-store-damaged = it is damaged, or is not a database
file-address-in-use = another program is using it
file-wrong-kind = the file there is not a { $kind }; use another name
file-old-one-kept = note: the old `{ $path }` is kept as `{ $kept }`
file-no-such-folder = there is no such folder
file-being-written = it is being written by this or another program
file-no-such-file = there is no such file or folder
file-permission-denied = permission denied
file-is-a-folder = it is a folder
file-path-not-folder = a part of its path is not a folder
file-no-space-left = there is no space left

## formula

formula-title = Write a formula
formula-back-to-play = back to playing
formula-clear = clear
formula-arrow-step = arrow step ={ " " }
formula-velocity = velocity ={ " " }
formula-enemy-velocity = enemy velocity ={ " " }
formula-switch-subject = player, arrow or enemy

## goal

goal-answer-is-vector = The answer is a vector: type (x, y).
goal-choose-by-mark = Type one of { $first } to { $last }, or choose with up and down.
goal-answer-is-number = The answer is one number.
goal-no-title = a lesson begins with its title
goal-no-title-help = write `lesson "TITLE"`
goal-too-many-goals = a lesson has at most { $most } goals
goal-outside-goal = `{ $name }` belongs to a goal
goal-outside-goal-help = put an `ask` or a `task` above it
goal-no-goals = this lesson has no goals
goal-no-goals-help = add an `ask` or a `task`
goal-wants-tolerance = a tolerance
goal-no-reply = this needs a reply
goal-no-reply-help = put `reply "TEXT"` on the next line
goal-misplaced-line-help = an `ask` has one `answer`; a `task` has one `until`, `trial` and `solution`; `reply` follows `wrong`; `tell` and `practice` take none of these
goal-misplaced-line = `{ $name }` does not belong here
goal-wants-expression = an expression
goal-too-many-frames = each part of a goal runs at most { $most } frames
goal-no-answer = this goal has no answer
goal-no-answer-help = add `answer EXPRESSION`
goal-no-condition = this goal has no condition
goal-no-condition-help = add `until CONDITION`
goal-no-solution = this goal has no solution
goal-no-solution-help = add `solution`, its commands, and `end`
goal-answer-not-finite = this goal's answer is not a finite number
goal-wrong-accepted = the wrong answer `{ $text }` would be accepted
goal-wrong-accepted-help = narrow it with `within`
goal-met-at-start = this goal is met before the learner does anything
goal-already-true = `{ $text }` is already true
goal-trial-fails = its trial fails
goal-never-becomes-true = `{ $text }` never becomes true
goal-solution-fails = the solution does not meet this goal
goal-practice-needs-ask = `practice` needs an `ask` with `random` numbers to ask again
goal-answer-not-worked-out = Work it out first. An answer is a number or a pair of numbers, and may have arithmetic and sqrt in it.
goal-bad-random-range = `random` needs two numbers within a billion, with a whole number between them
goal-require-never-met = no numbers met this goal's `require` in { $most } draws
goal-sometimes-zero-vector = `{ $name }` is sometimes the zero vector
goal-failing-numbers-help = this happens with { $numbers }; a line `require CONDITION` rules such numbers out
goal-wants-seconds = a number of seconds
goal-over-par = it takes { $seconds } s, which is over par

## help

help-legend-target = a target, and a walking enemy; an arrow hits inside the ring
help-legend-tower = a tower with its range, and the flag that enemies walk to
help-legend-ghosts = ghosts: other settings, given the same keys
help-legend-walls = walls; corner correction leaves = alone
help-legend-vector = a vector, with its name and length; dots show its x and y
help-legend-velocity = velocity is drawn 1 long at top speed
help-legend-trail = where something has been, or where a jump would go
help-legend-floor-mark = a mark on an empty floor, to show the ground going by
help-try-set = change a setting
help-try-ghost-model = a ghost with another model gets your keys
help-try-ghost-setting = or with any other setting
help-try-lanes = give each ghost a lane of its own
help-try-trail = keep the paths that things leave
help-try-pitfall = a pitfall: try it with :set fps 5
help-try-y-down = numbers as on a screen, with y down
help-try-spawn = add something to shoot
help-try-keys = what "keys: inferred" means, and how to do better
help-try-reference = from the shell: every command, setting and name
help-leave-hung-ssh = leaves a hung ssh; if keys then print codes, reset the terminal
help-keys = Keys
help-picture = Picture
help-commands = Commands
help-tools = Tools
help-title = Help
help-page = page

## keys

keys-typed = typed
keys-press = press
keys-repeat = repeat
keys-release = release
keys-modifier = modifier
keys-other = other
keys-physical-key = (on the { $code } key)
keys-mouse = mouse at { $column }, { $row }
keys-paste-ignored = paste, ignored
keys-focus-gained = focus gained
keys-focus-lost = focus lost: every key let go
keys-reply-kitty-flags = reply: kitty flags { $flags }
keys-reply-other = reply from the terminal
keys-title = Test the keys
keys-hold-to-measure = hold a key to measure
keys-exact-explained = This terminal reports every press and release, so held keys are exact.
keys-inferred-explained = This terminal reports no releases, so holds are inferred from key repeats: a tap runs on for the repeat delay, and letting go of one key of two is missed. x stops, y u b n are diagonals, and c latches.
keys-how-to-get-exact = For exact mode, use a terminal with the kitty keyboard protocol: kitty, foot, Alacritty, Ghostty, iTerm2, Windows Terminal, or WezTerm with enable_kitty_keyboard. It works over ssh, but not inside tmux, zellij or mosh.
keys-repeat-delay = repeat delay
keys-repeat-interval = repeat interval
keys-kitty-flags = kitty flags
keys-no-answer = no answer
keys-held-now = held now
keys-label-arrows = arrows
keys-label-mouse = mouse

## lesson

joined-directly = { "" }
lesson-numbered-hint = Hint { $number }/{ $count }: { $hint }
lesson-no-more-hints = No more hints. Esc, then s, shows you how.
lesson-wrong-answer = Not { $given }. Try again, or press ? for a hint.
lesson-not-in-every-case = That works here, but not in every case.
lesson-against-wall = You are against a wall. 0 takes you back to the start.
lesson-wrong-velocity = Not yet: these keys give the velocity ({ $x }, { $y }). Read the task again, or press ? for a hint.
lesson-only-in-lessons = This is for lessons. Esc opens the menu, which has the course.
lesson-type-shown-answer = The answer is { $answer }. Type it to see why.
lesson-watch-solution = Watch. { $changes }
lesson-now-you-try = Now you try. { $changes }
lesson-title = A lesson
lesson-move = move
lesson-answer = answer
lesson-fix = fix
lesson-next = next
lesson-hint-label = hint
lesson-menu = menu
lesson-right-and-passed = Right, and the lesson is passed.
lesson-right = Right.
lesson-vectors-title = Vectors { $number }: { $title }
lesson-numbered-title = { $number }. { $title }
lesson-close-not-exact = Close, but it has to be exact. Leave roots and fractions as they are, with sqrt and /.
lesson-answer-was = The answer was { $answer }. { $reply }
lesson-right-with-help = Right, with help. Now try one with new numbers.
lesson-right-but-shown = Right, but this counts as shown. Do it unaided tomorrow to pass.
lesson-question-repeated = That is the question. Work it out.
lesson-yours = yours
lesson-review = Review
lesson-move-it = move it
lesson-new-numbers = new numbers
lesson-numbered-choice = { $number }  { $text }
lesson-practice-streak = Practice: { $streak } of { $needed } in a row
lesson-step-of-count = Step { $step } of { $count }
lesson-new-best-time = { $seconds } s: your best yet! 0 races it, and Enter goes on.
lesson-beats-par = { $seconds } s beats the par. 0 tries again, and Enter goes on.
lesson-misses-par = { $seconds } s, and the par is { $par } s. Enter tries again.
lesson-again = again
lesson-pin-not-needed = That is your PIN. You are signed in, so you need not type it now.
lesson-track-movement = Movement
lesson-track-teacher = Your teacher's
lesson-track-challenges = Challenges

## line

line-title = A line of text
line-send = send

## map

map-decoration-note = walkable decoration, not walls: { $all }
map-tab-in-grid = a tab in a grid could stand for any number of tiles
map-tab-in-grid-help = use spaces or dots
map-nul-byte = a NUL byte: this file is binary, or UTF-16 without a byte order mark
map-nul-byte-help = save it as UTF-8 text
map-control-character = a control character, { $code }
map-control-character-help = remove it
map-no-floor = this map has no floor to stand on
map-no-floor-help = add a . or an @
map-too-large = a map is at most { $most }x{ $most } tiles
map-bad-number-grid = a grid of numbers may hold only 1, for a wall, and 0, for floor
map-bad-number-grid-help = replace the other numbers, or draw the map with # for walls
map-second-player = a second `@`
map-second-player-help = a map has one player; walls are drawn with #
map-too-many-pieces = a map holds at most { $most } targets, enemies, towers and flags
map-moving-ai-no-map-line = this Moving AI map has no line `map` before its grid
map-wants-moving-ai-field = height, width or map
map-noun-moving-ai-field = Moving AI field
map-size-mismatch = the grid's { $field } is { $actual }, not { $size }
map-size-mismatch-help = the file may have been cut short
map-plain-text-help = draw the map as plain text, with # for walls
map-no-grid = this map has no grid
map-no-grid-help = draw one with # for walls, . for floor and @ for the player
map-is-prose = this is text, not a grid of characters
map-has-separators = this grid has commas or semicolons between its tiles
map-has-separators-help = remove them, so that each character is a tile
map-is-json-or-xml = this is JSON or XML, such as a Tiled map, which Quiver does not read
map-is-lesson = this is a lesson, not a map
map-is-lesson-help = open it with `quiver learn FILE`
map-is-command-help = end a map's header with a line `---`; to play a script, use `quiver demo` or `quiver run`
map-is-command = this is a command, where a grid should be
map-is-source-code = this is source code, not a grid of characters
map-is-source-code-help = copy only the rows of the grid into a file, without quotes or brackets
map-several-levels = this file holds several levels, and another begins here
map-several-levels-help = put each level in a file of its own

## menu

menu-hint = Hint
menu-show-me = Show me
menu-skip-goal = Skip this goal
menu-restart-goal = Start this goal again
menu-back-to-sandbox = Back to the sandbox
menu-lessons = Lessons
menu-lessons-help = a course that you play
menu-demos = Demos
menu-demos-help = watch an idea
menu-maps = Maps
menu-models = Models
menu-tools-help = tune, edit, write a formula
menu-trails = Trails
menu-language = Language
menu-key-layout = Key layout
menu-quit = Quit
menu-lessons-passed = { $passed } of { $count } lessons passed
menu-trails-fade = paths soon go
menu-trails-keep = paths stay
menu-trails-off = no paths
menu-english = English
menu-japanese = Japanese
menu-title = Menu
menu-choose = choose
menu-open = open
menu-back = back
menu-board = Board
menu-board-help = draw any vector
menu-empty-board-help = Type a vector to draw it.
menu-empty-board = An empty board
menu-review-help = Questions from the lessons that you have passed, with those that you missed first.
menu-set-work-help = The lessons that your teacher has chosen, in order.
menu-vectors-track-help = School vectors from the very start, with a figure for every question.
menu-movement-track-help = How a game moves its characters, from diagonals to a controller of your own.
menu-teacher-track-help = Lessons that are not built in.
menu-set-work = Set for you
menu-share-board = Give everyone this board
menu-name-and-pin = { $name }, PIN { $pin }
menu-change-name = Change name
menu-challenges-help = beat the clock
menu-challenges-track-help = Short runs against the clock. Beat the par, and then your own ghost.
menu-title-and-best = { $title }, best { $seconds } s

## model

model-normalized-help = the same speed in all eight directions
model-raw-help = not normalized, so diagonals are too fast
model-scalar-help = no vectors: times 0.707 on a diagonal
model-accelerate-help = speeds up and brakes
model-smooth-help = the input eases towards the keys
model-analog-help = drag the mouse from the player like a stick
model-camera-help = up is where the camera looks; [ and ] turn it
model-body-help = up is where you face; [ and ] turn you
model-rigidbody-help = let go to coast and bounce
model-snap-help = four ways only
model-turn-help = turns first, and slows while turning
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
model-precise-help = a tight platformer, with wall jumps and a dash
model-floaty = floaty
model-floaty-help = a slow, high jump, and another in the air
model-ice = ice
model-ice-help = slow to start, and slower to stop
model-spaceship = spaceship
model-spaceship-help = thrust and drift; [ and ] turn you

## panel

panel-is-direction-by-speed = = direction * speed
panel-move-try-diagonal = Move: try { $up } and { $right } together
panel-move = Move
panel-last-move = Last move
panel-at-50-hz = at 50 Hz
panel-truncated = cut to whole pixels
panel-is-velocity-over-60 = = velocity / 60
panel-is-velocity-by-dt = = velocity * dt
panel-step = step
panel-measured = measured
panel-per-second = a second
panel-input = input
panel-is-keys-added = = the keys, added
panel-smoothed = smoothed
panel-by-lerp = by lerp
panel-by-ramp = by a ramp
panel-is-first-key = = the first key
panel-is-input-normalized = = input / length
panel-is-input-scaled = = input * 0.707
panel-is-input-raw = = input, as it is
panel-is-input-clamped = = input, at most 1
panel-direction = direction
panel-local = local
panel-right-axis = right R
panel-forward-axis = forward F
panel-wanted = wanted
panel-change = change
panel-plus-change = += change
panel-facing = facing
panel-angle = angle
panel-dot = dot
panel-along-facing = along the facing
panel-into-wall = into wall
panel-normal = normal
panel-reflected = reflected
panel-slowed-by-drag = slowed by drag
panel-velocity = velocity
panel-position = position
panel-plus-step = += step
panel-heading = heading
panel-unit-degrees = deg
panel-note-truncated = Cut to whole pixels, a step can fall short of the velocity.
panel-note-top-speed = On the circle, the velocity is exactly top speed.
panel-note-snap = Snap: one key wins, so there are no diagonals.
panel-note-raw = Raw: a diagonal is { $excess }% too fast, as its length is { $ratio }.
panel-note-accelerate = The velocity chases the direction, a little in each frame.
panel-note-turn = The velocity swings round, and grows with the dot product.
panel-note-coasting = Let go: drag shrinks the velocity, and walls reflect it.
panel-note-normalized = Divided by its length, a diagonal is as fast as straight.
panel-note-clamp = Clamp: same speed on a diagonal, and a short input stays slow.
panel-note-scalar = Scalar: * 0.707 makes a diagonal { $ratio } of the speed: nearly the same.
panel-y = y
panel-y-down = y down
panel-x = x
panel-length = length
panel-note-not-finite = { $culprit } is not a finite number (divided by 0?), so zero is used.
panel-jump = Jump
panel-corner-correction = Corner correction
panel-race = Race
panel-wave = Wave { $wave }
panel-last-arrow = Last arrow
panel-arrow = Arrow
panel-unit-circle = Circle of length 1
panel-speed-plot = Speed
panel-column-speed = speed
panel-column-distance = gone
panel-enemies-alive = enemies alive
panel-stopped = stopped
panel-got-through = got through
panel-hits = hits
panel-arrows-wasted = arrows wasted
panel-is-arrow-to-target = = target - arrow
panel-not-normalized = not normalized
panel-turning = turning to it
panel-is-that-normalized = = that / length
panel-hits-below-radius = hits below { $radius }
panel-hits-on-contact = hits on contact
panel-stopped-before-target = stopped before its target
panel-hit-and-hp = hit at { $distance }, { $hp } hp left
panel-turns-degrees = turns { $turned } deg
panel-is-formula = = the formula
panel-note-y-refused = Its y of { $y } is refused: from the side, jumps and gravity decide y.
panel-is-dash = = the dash
panel-one-enemy = One enemy
panel-to-meeting = to the meeting
panel-as-first-aimed = as first aimed
panel-meets-in = meets in
panel-unit-seconds = s

## play

labelled = { $label }: { $text }
play-ghost-gets-keys = Ghost "{ $recipe }" gets your keys.
play-confirm-quit-unsaved = Your edits are not saved. Quit anyway?
play-confirm-quit = Quit?
play-saved = saved { $name }
play-confirm-overwrite = { $name } already exists. Overwrite it?
play-needs-latin-layout = Switch to a Latin layout, or use the arrow keys.
play-nothing-to-shoot = Nothing to shoot at. Try :spawn target X Y, or the editor.
play-slow-link = slow link: skipping frames
play-asleep = asleep: press a key
play-lesson-keeps-map = A lesson keeps to its own map.
play-confirm-leave-unsaved = Your edits are not saved. Leave them anyway?
play-confirm-follow = Your teacher is moving on. Leave your edits and follow?
play-keys-are-yours = The keys are yours.
play-close = close
play-title = Playing
play-key-move = move; the arrow keys and hjkl do too
play-key-diagonal = a diagonal on one key; the number pad does too
play-key-fire = fire a homing arrow
play-key-jump = in the side view, jump; f still fires
play-key-stop = stop
play-key-latch = latch: a direction stays on until you change it
play-key-stick = drag from the player for an analog stick
play-key-length = normalize, raw or scalar: watch the diagonal speed
play-hint-length = raw or normalized
play-key-race = race a raw ghost; again to send ghosts away
play-key-model = movement model: accelerate, turn, rigidbody and more
play-key-map = map: a maze, jumping, corners, tower defence
play-key-restart = start the map again
play-key-zoom = zoom in and out
play-key-plot = plot speed against time
play-key-turn = turn the camera or the body, in those models
play-hint-turn = turn
play-key-corner-fix = corner correction on or off
play-hint-corner-fix = corner fix
play-key-hit-test = arrows hit by distance or by collider
play-hint-hit-test = hit test
play-key-step = one frame on, one frame back
play-key-pause = pause; then the movement keys choose an input
play-hint-resume = play
play-key-rewind = rewind, through the last 30 s
play-key-slow-motion = slow motion
play-key-fps = fewer or more simulated frames a second
play-key-tune = tune every setting, and switch pitfalls on
play-key-edit = edit the map
play-key-formula = write the movement formula yourself
play-key-code = this model as Unity, Godot or Rust code
play-key-prompt = type a command
play-key-help = help
play-locked-by-goal = This goal does not let you change that.
play-your-new-pin = Your PIN is { $pin }. Write it down: you need it to come back as { $name }.
play-name-removed = Your teacher has removed this name.
play-ghost-no-effect = This ghost's `{ $name }` can have no effect: it is the same as yours, is not in use, or is the whole world's.
play-key-dash = dash, if dash_speed is set
play-hint-formula = their formula
play-name-changed = Your teacher has renamed you. From now on, join as { $name }.
play-pin-not-sent = That looked like a PIN, so it was not sent as an answer.
play-answer-first = Answer the question first.

## poll

poll-question-prompt = { " " }Ask the class:{ " " }
poll-ask-the-class = Ask the class
poll-show-answers = show the answers to all
poll-end-without-showing = end without showing
poll-answered-count = { $count } of { $pupils } answered
poll-answer-tally = { $count } said

## prompt

prompt-title = Type a command
prompt-run = run
prompt-complete = complete
prompt-earlier-lines = earlier lines
prompt-close-if-empty = close, if nothing is typed

## results

results-practice = Practice
results-read-in-full = read in full
results-next-page = next page
results-goal = goal
results-met = met
results-shown = shown
results-skipped = skipped
results-open = open
results-erred = erred
results-column-question = question, and its mistakes
results-other-wrong-answer = Some other wrong answer.

## roster

roster-title = The class
roster-watch = watch
roster-name = name
roster-passed = passed
roster-nobody-joined-yet = Nobody has joined yet.
roster-not-here = { $name } is not here.
roster-message-prompt = { " " }To { $name }:{ " " }
roster-rename-prompt = { " " }New name for { $name }:{ " " }
roster-confirm-reset-pin = Forget the PIN or key of { $name }? The next to learn under that name claims it, with its results.
roster-confirm-remove = Remove { $name } and all their results? This cannot be undone.
roster-stuck = STUCK
roster-here = here
roster-away = away
roster-message = message
roster-tell-all = tell all
roster-tell-all-prompt = { " " }To everyone:{ " " }
roster-present = present
roster-reset-pin = reset the PIN or key
roster-rename = rename
roster-now = now
roster-minutes = min
roster-tries = tries
roster-last-wrong = last wrong

## scene

scene-race-needs-diagonals = A race needs diagonals. Change to a map seen from above.
scene-rewind-too-far = that is further back than the 30 s that are kept
scene-rewind-not-kept = so many changes have been made since then that it is no longer kept
scene-rewind-into-wall = a wall now stands where somebody was then
scene-expect-failed = this is false after frame { $frame }
scene-never-overwrites = `{ $name }` already exists, and a script never overwrites
scene-cannot-save = cannot save `{ $name }`: { $error }
scene-too-many-ghosts = there are at most { $most } ghosts; `ghost off` removes them
scene-nothing-to-undo = there is no edit to undo
scene-would-not-open = it would not open again: { $cause }
scene-outside-map = that is outside this map, which is { $width } wide and { $height } high
scene-body-in-wall = a body there would be in a wall; tile centres are at .5
scene-tile-occupied = somebody stands or starts on that tile
scene-world-full = a world holds at most { $most } arrows, targets and towers
scene-board-has-no-world = the board has no world for that; `map arena` opens one
scene-too-far-away = that is too far away for the player

## script

script-too-many-commands-run = this takes the script past the limit of { $most } commands
script-too-long-help = shorten its waits and repeats, or split it
script-unknown = unknown { $what } `{ $typed }`
script-did-you-mean-name = did you mean `{ $name }`?
script-use-one-of = use one of: { $all }
script-see-reference = try { $some }; `quiver reference` lists them all
problem-and-help = { $message }: { $help }
script-noun-map = map
script-noun-script = script
script-noun-lesson = lesson
problem-and-help-line = { $message }
    { "  " }help: { $help }
script-bare-setting-help = `{ $text }` is a setting: write `set { $text } VALUE`
script-bare-key-help = `{ $text }` is a key: write `hold { $text } 1s` or `tap { $text }`
script-bare-tool-help = write `open { $text }`
script-too-many-frames = this takes the script past the limit of { $most } frames
script-range = { $least } to { $most }
script-formula-range = a vector expression, or off
script-wants-number = a number, { $range }
script-out-of-range = this is out of range for `{ $name }`
script-out-of-range-help = use { $least } to { $most } { $unit }
script-wants-one-of = one of { $range }
script-not-finite = `{ $text }` is not a finite number
script-not-a-number = `{ $text }` is not a number
script-not-a-number-help = write it like 5 or 0.25, with only spaces between numbers
script-expected-whole-number = expected a whole number from { $least } to { $most }
script-decimal-comma = `{ $typed }` looks like a decimal comma
script-decimal-comma-help = write { $fixed } with a point, or put a space after a comma that separates
script-expected = expected { $what } here
script-after-quote = this stands after the closing quote
script-after-quote-help = move it inside, or start it with # as a comment
script-unclosed-quote = this quote is never closed
script-unclosed-quote-help = end the line with "
script-unexpected = unexpected `{ $text }`
script-unexpected-help = a line holds one command, and # starts a comment
script-did-you-mean = did you mean `{ $known }`?
script-text-file-help = a { $kind } is a text file, saved as UTF-8
script-give-path-or-name = give a path, or one of: { $all }
script-give-one-of = give one of: { $all }
script-not-found = there is no { $kind } `{ $name }`
script-cannot-read = cannot read `{ $name }`: { $error }
script-wants-preset = a preset
script-wants-condition = a condition
script-wants-piece = what to put
script-wants-plot = vectors or speed
script-noun-plot = plot
script-wants-trail = fade, keep or off
script-noun-value = value
script-wants-lanes = rows, columns or off
script-wants-title = the title
script-wants-label = the label
script-wants-tool = a tool
script-noun-tool = tool
script-wants-layout = a layout
script-noun-layout = layout
script-wants-file-name = a file name
script-wants-action = what to do
script-wants-key = a key, such as right
script-noun-key = key
script-duration-help = write 2s, 250ms or 30f (frames)
script-wants-duration = a duration, such as 2s, 250ms or 30f
script-negative-duration = a duration cannot be negative
script-use-rewind-help = `rewind` goes back in time
script-duration-no-unit = this duration has no unit
script-unknown-unit = unknown unit `{ $unit }`
script-expected-number = expected a number from { $least } to { $most }
script-wants-spawn = target, enemy, arrow or tower
script-noun-spawn = thing to spawn
script-wants-hit-points = hit points
script-wants-ghost-recipe = a preset, or a setting and its value
script-noun-ghost-recipe = preset or setting
script-wants-what-to-step = what to step
script-wants-row-or-off = a row, or off
script-noun-row = row
script-wants-row-or-all = a row, or all
script-wants-size = a size such as 80x24
script-not-a-size = this is not a size
script-not-a-size-help = write columns, x, rows: 80x24
script-pause-in-frames = no frames run during a pause
script-pause-in-frames-help = give it in s or ms
script-not-for-header = a map's header only sets the scene
script-not-for-header-help = put this in a script, after a `map` line that names this file
script-too-many-commands = a file holds at most { $most } commands
script-use-repeat-help = `repeat` runs one many times
script-command-too-long = a command is at most { $most } bytes long
script-expressions-too-large = a file holds at most { $most } MiB of expressions
script-stray-end = this `end` closes nothing
script-stray-end-help = remove it, or add a `repeat N` above
script-unclosed-block = this `{ $name }` is never closed
script-unclosed-block-help = add a line `end`
script-nested-too-deep = blocks nest at most { $most } deep
script-wants-repeat-count = how many times
script-wants-text = some text
script-map-in-map = a map cannot name a map
script-map-in-map-help = remove this line from the header
script-wants-map = a map
script-too-many-tiles = the maps of one script hold at most { $most } tiles in all
script-no-map-name = expected a map's name or path
script-no-map-name-help = write `map arena`, or draw a map below this line and follow it with `end map`
script-wants-keyboard-key = a key on the keyboard
script-noun-keyboard-key = keyboard key
script-wants-binding = keys to hold, a command, or off
script-wants-version = a version
script-newer-format = this file is in format { $version }, and this Quiver reads up to format { $most }
script-newer-format-help = install a newer Quiver
script-noun-setting = setting
script-wants-setting = a setting's name
script-wants-formula = a formula
script-wants-on-or-off = on or off
script-noun-action = action
script-noun-board = board
script-use-let-help = to name a value, start the line with `let` or `draw`
script-wants-glide-value = `to` and the new value
script-wants-status = on, off or named
script-nested-preset-file = a map or a preset cannot name a preset file
script-preset-only-set = a preset holds only `set` lines
script-preset-empty = this preset has no `set` lines
script-error-label = error
script-help-label = help
script-no-files = there are no files here
script-noun-command = command
script-noun-preset = preset

## server

server-needs-terminal = Quiver needs a terminal. Add -t, as in: ssh -t HOST maze
server-dumb-terminal = Quiver needs a terminal that can move its cursor, and yours says TERM=dumb.
server-did-you-mean = { " " }Did you mean `{ $name }`?
server-not-on-offer = That is not on offer here.{ $guess }
    Maps: { $maps }
    Lessons, as `learn NAME`: { $lessons }
server-teachers-only = That is for teachers, who are known by the key given to `quiver serve --teacher-key`.
    If you have several keys, add: -o IdentitiesOnly=yes -i KEY
server-full = This server is full: it takes { $seats } guests. Try again later.
server-idle-disconnect = Disconnected after an hour with no keys.
server-stopping = The server is stopping.
server-game-crashed = Sorry: this game hit a bug, and has ended.
server-scene-too-heavy = This scene is more than one guest's share of the server, so it runs slowly.
server-results-not-saved = RESULTS ARE NOT BEING SAVED. They are kept in memory and tried again: { $cause }
server-file-left-out = Left out: { $file }
server-sent-to-count = Sent to { $count }.
server-name-unavailable = That name is taken, or too long.
server-content-name-clash = `{ $path }` has a name that already means something else here; rename it
server-content-is-script = `{ $path }` is a script, and only maps and lessons can be offered; a lesson begins with `lesson "TITLE"`
server-join-code-too-short = use at least { $least } letters and digits
server-too-many-logins = Too many connections are logging in at once. Try again in a minute.
server-session-timeout = no session was started within { $seconds } s
server-join-code-prompt = Join code:{ " " }
server-join-code-retry = That was not the code. Join code:{ " " }
server-only-quiver = This server has only Quiver. Use: ssh -t HOST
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

## sign-in

sign-in-name-taken = Somebody already learns as { $name }.
sign-in-wrong-pin = That is not the PIN of { $name }. Your teacher can reset it.
sign-in-wait-to-retry = Wait { $seconds } s before trying another PIN.
sign-in-wrong-key = { $name } belongs to another ssh key. Your teacher can reset it.
sign-in-class-full = This class has no room for another name. Ask your teacher.
sign-in-title = Your name
sign-in-submit = go on
sign-in-name-of-digits = a name made of digits
sign-in-just-play = just play
sign-in-ask-pin = If that is you, type your { $digits }-digit PIN. If not, type a name of your own.
sign-in-ask-name = Type the name that your teacher knows you by.

## status

status-jump = jump
status-fire = fire
status-turn-left = turn left
status-turn-right = turn right
joined-by-space = { " " }
status-next-step = next step: { $chosen }
status-no-keys = no keys
status-zoom = zoom { $zoom }
status-slow-motion = slow 1/{ $slow }
status-pitfall = PITFALL: { $pitfalls }
status-paused-at-frame = PAUSED at frame { $frame }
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
status-not-saved = NOT SAVED: trying again
status-dash = dash

## templates

template-godot-header = Made by Quiver. The maths is in tiles with y up, and TO_PIXELS converts it.
template-godot-player-setup = Put this on a CharacterBody2D with a collision shape. WASD or the arrow keys move it.
template-godot-use-circle = The node turns, so a circle is the best shape.
template-godot-arrow-setup = Put this on a Node2D that points right, and set target_node before adding it to the scene.
template-godot-motion-mode = The floating mode would speed the body up along a wall.
template-slide = Takes as much of the step as the scene allows, and returns the normals that it met.
template-godot-normalize = normalized() has no threshold, so a fading input would never reach zero.
template-opposite-turn = Counter-clockwise when they are opposite.
template-godot-bounce = bounce() insists on a normal of length 1.
template-rust-header = Made by Quiver. x is right and y is up.
template-rust-omits-walls = Left out: walls. Put your own in `slide`.
template-rust-flat-floor = A flat floor at y = 0.
template-rust-normalize = glam's own `normalize` gives NaN at zero.
template-rust-lerp = `lerp` for numbers.
template-rust-move-towards = `move_towards` for numbers.
template-rust-sign = `signum` gives 1 at zero.
template-unity-header = Made by Quiver. One tile is one unit.
template-unity-omits-slopes = Left out: slopes, which count as walls.
template-unity-player-setup = Put this on an object with a Collider2D. WASD or the arrow keys move it, with either input system.
template-unity-use-circle = The object turns, so a circle is the best shape.
template-unity-arrow-setup = Put this on an object that points right, and set targetObject as soon as you make it.
template-unity-wall-gap = The gap that it keeps from walls.
template-unity-kinematic = This script moves the body, so gravity and friction must not.
template-unity-free-step = How much of the step is free. The default filter leaves triggers out.
template-unity-signed-angle = SignedAngle loses small angles to rounding.

## terminal

terminal-too-much-input = Too much input at once: some was dropped.
terminal-window-too-large = At most { $largest } of a window is used.
terminal-output-file-ended = { $error }. That file ends here, and play goes on.
terminal-ascii-degrees = { " " }deg
terminal-ascii-dot = { "." }
terminal-no-escape-sequences = this console has no escape sequences; use Windows Terminal

## tune

tune-movement = Movement
tune-arrows = Arrows
tune-enemies-and-towers = Enemies and towers
tune-time-and-view = Time and view
tune-pitfalls = Pitfalls
tune-range-and-default = { $range }; resets to { $default }
tune-needs-key-releases = This cannot be felt here: the terminal does not report letting go.
tune-title = Tune
tune-eight-at-a-time = eight at a time
tune-type = type
tune-set = set
tune-edit = edit
tune-reset = reset
tune-change = change
tune-dash = Dash

## watch

watch-title = Somebody else's screen
watch-back-to-class = back to the class
watch-leave = leave
watch-answer-prompt = { " " }Your answer:{ " " }
watch-change-answer-prompt = { " " }You sent { $sent }. To change it:{ " " }

## work

work-set-or-unset = set or unset
work-order = order
work-all-go-now = all go now
work-passed-count = { $passed } passed
work-board-name = board { $name }
work-explanation = Pupils who run `learn` get the lessons that are set, in this order.
