//go:build linux && !release && !race

package e2e

import (
	"bufio"
	"bytes"
	"math"
	"os/exec"
	"strings"
	"testing"

	"github.com/quell-go/quell/internal/state/trace"
)

func TestPlayingInARealWindowAndReplayingIt(t *testing.T) {
	d := newDesktop(t)
	d.start(d.command("xlogo", "-geometry", "50x50+1340+840"))
	game := d.command(program(t, "game"), "-size", "640x360", "-trace", "-", "-record", "played.txt")
	out, err := game.StdoutPipe()
	d.check(err)
	d.start(game)
	played := make(chan []byte, 1)
	go func() {
		var all []byte
		for lines := bufio.NewScanner(out); lines.Scan(); {
			d.observe(lines.Bytes())
			all = append(append(all, lines.Bytes()...), '\n')
		}
		played <- all
	}()
	d.await("a first frame", func(trace.Line) bool { return true })
	window := d.xdo("search --sync --onlyvisible --name ^Quell$")
	turned := func(degrees float64, captured bool) func(trace.Line) bool {
		return func(l trace.Line) bool { return l.Focused && l.Captured == captured && math.Abs(yaw(l)-degrees) < 1e-6 }
	}

	d.xdo("windowfocus --sync " + window + " mousemove --window " + window + " 500 300")
	d.await("focus", turned(0, false))
	d.xdo("click 1")
	d.await("capture without a jolt", turned(0, true))
	d.xdo("mousemove_relative 100 0 click 4")
	d.await("a turn of 15° and a zoom", func(l trace.Line) bool { return turned(-15, true)(l) && l.Camera.FOV == 55 })
	d.xdo("windowsize " + window + " 600 400 keydown w")
	d.await("a resize and a walk", func(l trace.Line) bool { return turned(-15, true)(l) && l.Camera.Aspect == 1.5 && l.Player[2] < -1 })
	d.xdo("keyup w key Escape")
	d.await("release without a jolt", turned(-15, false))
	d.xdo("key Tab")
	d.await("the free camera", func(l trace.Line) bool { return l.Camera.Kind == "free" && l.Cameras == 2 })
	d.xdo("key Tab")
	d.await("the tracking camera", func(l trace.Line) bool { return l.Camera.Kind == "tracking" && l.Cameras == 1 })
	d.xdo("click 1")
	d.await("capture again", turned(-15, true))
	d.xdo("windowfocus --sync " + d.xdo("search --sync --name ^xlogo$"))
	d.await("the loss of focus", func(l trace.Line) bool { return !l.Focused && !l.Captured })
	d.xdo("windowfocus --sync " + window)
	d.await("focus without a jolt", turned(-15, false))
	d.xdo("key Escape")
	d.await("the wish to quit", func(l trace.Line) bool { return l.Quit })

	want := <-played
	d.check(game.Wait())
	if !bytes.Equal(d.output(program(t, "camlab"), "run", "played.txt"), want) {
		t.Error("camlab replays the recording to another trace")
	}
	if !bytes.Equal(d.output(program(t, "game"), "-script", "played.txt", "-trace", "-"), want) {
		t.Error("game replays the recording to another trace")
	}
}

func TestNoDisplayGivesOneLineOfAdvice(t *testing.T) {
	for _, display := range []string{"", "no display is called this"} {
		game := exec.Command(program(t, "game"))
		game.Env = []string{"DISPLAY=" + display, "HOME=" + t.TempDir()}
		out, _ := game.CombinedOutput()
		if game.ProcessState.ExitCode() != 1 || bytes.Count(out, []byte("\n")) != 1 || !strings.Contains(string(out), "camlab run") {
			t.Errorf("DISPLAY=%q gave status %d and %s", display, game.ProcessState.ExitCode(), out)
		}
	}
}
