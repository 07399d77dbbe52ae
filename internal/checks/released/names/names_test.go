package names

import (
	"cmp"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/profile"
)

// kinds is every kind of name that users choose. A release's taken.txt has a line for each kind that it let them choose.
var kinds = map[string]struct {
	today []string // Quell's, before any test has declared its own
	use   func(t *testing.T, name string)
}{
	"system":     {systems.NewSchedule().Names(), useAsSystem},
	"component":  {componentNames(), useAsComponentAndResource},
	"action":     {quellsActions, useAsAction},
	"part":       {profileKeys(), useAsPart},
	"mode":       {modeIDs(), useAsMode},
	"profile":    {slices.Concat(assets.ProfileNames(), assets.SceneProfileNames()), useAsProfileFile},
	"scene":      {assets.SceneNames(), useAsScene},
	"marker":     {levelKeys(reflect.TypeFor[level.Level]()), useAsMarker},
	"marker_key": {levelKeys(reflect.TypeFor[level.Level]()), useAsMarkerKey},
}

func TestANameThatAUserChoseWins(t *testing.T) {
	lists, _ := filepath.Glob("../testdata/*/taken.txt")
	if len(lists) < 2 {
		t.Fatalf("found the names of only these releases: %v", lists)
	}
	for _, list := range lists {
		t.Run(filepath.Base(filepath.Dir(list)), func(t *testing.T) {
			for line := range strings.Lines(string(must(os.ReadFile(list)))) {
				words := strings.Fields(line)
				kind, taken := kinds[words[0]], words[1:]
				for _, name := range kind.today {
					if !slices.Contains(taken, name) {
						t.Run(words[0]+" "+name, func(t *testing.T) { kind.use(t, name) })
					}
				}
			}
		})
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func distinct(names []string) []string { return slices.Compact(slices.Sorted(slices.Values(names))) }

func componentNames() (names []string) {
	for _, component := range donburi.AllComponentTypes() {
		names = append(names, component.Name())
	}
	return distinct(names)
}

func profileKeys() (keys []string) {
	for _, setting := range must(profile.Builtin("agile")).Settings() {
		keys = append(keys, cmp.Or(setting.Section, setting.Key))
	}
	return distinct(keys)
}

// modeIDs reads qcam's source, so that no new mode is missed.
func modeIDs() (ids []string) {
	for _, file := range must(filepath.Glob("../../../../qcam/*.go")) {
		if strings.HasSuffix(file, "_test.go") {
			continue
		}
		for _, found := range regexp.MustCompile(`"(camera\.[a-z_.]+)"`).FindAllSubmatch(must(os.ReadFile(file)), -1) {
			ids = append(ids, string(found[1]))
		}
	}
	return distinct(ids)
}

// levelKeys lists every key that a level file has, at any depth.
func levelKeys(of reflect.Type) (keys []string) {
	for of.Kind() == reflect.Pointer || of.Kind() == reflect.Slice {
		of = of.Elem()
	}
	if of.Kind() == reflect.Struct {
		for _, field := range fields.Of(reflect.New(of).Elem()) {
			keys = append(append(keys, field.Key), levelKeys(field.Value.Type())...)
		}
	}
	return distinct(keys)
}
