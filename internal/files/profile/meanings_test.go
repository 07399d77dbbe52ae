package profile

import (
	"maps"
	"regexp"
	"strings"
	"testing"

	"github.com/quell-go/quell/docs"
)

func TestEverySettingIsExplainedInALineThatStandsAlone(t *testing.T) {
	leansOnAnotherRow := regexp.MustCompile(`^(Likewise|And|Or|Of|At|To|From|Into|By|For) `)
	for _, setting := range Defaults().Settings() {
		key := strings.TrimPrefix(setting.Section+"."+setting.Key, ".")
		meaning := Meaning(key)
		if len(meaning) < 15 || len(meaning) > 130 || strings.ContainsAny(meaning, "`[|\r\n") || leansOnAnotherRow.MatchString(meaning) {
			t.Errorf("%s: the first sentence in docs/profiles.md is %q", key, meaning)
		}
	}
}

func TestAMeaningIsItsOwnRowsFirstSentence(t *testing.T) {
	for key, want := range map[string]string{
		"zoom_speed":     "The change in the field of view for each notch of the wheel",
		"detour.room":    "The arm's length below which the camera looks for a way round",
		"zones.enabled":  "Lets a level's zones change the camera",
		"orbit":          "How look input turns and zooms the view",
		"detour.nothing": "",
		"room":           "",
		"":               "",
	} {
		if got := Meaning(key); got != want {
			t.Errorf("%q: got %q, want %q", key, got, want)
		}
	}
	if !maps.Equal(readMeanings(docs.Profiles), readMeanings(strings.ReplaceAll(docs.Profiles, "\n", "\r\n"))) {
		t.Error("a checkout with CRLF reads differently")
	}
}
