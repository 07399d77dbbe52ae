package doctest

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/files/settings"
	"github.com/quell-go/quell/scenes"
)

const root = "../../.."

// texts returns the repository's files with an extension, by path.
func texts(t *testing.T, extension string) map[string]string {
	all := map[string]string{}
	err := filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && (entry.Name() == "dist" || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		if err == nil && filepath.Ext(path) == extension {
			var data []byte
			data, err = os.ReadFile(path)
			all[filepath.ToSlash(path)] = strings.ReplaceAll(string(data), "\r\n", "\n")
		}
		return err
	})
	if err != nil || len(all) == 0 {
		t.Fatal("found no files", err)
	}
	return all
}

func blocks(page, language string) (found []string) {
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(page, -1) {
		found = append(found, match[1])
	}
	return found
}

func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

func TestEveryGoSnippetComesFromCodeThatCompiles(t *testing.T) {
	var code strings.Builder
	for _, text := range texts(t, ".go") {
		code.WriteString(squeeze(text))
	}
	for path, page := range texts(t, ".md") {
		for _, snippet := range blocks(page, "go") {
			if !strings.Contains(code.String(), squeeze(snippet)) {
				t.Errorf("%s: this is in no Go file:\n%s", path, snippet)
			}
		}
	}
}

func TestEveryTOMLSnippetReads(t *testing.T) {
	for path, page := range texts(t, ".md") {
		for _, snippet := range blocks(page, "toml") {
			file := filepath.Join(t.TempDir(), "snippet.toml")
			err := os.WriteFile(file, []byte(snippet), 0o600)
			switch {
			case err != nil:
			case slices.Contains([]string{"levels.md", "game.md", "directing.md"}, filepath.Base(path)):
				_, err = scenes.Load(file, scenes.LoadOptions{})
			case strings.HasSuffix(path, "settings.md"):
				_, err = settings.Read(file)
			default:
				_, err = profile.Read(file)
			}
			if err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}

func TestEveryProfileKeyIsDocumentedWithItsDefaultAndUnit(t *testing.T) {
	page := texts(t, ".md")[root+"/docs/profiles.md"]
	for _, s := range profile.Defaults().Settings() {
		section := page
		if s.Section != "" {
			_, section, _ = strings.Cut(page, "### `["+s.Section+"]`")
			section, _, _ = strings.Cut(section, "###")
		}
		if row := fmt.Sprintf("| `%s` | `%s` | %s |", s.Key, s.Value, s.Unit); s.Key != "enabled" && !strings.Contains(section, row) {
			t.Errorf("[%s] lacks %s", s.Section, row)
		}
	}
}

func TestEveryLinkLeadsToAFile(t *testing.T) {
	for path, page := range texts(t, ".md") {
		for _, link := range regexp.MustCompile(`\]\(([^):#]+)[)#]`).FindAllStringSubmatch(page, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), link[1])); err != nil {
				t.Errorf("%s: %v", path, err)
			}
		}
	}
}
