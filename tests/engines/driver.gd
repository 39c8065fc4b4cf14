# Builds the scene in plan.json, presses its keys, and prints where each body is after each frame.
extends SceneTree

const TO_PIXELS := Vector2(32, -32)
const KEYS := {
	"up": KEY_W, "left": KEY_A, "down": KEY_S, "right": KEY_D, "jump": KEY_SPACE, "dash": KEY_SHIFT, "turn_left": KEY_Q
}

var plan: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://plan.json"))
var bodies := []
var target := Node2D.new()
var frame := -2


func pixels(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1]) * TO_PIXELS


func with_shape(body: Node2D, size: Vector2, is_round: bool) -> Node2D:
	var holder := CollisionShape2D.new()
	holder.shape = CircleShape2D.new() if is_round else RectangleShape2D.new()
	holder.shape.set("radius" if is_round else "size", size.x / 2 if is_round else size)
	body.add_child(holder)
	return body


func _initialize() -> void:
	for wall in plan.walls:
		var body := with_shape(StaticBody2D.new(), pixels(wall.slice(2)).abs(), false)
		body.position = pixels(wall) + pixels(wall.slice(2)) / 2
		root.add_child(body)
	target.position = pixels(plan.target)
	root.add_child(target)


func add_bodies() -> void:
	for index in int(plan.count):
		var body: Node2D = load("res://script%d.gd" % index).new()
		if body is CharacterBody2D:
			with_shape(body, Vector2.ONE * 25.6, "a circle" in body.get_script().source_code).collision_layer = 0
		body.position = pixels(plan.start)
		body.set("target_node", target)
		root.add_child(body)
		bodies.append(body)


# This runs before the nodes do, so it sees the last frame's result.
func _physics_process(dt: float) -> bool:
	frame += 1
	if frame < 0:
		return false
	for index in bodies.size():
		if is_instance_valid(bodies[index]):
			var place: Vector2 = bodies[index].position / TO_PIXELS
			print("at ", index, " ", place.x, " ", place.y, " ", -bodies[index].rotation_degrees)
	if frame == plan.keys.size():
		return true
	if frame == 0:
		add_bodies()
	target.position += pixels(plan.target.slice(2)) * dt
	for name in KEYS:
		var event := InputEventKey.new()
		event.physical_keycode = KEYS[name]
		event.keycode = KEYS[name]
		event.pressed = name in plan.keys[frame].split(" ")
		Input.parse_input_event(event)
	Input.flush_buffered_events()
	return false
