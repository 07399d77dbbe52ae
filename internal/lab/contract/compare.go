package contract

import (
	"encoding/json"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/textfile"
)

const tolerance = 1e-6

// values is a result as JSON would hold it: float64, int64, bool, string, []any or values.
type values map[string]any

func list[T any](items ...T) []any {
	all := make([]any, len(items))
	for i, item := range items {
		all[i] = item
	}
	return all
}

// comparison gathers the differences in one case.
type comparison struct {
	prefix   string
	compared int
	failures []string
	err      error // a field that no result has
}

func (c *comparison) compare(path string, want, got any) {
	if table, ok := want.(map[string]any); ok {
		if have, ok := got.(values); ok {
			c.compareTable(path, table, have)
			return
		}
	}
	wanted, _ := want.([]any)
	if have, ok := got.([]any); ok && len(have) == len(wanted) && len(have) > 0 {
		if _, ofTables := have[0].(values); ofTables {
			for i := range have {
				c.compare(decode.Index(path, i), wanted[i], have[i])
			}
			return
		}
	}
	c.compared++
	if !equal(want, got) {
		if text, ok := got.(string); ok {
			got = shorten(text)
		}
		wantText, _ := json.Marshal(want)
		gotText, _ := json.Marshal(got)
		c.failures = append(c.failures, fmt.Sprintf("%s%s: want %s, got %s", c.prefix, path, wantText, gotText))
	}
}

// shorten bounds a name, which may be printed again for every step.
func shorten(name string) string {
	const longest = 300 // bytes
	if len(name) > longest {
		return textfile.Excerpt(name)
	}
	return name
}

func (c *comparison) compareTable(path string, want map[string]any, got values) {
	for _, key := range slices.Sorted(maps.Keys(want)) {
		if have, ok := got[key]; ok {
			c.compare(decode.Join(path, key), want[key], have)
		} else if c.err == nil {
			c.err = fmt.Errorf("%s%s: %w", c.prefix, path, textfile.Unknown("field", key, slices.Sorted(maps.Keys(got))))
		}
	}
}

func equal(want, got any) bool {
	number, _ := want.(json.Number)
	switch got := got.(type) {
	case []any:
		wanted, ok := want.([]any)
		return ok && slices.EqualFunc(wanted, got, equal)
	case float64:
		wanted, err := number.Float64()
		return err == nil && math.Abs(wanted-got) <= tolerance
	case int64:
		if wanted, err := number.Int64(); err == nil {
			return wanted == got
		}
		return equal(want, float64(got))
	case bool, string:
		return want == got
	}
	return false
}
