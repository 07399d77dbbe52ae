package save

import (
	"fmt"
	"reflect"
)

// Save keeps to these as Load does, so that what is written can be read.
const (
	maxBytes    = 256 << 20 // packed, and also unpacked
	maxEntities = 1_000_000
	maxItems    = 8_000_000 // in one list or map
	maxMemory   = 1 << 30   // bytes of components and lists, once loaded
)

// meter takes a save's JSON as it streams past, and fails at the first byte beyond a limit.
type meter struct {
	size            int
	open            []container // outermost first
	inText, escaped bool
}

type container struct{ items, most int }

func (m *meter) Write(text []byte) (int, error) {
	if m.size += len(text); m.size > maxBytes {
		return 0, fmt.Errorf("a save holds at most %d MiB", maxBytes>>20)
	}
	for _, b := range text {
		switch {
		case m.inText:
			m.inText, m.escaped = m.escaped || b != '"', !m.escaped && b == '\\'
		case b == '"':
			m.inText = true
		case b == '[' || b == '{' || b == ']' || b == '}' || b == ',':
			if err := m.count(b); err != nil {
				return 0, err
			}
		}
	}
	return len(text), nil
}

func (m *meter) count(mark byte) error {
	const deepest = 2*maxDepth + 4 // a map takes two levels, and a component starts at the fourth
	last := len(m.open) - 1
	switch {
	case mark == '[' && last > 0:
		m.open = append(m.open, container{1, maxItems})
	case mark == '[' || mark == '{':
		m.open = append(m.open, container{1, maxEntities})
	case last < 0: // not JSON, which its reader will say
	case mark != ',':
		m.open = m.open[:last]
	case m.open[last].items == m.open[last].most:
		return fmt.Errorf("a save holds at most %d entities, and %d items in a list", maxEntities, maxItems)
	default:
		m.open[last].items++
	}
	if len(m.open) > deepest {
		return fmt.Errorf("a save's values nest at most %d deep", maxDepth)
	}
	return nil
}

// memory adds up the bytes that loading takes, since a few letters of a save can stand for a large zero.
type memory uint64

func (m *memory) take(count int, t reflect.Type) error {
	if *m += memory(count) * memory(t.Size()); *m > maxMemory {
		return fmt.Errorf("a save holds at most %d MiB of components and lists", maxMemory>>20)
	}
	return nil
}
