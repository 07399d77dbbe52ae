package input

// Action is something that the player does, whichever button it is bound to.
type Action uint8

// The actions. Those from FreeCamera on act only in development builds.
const (
	Forward Action = iota
	Back
	Left
	Right
	Run
	Jump
	Shove
	CaptureCursor
	ReleaseCursor
	NextProfile
	NextScene
	SwapShoulder
	Aim
	LockOn
	Help
	Fullscreen
	FreeCamera
	FlyUp
	FlyDown
	FlyLook
	FlyLatch
	Despawn
	Inspector
	actionCount
)

var actions = [actionCount]struct{ name, buttons string }{
	Forward:       {"forward", "w"},
	Back:          {"back", "s"},
	Left:          {"left", "a"},
	Right:         {"right", "d"},
	Run:           {"run", "shift pad_ls"},
	Jump:          {"jump", "space pad_a"},
	Shove:         {"shove", "e pad_x"},
	CaptureCursor: {"capture_cursor", "mouse_left pad_start"},
	ReleaseCursor: {"release_cursor", "escape"},
	NextProfile:   {"next_profile", "c pad_y"},
	NextScene:     {"next_scene", "n pad_back"},
	SwapShoulder:  {"swap_shoulder", "x pad_lb"},
	Aim:           {"aim", "mouse_right pad_lt"},
	LockOn:        {"lock_on", "f mouse_middle pad_rs"},
	Help:          {"help", "h pad_down"},
	Fullscreen:    {"fullscreen", "f11"},
	FreeCamera:    {"free_camera", "tab"},
	FlyUp:         {"fly_up", "e"},
	FlyDown:       {"fly_down", "q"},
	FlyLook:       {"fly_look", "mouse_right"},
	FlyLatch:      {"fly_latch", "m"},
	Despawn:       {"despawn", "backspace"},
	Inspector:     {"inspector", "f1"},
}

// ActionNames returns the names that scripts and settings use; a name's index is its [Action].
func ActionNames() []string {
	names := make([]string, actionCount)
	for i, action := range actions {
		names[i] = action.name
	}
	return names
}
