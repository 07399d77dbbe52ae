//go:build !release

package inspect

import (
	"fmt"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/decode"
)

// ProfileText returns the camera's profile, as tuned, as a TOML file that lists every key.
func ProfileText(w donburi.World) string {
	library := tuning.Of(w)
	tuned := library.Current()
	if _, t := relations.TrackingCameraIn(w, 0); t != nil && library.Find(t.Profile) != nil {
		tuned = library.Find(t.Profile)
	}
	var text strings.Builder
	fmt.Fprintf(&text, "# A Quell camera profile, tuned from %q.\nversion = %d\n", tuned.Name, decode.Version)
	section := ""
	for _, setting := range tuned.Settings() {
		if setting.Section != section {
			section = setting.Section
			fmt.Fprintf(&text, "\n[%s]\n", section)
		}
		fmt.Fprintf(&text, "%s = %s", setting.Key, setting.Value)
		if setting.Unit != "" {
			fmt.Fprintf(&text, " # %s", setting.Unit)
		}
		text.WriteString("\n")
	}
	return text.String()
}
