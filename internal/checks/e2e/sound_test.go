//go:build linux && !release && !race

package e2e

import (
	"bufio"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// feed is what a game prints and what its speakers play, as lines.
type feed chan string

func (f feed) readLines(from io.Reader) {
	for lines := bufio.NewScanner(from); lines.Scan(); {
		f.offer(lines.Text())
	}
}

func (f feed) offer(line string) {
	select {
	case f <- line:
	default: // the test has ended
	}
}

// hear waits for a line that holds some text, and returns the lines before it.
func (d *desktop) hear(f feed, text string) (before string) {
	d.Helper()
	for timeout := time.After(patience); ; {
		select {
		case line := <-f:
			if strings.Contains(line, text) {
				return before
			}
			before += line + "\n"
		case <-timeout:
			d.Fatalf("never heard %q, after:\n%s", text, before)
		}
	}
}

// speakers stands in for a sound card with a pipe, and returns ALSA's configuration for it.
func (d *desktop) speakers(f feed) string {
	path := filepath.Join(d.folder, "speakers")
	d.check(syscall.Mkfifo(path, 0o600))
	pipe, err := os.OpenFile(path, os.O_RDWR, 0)
	d.check(err)
	d.Cleanup(func() { _ = pipe.Close() })
	go func() {
		samples, heard := make([]float32, 1024), map[int]int{}
		for binary.Read(pipe, binary.LittleEndian, samples) == nil {
			for _, sample := range samples {
				for level := 1; level <= 8; level *= 2 { // sounds that overlap add up
					if int(math.Round(float64(sample)*16))&level == 0 {
						continue
					}
					if heard[level]++; heard[level] == 4000 {
						f.offer(fmt.Sprintf("level %d.", level))
					}
				}
			}
			time.Sleep(5 * time.Millisecond)
		}
	}()
	return fmt.Sprintf("pcm.default { type file; file %q; format raw; slave.pcm { type null } }", path)
}

func TestSoundBesideEbitenginesAudio(t *testing.T) {
	need(t, "Xvfb")
	game := filepath.Join(t.TempDir(), "sounds")
	if err := dependOnSources(); err != nil {
		t.Fatal(err)
	}
	if output, err := exec.Command("go", "build", "-o", game, "./testdata/sounds").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	// A step is a key to press, or after = what must come of it.
	for _, c := range []struct {
		name, first, steps string
		device             bool
	}{
		{"music first", "music", "1 =1. 2 =2.", true},
		{"sound first", "sound music", "1 =1.", true},
		{"music later", "", "1 =1. m =8. 2 =2.", true},
		{"no device, music first", "music sound", "1 =running =running", false},
		{"no device, music later", "sound", "1 =running m =without =running 2 =running =running", false},
	} {
		t.Run(c.name, func(t *testing.T) {
			d, printed, played, alsa := newDesktop(t), make(feed, 9999), make(feed, 99), ""
			if c.device {
				alsa = d.speakers(played)
			}
			d.write("alsa.conf", alsa)
			cmd := d.command(game, "-first", c.first)
			cmd.Env = append(cmd.Env, "ALSA_CONFIG_PATH="+filepath.Join(d.folder, "alsa.conf"), "PULSE_SERVER=unix:"+filepath.Join(d.folder, "absent"))
			out, err := cmd.StdoutPipe()
			d.check(err)
			cmd.Stderr = cmd.Stdout
			d.start(cmd)
			defer func() { _ = cmd.Process.Kill() }()
			go printed.readLines(out)
			d.hear(printed, "running")
			d.xdo("windowfocus --sync " + d.xdo("search --sync --onlyvisible --name ^Bells"))
			d.hear(printed, "running true")
			if c.device && strings.Contains(c.first, "music") {
				d.hear(played, "level 8.")
			}
			for step := range strings.FieldsSeq(c.steps) {
				switch text, awaited := strings.CutPrefix(step, "="); {
				case !awaited:
					d.xdo("keydown " + step)
				case c.device:
					d.hear(played, "level "+text)
				default:
					d.hear(printed, text)
				}
			}
		})
	}
}

// The page reports each level that the game sends to the browser's speakers.
const listener = `<script>
  const post = MessagePort.prototype.postMessage, heard = new Set([0]);
  MessagePort.prototype.postMessage = function (samples) {
    for (const level of samples instanceof Float32Array ? samples.map(sample => Math.round(sample * 16)) : []) {
      if (!heard.has(level)) console.log("level " + level + ".");
      heard.add(level);
    }
    return post.apply(this, arguments);
  };
</script><script`

func TestSoundInABrowserNeedsNoKeyToBeReleased(t *testing.T) {
	need(t, "chromium")
	server := newDesktop(t)
	address := server.serveWeb("-package", "./internal/checks/e2e/testdata/sounds")
	page, err := os.ReadFile(filepath.Join(server.folder, "web", "index.html"))
	server.check(err)
	for name, first := range map[string]string{"quiet": "", "early": "sound"} {
		t.Run(name, func(t *testing.T) {
			text := strings.Replace(string(page), "<script", listener, 1)
			server.write("web/"+name+".html", strings.Replace(text, "go.argv.push(", `go.argv.push("-first=`+first+`", `, 1))
			d, console := newDesktop(t), make(feed, 9999)
			go console.readLines(d.browse(address+name+".html", "200,150"))
			for range 12 { // a second, after which a sound from before the click is stale
				d.hear(console, "running")
			}
			d.xdo("windowfocus --sync " + d.xdo("search --sync --onlyvisible --name ^Bells.&.<Whistles>$") + " mousemove 100 100 click 1 keydown w")
			d.hear(console, "running true")
			for _, key := range []string{"1", "2", "3"} {
				d.xdo("keydown " + key)
				if before := d.hear(console, "level "+key+"."); strings.Contains(before, "level ") {
					d.Errorf("before sound %s came:\n%s", key, before)
				}
				for range 6 { // until it has ended
					d.hear(console, "running")
				}
			}
		})
	}
}
