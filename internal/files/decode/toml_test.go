package decode_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/level"
	"github.com/quell-go/quell/internal/files/profile"
)

func numbered(format string, count int) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i)
	}
	return text.String()
}

func TestFaultsNameTheirCauseAndLine(t *testing.T) {
	for text, want := range map[string]string{
		numbered("k%d = 1\n", 40_000):                              "f:601: unknown keys",
		numbered("[t%d]\n", 40_000):                                "f:601: unknown keys",
		"a = {" + numbered("k%d = 1, ", 40_000) + "z = 1}":         "f:1: unknown keys",
		"a = {" + numbered("k%d = 1, ", 40_000) + "=":              "f:1: not valid TOML",
		"[a]\nb = [" + strings.Repeat("[], ", 40_000) + "]":        "f:2: a.b has more than the limit of 1000 items",
		"[a]\nb = [{" + numbered("k%d = 1, ", 40_000) + "z = 1}]":  "limit of 4000 items and keys",
		"\n" + strings.Repeat("a.", 40_000) + "a = 1":              "nested more than the limit of 16",
		"a = " + strings.Repeat("[", 99) + strings.Repeat("]", 99): "nested more than the limit of 16",
		"[" + strings.Repeat("a", 40_000) + "]":                    "a key is at most 200 bytes",
		"a = [" + strings.Repeat("{},", 400_001) + "]":             "limit of 400000 tables",
		"a = 1\n\n[b]\nc = 1\nc = 2":                               "f:5: not valid TOML",
		"a = 1\n[b]\nc = \n":                                       "f:3: not valid TOML",
		"a = [" + strings.Repeat("1,", 400_001) + "]":              "limit of 400000 values",
		"a = 1\nb = [1,":                                           "f:2: not valid TOML",
		"\nbox = []\n[[box]]":                                      "f:2: box is set here, and again",
	} {
		if _, _, err := decode.ParseTOML("f", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func TestLongListsAndPastedTextStillRead(t *testing.T) {
	text := "\uFEFF# caf\xe9\ntitle\u00a0=\u00a0'''\n[x]'''\nbox = [\n" + numbered("{at = [%d, 0, 0]},\n", 2000) + "]\n" +
		numbered("\u00a0 [[cone]]\nradius = %d\n", 2000)
	file, source, err := level.Parse("f", []byte(text), 1)
	if err != nil {
		t.Fatal(err)
	}
	if file.Title != "[x]" || file.Box[1999].At[0] != 1999 || file.Cone[1999].Radius != 1999 ||
		source.Line("box[1].at") != 6 || source.Line("cone[1].radius") != 2009 {
		t.Errorf("title %q, lines %d and %d", file.Title, source.Line("box[1].at"), source.Line("cone[1].radius"))
	}
}

// everyKey writes a value of a type with every key that it can have.
func everyKey(of reflect.Type) string {
	switch of.Kind() {
	case reflect.Pointer:
		return everyKey(of.Elem())
	case reflect.Slice:
		return "[" + everyKey(of.Elem()) + "]"
	case reflect.Struct:
		var keys []string
		for _, field := range fields.Of(reflect.New(of).Elem()) {
			keys = append(keys, field.Key+" = "+everyKey(field.Value.Type()))
		}
		return "{" + strings.Join(keys, ", ") + "}"
	default:
		return "0"
	}
}

func TestAFileWithEveryKeyIsWithinTheLimits(t *testing.T) {
	for _, file := range []reflect.Type{reflect.TypeFor[level.Level](), reflect.TypeFor[profile.Profile]()} {
		if _, _, err := decode.ParseTOML(file.Name(), []byte("all = "+everyKey(file))); err != nil {
			t.Error(err)
		}
	}
}
