package scenes

import (
	"fmt"
	"strings"
	"testing"
)

func TestRailsAndSequencesLoadUpToTheirLimits(t *testing.T) {
	points := func(count int) string {
		var text strings.Builder
		for i := range count {
			fmt.Fprintf(&text, "[%d, 2, 0], ", i)
		}
		return "points = [" + text.String() + "]"
	}
	sequence := func(count int) string {
		return "[[shot]]\nname = 's'\neye = [0, 2, 0]\n[[sequence]]\nname = 'all'\nshots = [" + strings.Repeat("'s', ", count) + "]"
	}
	for _, c := range []struct{ text, want string }{
		{"[[rail]]\nname = 'a'\n" + points(1000) + "\n[[rail]]\nname = 'b'\n" + points(1000), ""},
		{"rail = [{ name = 'a', " + points(1000) + " }]", ""},
		{"[[rail]]\nname = 'a'\n" + points(1001), "rail[0].points has more than the limit of 1000"},
		{sequence(1000), ""},
		{sequence(1001), "more than the limit of 1000 shots"},
	} {
		_, err := load(t, "spawn = [0, 1, 0]\nbox = [{ size = [9, 1, 9] }]\n"+c.text, LoadOptions{})
		if c.want == "" && err != nil || c.want != "" && (err == nil || !strings.Contains(err.Error(), c.want)) {
			t.Errorf("%.40q: got %v, want %q", c.text, err, c.want)
		}
	}
}

func TestALevelOfAnotherFormatIsToldHowToConvert(t *testing.T) {
	if _, err := Load("castle.fbx", LoadOptions{}); err == nil || !strings.Contains(err.Error(), "Blender") {
		t.Errorf("got %v", err)
	}
}
