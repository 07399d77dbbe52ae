package save

import (
	"errors"
	"io"
	"io/fs"
	"syscall/js"
	"testing"
)

func TestEachPageHasItsOwnSavesAndReadsTheSharedOnes(t *testing.T) {
	js.Global().Call("eval", `{
		const items = new Map([["quell:old.save", btoa("shared")]])
		Object.defineProperty(globalThis, "localStorage", {value: {getItem: key => items.get(key) ?? null, setItem: (key, value) => items.set(key, value)}})
	}`)
	inPage = true
	defer func() { inPage = false }()
	visit := func(page string) { js.Global().Set("location", map[string]any{"pathname": page}) }

	visit("/quest/")
	for _, path := range []string{"game.save", "old.save"} {
		if err := Store(path, func(out io.Writer) error { _, err := io.WriteString(out, "quest's"); return err }); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ page, path, want string }{
		{"/quest/index.html", "game.save", "quest's"}, {"/quest", "old.save", "quest's"},
		{"/race/", "game.save", ""}, {"/", "quest/game.save", ""}, {"/race/", "old.save", "shared"},
	} {
		visit(c.page)
		if got, err := Fetch(c.path, maxBytes); string(got) != c.want || errors.Is(err, fs.ErrNotExist) != (c.want == "") {
			t.Errorf("%s reads %s as %q, %v; want %q", c.page, c.path, got, err, c.want)
		}
	}
}
