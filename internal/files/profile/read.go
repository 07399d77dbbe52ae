package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/textfile"
	"github.com/quell-go/quell/qcam"
)

const (
	maxFileBytes = 1 << 20
	aboutKey     = "about"
	maxAbout     = 60 // characters
)

// UnknownError is a name that is neither a built-in profile nor a file.
type UnknownError struct{ error }

// Open loads a built-in profile by name, or else a file.
func Open(choice string, own ...fields.Field) (*Profile, error) { return OpenIn(nil, choice, own...) }

// OpenIn is [Open], but looks for a file in files before the disk, if that is not nil.
func OpenIn(files fs.FS, choice string, own ...fields.Field) (*Profile, error) {
	if IsReserved(choice) {
		return Builtin(choice, own...)
	}
	p, err := openFile(files, choice, own...)
	if err != nil && slices.Contains(assets.ProfileNames(), choice) { // only a file that is a profile takes a built-in's name
		return Builtin(choice, own...)
	}
	return p, err
}

func openFile(files fs.FS, choice string, own ...fields.Field) (*Profile, error) {
	if files != nil {
		if _, err := fs.Stat(files, choice); err == nil {
			return ReadIn(files, choice, own...)
		}
	}
	if _, err := os.Stat(choice); err != nil && !strings.ContainsAny(choice, `./\`) {
		return nil, UnknownError{fmt.Errorf("%w; or name a .toml file", textfile.Unknown("profile", choice, assets.ProfileNames()))}
	}
	return Read(choice, own...)
}

// Builtin loads an embedded profile.
func Builtin(name string, own ...fields.Field) (*Profile, error) {
	path := "profiles/" + name + ".toml"
	data, err := fs.ReadFile(assets.Files(), path)
	if err != nil {
		return nil, err
	}
	p, err := Parse(path, data) // its sections are Quell's, whatever a user's parts are called
	if err == nil {
		p.Name, p.IsBuiltin = name, true
		p.declared, p.own = own, cloned(own)
	}
	return p, err
}

// Read loads a profile from disk.
func Read(path string, own ...fields.Field) (*Profile, error) { return ReadIn(nil, path, own...) }

// ReadIn is [Read] from files, if that is not nil. Such a profile has no Path.
func ReadIn(files fs.FS, path string, own ...fields.Field) (*Profile, error) {
	return origin{files: files}.read(path, own)
}

func (o origin) read(path string, own []fields.Field) (*Profile, error) {
	data, err := textfile.ReadIn(o.files, path, maxFileBytes)
	if err != nil {
		return nil, err
	}
	o.chain = append(slices.Clip(o.chain), path)
	p, err := o.parse(path, data, own)
	if err != nil {
		return p, err
	}
	p.Name = filepath.Base(path)
	if o.files == nil {
		p.Path = path
	}
	return p, nil
}

// Parse reads a profile, and reports every setting that cannot be used. Its base, if it has one, must be built in.
func Parse(name string, data []byte, own ...fields.Field) (*Profile, error) {
	return origin{}.parse(name, data, own)
}

func (o origin) parse(name string, data []byte, own []fields.Field) (*Profile, error) {
	if len(data) > maxFileBytes {
		return nil, fmt.Errorf("%s: a profile holds at most %d bytes", name, maxFileBytes)
	}
	p := Defaults(own...)
	source, err := p.fill(name, data)
	if err != nil {
		return nil, err
	}
	if p.base != "" {
		key := p.BuiltinKey(baseKey)
		base, err := o.openBase(p)
		if err != nil {
			return nil, textfile.WithSources(source.Errorf(key, "%s: %v", key, err), textfile.Sources(err)...)
		}
		p = base.derived()
		if _, err = p.fill(name, data); err != nil {
			return nil, err
		}
	}
	if err = p.check(source); err != nil {
		return nil, textfile.WithSources(err, p.BaseFiles...)
	}
	p.text = data
	return p, nil
}

// check reports every setting that cannot be used, at its line.
func (p *Profile) check(source *decode.Source) error {
	var faults []error
	report := func(key string, issues qcam.Issues) {
		for _, issue := range issues {
			faults = append(faults, source.Errorf(decode.Join(key, issue.Field), "%s", decode.Join(key, issue.Error())))
		}
	}
	if p.ZoomSpeed < 0 {
		report("", qcam.Issues{{Field: "zoom_speed", Problem: "must be 0 or more"}})
	}
	if utf8.RuneCountInString(p.About) > maxAbout {
		report("", qcam.Issues{{Field: aboutKey, Problem: fmt.Sprintf("must be at most %d characters", maxAbout)}})
	}
	for _, section := range p.Fields() {
		if section.Value.Kind() == reflect.Struct {
			report(section.Key, validate(section.Value))
		}
	}
	return errors.Join(faults...)
}
