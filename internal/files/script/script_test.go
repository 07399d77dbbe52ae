package script

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/input"
)

// tape is a game that only remembers its ticks.
type tape struct {
	dts    []float64
	inputs []input.State
}

func (t *tape) Tick(dt float64, in input.State) {
	t.dts, t.inputs = append(t.dts, dt), append(t.inputs, in)
}
func (t *tape) TeleportIn(int, mgl64.Vec3) {}
func (t *tape) SetTimeScale(float64)       {}

func play(t *testing.T, text string) (played tape) {
	t.Helper()
	commands, err := Parse("test", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	player := NewPlayer(640, 480)
	player.Load(commands, 50)
	for running := true; running; {
		running = player.Step(&played) && len(played.dts) < 10_000
	}
	return played
}

func TestMotionIsSpreadAndTheWheelIsNot(t *testing.T) {
	got := play(t, "\uFEFFMOUSE\t6 0 # right\r\n\r\nwait 0\nmouse 2 4\nwheel 3\ndown space\nup space\nwait 0.079\ntick 2")
	if !reflect.DeepEqual(got.dts, []float64{0.02, 0.02, 0.02, 0.02, 2}) {
		t.Fatalf("ticks of %v", got.dts)
	}
	for i, in := range got.inputs {
		if (in.Mouse == mgl64.Vec2{2, 1}) != (i < 4) || (in.Wheel == 3) != (i == 0) || in.Held.Has(input.Space) != (i == 0) {
			t.Errorf("tick %d has %+v", i, in)
		}
	}
}

func TestARecordingReplaysToTheSameBits(t *testing.T) {
	dice := rand.New(rand.NewPCG(4, 4))
	pair := func() mgl64.Vec2 { return mgl64.Vec2{dice.Float64(), -dice.Float64()}.Mul(float64(dice.IntN(2))) }
	var text bytes.Buffer
	var want tape
	recorder, in := NewRecorder(&text, "a path\nwait 5"), input.State{}
	for range 500 {
		in.Held.Set(input.Button(dice.IntN(len(input.ButtonNames()))), dice.IntN(2) == 0)
		in.Mouse, in.Pointer, in.LeftStick, in.RightStick, in.Wheel = pair(), pair(), pair(), pair(), pair()[0]
		in.Focused, in.CursorLost, in.Width = dice.IntN(5) > 0, dice.IntN(9) == 0, dice.IntN(2)*800
		want.Tick(dice.Float64()/30, in)
		if err := recorder.Tick(want.dts[len(want.dts)-1], in); err != nil {
			t.Fatal(err)
		}
	}
	if !reflect.DeepEqual(play(t, text.String()), want) {
		t.Error("the replay differs")
	}
}

func TestABrokenScriptNamesItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"wiat 1": `did you mean "wait"`, "down spcae": `did you mean "space"`, "mouse 1": "write: mouse DX DY", "tick -1": "below 0",
		"wait nan": "not a finite number", "wait 1e9": "outside 0 to 86400", "size 1.5 2": "not a whole number", "focus maybe": "known: off, on",
	} {
		if _, err := Parse("a.txt", []byte("tick\n\n"+line)); err == nil || !strings.HasPrefix(err.Error(), "a.txt:3: ") || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", line, err, want)
		}
	}
}

func FuzzScript(f *testing.F) {
	f.Add("down w\nmouse 1 2\nstick left 0 1\nsize 3 4\nteleport 1 2 3\nfocus off\nwait 0.1\ntick 1\nbind jump j k\nset shake_scale 0")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := Parse("test", []byte(text)); err != nil {
			return
		}
		for _, dt := range play(t, text).dts {
			if !(dt >= 0) {
				t.Errorf("a tick of %v", dt)
			}
		}
	})
}

func (t *tape) PlayShot(string) error { return nil }

func (t *tape) StopShot() {}
