package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/internal/lab/audit"
	"github.com/quell-go/quell/internal/program/cli"
)

// replayOf says how the page's scripts are played: from this folder, if the command names a file by a relative path.
func replayOf(scene *cli.SceneFlags, profiles []string) audit.Replay {
	replay := audit.Replay{Command: replayCommand(scene)}
	files := slices.DeleteFunc(slices.Clone(profiles), func(name string) bool { return slices.Contains(assets.ProfileNames(), name) })
	files = slices.Concat(files, scene.Options.Clips, []string{scene.Options.Level, scene.Options.Character})
	if slices.ContainsFunc(files, func(path string) bool { return path != "" && !filepath.IsAbs(path) }) {
		replay.Folder = "the folder where the audit was run"
		if folder, err := os.Getwd(); err == nil {
			replay.Folder = folder
		}
	}
	return replay
}

var plainWord = regexp.MustCompile(`^[\w./,+-]+$`)

func replayCommand(scene *cli.SceneFlags) func(profile, script string) string {
	words := []string{"game", "-scene", scene.Options.Scene}
	if o := scene.Options; o.Level != "" {
		words = []string{"game", "-level", o.Level}
		if o.Scale != 0 {
			words = append(words, "-scale", fmt.Sprint(o.Scale))
		}
	}
	if at := scene.Options.Spawn; at != nil {
		words = append(words, "-spawn", fmt.Sprintf("%v,%v,%v", at[0], at[1], at[2]))
	}
	if o := scene.Options; o.Character != "" {
		words = append(words, "-character", o.Character)
		for _, clips := range o.Clips {
			words = append(words, "-clips", clips)
		}
	}
	return func(profile, script string) string {
		all := slices.Concat(words, []string{"-profile", profile, "-script", script, "-screenshot", strings.TrimSuffix(script, ".txt") + ".png"})
		for i, word := range all {
			if !plainWord.MatchString(word) {
				all[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
			}
		}
		return strings.Join(all, " ")
	}
}
