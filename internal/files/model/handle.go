package model

import (
	"io/fs"
	"slices"
	"sync"
	"weak"
)

// Handle hides a model inside the public type art.Model, which is declared as one.
type Handle struct {
	model *Model
	plain *Handle // the one that clips were added to, kept for saves that name it
}

// Handle returns the model, hidden.
func (m *Model) Handle() *Handle { return &Handle{model: m} }

// WithClips is [Model.WithClips] for a hidden model.
func (h *Handle) WithClips(files fs.FS, path string) (*Handle, error) {
	joined, err := h.model.WithClips(files, path)
	if err != nil {
		return nil, err
	}
	return &Handle{model: joined, plain: h}, nil
}

// Model returns what is hidden, or nil.
func (h *Handle) Model() *Model {
	if h == nil {
		return nil
	}
	return h.model
}

// loaded holds the models that a program has loaded for itself from each path, oldest first.
var loaded = struct {
	sync.Mutex
	from map[string][]weak.Pointer[Handle]
}{from: map[string][]weak.Pointer[Handle]{}}

// Remember lets [Remembered] find the model for as long as the program keeps it.
func (h *Handle) Remember() {
	loaded.Lock()
	defer loaded.Unlock()
	kept := slices.DeleteFunc(loaded.from[h.model.Name], func(p weak.Pointer[Handle]) bool { return p.Value() == nil })
	loaded.from[h.model.Name] = append(kept, weak.Make(h))
}

// Remembered returns the last model loaded from a path that the program still keeps, or nil.
func Remembered(path string) *Handle {
	loaded.Lock()
	defer loaded.Unlock()
	for _, pointer := range slices.Backward(loaded.from[path]) {
		if h := pointer.Value(); h != nil {
			return h
		}
	}
	return nil
}
