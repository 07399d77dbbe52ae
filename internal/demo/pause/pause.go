// Package pause is the demo's pause menu. It uses only what any game can.
package pause

import (
	"errors"
	"runtime"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/sim"
)

var action = input.NewAction("pause", "pause", input.Key('p'), input.PadStart)

// The items of the menu, and of its question.
const (
	resume, restart, quit = "Resume", "Restart the scene", "Quit"
	options               = "Options"
	confirm, cancel       = "Restart", "Cancel"
)

// Install adds the menu to a game.
func Install(game *sim.Game) error {
	return errors.Join(
		game.Schedule().InsertBefore(systems.Cursor, systems.System{Name: "pause", Run: toggle}),
		game.Schedule().InsertAfter(systems.Cursor, systems.System{Name: "pause_choice", Run: func(w donburi.World) {
			switch menu := components.Menu.Of(w); menu.Chosen {
			case restart:
				*menu = components.MenuData{
					Title: "Restart the scene?", Text: "Your progress in it will be lost.",
					Items: []string{confirm, cancel}, Back: cancel, Selected: 1, // so that a second Enter loses nothing
				}
			case options:
				systems.OpenOptions(w)
			case cancel:
				open(menu)
			case confirm:
				_ = game.SwitchScene(game.SceneName()) // it is loaded
			case quit:
				components.Cursor.Of(w).Quit = true
			}
		}}))
}

func toggle(w donburi.World) {
	menu := components.Menu.Of(w)
	switch {
	case !asked(w):
	case menu.IsOpen():
		*menu = components.MenuData{}
	default:
		open(menu)
	}
}

func open(menu *components.MenuData) {
	*menu = components.MenuData{Title: "Paused", Items: []string{resume, restart, options}, Back: resume}
	if runtime.GOOS != "js" {
		menu.Items = append(menu.Items, quit)
	}
}

// asked reports whether any seat has pressed the action, with a button that has no other job now.
func asked(w donburi.World) bool {
	frame, cursor := components.Frame.Of(w), components.Cursor.Of(w)
	for seat := range frame.Seats() {
		own := frame.Seat(seat)
		if !own.Pressed(action) {
			continue
		}
		mayCapture, otherJob := seat == 0 && !cursor.Captured && !cursor.Busy, false
		for other := range input.Action(input.MaxActions) {
			shared := slices.ContainsFunc(own.Input.Preferences().InForce(other).List(), func(button input.Button) bool {
				return own.ButtonPressed(button) && own.Input.Preferences().Bound(action).Has(button)
			})
			otherJob = otherJob || shared && other != action && (other != input.CaptureCursor || mayCapture)
		}
		if !otherJob {
			return true
		}
	}
	return false
}
