package main

import (
	"path/filepath"
	"testing"

	"github.com/quell-go/quell/internal/program/cli"
	"github.com/quell-go/quell/sim"
)

func TestThePageSaysWhereToRunACommandWithARelativePath(t *testing.T) {
	here := t.TempDir()
	t.Chdir(here)
	whole := filepath.Join(here, "castle.glb")
	for _, c := range []struct {
		options sim.Options
		folder  string
	}{
		{sim.Options{Level: "castle.glb", Profile: "agile"}, here},
		{sim.Options{Level: whole, Profile: "mine.toml"}, here},
		{sim.Options{Level: whole, Profile: "agile", Character: "hero.glb"}, here},
		{sim.Options{Level: whole, Profile: "agile"}, ""},
		{sim.Options{Scene: "arena", Profile: "agile"}, ""},
	} {
		if got := replayOf(&cli.SceneFlags{Options: c.options}, []string{c.options.Profile}).Folder; got != c.folder {
			t.Errorf("%+v: got %q, want %q", c.options, got, c.folder)
		}
	}
}
