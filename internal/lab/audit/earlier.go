package audit

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/internal/files/textfile"
)

const maxEarlierBytes = 64 << 20

// Earlier is another run's report, as any release wrote it.
type Earlier struct {
	file string

	Level     string    `json:"level"`
	Seed      uint64    `json:"seed"`
	Profiles  []figures `json:"profiles"`
	MendFirst []Place   `json:"mend_first"`
}

// figures is a profile's JSON. An older release's lacks some keys.
type figures map[string]json.RawMessage

// valueOf returns a key's value, and whether it is there and of that type.
func valueOf[T float64 | string | []string | [2]int | map[string]float64](f figures, key string) (value T, ok bool) {
	ok = string(f[key]) != "null" && json.Unmarshal(f[key], &value) == nil
	return value, ok
}

func (f figures) profile() string {
	name, _ := valueOf[string](f, "profile")
	return name
}

// ReadEarlier reads what camlab audit -json printed, to compare it with an audit of some profiles.
func ReadEarlier(path string, profiles []string) (*Earlier, error) {
	data, err := textfile.Read(path, maxEarlierBytes)
	if err != nil {
		return nil, err
	}
	e := &Earlier{file: path}
	if err := e.parse(textfile.Clean(data)); err != nil {
		return nil, fmt.Errorf("%s is not an audit's report: %w; write one with camlab audit -json > FILE", path, err)
	}
	if !slices.ContainsFunc(profiles, func(name string) bool { return e.match(name, profiles) != nil }) {
		var names []string
		for _, f := range e.Profiles {
			names = append(names, textfile.Excerpt(f.profile()))
		}
		return nil, fmt.Errorf("%s has none of the profiles to audit; it has %s", path, strings.Join(names, ", "))
	}
	return e, nil
}

func (e *Earlier) parse(data []byte) error {
	var wrongType *json.UnmarshalTypeError
	switch err := json.Unmarshal(data, e); {
	case strings.TrimSpace(string(data)) == "":
		return errors.New("it is empty")
	case errors.As(err, &wrongType):
		return fmt.Errorf("it has JSON of another shape, at byte %d", wrongType.Offset)
	case err != nil:
		return fmt.Errorf("it is not JSON (%w)", err)
	case len(e.Profiles) == 0:
		return errors.New("it has no profiles")
	}
	for i, f := range e.Profiles {
		if frames, _ := valueOf[float64](f, "frames"); f.profile() == "" || frames < 1 {
			return fmt.Errorf("its profile %d has no name or no frames", i+1)
		}
		for _, m := range measures {
			if value, ok := valueOf[float64](f, m.key); f[m.key] != nil && (!ok || value < 0 || value > model.MaxCoordinate) {
				return fmt.Errorf("the %s of its profile %d is not a figure", m.key, i+1)
			}
		}
	}
	if slices.ContainsFunc(e.MendFirst, func(p Place) bool { return p.Middle.Len() > 2*model.MaxCoordinate }) {
		return errors.New("a place of its mend_first is out of range")
	}
	return nil
}

// match returns the figures to which one of the audited profiles is compared: those of its name or,
// if each run has one profile, that one. So a tuned copy is compared with its original.
func (e *Earlier) match(profile string, audited []string) figures {
	if i := slices.IndexFunc(e.Profiles, func(f figures) bool { return f.profile() == profile }); i >= 0 {
		return e.Profiles[i]
	}
	if len(e.Profiles) == 1 && len(audited) == 1 {
		return e.Profiles[0]
	}
	return nil
}
