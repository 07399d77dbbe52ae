package sim

import (
	"fmt"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/internal/files/model"
)

func (g *Game) loadCharacter() (err error) {
	if g.options.Character == "" {
		return nil
	}
	if g.character, err = art.Load(g.options.Scenes, g.options.Character); err != nil {
		return err
	}
	g.logNotes(g.character.Notes())
	return nil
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
