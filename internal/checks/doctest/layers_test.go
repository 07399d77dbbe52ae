package doctest

import (
	"go/parser"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// The order is that of the table in docs/architecture.md, so the page cannot go stale.
func TestEachFolderImportsOnlyThoseBeforeIt(t *testing.T) {
	var order []string
	for _, row := range regexp.MustCompile("(?m)^\\| `([a-z/]+)` \\|").FindAllStringSubmatch(texts(t, ".md")[root+"/docs/architecture.md"], -1) {
		order = append(order, row[1])
	}
	rank := func(path string) int {
		return slices.IndexFunc(order, func(folder string) bool { return strings.HasPrefix(path+"/", folder+"/") })
	}
	for path, text := range texts(t, ".go") {
		path = strings.TrimPrefix(path, root+"/")
		file, err := parser.ParseFile(token.NewFileSet(), path, text, parser.ImportsOnly)
		if err != nil || rank(path) < 0 {
			t.Fatalf("%s is in no folder of the table, or does not parse: %v", path, err)
		}
		for _, spec := range file.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), "github.com/quell-go/quell/")
			if ours && rank(imported) > rank(path) && !strings.HasSuffix(path, "_test.go") {
				t.Errorf("%s imports %s, which stands above it", path, imported)
			}
		}
	}
}
