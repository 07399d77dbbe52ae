package level

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"github.com/quell-go/quell/internal/files/decode"
	"github.com/quell-go/quell/internal/files/textfile"
)

// Entry is one more thing for a level file.
type Entry struct {
	Kind string   // such as "zone"
	Keys []string // each as `name = "hall"`
}

// Table returns the entry under a header, after an empty line.
func (e Entry) Table() string { return "\n[[" + e.Kind + "]]\n" + strings.Join(e.Keys, "\n") + "\n" }

func (e Entry) inline() string {
	return "{ " + strings.NewReplacer(",\n]", "]", "[\n  ", "[", "\n  ", " ").Replace(strings.Join(e.Keys, ", ")) + " }"
}

// Add returns a level file with more entries. Every byte of the original stays. An entry goes at
// the end or, where the file writes its kind as a list, as in zone = [{ … }], at the end of that list.
func Add(name string, original []byte, entries []Entry) ([]byte, error) {
	if len(entries) == 0 {
		return original, nil
	}
	source, _, err := decode.ParseTOML(name, original)
	if err != nil {
		return nil, err
	}
	isWide := bytes.HasPrefix(original, []byte("\xFF\xFE")) || bytes.HasPrefix(original, []byte("\xFE\xFF"))
	file := edited{text: string(original), lineEnd: "\n"}
	if isWide {
		file.text = string(textfile.Clean(original))
	} else if first := lineEnd.FindString(file.text); first != "" {
		file.lineEnd = first
	}
	text, endMark := strings.CutSuffix(file.text, "\x1A") // of old DOS tools
	file.text = text
	for _, entry := range entries {
		if file.addToList(source.Line(entry.Kind), entry) {
			source, _, err = decode.ParseTOML(name, []byte(file.text)) // the lines below have moved
		} else {
			file.addTable(entry)
		}
		if err != nil {
			return nil, err
		}
	}
	if endMark {
		file.text += "\x1A"
	}
	data := []byte(file.text)
	if isWide {
		data, err = textfile.Restyle(file.text, original)
	}
	if len(data) > MaxFileBytes {
		return nil, textfile.Failure(name, errors.New("it would be larger than a level may be"))
	}
	return data, err
}

// edited is a file as it was saved, but for UTF-16, which is held as UTF-8.
type edited struct{ text, lineEnd string }

var (
	lineEnd = regexp.MustCompile("\r\n|\r|\n")
	// token is a string of any of TOML's four kinds, a comment, or one sign.
	token  = regexp.MustCompile(`(?s)"""(?:\\.|[^\\])*?"{3,5}|'''.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'|#[^\r\n]*|[^\s\x{A0}\x{FEFF}]`)
	indent = regexp.MustCompile(`^[ \t]*`)
)

func (f *edited) insert(at int, text string) {
	f.text = f.text[:at] + strings.ReplaceAll(text, "\n", f.lineEnd) + f.text[at:]
}

func (f *edited) lineStart(within int) int { return strings.LastIndexAny(f.text[:within], "\r\n") + 1 }

func (f *edited) addTable(entry Entry) {
	if f.lineStart(len(f.text)) < len(f.text) {
		f.insert(len(f.text), "\n")
	}
	f.insert(len(f.text), entry.Table())
}

// addToList adds an entry to the list that starts on a line, if one does.
func (f *edited) addToList(line int, entry Entry) bool {
	list, found := f.listOn(line)
	if !found {
		return false
	}
	before, after := ", ", ""
	switch f.text[list.last-1] {
	case ',':
		before, after = " ", ","
	case '[':
		before = ""
	}
	ownLine := f.lineStart(list.end)
	if ownLine < list.last {
		f.insert(list.last, before+entry.inline()+after)
		return true
	}
	margin := "  "
	if list.item > 0 && f.lineStart(list.item) > list.start {
		margin = indent.FindString(f.text[f.lineStart(list.item):])
	}
	f.insert(ownLine, margin+entry.inline()+",\n")
	if before == ", " {
		f.insert(list.last, ",")
	}
	return true
}

// list is offsets in the text: of its brackets, of its last item, and just after the last sign before its end.
type list struct{ start, end, item, last int }

func (f *edited) listOn(line int) (l list, found bool) {
	if line == 0 {
		return l, false
	}
	at, depth := 0, 0
	if line > 1 {
		at = lineEnd.FindAllStringIndex(f.text, line-1)[line-2][1]
	}
	for first := true; ; first = false {
		span := token.FindStringIndex(f.text[at:])
		if span == nil || first && f.text[at+span[0]] == '[' { // a header
			return l, false
		}
		start := at + span[0]
		at += span[1]
		switch f.text[start] {
		case '#':
			continue
		case '[', '{':
			switch depth {
			case 0:
				l.start = start
			case 1:
				l.item = start
			}
			depth++
		case ']', '}':
			depth--
			if depth == 0 {
				l.end = start
				return l, true
			}
		}
		l.last = at
	}
}
