package decode

import (
	"bytes"
	"errors"
	"sort"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/quell-go/quell/internal/textfile"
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
	// A comment saved in a legacy code page is no reason to refuse a file.
	data = bytes.ToValidUTF8(textfile.Clean(data), []byte("\uFFFD"))
	tree := map[string]any{}
	if noBreak := []byte("\u00a0"); bytes.Contains(data, noBreak) && toml.Unmarshal(data, &map[string]any{}) != nil {
		data = bytes.ReplaceAll(data, noBreak, []byte(" ")) // as pasted from a web page
	}
	if err := toml.Unmarshal(data, &tree); err != nil {
		line := 0
		if positioned := (*toml.DecodeError)(nil); errors.As(err, &positioned) {
			line, _ = positioned.Position()
		}
		return nil, nil, textfile.Errorf(name, line, "not valid TOML: %s", strings.TrimPrefix(err.Error(), "toml: "))
	}
	return &Source{Name: name, lines: indexLines(data)}, tree, nil
}

// lineIndex records where each key of a valid file stands.
type lineIndex struct {
	lines  map[string]int
	breaks []int          // offsets of the line ends
	counts map[string]int // items so far in each array of tables
}

func indexLines(data []byte) map[string]int {
	index := lineIndex{lines: map[string]int{}, counts: map[string]int{}}
	for offset, b := range data {
		if b == '\n' {
			index.breaks = append(index.breaks, offset)
		}
	}
	var parser unstable.Parser
	parser.Reset(data)
	for table := ""; parser.NextExpression(); {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table, unstable.ArrayTable:
			table = index.key("", node)
		case unstable.KeyValue:
			index.value(index.key(table, node), node.Value())
		default:
		}
	}
	return index.lines
}

func (x *lineIndex) key(path string, node *unstable.Node) string {
	for parts := node.Key(); parts.Next(); {
		x.mark(path, parts.Node())
		path = Join(path, string(parts.Node().Data))
		x.mark(path, parts.Node())
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			x.counts[path]++
		}
		if count := x.counts[path]; count > 0 {
			path = Index(path, count-1)
			x.mark(path, parts.Node())
		}
	}
	return path
}

func (x *lineIndex) mark(path string, node *unstable.Node) {
	if x.lines[path] == 0 {
		x.lines[path] = 1 + sort.SearchInts(x.breaks, int(node.Raw.Offset))
	}
}

func (x *lineIndex) value(path string, node *unstable.Node) {
	for i, children := 0, node.Children(); children.Next(); {
		switch child := children.Node(); {
		case child.Kind == unstable.KeyValue:
			x.value(x.key(path, child), child.Value())
		case node.Kind == unstable.Array && child.Kind != unstable.Comment:
			x.value(Index(path, i), child)
			i++
		}
	}
}
