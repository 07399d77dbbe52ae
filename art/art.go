// Package art loads models: meshes with their textures, skins and clips. Load one
// once, and put it on any number of entities with components.Model.
package art

import (
	"io/fs"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/internal/files/model"
)

// Model is a glTF or OBJ file that has been read. Nothing changes it, so worlds and goroutines may share one.
type Model model.Handle

// Load reads a .glb, .gltf, .vrm or .obj file and the files that it names, from files or, if that is nil, from disk.
// A save refers to the model by its path, so load it before such a save.
func Load(files fs.FS, path string) (*Model, error) {
	read, err := model.ReadIn(files, path, nil)
	if err == nil {
		err = read.CheckPosable()
	}
	if err != nil {
		return nil, err
	}
	handle := read.Handle()
	handle.Remember()
	return (*Model)(handle), nil
}

// WithClips returns a model that also has the clips of some glTF files, which need no mesh. Their bones are
// matched by name. A file's only clip takes the file's name if its own says nothing, as Mixamo's does.
func (m *Model) WithClips(files fs.FS, paths ...string) (*Model, error) {
	handle := (*model.Handle)(m)
	for _, path := range paths {
		var err error
		if handle, err = handle.WithClips(files, path); err != nil {
			return nil, err
		}
		handle.Remember()
	}
	return (*Model)(handle), nil
}

func (m *Model) read() *model.Model { return (*model.Handle)(m).Model() }

// Clips lists the names of the model's animations.
func (m *Model) Clips() []string { return m.read().ClipNames() }

// Nodes lists the names of the model's bones and other nodes, parents first.
func (m *Model) Nodes() []string { return m.read().NodeNames() }

// Seconds returns the length of a clip, and whether there is one of that name.
func (m *Model) Seconds(clip string) (float64, bool) {
	if found := m.read().FindClip(clip); found != nil {
		return found.Seconds, true
	}
	return 0, false
}

// Bounds returns the corners of the box round the model at rest, in the file's units.
func (m *Model) Bounds() (low, high mgl64.Vec3) { return m.read().Bounds() }

// Notes lists what may be a mistake in the file, such as a missing texture.
func (m *Model) Notes() []string { return slices.Clone(m.read().Notes) }
