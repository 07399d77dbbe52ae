//go:build linux && !release && !race

package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/quell-go/quell/internal/state/trace"
	"github.com/quell-go/quell/qcam"
)

// patience only bounds a test that is failing; nothing is timed against it.
const patience = 90 * time.Second

var binaries string

var buildOnce = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-o", binaries+"/", "../../../cmd/...").CombinedOutput()
})

func TestMain(m *testing.M) {
	if flag.Parse(); testing.Short() {
		return // every test here builds and starts a whole program
	}
	var err error
	if binaries, err = os.MkdirTemp("", "quell-e2e"); err != nil {
		panic(err)
	}
	status := m.Run()
	_ = os.RemoveAll(binaries)
	os.Exit(status)
}

// dependOnSources makes go test run these tests again after any edit. Its cache
// notes the files that a test looks at, but not those that a child's build reads.
var dependOnSources = sync.OnceValue(func() error {
	root, err := filepath.Abs("../../..")
	if err != nil {
		return err
	}
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.Name() == ".git" && entry.IsDir() {
			return fs.SkipDir
		}
		_, err = os.Lstat(path)
		return err
	})
})

func program(t *testing.T, name string) string {
	if err := dependOnSources(); err != nil {
		t.Fatal(err)
	}
	if output, err := buildOnce(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	return filepath.Join(binaries, name)
}

func need(t *testing.T, tools ...string) {
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(tool, "is not installed")
		}
	}
}

// desktop is a private X server, with a private folder for files and settings.
type desktop struct {
	*testing.T
	display, folder string

	mutex sync.Mutex
	last  trace.Line
}

func newDesktop(t *testing.T) *desktop {
	need(t, "Xvfb", "xdotool", "xlogo")
	d := &desktop{T: t, folder: t.TempDir()}
	server := d.command("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x900x24")
	out, err := server.StdoutPipe()
	d.check(err)
	d.start(server)
	number, err := bufio.NewReader(out).ReadString('\n')
	d.check(err)
	d.display = ":" + strings.TrimSpace(number)
	return d
}

func (d *desktop) check(err error) {
	d.Helper()
	if err != nil {
		d.Fatal(err)
	}
}

func (d *desktop) command(name string, args ...string) *exec.Cmd {
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Env = d.folder, append(os.Environ(), "DISPLAY="+d.display, "XDG_CONFIG_HOME="+d.folder)
	return cmd
}

// start runs a program until the test ends.
func (d *desktop) start(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	d.check(cmd.Start())
	d.Cleanup(func() {
		if cmd.ProcessState == nil {
			_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM)
			_ = cmd.Wait()
		}
	})
}

func (d *desktop) output(name string, args ...string) []byte {
	d.Helper()
	out, err := d.command(name, args...).Output()
	if exit := (*exec.ExitError)(nil); errors.As(err, &exit) {
		d.Fatalf("%s %v: %v: %s", name, args, err, exit.Stderr)
	}
	d.check(err)
	return out
}

func (d *desktop) xdo(command string) string {
	d.Helper()
	return strings.TrimSpace(string(d.output("xdotool", strings.Fields(command)...)))
}

func (d *desktop) write(name, text string) {
	d.check(os.MkdirAll(filepath.Dir(filepath.Join(d.folder, name)), 0o700))
	d.check(os.WriteFile(filepath.Join(d.folder, name), []byte(text), 0o600))
}

// observe takes one line of a program's output, if it holds a line of the trace.
func (d *desktop) observe(text []byte) {
	var line trace.Line
	if start := bytes.Index(text, []byte(`{"tick"`)); start >= 0 && json.NewDecoder(bytes.NewReader(text[start:])).Decode(&line) == nil {
		d.mutex.Lock()
		d.last = line
		d.mutex.Unlock()
	}
}

// await waits until the game's state passes a test, and then for a few ticks more.
func (d *desktop) await(what string, passes func(trace.Line) bool) trace.Line {
	d.Helper()
	var line trace.Line
	var since uint64
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		d.mutex.Lock()
		line = d.last
		d.mutex.Unlock()
		switch {
		case line.Camera == nil || !passes(line):
			since = 0
		case since == 0 && !line.Quit:
			since = line.Tick
		case line.Quit || line.Tick >= since+5:
			return line
		}
	}
	d.Fatalf("never saw %s; last %+v %+v", what, line, line.Camera)
	return line
}

func yaw(line trace.Line) float64 { return qcam.AnglesToward(line.Camera.Forward).Yaw }
