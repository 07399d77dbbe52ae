// Package save writes a world to a file, and reads it into another. docs/saves.md has the format.
package save

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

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
	Profiles []string `json:"profiles"`          // one for each seat
	Actions  int      `json:"actions,omitempty"` // how many were built in

	Resources    table    `json:"resources"`
	OwnResources table    `json:"own_resources"` // nil in a save of c14ea16, which has them in Resources
	Entities     []entity `json:"entities,omitempty"`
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
	f.header, f.Actions = header{format, version}, builtinActions
	var packed bytes.Buffer // first, so that an unfinished file is on the disk only for a moment
	packer := gzip.NewWriter(&packed)
	if err := errors.Join(f.writeJSON(io.MultiWriter(new(meter), packer)), packer.Close()); err != nil {
		return textfile.Failure(path, err)
	}
	return Store(path, func(out io.Writer) error {
		_, err := packed.WriteTo(out)
		return err
	})
}

// writeJSON writes an entity at a time, so that a large world's text is never in memory twice.
func (f *File) writeJSON(to io.Writer) error {
	head := *f
	head.Entities = nil
	text, err := json.Marshal(head)
	if err != nil {
		return err
	}
	out := bufio.NewWriter(to) // which keeps its first error for Flush
	_, _ = out.Write(bytes.TrimSuffix(text, []byte("}")))
	_, _ = out.WriteString(`,"entities":[`)
	for i := range f.Entities {
		if i > 0 {
			_ = out.WriteByte(',')
		}
		if text, err = json.Marshal(&f.Entities[i]); err != nil {
			return err
		}
		_, _ = out.Write(text)
	}
	_, _ = out.WriteString("]}")
	return out.Flush()
}

func damaged(cause error) error { return fmt.Errorf("the save is damaged: %w", cause) }

func storeOnDisk(path string, write func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return textfile.Failure(path, err)
	}
	return textfile.Replace(path, write)
}
