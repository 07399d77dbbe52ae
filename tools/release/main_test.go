package main

import (
	"archive/zip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quell-go/quell/tools/internal/program"
)

// inOwnGame moves to a module of its own, whose app package is a few lines.
func inOwnGame(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("GOWORK", "off")
	for name, text := range map[string]string{
		"go.mod":        "module example.com/gems\ngo 1.25",
		"app/app.go":    "package app\ntype Options struct{ Title string }",
		"main.go":       "package main\nimport \"example.com/gems/app\"\nfunc main() { _ = app.Options{Title: \"Gem Quest!\"} }",
		"README.md":     "Gems",
		"plain/main.go": "package main\nfunc main() {}",
	} {
		_ = os.MkdirAll(filepath.Dir(name), 0o700) // the write reports a failure
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func runWith(t *testing.T, flags string) error {
	args := os.Args
	t.Cleanup(func() { os.Args = args })
	os.Args = strings.Fields("release -platforms windows/amd64 " + flags + " v1")
	return run()
}

func TestAUsersGameIsReleasedByItsTitle(t *testing.T) {
	inOwnGame(t)
	for flags, want := range map[string]struct{ name, files string }{
		"":                              {"gem-quest", "[LICENSES.txt README.md gem-quest.exe]"},
		"-package ./plain":              {"plain", "[LICENSES.txt plain.exe]"},
		"-package ./plain -title ../Up": {"up", "[LICENSES.txt up.exe]"},
	} {
		if err := runWith(t, flags); err != nil {
			t.Fatal(err)
		}
		archive, err := zip.OpenReader(filepath.Join("dist", want.name+"-v1-windows-amd64.zip"))
		if err != nil {
			t.Fatal(err)
		}
		var files []string
		for _, file := range archive.File[1:] { // after the folder
			files = append(files, filepath.Base(file.Name))
		}
		if err := archive.Close(); err != nil || fmt.Sprint(files) != want.files {
			t.Errorf("%q gave %v, %v", flags, files, err)
		}
	}
}

func TestWhatCannotBeReleasedIsNamed(t *testing.T) {
	inOwnGame(t)
	for flags, cause := range map[string]string{"-package ./app": "not one main", "-package ./...": "not one main", "-package ./gone": "./gone", "-title ?": "no letter"} {
		if err := runWith(t, flags); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gave %v", flags, err)
		}
	}
}

func TestTheDemoIsKnownByAnyPath(t *testing.T) {
	t.Chdir("../..")
	for _, pattern := range []string{"", "./cmd/game"} {
		if game, err := program.Find(pattern, "release"); err != nil || game.ImportPath != program.Demo || game.Title != "Quell" {
			t.Errorf("%q gave %v, %v", pattern, game, err)
		}
	}
}
