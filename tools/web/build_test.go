package main

import (
	"strings"
	"testing"
)

func TestThePageHasTheGamesTitleAsText(t *testing.T) {
	filled, err := pageOf(facts{Title: "</script> & {{facts}}"})
	text := string(filled)
	if err != nil || !strings.Contains(text, "<title>&lt;/script&gt; &amp; {{facts}}</title>") || strings.Contains(text, "Quell") {
		t.Errorf("%v: %s", err, text)
	}
	if got, want := strings.Count(text, "</script>"), strings.Count(page, "</script>"); got != want {
		t.Errorf("%d scripts end, want %d", got, want)
	}
}
