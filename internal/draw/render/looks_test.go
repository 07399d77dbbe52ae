package render

import (
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/art"
	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/gltfmaker"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sim"
	"github.com/quell-go/quell/sim/simtest"
)

// yard is a floor with a post 4 m high at {0, 0, −6}.
func yard(keys string) fstest.MapFS {
	return fstest.MapFS{"yard.toml": {Data: []byte("spawn = [0, 0, 0]\n" + keys +
		"\n[[box]]\nat = [0, -1, 0]\nsize = [200, 1, 200]\n[[box]]\nat = [0, 0, -6]\nsize = [1, 4, 1]")}}
}

func playYard(t *testing.T, keys string) *simtest.Driver {
	dir := t.TempDir()
	if err := os.CopyFS(dir, yard(keys)); err != nil {
		t.Fatal(err)
	}
	game := simtest.New(t, sim.Options{Level: filepath.Join(dir, "yard.toml")})
	game.Play("tick")
	return game
}

func (s *shadowMap) shadesGround(at mgl64.Vec3) bool { return s.shades(at.Add(mgl64.Vec3{0, 0.1, 0})) }

func TestMovingTheSunMovesTheShadows(t *testing.T) {
	game := playYard(t, "[sky]\nsun_yaw = 90\nsun_pitch = -45")
	var r Renderer
	check := func(shaded, lit mgl64.Vec3) {
		t.Helper()
		if prepared(&r, game.Game); !r.shadow.shadesGround(shaded) || r.shadow.shadesGround(lit) {
			t.Errorf("the shadow should reach %v and not %v", shaded, lit)
		}
	}
	check(mgl64.Vec3{-4, 0, -6}, mgl64.Vec3{-5, 0, -6})
	w := game.World()
	sky := components.Sky.Of(w)
	sky.SunYaw, sky.SunPitch, sky.Fog = -90, -5, 60
	check(mgl64.Vec3{44, 0, -6}, mgl64.Vec3{-4, 0, -6})
	if prepared(&r, game.Game); len(r.shadow.dirty) > 0 {
		t.Error("the map was baked again under a still sun")
	}
}

func TestTheSkyIsNoonUnlessItIsChangedAndIsAlwaysFinite(t *testing.T) {
	w := playYard(t, "").World()
	if before := w.Len(); daylightOf(w) != noon || w.Len() != before || daylightOf(playYard(t, "[sky]").World()) != noon {
		t.Error("a level with no sky of its own is not at noon")
	}
	for _, value := range []float64{0, 90, -90, -1e-9, 1e300, math.NaN(), math.Inf(1)} {
		*components.Sky.Of(w) = components.SkyData{SunYaw: value, SunPitch: value, Fog: value}
		if day := daylightOf(w); !(math.Abs(day.toShadow.Det())+day.toSun.Len()+day.sun.Len()+day.fog.Len() < math.MaxFloat32) {
			t.Errorf("%v gives %+v", value, day)
		}
	}
}

func TestALevelsSkyIsReadAndChecked(t *testing.T) {
	day := daylightOf(playYard(t, "[sky]\ntop = '#ff0000'\nhorizon = '#0000ff'\nsun = '#000000'\nambient = '#970000'\nfog = 60").World())
	atEnd := (1 - math.Exp2(-(60-day.fog[0])*day.fog[1])) * day.fog[2]
	if day.zenith != (mgl64.Vec3{1, 0, 0}) || day.haze != (mgl64.Vec3{0, 0, 1}) || day.sun.Len() > 0 ||
		day.ambient != (mgl64.Vec3{1, 0, 0}) || math.Abs(atEnd-1) > 1e-9 || day.toShadow != noon.toShadow {
		t.Errorf("got %+v", day)
	}
	for _, bad := range []string{"top = 'x'", "fog = -1", "fog = nan", "sun_pitch = -91"} {
		key, _, _ := strings.Cut(bad, " ")
		if _, err := scenes.Load("yard.toml", scenes.LoadOptions{Files: yard("[sky]\n" + bad)}); err == nil || !strings.Contains(err.Error(), "sky."+key) {
			t.Errorf("%s: %v", bad, err)
		}
	}
}

func TestTheGridGoesOffFromALevelAndFromCode(t *testing.T) {
	gridded := func(game *simtest.Driver) bool {
		var r Renderer
		prepared(&r, game.Game)
		return slices.ContainsFunc(r.items, func(it item) bool { return it.grid })
	}
	game := playYard(t, "")
	if !gridded(game) || gridded(playYard(t, "grid = false")) {
		t.Error("the level's key is not obeyed")
	}
	if components.Stage.Of(game.World()).NoGrid = true; gridded(game) {
		t.Error("NoGrid is not obeyed")
	}
}

func TestATintReachesDescendantsAndNothingElse(t *testing.T) {
	game := playYard(t, "")
	w, hero := game.World(), components.PlayerIn(game.World(), 0)
	components.Ensure(w, hero, components.Tint).Flash = color.NRGBA{255, 0, 0, 204}
	var r Renderer
	prepared(&r, game.Game)
	tints := map[components.TintData]bool{}
	for _, b := range r.frame.solidBatches() {
		tints[b.style.tint] = true
	}
	tint := *components.Get(w, hero, components.Tint)
	if len(tints) != 2 || !tints[tint] {
		t.Errorf("drawn with %v", tints)
	}
	tint.Color = color.RGBA{255, 255, 0, 255}
	if kept, added := tintOf(tint); !kept.ApproxEqual(mgl64.Vec3{0.2, 0.2, 0}) || !added.ApproxEqual(mgl64.Vec3{0.8, 0, 0}) {
		t.Errorf("it keeps %v and adds %v", kept, added)
	}
}

func TestAHiddenNodeLeavesThePictureAndTheShadowMap(t *testing.T) {
	m, err := art.Load(fstest.MapFS{"arm.glb": {Data: gltfmaker.Arm()}}, "arm.glb")
	if err != nil {
		t.Fatal(err)
	}
	game := playYard(t, "[sky]\nsun_yaw = 0\nsun_pitch = -45")
	w := game.World()
	hero := components.Spawn(w, components.With(components.Transform, qcam.Pose{Position: mgl64.Vec3{1, 0, -1}}),
		components.With(components.Model, components.ModelData{Model: m}))
	game.Play("tick")
	var r Renderer
	prepared(&r, game.Game)
	whole, knife, body := len(r.frame.polygons()), mgl64.Vec3{2.25, 0, -2.15}, mgl64.Vec3{1.5, 0, -1.4}
	if !r.shadow.shadesGround(knife) {
		t.Fatal("the knife has no shadow")
	}
	components.Ensure(w, hero, components.Hidden).Nodes = []string{"hand"}
	if prepared(&r, game.Game); len(r.frame.polygons()) >= whole || r.shadow.shadesGround(knife) || !r.shadow.shadesGround(body) {
		t.Errorf("%d polygons of %d are left; the knife's shadow: %v", len(r.frame.polygons()), whole, r.shadow.shadesGround(knife))
	}
}
