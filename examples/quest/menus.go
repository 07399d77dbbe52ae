package main

import (
	"errors"
	"io/fs"
	"runtime"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/input"
)

// The items of the menus.
const (
	newGame = "New game"
	resume  = "Resume"
	save    = "Save"
	load    = "Load"
	quit    = "Quit"
)

func openMenu(w donburi.World, menu components.MenuData) {
	if runtime.GOOS != "js" { // a page cannot close itself
		menu.Items = append(menu.Items, quit)
	}
	*components.Menu.Of(w) = menu
}

func openTitle(w donburi.World, text string) {
	openMenu(w, components.MenuData{Title: "Quest", Text: text, Items: []string{newGame, load}})
}

func openPause(w donburi.World, text string) {
	openMenu(w, components.MenuData{Title: "Paused", Text: text, Items: []string{resume, save, load, newGame}, Back: resume})
}

func (q *quest) runMenus(w donburi.World) {
	menu := components.Menu.Of(w)
	var err error
	switch menu.Chosen {
	case newGame:
		err = q.game.SwitchScene(firstLevel)
	case save:
		if err = q.game.Save(q.savePath); err == nil {
			openPause(w, "Saved.")
		}
	case load:
		err = q.game.Load(q.savePath)
	case quit:
		components.Cursor.Of(w).Quit = true
	}

	switch {
	case errors.Is(err, fs.ErrNotExist):
		reopen(w, "There is no saved game yet.")
	case err != nil:
		reopen(w, err.Error())
	case !anyonePressed(w, pause):
	case !menu.IsOpen():
		openPause(w, "")
	case menu.Back == resume:
		*menu = components.MenuData{}
	}
}

// reopen shows a fault on the menu that led to it.
func reopen(w donburi.World, text string) {
	if components.Progress.Of(w).Seconds == 0 {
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
