package main

import (
	"errors"
	"io/fs"
	"log"
	"runtime"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
)

// The items of the menus.
const (
	newGame     = "New game"
	startAgain  = "Start again"
	keepPlaying = "Keep playing"
	resume      = "Resume"
	save        = "Save"
	load        = "Load"
	options     = "Options"
	quit        = "Quit"
	quitAnyway  = "Quit anyway"
)

func openMenu(w donburi.World, menu components.MenuData) {
	if runtime.GOOS != "js" { // a page cannot close itself
		menu.Items = append(menu.Items, quit)
	}
	*components.Menu.Of(w) = menu
}

func openTitle(w donburi.World, text string) {
	openMenu(w, components.MenuData{Title: "Quest", Text: text, Items: []string{newGame, load, options}})
}

func openPause(w donburi.World, text string) {
	openMenu(w, components.MenuData{Title: "Paused", Text: text, Items: []string{resume, save, load, newGame, options}, Back: resume})
}

func atTitle(w donburi.World) bool { return components.Progress.Of(w).Seconds == 0 }

func (q *quest) runMenus(w donburi.World) {
	menu := components.Menu.Of(w)
	if menu.IsOpen() || menu.Chosen != "" {
		q.sinceMenu = 0
	}
	q.sinceMenu += components.Frame.Of(w).RealDT
	switch {
	case menu.Chosen != "":
		q.answer(w, menu.Chosen)
	case !menu.IsOpen() && (anyonePressed(w, pause) || q.playerLeft(w)):
		components.Cursor.Of(w).Quit = false // which Escape means while the cursor is free
		openPause(w, "")
	case menu.Back == resume && anyonePressed(w, pause):
		*menu = components.MenuData{}
	}
}

// playerLeft reports Escape, or a change to another window. A browser keeps Escape to itself, and takes the cursor.
func (q *quest) playerLeft(w donburi.World) bool {
	const asking = 0.5 // seconds after a menu, in which a lost cursor is only the browser refusing it
	frame := components.Frame.Of(w)
	return frame.Pressed(input.ReleaseCursor) || frame.Input.CursorLost && q.sinceMenu > asking || frame.Previous.Focused && !frame.Input.Focused
}

func (q *quest) answer(w donburi.World, item string) {
	switch {
	case item == newGame && !atTitle(w):
		askFirst(w, "Start a new game?", startAgain)
	case item == quit && !atTitle(w):
		askFirst(w, "Quit the game?", quitAnyway)
	case item == newGame || item == startAgain:
		explain(w, q.game.SwitchScene(firstLevel), "The first level cannot be opened.")
	case item == save:
		openPause(w, "Saved.")
		explain(w, q.game.Save(q.savePath), "The game could not be saved. The disk may be full, or the save protected.")
	case item == load:
		if err := q.game.Load(q.savePath); errors.Is(err, fs.ErrNotExist) {
			reopen(w, "There is no saved game yet.")
		} else {
			explain(w, err, "The save is damaged, or is for another version or number of players.")
		}
	case item == options:
		systems.OpenOptions(w)
	case item == quit || item == quitAnyway:
		components.Cursor.Of(w).Quit = true
	}
}

func askFirst(w donburi.World, question, yes string) {
	*components.Menu.Of(w) = components.MenuData{
		Title: question, Text: "What you have not saved will be lost.", Items: []string{keepPlaying, yes}, Back: keepPlaying,
	}
}

// explain logs an error, if there is one, and shows the player some plain words.
func explain(w donburi.World, err error, words string) {
	if err != nil {
		log.Print(err)
		reopen(w, words)
	}
}

// reopen shows a fault on the menu that led to it.
func reopen(w donburi.World, text string) {
	if atTitle(w) {
		openTitle(w, text)
	} else {
		openPause(w, text)
	}
}

func anyonePressed(w donburi.World, action input.Action) bool {
	frame := components.Frame.Of(w)
	for seat := range frame.Seats() {
		if own := frame.Seat(seat); own.Pressed(action) {
			return true
		}
	}
	return false
}
