package systems_test

import (
	"testing"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/systems"
)

func TestEscapeLeavesTheOptionsForTheMenuBefore(t *testing.T) {
	atEveryRate(t, "", func(y *yard) {
		menu := components.Menu.Of(y.World())
		*menu = components.MenuData{Title: "Paused", Items: []string{"Resume"}}
		systems.OpenOptions(y.World())
		if y.Play("tick"); menu.Title == "Paused" {
			y.Error("the page did not open")
		}
		if y.Play("down escape; tick; up escape; tick"); menu.Title != "Paused" {
			y.Errorf("the menu is %+v", *menu)
		}
	})
}
