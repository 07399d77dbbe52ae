package save

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"fmt"
	"io"
	"slices"

	"github.com/quell-go/quell/internal/files/textfile"
)

// Read reads a save and checks that it is whole.
func Read(path string) (*File, error) {
	packed, err := Fetch(path, maxBytes)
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
