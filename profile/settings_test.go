package profile_test

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/assets"
	files "github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/qcam"
)

func TestACamerasSettingsAreAProfilesKeysAndValues(t *testing.T) {
	for _, name := range slices.Concat(assets.ProfileNames(), assets.SceneProfileNames()) {
		p, err := files.Builtin(name)
		if err != nil {
			t.Fatal(err)
		}
		inFile := map[string]string{}
		for _, s := range p.Settings() {
			inFile[strings.TrimPrefix(s.Section+"."+s.Key, ".")] = s.Value
		}
		delete(inFile, "about")
		bare, want := qcam.NewCamera(), p.Camera.Settings()
		if err := bare.Set(inFile); err != nil || len(want) != len(inFile) || !maps.Equal(bare.Settings(), want) {
			t.Errorf("%s: %v; the settings are %v, want %v", name, err, bare.Settings(), inFile)
		}
	}
}
