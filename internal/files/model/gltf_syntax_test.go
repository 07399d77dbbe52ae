package model

import (
	"strings"
	"testing"
)

func TestOnlyJSONThatEndsTooSoonIsCalledTruncated(t *testing.T) {
	for text, want := range map[string]string{
		"":                   "truncated or empty",
		`{"asset": {"ver`:    "truncated or empty",
		`{"asset": 1.`:       "truncated or empty",
		`{"asset": tr`:       "truncated or empty",
		"{\"asset\": {},\n}": "at line 2 of its JSON, invalid character '}'",
	} {
		if _, err := parseDocument([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
