package main

import (
	"bytes"
	"io"
	"os"
	"strings"
	"testing"
)

func TestCommandsAndTheirExitStatuses(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"floor.OBJ":  "v -9 0 -9\nv -9 0 9\nv 9 0 9\nv 9 0 -9\nf 1 2 3 4",
		"big.obj":    "v 0 0 0\nv 0 0 4000\nv 4000 0 0\nf 1 2 3",
		"quit.txt":   "tick\ndown escape\nwait 1",
		"bad.txt":    "tick\njump",
		"sweeps.txt": "0 2 0 0 -1 0 5 0.5\r\n0 2 0 0 1 0 5 0.5",
		"level.toml": "[[mesh]]\nfile = 'floor.OBJ'",
		"cells.toml": "spawn = [-6, 0, 0]\nbox = [{at = [0, -1, 0], size = [16, 1, 4]}, {at = [0, 0, -2], size = [16, 3, 0.2], repeat = {count = 2, step = [0, 0, 4]}},\n" +
			"{at = [-8, 0, 0], size = [0.2, 3, 4], repeat = {count = 5, step = [4, 0, 0]}}]",
		"camera.toml": "[arm]\nlength = 2",
		"keys.toml":   "[bindings]\njump = 'j'",
		"before.json": `{"profiles": [{"profile": "guarded", "frames": 1200, "crowded_share": 0}]}`,
		"wrong.json":  `{"contract": "spring_arm", "cases": [{"name": "n", "want": {"valid": true}}]}`,
	} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"-version", 0, "camlab v", ""},
		{"run -h", 0, "-spawn X,Y,Z", ""},
		{"", 2, "", "no command"},
		{"rnu", 2, "", `did you mean "run"`},
		{"run quit.txt -scene versus", 0, `{"tick":2,"focused":true,"captured":false,"quit":true,"cameras":1,"player":[-3,0,0],"opponent":[`, ""},
		{"run -level floor.OBJ -spawn 1,0,2 -profile camera.toml quit.txt", 0, `"pivot":[1,1.4,2]`, ""},
		{"run -scene moon quit.txt", 2, "", "it has: world, arena"},
		{"run -profile gaurded quit.txt", 2, "", `did you mean "guarded"`},
		{"run -spawn 1,2 quit.txt", 2, "", "three numbers"},
		{"run bad.txt", 1, "", "bad.txt:2:"},
		{"check floor.OBJ", 0, "triangles=2 min=-9,0,-9 max=9,0,9\n", ""},
		{"check big.obj", 0, "triangles=1", "-scale 0.01"},
		{"check gone.glb level.toml", 1, "level.toml: a valid level", "gone.glb: "},
		{"check camera.toml keys.toml", 0, "a valid profile\nkeys.toml: valid settings", ""},
		{"check wrong.json", 1, `"n": want.valid: want true, got false`, "1 of 1 cases failed"},
		{"sweep floor.OBJ sweeps.txt", 0, "1.5\n-1\n", "ns_per_sweep="},
		{"audit -level level.toml -seconds 10 -html ./floor.OBJ", 1, "", "same file as floor.OBJ"},
		{"audit -seconds 10 -profile camera.toml,guarded -html camera.toml", 1, "", "same file as camera.toml"},
		{"audit -level floor.OBJ -seconds 10 -json -profile guarded -max-clipped 0", 0, `"clipped_frames":0`, "wrote audit.html"},
		{"audit -level floor.OBJ -seconds 10 -profile camera.toml -min-length 3", 1, "mean length", "camera.toml fails -min-length 3"},
		{"audit -level floor.OBJ -seconds 10 -profile guarded -json -fov 45 -size 800x600", 0, `"comfort_fov":45,"comfort_size":[800,600],"crowded_share":`, ""},
		{"audit -level floor.OBJ -seconds 10 -profile guarded -fov 120", 1, "", "zooms from 30° to 90°"},
		{"audit -against wrong.json", 1, "", "wrong.json is not an audit's report"},
		{"audit -against before.json -profile guarded -html before.json", 1, "", "same file as before.json"},
		{"audit -level cells.toml -seconds 10 -profile tracking -against before.json", 0, "worse   tracking: crowded 0.0%", ""},
		{"audit -level cells.toml -seconds 10 -profile tracking -character floor.OBJ -json", 0, `"blocker":"the box at `, ""},
		{"tune -level floor.OBJ", 2, "", "needs -out FILE"},
		{"tune -profile agile,guarded -out tuned.toml", 2, "", "one profile, not 2"},
		{"tune -profile first_person -out tuned.toml", 1, "", "nothing to tune"},
		{"tune -profile camera.toml -out camera.toml", 1, "", "same file as camera.toml"},
		{"tune -level floor.OBJ -seconds 10 -profile guarded -out tuned.toml", 0, "No real gain, so nothing was written", ""},
		{"check tuned.toml", 1, "", "tuned.toml: "},
		{"audit -fov NaN", 2, "", "above 0 and below 180"},
		{"audit -max-crowded 2", 2, "", "0.02 for 2%"},
		{"audit -bounds 1,2,3", 2, "", "six numbers"},
		{"audit -level floor.OBJ -bounds 50,0,50,60,5,60", 1, "", "no floor to walk on within -bounds"},
		{"audit -level floor.OBJ -seconds 10 -profile guarded -bounds 4,2,4,0,0,0", 0, ": 16 m² reachable", ""},
		{"audit -level cells.toml -seconds 10 -profile guarded -max-clipped 0", 1, "WARNING: Only", "too little of cells.toml was seen"},
		{"audit -level cells.toml -seconds 10 -profile guarded -max-clipped 0 -min-seen 0", 0, "WARNING: Only", ""},
		{"audit -level cells.toml -seconds 10 -profile guarded -min-seen 0.5", 1, "", "fails -min-seen 0.5"},
		{"audit -level cells.toml -seconds 10 -profile tracking -max-crowded 0", 1, "", "tracking fails -max-crowded 0"},
		{"audit -level cells.toml -seconds 10 -profile tracking -max-out-of-frame 0", 1, "", "tracking fails -max-out-of-frame 0"},
		{"audit -level cells.toml -seconds 10 -profile tracking -max-lurches 0", 1, "", "tracking fails -max-lurches 0"},
		{"audit -level cells.toml -seconds 10 -profile agile -max-unasked-turn 0", 1, "", "agile fails -max-unasked-turn 0"},
		{"audit -level cells.toml -seconds 10 -profile agile -max-fastest-turn 0", 1, "", "agile fails -max-fastest-turn 0"},
		{"audit -level cells.toml -seconds 10 -profile agile -max-nods 0", 1, "", "agile fails -max-nods 0"},
		{"audit -level cells.toml -seconds 10 -profile tracking -max-pumps 0", 1, "", "tracking fails -max-pumps 0"},
		{"audit -level cells.toml -seconds 10 -profile tracking -max-score 0", 1, "", "tracking fails -max-score 0"},
		{"audit -max-blind 2", 2, "", "0.02 for 2%"},
		{"audit -level floor.OBJ -seconds 10 -profile tracking -json -max-unasked-turn 0 -max-fastest-turn 0 -max-nods 0 -max-blind 0", 0, `"errands":{"clipped_frames":0,`, ""},
	} {
		var stdout, stderr bytes.Buffer
		status := camlab(strings.Fields(c.args), &stdout, &stderr)
		if status != c.status || !strings.Contains(stdout.String(), c.stdout) || !strings.Contains(stderr.String(), c.stderr) {
			t.Errorf("camlab %s: status %d\n%s%s", c.args, status, &stdout, &stderr)
		}
	}
}

func TestThePageIsWrittenThoughTheOutputIsClosed(t *testing.T) {
	t.Chdir(t.TempDir())
	reader, closed := io.Pipe()
	_ = reader.Close()
	status := camlab(strings.Fields("audit -scene arena -seconds 10 -profile tracking"), closed, io.Discard)
	if _, err := os.Stat("audit.html"); err != nil || status != 1 {
		t.Errorf("status %d, %v", status, err)
	}
}
