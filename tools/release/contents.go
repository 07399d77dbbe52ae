package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/quell-go/quell/tools/internal/program"
)

// contents is what goes into each archive.
type contents struct {
	program.Program
	name string // of the archive and of a game's program
}

// contentsOf makes a file name of a title: "Gem Quest!" gives gem-quest.
func contentsOf(game program.Program) (contents, error) {
	words := strings.FieldsFunc(strings.ToLower(game.Title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return contents{}, fmt.Errorf("the title %q has no letter or digit to name the archive by; give another -title", game.Title)
	}
	return contents{game, strings.Join(words, "-")}, nil
}

func (c contents) isDemo() bool { return c.ImportPath == program.Demo }

// build returns what to build, and go build's -o for it. The demo comes with camlab.
func (c contents) build(folder, system string) (pattern, output string) {
	switch {
	case c.isDemo():
		return strings.TrimSuffix(program.Demo, "game") + "...", folder + string(filepath.Separator)
	case system == "windows":
		return c.Pattern, filepath.Join(folder, c.name+".exe")
	}
	return c.Pattern, filepath.Join(folder, c.name)
}

// addTexts copies in a game's README, if it has one; or the demo's, with the manual and the profiles to start one's own from.
func (c contents) addTexts(folder string) error {
	root := c.Dir
	if c.isDemo() {
		root = filepath.Join(c.Dir, "..", "..")
	}
	readme, err := os.ReadFile(filepath.Join(root, "README.md"))
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, "README.md"), readme, 0o644)
	} else if errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	if !c.isDemo() {
		return err
	}
	return errors.Join(err,
		os.CopyFS(filepath.Join(folder, "docs"), os.DirFS(filepath.Join(root, "docs"))),
		os.Remove(filepath.Join(folder, "docs", "docs.go")),
		os.CopyFS(filepath.Join(folder, "profiles"), os.DirFS(filepath.Join(root, "assets", "profiles"))))
}

// addLicences gathers the licence of each module that is linked, from lines of a path and a folder.
func addLicences(folder, modules string) error {
	var licences []byte
	for _, module := range slices.Compact(slices.Sorted(strings.Lines(modules))) {
		path, dir, _ := strings.Cut(strings.TrimSpace(module), " ")
		files, _ := filepath.Glob(filepath.Join(dir, "LICEN[CS]E*"))
		for _, file := range files {
			if text, err := os.ReadFile(file); err == nil && dir != "" {
				licences = fmt.Appendf(licences, "== %s ==\n\n%s\n", path, text)
			}
		}
	}
	return os.WriteFile(filepath.Join(folder, "LICENSES.txt"), licences, 0o644)
}
