package released

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

// The files in testdata/c14ea16 were written by that release, and are never written again.
// Beside each save is a .json of what that release showed: at the save, and after goOn.
var frozenGames = []struct {
	name, profile string
	players       int
}{
	{"swing", "agile", 1},      // backing into a wall, with the arm on its way round
	{"sequence", "guarded", 1}, // half a second into "opening"
	{"mounted", "tracking", 1}, // riding "horse"
	{"seats", "guarded", 2},    // both walking, the first in mid-jump
	{"own", "tracking", 1},     // with the types below
}

const goOn = "mouse 3 0; down d; wait 1"

type satchel struct {
	Coins  int
	Friend donburi.Entity
	Bag    map[string][]int
	Next   *satchel
	Dice   rand.PCG
	secret string
}

var (
	satchels = donburi.NewComponentType[satchel]().SetName("Satchel")
	ownName  = donburi.NewComponentType[struct{ Title string }]().SetName("Name") // as one of Quell's is called
	score    = components.NewResource("Score", struct{ Points, Lives int }{Lives: 3})
	menu     = components.NewResource("Menu", struct{ Dish string }{}) // likewise
	waypoint = components.NewResource("Waypoint", qcam.Pose{})
)

func inC14(name string) string { return filepath.Join("testdata", "c14ea16", name) }

func yardGame(t *testing.T, profile string, players int) *simtest.Driver {
	game := simtest.New(t, sim.Options{Scenes: os.DirFS(inC14("")), Scene: "yard", Profile: profile, Players: players})
	game.Play("down mouse_left; tick; up mouse_left")
	return game
}

// stride is tick n of a bare camera's target, which walks and turns.
func stride(n int) qcam.CameraInput {
	return qcam.CameraInput{Feet: mgl64.Vec3{7 * float64(n), 3 * float64(n), 0}, Mouse: mgl64.Vec2{5, 1}, Aspect: 2}
}

// valuesOf lists what is not zero in a camera or a rig, private fields too, by saved name.
func valuesOf(v reflect.Value, path string, into map[string]string) map[string]string {
	switch {
	case v.IsZero():
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if name := savedName(v.Type().Field(i)); name != "-" {
				valuesOf(v.Field(i), path+"."+name, into)
			}
		}
	case v.Kind() == reflect.Array:
		for i := range v.Len() {
			valuesOf(v.Index(i), fmt.Sprintf("%s[%d]", path, i), into)
		}
	case v.CanFloat():
		into[path] = fmt.Sprint(v.Float())
	case v.CanInt():
		into[path] = fmt.Sprint(v.Int())
	case v.CanUint() && v.Uint() >= 1<<32:
		into[path] = "an entity"
	case v.CanUint():
		into[path] = fmt.Sprint(v.Uint())
	case v.Kind() == reflect.String:
		into[path] = v.String()
	case v.Kind() == reflect.Bool:
		into[path] = "true"
	}
	return into
}

func savedName(field reflect.StructField) string {
	if name := field.Tag.Get("save"); name != "" {
		return name
	}
	return field.Name
}
