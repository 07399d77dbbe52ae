package model

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/quell-go/quell/internal/files/textfile"
)

// Progress is told what share of a load is done, from 0 to 1.
type Progress func(share float64)

// IsMesh reports whether a path has the extension of a format that [Read] knows.
func IsMesh(name string) bool {
	return readers[strings.ToLower(filepath.Ext(name))] != nil
}

var readers = map[string]func(*source) (*Model, error){".obj": readOBJ, ".glb": readGLTF, ".gltf": readGLTF, ".vrm": readGLTF}

// ConvertHint returns the end of a sentence that refuses a file: how to convert it, if it is a model of another format.
func ConvertHint(name string) string {
	switch strings.ToLower(filepath.Ext(name)) {
	case ".fbx", ".dae", ".stl", ".ply", ".usd", ".usda", ".usdc", ".usdz", ".abc", ".3ds", ".x3d", ".wrl":
		return "; to convert it, import it into Blender and export glTF 2.0 (.glb)"
	case ".blend", ".max", ".ma", ".mb", ".c4d", ".skp", ".bbmodel", ".vox":
		return "; to convert it, open it in the program that made it and export glTF 2.0 (.glb) or OBJ"
	}
	return ""
}

// source is a model file, and the folder from which it may read others.
type source struct {
	name     string
	data     []byte
	folder   fs.FS // nil if it cannot be opened
	progress Progress
	opened   []string
	missing  []string
	pixels   int // of the images so far
	masked   map[masking]*Image
	lost     []lostTextures
}

// Read loads a mesh file. progress may be nil. An error has its [textfile.Sources].
func Read(name string, progress Progress) (*Model, error) { return ReadIn(nil, name, progress) }

// ReadIn is [Read] from files, or from disk if that is nil.
func ReadIn(files fs.FS, name string, progress Progress) (*Model, error) {
	read := readers[strings.ToLower(filepath.Ext(name))]
	if read == nil {
		return nil, fmt.Errorf("%s: a mesh must be an .obj, .glb, .gltf or .vrm file%s", name, ConvertHint(name))
	}
	return readWith(read, files, name, progress)
}

func readWith(read func(*source) (*Model, error), files fs.FS, name string, progress Progress) (*Model, error) {
	data, err := textfile.ReadIn(files, name, MaxFileBytes)
	if err != nil {
		return nil, textfile.WithSources(err, name)
	}
	if progress == nil {
		progress = func(float64) {}
	}
	in := &source{name: name, data: data, progress: progress}
	if files != nil {
		in.folder, _ = fs.Sub(files, path.Dir(name)) // the name has just been opened, so it is valid
	} else if root, err := os.OpenRoot(filepath.Dir(name)); err == nil { // a Root also stops links from leading out of the folder
		defer func() { _ = root.Close() }()
		in.folder = root.FS()
	}
	m, err := read(in)
	in.opened = append(in.opened, name)
	if err != nil {
		return nil, textfile.WithSources(err, slices.Concat(in.opened, in.missing)...)
	}
	m.noteLost(in.lost)
	m.Files, m.Missing = in.opened, in.missing
	m.prepareRig()
	return m, nil
}

var errOutside = errors.New("lies outside the model's folder; only files in that folder or below are read")

// open opens a regular file that the model names, and returns its size.
func (s *source) open(name string) (io.ReadCloser, int64, error) {
	name = path.Clean(strings.ReplaceAll(name, `\`, "/"))
	if !utf8.ValidString(name) {
		return nil, 0, errors.New("has a name that is not UTF-8; save the model as UTF-8, or give the file a plain name")
	}
	if !fs.ValidPath(name) || s.folder == nil {
		return nil, 0, errOutside
	}
	onDisk := filepath.Join(filepath.Dir(s.name), name)
	info, err := fs.Stat(s.folder, name)
	if err != nil || !info.Mode().IsRegular() {
		s.missing = append(s.missing, onDisk)
	}
	if onPath := (*fs.PathError)(nil); errors.As(err, &onPath) {
		return nil, 0, fmt.Errorf("cannot be read from the model's folder: %w", onPath.Err)
	} else if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() {
		return nil, 0, errors.New("is not a regular file")
	}
	s.opened = append(s.opened, onDisk)
	file, err := s.folder.Open(name)
	return file, info.Size(), err
}
