// Package save writes a world to a file, and reads it into another. docs/saves.md has the format.
package save

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/internal/files/textfile"
)

const (
	format  = "quell save"
	version = 1

	maxBytes    = 256 << 20 // packed, and also unpacked
	maxEntities = 1_000_000
)

type header struct {
	Format  string `json:"format"`
	Version int    `json:"version"`
}

// File is a saved game.
type File struct {
	header
	Scene    string   `json:"scene"`
	Profiles []string `json:"profiles"` // one for each seat

	Resources    table    `json:"resources"`
	OwnResources table    `json:"own_resources"` // nil in a save of c14ea16, which has them in Resources
	Entities     []entity `json:"entities"`
	Blobs        [][]byte `json:"blobs"` // meshes and lists of colours
}

// table holds values by their component's name.
type table map[string]any

type entity struct {
	ID      donburi.Entity `json:"id"` // in the world that was saved
	Builtin table          `json:"quell,omitempty"`
	User    table          `json:"own,omitempty"`
	Camera  []byte         `json:"camera,omitempty"` // a qcam.Camera
}

// Write replaces the file at path, once the new one is whole.
func (f *File) Write(path string) error {
	f.header = header{format, version}
	text, err := json.Marshal(f)
	if err == nil && (len(text) > maxBytes || len(f.Entities) > maxEntities) {
		err = fmt.Errorf("a save holds at most %d MiB and %d entities", maxBytes>>20, maxEntities)
	}
	if err != nil {
		return textfile.Failure(path, err)
	}
	return store(path, func(out io.Writer) error {
		packer := gzip.NewWriter(out)
		_, err := packer.Write(text)
		return errors.Join(err, packer.Close())
	})
}

// Read reads a save and checks that it is whole.
func Read(path string) (*File, error) {
	packed, err := fetch(path)
	if err != nil {
		return nil, err
	}
	notASave := fmt.Errorf("%s: is not a saved game", path)
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, notASave
	}
	text, err := textfile.ReadFrom("unpacked", unpacker, maxBytes)
	if err != nil {
		return nil, textfile.Failure(path, damaged(err))
	}
	var f File
	switch err := json.Unmarshal(text, &f.header); {
	case err != nil || f.Format != format:
		return nil, notASave
	case f.Version != version:
		return nil, fmt.Errorf("%s: the save is of version %d, and this build reads version %d", path, f.Version, version)
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if err = decoder.Decode(&f); err == nil && len(f.Entities) > maxEntities {
		err = fmt.Errorf("more than %d entities", maxEntities)
	}
	if err != nil {
		return nil, textfile.Failure(path, damaged(err))
	}
	if f.OwnResources == nil {
		f.separateResources()
	}
	return &f, nil
}

// separateResources moves the game's resources out of a table that holds Quell's too.
func (f *File) separateResources() {
	quells := []string{"CameraSettings", "Events", "Progress", "Removals", "Respawn", "Stage", "Stepping", "Touches"} // all that c14ea16 saved
	f.OwnResources = table{}
	for name, value := range f.Resources {
		if !slices.Contains(quells, name) {
			f.OwnResources[name] = value
			delete(f.Resources, name)
		}
	}
}

func damaged(cause error) error { return fmt.Errorf("the save is damaged: %w", cause) }

func storeOnDisk(path string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return textfile.Failure(path, err)
	}
	return textfile.Replace(path, write)
}
