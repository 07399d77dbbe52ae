package model

import (
	"io/fs"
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

// loaded holds a weak.Pointer[Handle] for each path that a program has loaded for itself.
var loaded sync.Map

// Remember lets [Remembered] find the model for as long as the program keeps it.
func (h *Handle) Remember() { loaded.Store(h.model.Name, weak.Make(h)) }

// Remembered returns the model that was last loaded from a path, or nil.
func Remembered(path string) *Handle {
	stored, _ := loaded.Load(path)
	pointer, _ := stored.(weak.Pointer[Handle])
	return pointer.Value()
}
