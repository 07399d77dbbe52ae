//go:build linux && !release && !race

package e2e

import (
	"bufio"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/state/trace"
)

func TestAKeyInAWindowAddsToTheLevelAndItsReplayDoesNot(t *testing.T) {
	const level = "# mine\nbox = [{ at = [0, -1, 0], size = [40, 1, 40] }]\n"
	d := newDesktop(t)
	d.write("yard.toml", level)
	text := func() string {
		data, err := os.ReadFile(filepath.Join(d.folder, "yard.toml"))
		d.check(err)
		return string(data)
	}
	d.write("keys.txt", "tick\ndown tab\ntick\ntick\ndown j\nwait 0.2\n")
	if d.output(program(t, "game"), "-size", "320x180", "-level", "yard.toml", "-script", "keys.txt"); text() != level {
		t.Fatalf("a script wrote:\n%s", text())
	}

	game := d.command(program(t, "game"), "-size", "320x180", "-level", "yard.toml", "-trace", "-")
	out, err := game.StdoutPipe()
	d.check(err)
	d.start(game)
	go func() {
		for lines := bufio.NewScanner(out); lines.Scan(); {
			d.observe(lines.Bytes())
		}
	}()
	d.await("a first frame", func(trace.Line) bool { return true })
	d.xdo("windowfocus --sync " + d.xdo("search --sync --onlyvisible --name ^Quell$"))
	d.await("focus", func(l trace.Line) bool { return l.Focused })
	d.xdo("key Tab")
	d.await("the free camera", func(l trace.Line) bool { return l.Camera.Kind == "free" })
	d.xdo("key j")
	d.await("a zone in the file", func(trace.Line) bool { return strings.HasPrefix(text(), level+"\n[[zone]]\n") })
	d.xdo("key u")
	d.await("the file as it was", func(trace.Line) bool { return text() == level })
}
