// Package profile loads camera profiles into a [qcam.Camera], for any engine. It
// brings in a TOML reader, and no ECS or graphics. docs/profiles.md lists the keys.
package profile

import (
	"fmt"
	"reflect"
	"regexp"

	"github.com/quell-go/quell/internal/files/fields"
	files "github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/qcam"
)

// Section is a camera part of your own, which a file may tune.
type Section struct{ field fields.Field }

// Own makes [key] a section that sets part's Enabled and Config. What the file
// leaves out keeps its value. The key is in snake case, and not that of another section.
func Own[C qcam.Config, S any](key string, part *qcam.Part[C, S]) Section {
	return Section{fields.Field{Key: key, Value: reflect.ValueOf(part).Elem()}}
}

// Load returns a new camera with a built-in profile, such as "guarded", or with
// the one in a file. To change a running camera, pass the result to
// [qcam.Camera.Retune]. An error names the line, and leaves your own parts as they were.
func Load(nameOrPath string, own ...Section) (qcam.Camera, error) {
	return load(own, func(list ...fields.Field) (*files.Profile, error) { return files.Open(nameOrPath, list...) })
}

// Parse is [Load] for a file's bytes. The name is for errors, and becomes the camera's Profile.
// A base must be a built-in profile, since no file is read.
func Parse(name string, data []byte, own ...Section) (qcam.Camera, error) {
	camera, err := load(own, func(list ...fields.Field) (*files.Profile, error) { return files.Parse(name, data, list...) })
	camera.Profile = name
	return camera, err
}

func load(own []Section, read func(...fields.Field) (*files.Profile, error)) (qcam.Camera, error) {
	list, err := fieldsOf(own)
	if err != nil {
		return qcam.Camera{}, err
	}
	p, err := read(list...)
	if err != nil {
		return qcam.Camera{}, err
	}
	for _, field := range list {
		p.CopyPart(field.Key, field.Value)
	}
	p.Profile = p.Name
	return p.Camera, nil
}

var snakeCase = regexp.MustCompile(`^[a-z][a-z0-9_]*$`)

func fieldsOf(own []Section) (list []fields.Field, err error) {
	for _, section := range own {
		key := section.field.Key
		switch {
		case !section.field.Value.IsValid():
			return nil, fmt.Errorf("the section %q has no part", key)
		case !files.Defaults(list...).HasRoomFor(key) || !snakeCase.MatchString(key):
			return nil, fmt.Errorf("a section cannot be called %q: the key is taken, or not in snake case", key)
		}
		list = append(list, section.field)
	}
	return list, nil
}
