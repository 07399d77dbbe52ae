//go:build linux && !release && !race

package e2e

import (
	"bufio"
	"io"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/quell-go/quell/internal/state/trace"
)

// serveWeb runs the README's command on a free port, and returns the address.
func (d *desktop) serveWeb(flags ...string) string {
	d.check(dependOnSources())
	server := d.command("go", "run", "./tools/web", "-port", "0", "-out", filepath.Join(d.folder, "web"))
	server.Args = append(server.Args, flags...)
	server.Dir, server.Env = "../../..", nil
	out, err := server.StdoutPipe()
	d.check(err)
	d.start(server)
	address, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	return strings.TrimSpace(address)
}

// browse opens an address in Chromium, and returns its log, which has the console's messages.
func (d *desktop) browse(address, size string) io.Reader {
	args := append(strings.Fields(`--no-first-run --disable-quic --disable-background-networking --disable-component-update --disable-sync
		--test-type --use-angle=swiftshader --enable-unsafe-swiftshader --disable-dev-shm-usage --enable-logging=stderr
		--window-position=0,0`), "--window-size="+size, "--user-data-dir="+filepath.Join(d.folder, "chromium"), "--app="+address)
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox")
	}
	browser := d.command("chromium", args...)
	console, err := browser.StderrPipe()
	d.check(err)
	d.start(browser)
	return console
}

func TestTheBrowser(t *testing.T) {
	need(t, "chromium", "import")
	server := newDesktop(t)
	address := server.serveWeb()
	t.Run("draws a scene and takes input", func(t *testing.T) { playInTheBrowser(newDesktop(t), address) })
	t.Run("behaves as a web page", func(t *testing.T) { checkThePage(newDesktop(t), server, address) })
}

// checkThePage runs testdata/page_checks.js in a copy of the page.
func checkThePage(d, server *desktop, address string) {
	page, err := os.ReadFile(filepath.Join(server.folder, "web", "index.html"))
	d.check(err)
	checks, err := os.ReadFile("testdata/page_checks.js")
	d.check(err)
	withScript := func(script string) string {
		return strings.Replace(string(page), "<script", "<script>"+script+"</script><script", 1)
	}
	server.write("web/checks.html", withScript(string(checks)))
	server.write("web/no_webgl.html", withScript("HTMLCanvasElement.prototype.getContext = () => null"))
	console, result := d.browse(address+"checks.html?scene=&trace=-", "375,300"), make(chan string, 1)
	go func() {
		for lines := bufio.NewScanner(console); lines.Scan(); {
			if _, faults, found := strings.Cut(lines.Text(), `"checks: `); found {
				result <- faults
			}
		}
	}()
	d.xdo("windowfocus --sync " + d.xdo("search --sync --onlyvisible --name ^Quell$"))
	select {
	case faults := <-result:
		if !strings.HasPrefix(faults, "[]") {
			d.Error(faults)
		}
	case <-time.After(2 * patience):
		d.Error("the checks never ended")
	}
}

func playInTheBrowser(d *desktop, address string) {
	console := d.browse(address+"?trace=-", "640,400")
	go func() {
		for lines := bufio.NewScanner(console); lines.Scan(); {
			d.observe(lines.Bytes())
		}
	}()
	d.await("a first frame", func(trace.Line) bool { return true })
	d.xdo("windowfocus --sync " + d.xdo("search --sync --onlyvisible --name ^Quell$") + " mousemove 320 200 click 1")
	d.await("pointer lock without a jolt", func(l trace.Line) bool { return l.Captured && yaw(l) == 0 })

	// The courtyard's sand fills the bottom of the view, and the hall's clay roof the top.
	d.output("import", "-window", "root", "-crop", "640x400+0+0", "page.png")
	picture, sand, clay := d.picture("page.png"), 0, 0
	for i := range 640 * 400 {
		switch r, g, b, _ := picture.At(i%640, i/640).RGBA(); {
		case r > g && g > b && g > r*8/10 && b < r*8/10:
			sand++
		case r > 2*b && r > g*3/2:
			clay++
		}
	}
	if sand < 40_000 || clay < 2000 {
		d.Errorf("%d pixels of sand and %d of clay", sand, clay)
	}

	d.xdo("mousemove_relative 100 0 click 4")
	d.await("a turn of 15° and one notch of zoom", func(l trace.Line) bool { return math.Abs(yaw(l)+15) < 0.5 && l.Camera.FOV == 55 })
	d.xdo("key Escape")
	d.await("the end of pointer lock", func(l trace.Line) bool { return !l.Captured && math.Abs(yaw(l)+15) < 0.5 })
	d.xdo("key Escape keydown w")
	d.await("play going on after a second Escape", func(l trace.Line) bool { return !l.Quit && l.Player[2] < -1 })
}
