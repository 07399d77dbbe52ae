package save

import (
	"cmp"
	"fmt"
	"path/filepath"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
)

// modelsIn lists the models of a newly spawned world. The file's name alone finds one too,
// since a game may be started from another folder than when it was saved.
func modelsIn(w donburi.World) map[string]*art.Model {
	models := map[string]*art.Model{}
	note := func(m *art.Model) {
		if read := (*model.Handle)(m).Model(); read != nil {
			models[read.Name], models[filepath.Base(read.Name)] = m, m
		}
	}
	components.Each(w, components.Model, func(_ donburi.Entity, look *components.ModelData) { note(look.Model) })
	components.Each(w, components.ModelPart, func(_ donburi.Entity, part *components.ModelPartData) { note(part.Model) })
	return models
}

func (d *decoder) model(path string) (*art.Model, error) {
	if m := cmp.Or(d.models[path], (*art.Model)(model.Remembered(path)), d.models[filepath.Base(path)]); m != nil {
		return m, nil
	}
	return nil, fmt.Errorf("the model %q has not been loaded", textfile.Excerpt(path))
}
