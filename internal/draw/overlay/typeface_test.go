package overlay

import (
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/gomono"
)

func TestAGamesOwnFontIsUsedAndABadOneIsNamed(t *testing.T) {
	o := narrowOverlay(t, 667)
	files := fstest.MapFS{"mono.ttf": {Data: gomono.TTF}, "cut.ttf": {Data: gomono.TTF[:200]}, "empty.ttf": {}, "text.ttf": {Data: []byte("not a font at all")}}
	for _, path := range []string{"cut.ttf", "empty.ttf", "text.ttf", "absent.ttf"} {
		if err := o.LoadFont(files, path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: %v", path, err)
		}
	}
	if o.measure("iii", body) == o.measure("MMM", body) {
		t.Fatal("the usual font has letters of one width")
	}
	if err := o.LoadFont(files, "mono.ttf"); err != nil || o.measure("iii", body) != o.measure("MMM", body) {
		t.Error("the font is not used:", err)
	}
}

func TestTextWithoutSpacesFillsItsLinesAndKeepsItsPunctuation(t *testing.T) {
	o, sentence := narrowOverlay(t, 667), strings.Repeat("夜になると、「門」は閉まります。", 4)
	for width := 60.0; width < 200; width += 7 {
		lines := o.wrap("E "+sentence, body, width)
		if strings.Join(lines, "") != "E "+sentence {
			t.Fatalf("got %q", lines)
		}
		for _, l := range lines {
			if o.measure(l, body) > width || strings.IndexAny(l, "、。」") == 0 || strings.HasSuffix(l, "「") {
				t.Errorf("at %v pixels a line is %q", width, l)
			}
		}
	}
	if got := o.wrap("성문은 밤에 닫힙니다", body, o.measure("성문은 밤에 닫힙", body)); !slices.Equal(got, []string{"성문은 밤에", "닫힙니다"}) {
		t.Errorf("Korean breaks at spaces, not as %q", got)
	}
}
