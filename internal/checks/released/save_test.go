package released

import (
	"compress/gzip"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

// The file was saved in arena, with two players under agile, half a second after both began to walk.
func TestASaveOfVersion1OpensWhole(t *testing.T) {
	game := simtest.New(t, sim.Options{Players: 2})
	if err := game.Load(filepath.Join("testdata", "arena-v1.save")); err != nil {
		t.Fatal(err)
	}
	again := filepath.Join(t.TempDir(), "again.save")
	if err := game.Save(again); err != nil {
		t.Fatal(err)
	}
	// A field that has been renamed is passed over, and so is missing when the game is saved again.
	now := fieldsOf(t, again)
	for name, count := range fieldsOf(t, filepath.Join("testdata", "arena-v1.save")) {
		if now[name] < count && name != `"Blob":` { // blobs are numbered afresh, and a 0 is left out
			t.Errorf("%s is in the old save %d times, and in the new one %d", name, count, now[name])
		}
	}
	game.Play("wait 1")
	if _, feet, _ := game.Player(); game.SceneName() != "arena" || feet.Sub(game.Scene().Start).Len() < 2 {
		t.Errorf("the player is at %v in %s", feet, game.SceneName())
	}
}

func fieldsOf(t *testing.T, path string) map[string]int {
	unpacker, err := gzip.NewReader(strings.NewReader(mustRead(t, path)))
	if err != nil {
		t.Fatal(err)
	}
	text, _ := io.ReadAll(unpacker)
	counts := map[string]int{}
	for _, name := range regexp.MustCompile(`"\w+":`).FindAllString(string(text), -1) {
		counts[name]++
	}
	return counts
}

func mustRead(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
