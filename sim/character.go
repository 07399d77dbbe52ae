package sim

import (
	"errors"
	"fmt"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
)

func (g *Game) loadCharacter() (err error) {
	if g.options.Character == "" && len(g.options.Clips) > 0 {
		return errors.New("the option Clips needs a Character to give them to")
	}
	if g.options.Character == "" {
		return nil
	}
	if g.character, err = art.Load(g.options.Scenes, g.options.Character); err != nil {
		return err
	}
	if g.character, err = g.character.WithClips(g.options.Scenes, g.options.Clips...); err != nil {
		return err
	}
	g.logNotes(g.character.Notes())
	return nil
}

// noteSliding says so if the first player moves at speeds that the character's clips cannot match.
func (g *Game) noteSliding() {
	if g.character == nil {
		return
	}
	if body := components.Get(g.world, components.PlayerIn(g.world, 0), components.Character); body != nil {
		rig := (*model.Handle)(g.character).Model().Rig()
		g.logNotes(rig.SlideNotes(rig.Gait, true, body.Config.Height, body.Config.WalkSpeed, body.Config.RunSpeed))
	}
}

// characterFiles lists the files on disk that the character was read from.
func (g *Game) characterFiles() []string {
	if g.character == nil || g.options.Scenes != nil {
		return nil
	}
	return (*model.Handle)(g.character).Model().Files
}

func (g *Game) logNotes(notes []string) {
	for _, note := range notes {
		_, _ = fmt.Fprintln(g.options.Log, "note:", note)
	}
}
