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

	Warnings []string `json:"-"` // from Restore
}

type entity struct {
	ID      donburi.Entity `json:"id"` // in the world that was saved
	Builtin raw            `json:"quell,omitempty"`
	User    raw            `json:"own,omitempty"`
	Camera  []byte         `json:"camera,omitempty"` // a qcam.Camera
}

// Write replaces the file at path, once the new one is whole.
func (f *File) Write(path string) error {
	f.header = header{format, version}
	text, err := json.Marshal(f)
	if err == nil {
		_, err = new(meter).Write(text)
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
	// The first pass keeps nothing, so a small file cannot unpack into more than the limits.
	size, err := io.Copy(new(meter), unpacker)
	var text []byte
	if err == nil {
		text = make([]byte, size)
		_ = unpacker.Reset(bytes.NewReader(packed)) // it has just been read
		_, err = io.ReadFull(unpacker, text)
	}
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
	if err := json.Unmarshal(text, &f); err != nil {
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
