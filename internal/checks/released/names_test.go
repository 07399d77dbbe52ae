package released

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	_ "github.com/quell-go/quell/app" // for the components and resources of every package
	"github.com/quell-go/quell/internal/state/save"
)

var addNames = flag.Bool("add-names", false, "write the saved names that no release has to "+unreleasedNames)

// Each release's folder has a names.txt, of the saved names that it added. At a release, unreleasedNames becomes its one.
const (
	unreleasedNames = "testdata/names-unreleased.txt"
	retiredNames    = "testdata/names-retired.txt"
)

func linesOf(t *testing.T, pattern string) (lines []string) {
	paths, _ := filepath.Glob(pattern)
	for _, path := range paths {
		for line := range strings.Lines(mustRead(t, path)) {
			if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func without(list, others []string) []string {
	list = slices.Compact(slices.Sorted(slices.Values(list)))
	return slices.DeleteFunc(list, func(line string) bool { return slices.Contains(others, line) })
}

func TestEverySavedFieldThatCouldBeRenamedHasATag(t *testing.T) {
	for _, field := range without(save.QuellsNames().Untagged, nil) {
		t.Errorf(`%s is saved: tag it save:"name", or save:"-" if it can be rebuilt`, field)
	}
}

func TestSavedNamesDoNotChange(t *testing.T) {
	now, released := save.QuellsNames().Values, linesOf(t, "testdata/*/names.txt")
	for _, name := range without(without(released, now), linesOf(t, retiredNames)) {
		t.Errorf("%q is in a release's saves, and has gone. If you renamed a field, keep its save tag. If players can do without the value, add that line to %s", name, retiredNames)
	}
	for _, name := range without(linesOf(t, retiredNames), without(released, now)) {
		t.Errorf("%q is in %s, but is in use or was never released", name, retiredNames)
	}
	added := without(now, released)
	if *addNames {
		check(t, os.WriteFile(unreleasedNames, []byte("# Written by -add-names.\n"+strings.Join(append(added, ""), "\n")), 0o644))
	}
	listed := linesOf(t, unreleasedNames)
	if changed := slices.Concat(without(added, listed), without(listed, added)); len(changed) > 0 {
		t.Errorf("these saved names are new or changed:\n%s\nSee that a zero means the old behaviour, then run: go test ./internal/checks/released -run SavedNames -add-names\n"+
			"A resource that need not be saved goes in the list in internal/state/save/catalog.go instead.", strings.Join(changed, "\n"))
	}
}
