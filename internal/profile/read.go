package profile

import (
	"errors"
	"path/filepath"

	"github.com/quell-go/quell/internal/decode"
	"github.com/quell-go/quell/internal/fields"
	"github.com/quell-go/quell/internal/textfile"
	"github.com/quell-go/quell/qcam"
)

const maxFileBytes = 1 << 20

// Read loads a profile from disk.
func Read(path string) (*Profile, error) {
	data, err := textfile.Read(path, maxFileBytes)
	if err != nil {
		return nil, err
	}
	p, err := Parse(path, data)
	if err == nil {
		p.Name, p.Path = filepath.Base(path), path
	}
	return p, err
}

// Parse reads a profile, and reports every setting that cannot be used.
func Parse(name string, data []byte) (*Profile, error) {
	p := Defaults()
	source, err := p.fill(name, data)
	if err != nil {
		return nil, err
	}
	var faults []error
	report := func(key string, issues qcam.Issues) {
		for _, issue := range issues {
			faults = append(faults, source.Errorf(decode.Join(key, issue.Field), "%s", decode.Join(key, issue.Error())))
		}
	}
	if p.ZoomSpeed < 0 {
		report("", qcam.Issues{{Field: "zoom_speed", Problem: "must be 0 or more"}})
	}
	report("orbit", p.Orbit.Validate())
	report("arm", p.Arm.Validate())
	for _, s := range p.sections() {
		report(fields.Key(s.component().Name()), s.validate())
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	p.text = data
	return p, nil
}

// fill reads the keys. A section switches its part on, unless it says enabled = false.
func (p *Profile) fill(name string, data []byte) (*decode.Source, error) {
	source, err := decode.TOML(name, data, p)
	if err != nil {
		return nil, err
	}
	for _, s := range p.sections() {
		if key := fields.Key(s.component().Name()); source.Line(key) > 0 && source.Line(key+".enabled") == 0 {
			s.enable()
		}
	}
	return source, nil
}
