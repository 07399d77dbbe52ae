package input

// Action is something that the player does, whichever button it is bound to.
type Action uint8

// The built-in actions; [NewAction] adds your own. Those from FreeCamera to Inspector act only in development builds.
// Profile1 to RecordShot, and RecordZone to PreviewShot, act only in a game that asks for them, with sim.Options.DemoKeys;
// Recentre, with that or with sim.Options.RecentreKey.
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
	Profile1
	Profile2
	Profile3
	Profile4
	Profile5
	Profile6
	Profile7
	Profile8
	Profile9
	RecordPoint
	RecordShot
	Skip
	Recentre
	RecordZone
	UndoRecord
	PreviewShot
	builtinActions
)

var builtin = [builtinActions]struct{ name, buttons string }{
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
	Profile1:      {"profile_1", "1"},
	Profile2:      {"profile_2", "2"},
	Profile3:      {"profile_3", "3"},
	Profile4:      {"profile_4", "4"},
	Profile5:      {"profile_5", "5"},
	Profile6:      {"profile_6", "6"},
	Profile7:      {"profile_7", "7"},
	Profile8:      {"profile_8", "8"},
	Profile9:      {"profile_9", "9"},
	RecordPoint:   {"record_point", "k"},
	RecordShot:    {"record_shot", "l"},
	Skip:          {"skip", "enter pad_b"},
	Recentre:      {"recentre", "z pad_rb"},
	RecordZone:    {"record_zone", "j"},
	UndoRecord:    {"undo_record", "u"},
	PreviewShot:   {"preview_shot", "v"},
}
