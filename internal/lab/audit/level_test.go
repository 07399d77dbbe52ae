package audit

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/assets"
	"github.com/quell-go/quell/scenes"
)

func box(x, y, z, width, height, depth float64) string {
	return fmt.Sprintf("[[box]]\nat = [%v, %v, %v]\nsize = [%v, %v, %v]\n", x, y, z, width, height, depth)
}

func plane(width float64) string { return box(0, -1, 0, width, 1, width) }

// flat is three rooms in a row at a height, each 5 m by 6 m, with doors of a width.
func flat(y, door float64) string {
	text := box(0, y-0.2, 0, 15, 0.2, 6) + box(0, y, -3, 15, 2.6, 0.2) + box(0, y, 3, 15, 2.6, 0.2) + box(-7.5, y, 0, 0.2, 2.6, 6) + box(7.5, y, 0, 0.2, 2.6, 6)
	for _, x := range []float64{-2.5, 2.5} {
		text += box(x, y, -1.5-door/4, 0.2, 2.6, 3-door/2) + box(x, y, 1.5+door/4, 0.2, 2.6, 3-door/2)
	}
	return text
}

func loaded(t *testing.T, text string) *scenes.Scene {
	t.Helper()
	path := filepath.Join(t.TempDir(), "level.toml")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	scene, err := scenes.Load(path, scenes.LoadOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return scene
}

func run(t *testing.T, text string, options Options) *Report {
	t.Helper()
	options.Brief = true
	return runWhole(t, text, options)
}

func runWhole(t *testing.T, text string, options Options) *Report {
	t.Helper()
	options.Scene, options.Progress, options.Seconds = loaded(t, text), func(float64) {}, max(options.Seconds, 10)
	if options.Profiles == nil {
		options.Profiles = []string{"tracking"}
	}
	report, err := Run(options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func printed(t *testing.T, r *Report) (table, page string) {
	t.Helper()
	var first, second bytes.Buffer
	if err := r.WriteTable(&first); err != nil {
		t.Fatal(err)
	}
	if err := r.WritePage(&second, Replay{Command: func(profile, script string) string { return profile + " " + script }}); err != nil {
		t.Fatal(err)
	}
	return first.String(), second.String()
}

func TestSomethingFarAwayChangesNothing(t *testing.T) {
	arena, err := fs.ReadFile(assets.Files(), "levels/arena.toml")
	if err != nil {
		t.Fatal(err)
	}
	table, page := printed(t, run(t, string(arena), Options{}))
	farTable, farPage := printed(t, run(t, string(arena)+"\n[[cone]]\nat = [8000, 0, 8000]\nradius = 30\nheight = 50\n", Options{}))
	if table != farTable || page != farPage {
		t.Errorf("the reports differ:\n%s\n%s", table, farTable)
	}
}

func TestBotsStartAtTheGeometryOnAWidePlane(t *testing.T) {
	towns := []mgl64.Vec3{{}, {-700, 0, 100}}
	text := "spawn = [400, 0, 400]\n" + plane(2000) + box(0, 0, 999, 2000, 50, 1) // and a horizon
	for _, at := range towns {
		text += box(at[0]-5, 0, at[2], 7, 6, 7) + box(at[0]+5, 0, at[2], 7, 6, 7)
	}
	report, near := run(t, text, Options{}), [2]int{}
	for _, feet := range report.ground.feet {
		for i, at := range towns {
			count(&near[i], feet.Sub(at).Len() < 30)
		}
	}
	if min(near[0], near[1]) < 400 || near[0]+near[1] != len(report.ground.feet) || !report.OpenLeft || len(report.plans()) != 2 {
		t.Errorf("of %d cells, %v are at the towns", len(report.ground.feet), near)
	}
}

func TestAnEmptyPlaneIsSampledAndLittleSeenIsSaidFirst(t *testing.T) {
	report := run(t, "spawn = [0, 0, 0]\n"+plane(20000), Options{})
	table, page := printed(t, report)
	if report.Area != openSample || !report.OpenLeft || !strings.HasPrefix(table, "WARNING: Only") {
		t.Error(table)
	}
	if at := strings.Index(page, report.Warning); at < 0 || at > strings.Index(page, `class="verdict"`) {
		t.Error("the page does not open with the warning")
	}
}

func TestRoomsThatCannotBeWalkedToAreNotPassed(t *testing.T) {
	const spawn = "spawn = [-5, 0, 0]\n"
	narrow := run(t, spawn+flat(0, 0.6), Options{Seconds: 60})
	if plan := narrow.plans()[0]; !narrow.Blind() || narrow.Best != "" || narrow.Unreached < 45 || narrow.Seen > 0.4 || plan.Walls == "" || plan.Unreached == "" {
		t.Errorf("narrow doors: %s", narrow.Sight())
	}
	if wide := run(t, spawn+plane(200)+flat(0, 0.85), Options{Seconds: 60}); wide.Blind() || wide.Unreached > 0 || wide.Area < 80 {
		t.Errorf("doors that just fit, and land outside: %s", wide.Sight())
	}
	tower := run(t, spawn+flat(0, 1.2)+flat(2.8, 1.2)+flat(-2.8, 1.2), Options{})
	var titles []string
	for _, plan := range tower.plans() {
		titles = append(titles, plan.Title)
	}
	if !tower.Blind() || strings.Join(titles, "; ") != "Height -2.8 m; Height 0.0 m; Height 2.8 m" {
		t.Errorf("floors with no stairs: %s %q", tower.Sight(), titles)
	}
}

func TestBoundsHoldEveryCellAndSpot(t *testing.T) {
	for name, c := range map[string]struct {
		level  string
		bounds Box
	}{
		"round the start": {flat(0, 1.2), Box{mgl64.Vec3{-8, 0, -4}, mgl64.Vec3{-2, 2, 4}}},
		"away from it":    {flat(0, 1.2), Box{mgl64.Vec3{2, 0, -4}, mgl64.Vec3{8, 2, 4}}},
		"upstairs":        {flat(0, 1.2) + flat(2.8, 1.2), Box{mgl64.Vec3{2, 2, -4}, mgl64.Vec3{8, 4, 4}}},
		"far out":         {plane(2000), Box{mgl64.Vec3{500, -1, 500}, mgl64.Vec3{506, 2, 506}}},
	} {
		report := run(t, "spawn = [-5, 0, 0]\n"+c.level, Options{Bounds: &c.bounds, Seconds: 30})
		if report.Area < 24 || report.Area > 42 || report.Profiles[0].Frames == 0 {
			t.Errorf("%s: %s", name, report.Sight())
		}
		for _, spot := range report.Profiles[0].Worst {
			if !c.bounds.holds(spot.Feet) {
				t.Errorf("%s: a spot is at %v", name, spot.Feet)
			}
		}
	}
}
