package profile

import (
	"regexp"
	"strings"
	"sync"

	"github.com/quell-go/quell/docs"
)

// Meaning explains a built-in setting, such as "detour.room", or a section, such as "detour", in
// one plain line with no full stop. It is "" for any other key. The words are those of docs/profiles.md.
func Meaning(key string) string {
	meaningsOnce.Do(func() { meanings = readMeanings(docs.Profiles) })
	return meanings[strings.TrimSuffix(key, ".enabled")]
}

// Not a sync.OnceValue, which would link the page into programs that never ask.
var (
	meaningsOnce sync.Once
	meanings     map[string]string
)

// readMeanings takes the first sentence of each section under "Keys", and of each row of its table.
func readMeanings(page string) map[string]string {
	link := regexp.MustCompile(`\[([^\]]*)\]\([^)]*\)`)
	firstSentence := func(text string) string {
		text, _, _ = strings.Cut(strings.TrimPrefix(strings.TrimSpace(text), "Always on. "), ". ")
		return strings.TrimSuffix(strings.ReplaceAll(link.ReplaceAllString(text, "$1"), "`", ""), ".")
	}
	found, section := map[string]string{}, ""
	_, page, _ = strings.Cut(page, "## Keys")
	for line := range strings.Lines(page) {
		cells := strings.Split(line, "|")
		switch {
		case strings.HasPrefix(line, "### `["):
			section = strings.Trim(line, "# `[]\r\n")
		case strings.HasPrefix(line, "| `") && len(cells) > 4:
			found[strings.TrimPrefix(section+"."+strings.Trim(cells[1], " `"), ".")] = firstSentence(cells[4])
		case section != "" && found[section] == "":
			found[section] = firstSentence(line)
		}
	}
	return found
}
