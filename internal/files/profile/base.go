package profile

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/internal/files/textfile"
)

const (
	baseKey  = "base"
	maxBases = 16
)

// origin is where a profile's text came from, so that its base can be found.
type origin struct {
	files fs.FS    // nil for the disk
	chain []string // the files being read, each the base of the one before; none for text that is in no file
}

// openBase loads the profile that p starts from: a built-in one, or a file beside p's own.
func (o origin) openBase(p *Profile) (*Profile, error) {
	builtin := slices.Concat(assets.ProfileNames(), assets.SceneProfileNames())
	switch {
	case slices.Contains(builtin, p.base):
		return Builtin(p.base, p.declared...)
	case !strings.ContainsAny(p.base, `./\`):
		return nil, fmt.Errorf("%w; or name a .toml file", textfile.Unknown("profile", p.base, builtin))
	case len(o.chain) == 0:
		return nil, errors.New("only a profile that is loaded from a file can start from another file")
	}
	file := o.beside(p.base)
	if slices.ContainsFunc(o.chain, func(read string) bool { return read == file || o.files == nil && textfile.Same(read, file) }) {
		return nil, fmt.Errorf("the bases form a loop: %s > %s", strings.Join(o.chain, " > "), file)
	}
	if len(o.chain) > maxBases {
		return nil, fmt.Errorf("a profile has at most %d bases, one behind another", maxBases)
	}
	base, err := o.read(file, p.declared)
	if err != nil {
		return nil, textfile.WithSources(err, file)
	}
	if o.files == nil {
		base.BaseFiles = append(base.BaseFiles, file)
	}
	return base, nil
}

// beside returns the path of a file that the last one in the chain names.
func (o origin) beside(name string) string {
	name, last := strings.ReplaceAll(name, `\`, "/"), o.chain[len(o.chain)-1]
	switch {
	case o.files != nil:
		return path.Join(path.Dir(last), name)
	case filepath.IsAbs(name):
		return name
	}
	return filepath.Join(filepath.Dir(last), name)
}

// derived returns the profile of a file that names p as its base, and says no more.
func (p *Profile) derived() *Profile {
	return &Profile{About: p.About, Camera: p.Camera, BaseFiles: p.BaseFiles, declared: p.declared, own: cloned(p.own), start: p}
}
