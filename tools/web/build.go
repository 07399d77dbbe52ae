package main

import (
	"bytes"
	"compress/gzip"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/tools/internal/program"
)

//go:embed index.html
var page string

// facts are what the page knows before it downloads the game.
type facts struct {
	Title    string   `json:"title"`
	Size     int      `json:"size"` // of game.wasm in bytes, for the progress bar
	Scenes   []string `json:"scenes"`
	Profiles []string `json:"profiles"`
}

// factsOf describes a program. Only the demo takes a scene and a profile from the page's address.
func factsOf(game program.Program, tags string, size int) facts {
	if game.ImportPath == program.Demo {
		return facts{game.Title, size, sceneNames(tags), assets.ProfileNames()}
	}
	return facts{Title: game.Title, Size: size}
}

// pageOf fills in the page. The title stays text, in the HTML and in the script.
func pageOf(known facts) ([]byte, error) {
	encoded, err := json.Marshal(known)
	return []byte(strings.NewReplacer("{{title}}", html.EscapeString(known.Title), "{{facts}}", string(encoded)).Replace(page)), err
}

func build(target program.Program, out, tags string) error {
	path := filepath.Join(out, "game.wasm")
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-tags="+tags, "-o", path, target.Pattern)
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return fmt.Errorf("go build: %w", err)
	}
	root, rootErr := exec.Command("go", "env", "GOROOT").Output()
	loader, loaderErr := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	game, gameErr := os.ReadFile(path)
	compressed, compressErr := compress(game)
	index, err := pageOf(factsOf(target, tags, len(game)))
	if err := errors.Join(rootErr, loaderErr, gameErr, compressErr, err); err != nil {
		return err
	}
	return errors.Join(
		os.WriteFile(path+".gz", compressed, 0o644),
		os.WriteFile(filepath.Join(out, "wasm_exec.js"), loader, 0o644),
		os.WriteFile(filepath.Join(out, "index.html"), index, 0o644))
}

// compress gzips the game. The page unpacks it, so the host needs no setting.
func compress(data []byte) ([]byte, error) {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, err := writer.Write(data)
	err = errors.Join(err, writer.Close())
	return out.Bytes(), err
}

// sceneNames lists the scenes of a build with these tags, the default first.
func sceneNames(tags string) []string {
	release := slices.Contains(strings.Fields(strings.ReplaceAll(tags, ",", " ")), "release")
	return slices.DeleteFunc(slices.Clone(scenes.Names()), func(name string) bool { return release && name == "camera_test" })
}
