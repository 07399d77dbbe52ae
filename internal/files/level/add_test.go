package level

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

var newShot = Entry{"shot", []string{`name = "b"`}}

const (
	asTable = "\n[[shot]]\nname = \"b\"\n"
	asItem  = `{ name = "b" }`
)

// In each, the text between < and > is what is added.
var additions = map[string]string{
	"a header":                 "# mine\n[[shot]] # first\nname = 'a'\n<" + asTable + ">",
	"no last line end":         "title = 'a' # mine<\n" + asTable + ">",
	"one line":                 "shot = [{ name = 'a' }<, " + asItem + ">] # ]\n[[box]]\n",
	"one line, with a comma":   "shot = [ { name = 'a' },< " + asItem + ",> ]",
	"an empty list":            "title = 'x'\n'shot' = [<" + asItem + ">]\n",
	"an empty list of 2 lines": "shot = [ # none\n<  " + asItem + ",\n>]\n",
	"several lines":            "shot = [\n\t{ name = 'a', eye = [0, 1,\n 2] }<,> # it's ] here\n\t# { name = 'c' },\n<\t" + asItem + ",\n> ]\n",
	"brackets in strings":      "shot = [{ name = \"]\\\"#\", curve = '''\n]'''' }, { name = \"\"\"\n}\"\"\" }<, " + asItem + ">]\n",
	"a list in a string":       "blurb = '''\nshot = []\n'''\n<" + asTable + ">",
	"a marker's own key":       "[[marker]]\nshot = [1]\n<" + asTable + ">",
	"no-break spaces":          "shot\u00a0=\u00a0[{ name = 'a' }<, " + asItem + ">\u00a0]\n",
}

func beforeAndAfter(marked string) (before, after string) {
	for i, piece := range strings.Split(strings.ReplaceAll(marked, ">", "<"), "<") {
		if after += piece; i%2 == 0 {
			before += piece
		}
	}
	return before, after
}

func TestAddingKeepsEveryByteHoweverTheFileWasSaved(t *testing.T) {
	wide := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	for style, save := range map[string]func(string) string{
		"plain":   func(s string) string { return s },
		"BOM":     func(s string) string { return "\uFEFF" + s },
		"CRLF":    func(s string) string { return strings.ReplaceAll("#\n"+s, "\n", "\r\n") },
		"CR":      func(s string) string { return strings.ReplaceAll("#\n"+s, "\n", "\r") },
		"mixed":   func(s string) string { return "#\n#\r\n" + s },
		"Latin-1": func(s string) string { return "# caf\xE9\n" + s },
		"DOS":     func(s string) string { return s + "\x1A" },
		"UTF-16":  func(s string) string { s, _ = wide.NewEncoder().String(s); return s },
	} {
		for name, marked := range additions {
			before, after := beforeAndAfter(marked)
			got, err := Add("level.toml", []byte(save(before)), []Entry{newShot})
			if err != nil || string(got) != save(after) {
				t.Errorf("%s, %s: got %q, %v\nwant %q", style, name, got, err, save(after))
			}
		}
	}
}

func TestAddingToTwoListsFindsEachAfterTheOtherHasGrown(t *testing.T) {
	rail := Entry{"rail", []string{"points = [\n  [0, 0, 0],\n  [1, 0, 0],\n]"}}
	before, after := beforeAndAfter("shot = [\n<  " + asItem + ",\n  " + asItem + ",\n>]\nrail = [<{ points = [[0, 0, 0], [1, 0, 0]] }>]\n")
	if got, err := Add("level.toml", []byte(before), []Entry{newShot, rail, newShot}); string(got) != after {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := Add("level.toml", []byte("shot = ["), []Entry{newShot}); err == nil {
		t.Error("a broken file was added to")
	}
}
