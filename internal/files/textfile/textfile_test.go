package textfile

import (
	"errors"
	"io"
	"os"
	"strings"
	"testing"
)

func TestCleanReadsEveryEncoding(t *testing.T) {
	for text, want := range map[string]string{
		"":                                "",
		"\xff\xfe":                        "",
		"\uFEFFa\r\nb\rc\x1a":             "a\nb\nc",
		"\xff\xfea\x00\r\x00\n\x00":       "a\n",
		"\xfe\xff\x00a\xd8\x3d\xde\x00":   "a\U0001F600",
		"\xff\xfe\xe9\x00\x1a":            "é",
		"\xff\xfe\xe9\x00\x1a\x00\n":      "é",
		"usemtl \xf0\xe8 \xf1\xe9 \u00a0": "usemtl \xf0\xe8 \xf1\xe9 \u00a0",
	} {
		if got := string(Clean([]byte(text))); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestAnOutputCannotClaimAnotherFileByAnyPath(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := errors.Join(os.MkdirAll("a/b", 0o700), os.WriteFile("a/in", nil, 0o600), os.Link("a/in", "hard"),
		os.Symlink("a/in", "soft"), os.Symlink("a/b", "deep"), os.Symlink("../new", "a/b/dangling")); err != nil {
		t.Skip("no links here:", err)
	}
	for path, want := range map[string]string{
		"a/in": "a/in, which", "./a//in": "a/in, which", "hard": "a/in, which", "soft": "a/in, which", "deep/../in": "a/in, which",
		"a/new": "the trace", "deep/../new": "the trace", "deep/dangling": "the trace",
		"gone": "gone, which", "a": "is a folder", "none/x": "none/x: ",
		"in": "", "new": "", os.DevNull: "", "": "",
	} {
		var claims Claims
		claims.Read("a/in", "gone", os.DevNull)
		err := errors.Join(claims.Write("the trace", "a/new"), claims.Write("the page", path))
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", path, err, want)
		}
	}
	err := Replace("deep/dangling", func(out io.Writer) error { _, err := io.WriteString(out, "x"); return err })
	if data, _ := os.ReadFile("a/new"); err != nil || string(data) != "x" {
		t.Errorf("a write through a link left %q: %v", data, err)
	}
}
