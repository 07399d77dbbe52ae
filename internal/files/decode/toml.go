package decode

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/quell-go/quell/internal/files/textfile"
)

// Version is the format version of profiles, levels and settings.
const Version = 1

// TOML reads a file into what target points to. The file may carry a version
// key, which is checked first, since a newer file's keys would only mislead.
func TOML(name string, data []byte, target any) (*Source, error) {
	source, tree, err := ParseTOML(name, data)
	if err != nil {
		return nil, err
	}
	if version, ok := tree["version"]; ok {
		if number, _ := asNumber(version); number != Version {
			return nil, source.Errorf("version", "this build reads version = %d, not %#v", Version, version)
		}
		delete(tree, "version")
	}
	return source, source.Fill("", tree, target)
}

// ParseTOML checks a file's syntax and returns its top-level table.
func ParseTOML(name string, data []byte) (*Source, map[string]any, error) {
	data = bytes.Map(plainSpace, textfile.Clean(data))
	index, err := indexLines(name, data)
	if err != nil {
		return nil, nil, err
	}
	source := &Source{Name: name, lines: index.lines}
	// At each header the library goes through all that came before. So the keys
	// above the first header, which may hold long lists, are read by themselves.
	top := data[:index.firstHeader]
	tree, err := unmarshal(name, top, 0)
	if err != nil {
		return nil, nil, err
	}
	tables, err := unmarshal(name, data[len(top):], bytes.Count(top, []byte("\n")))
	if err != nil {
		return nil, nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(tables)) {
		if tree[key] != nil {
			return nil, nil, source.Errorf(key, "%s is set here, and again under a header such as [%[1]s]; keep one", key)
		}
		tree[key] = tables[key]
	}
	return source, tree, nil
}

// plainSpace replaces the no-break spaces of text pasted from a web page. Under
// bytes.Map, a comment saved in a legacy code page also becomes valid UTF-8.
func plainSpace(r rune) rune {
	if r == '\u00a0' {
		return ' '
	}
	return r
}

func unmarshal(name string, data []byte, linesBefore int) (map[string]any, error) {
	tree := map[string]any{}
	err := toml.Unmarshal(data, &tree)
	if err == nil {
		return tree, nil
	}
	line := 0
	if positioned := (*toml.DecodeError)(nil); errors.As(err, &positioned) {
		line, _ = positioned.Position()
		line += linesBefore
	}
	return nil, textfile.Errorf(name, line, "not valid TOML: %s", strings.TrimPrefix(err.Error(), "toml: "))
}
