package decode

import (
	"errors"
	"fmt"
	"sort"
	"strconv"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/quell-go/quell/internal/files/textfile"
)

// The TOML library compares each key with all before it, so these limits are
// checked first. Each is beyond what a valid file can hold.
const (
	maxKeys     = 600  // different ones: the size of every [[box]] counts once
	maxNested   = 1000 // tables and lists in one list that is not at the top, such as a rail's points
	maxListed   = 4000 // those of all such lists, with their keys; the points of every [[rail]] count once
	maxKeyBytes = 200
	maxDepth    = 16
	maxItems    = 400_000 // headers, with tables and lists in lists; also the values of one list
)

// place is a table, a key or an item of a list.
type place struct {
	path   string // such as "box[2].size"
	id     int    // the same for every item of a list of tables; 0 for the file
	depth  int
	listed bool // it is an item of a list that is not at the top, or within one
}

type childKey struct {
	parent int
	name   string
}

// lineIndex records where each key of a file stands. It keeps the first fault, and stops there.
type lineIndex struct {
	lines       map[string]int
	breaks      []int          // offsets of the line ends
	counts      map[string]int // items so far in each array of tables
	ids         map[childKey]int
	keys, items int
	line        int // of the last key
	firstHeader int // the offset of its line, or the file's length
	err         error
}

func indexLines(name string, data []byte) (*lineIndex, error) {
	x := &lineIndex{lines: map[string]int{}, counts: map[string]int{}, ids: map[childKey]int{}, firstHeader: len(data)}
	x.breaks = []int{-1}
	for offset, b := range data {
		if b == '\n' {
			x.breaks = append(x.breaks, offset)
		}
	}
	var parser unstable.Parser
	parser.Reset(data)
	for table := (place{}); x.err == nil && parser.NextExpression(); {
		switch node := parser.Expression(); node.Kind {
		case unstable.Table, unstable.ArrayTable:
			table = x.key(place{}, node)
			x.firstHeader = min(x.firstHeader, x.breaks[x.line-1]+1)
			x.countItem()
		case unstable.KeyValue:
			x.value(x.key(table, node), node.Value())
		default:
		}
	}
	if syntax := (*unstable.ParserError)(nil); errors.As(parser.Error(), &syntax) {
		x.line = sort.SearchInts(x.breaks, min(cap(data)-cap(syntax.Highlight), len(data))) // Highlight is a part of data
		x.fail("not valid TOML: %s", syntax.Message)
	}
	if x.err != nil {
		return nil, textfile.Errorf(name, x.line, "%w", x.err)
	}
	return x, nil
}

func (x *lineIndex) fail(format string, args ...any) {
	if x.err == nil {
		x.err = fmt.Errorf(format, args...)
	}
}

func (x *lineIndex) countItem() {
	x.items++
	if x.items > maxItems {
		x.fail("more than the limit of %d tables and lists", maxItems)
	}
}

// child returns the place one step inside another.
func (x *lineIndex) child(parent place, name, path string) place {
	key := childKey{parent.id, name}
	if x.ids[key] == 0 {
		x.ids[key] = len(x.ids) + 1
		if !parent.listed {
			x.keys++
		}
	}
	switch {
	case len(name) > maxKeyBytes:
		x.fail("unknown key %q; a key is at most %d bytes long", textfile.Excerpt(name), maxKeyBytes)
	case parent.depth >= maxDepth:
		x.fail("%s is nested more than the limit of %d deep", textfile.Excerpt(path), maxDepth)
	case x.keys > maxKeys:
		x.fail("unknown keys: more than the limit of %d different ones, at %q", maxKeys, textfile.Excerpt(path))
	case len(x.ids)-x.keys > maxListed:
		x.fail("the lists within tables hold more than the limit of %d items and keys, at %q", maxListed, textfile.Excerpt(path))
	}
	return place{path, x.ids[key], parent.depth + 1, parent.listed}
}

func (x *lineIndex) key(at place, node *unstable.Node) place {
	for parts := node.Key(); x.err == nil && parts.Next(); {
		x.line = sort.SearchInts(x.breaks, int(parts.Node().Raw.Offset))
		x.mark(at.path)
		name := string(parts.Node().Data)
		at = x.child(at, name, Join(at.path, name))
		x.mark(at.path)
		if node.Kind == unstable.ArrayTable && parts.IsLast() {
			x.counts[at.path]++
		}
		if count := x.counts[at.path]; count > 0 {
			at.path = Index(at.path, count-1)
			x.mark(at.path)
		}
	}
	return at
}

func (x *lineIndex) mark(path string) {
	if x.lines[path] == 0 {
		x.lines[path] = x.line
	}
}

func (x *lineIndex) value(at place, node *unstable.Node) {
	for i, children := 0, node.Children(); x.err == nil && children.Next(); i++ {
		switch child := children.Node(); child.Kind {
		case unstable.KeyValue:
			x.value(x.key(at, child), child.Value())
		case unstable.Array, unstable.InlineTable:
			name := ""
			if at.depth > 1 { // only a list at the top may be long, as in box = [{...}, {...}]
				name, at.listed = strconv.Itoa(i), true
			}
			if at.listed && i >= maxNested {
				x.fail("%s has more than the limit of %d items", textfile.Excerpt(at.path), maxNested)
			}
			x.countItem()
			x.value(x.child(at, name, Index(at.path, i)), child)
		default:
			if i >= maxItems {
				x.fail("%s has more than the limit of %d values", at.path, maxItems)
			}
		}
	}
}
