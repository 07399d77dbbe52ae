package crossings

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/ecs/systems"
	"github.com/quell-go/quell/input"
	"github.com/quell-go/quell/qcam"
	"github.com/quell-go/quell/qcam/collide"
	"github.com/quell-go/quell/scenes"
	"github.com/quell-go/quell/sound"
)

// feature is something that a game does, which lasts for at least three seconds once started.
type feature struct {
	name       string
	level      string // TOML, on a wide floor with the start at the origin
	profile    string
	needsParts bool // under the default profile it does nothing, and must only do no harm
	setup      func(w donburi.World, scene string)
	start      func(g *game)
	works      func(g *game) bool
}

var features = []feature{
	{
		name: "detour", profile: "agile", needsParts: true,
		level: "[[box]]\nat = [0, 0, 4]\nsize = [40, 20, 1]",
		start: func(g *game) { g.walk(0, 1, 1); g.play("wait 0.6") },
		works: func(g *game) bool {
			return g.shows(g.chest()) && g.view().Position.Sub(g.chest()).Len() > g.playerHeight/1.8
		},
	},
	{
		name: "lock-on", profile: "agile", needsParts: true,
		level: "[[dummy]]\nat = [1, 0, -8]",
		start: func(g *game) { g.hold(input.LockOn); g.walk(1, 0, 0.5) },
		works: func(g *game) bool {
			return g.mode() == "camera.lock_on" && g.shows(vec{1, 1, -8}) && g.shows(g.chest())
		},
	},
	skyFeature,
	boneFeature,
	{name: "worn model", start: wearBackwardWalker, works: isTurnedRound},
	{
		name: "aim", profile: "shoulder", needsParts: true,
		start: func(g *game) { g.hold(input.Aim); g.walk(1, 0, 0.5) },
		works: func(g *game) bool { return g.mode() == "camera.aim" },
	},
	{
		name: "first person", profile: "first_person", needsParts: true,
		start: func(g *game) { g.walk(0, -1, 0.5) },
		works: func(g *game) bool { return g.view().Position.Sub(g.feet()).Len() < g.playerHeight },
	},
	{
		name: "top-down", profile: "top_down", needsParts: true,
		level: "[[box]]\nat = [0, 5, 0]\nsize = [40, 0.5, 40]",
		start: func(g *game) { g.walk(0, -1, 0.5) },
		works: func(g *game) bool {
			cut := components.Get(g.World(), g.camera(), components.Cutaway).State.Volumes()
			return g.mode() == "camera.top_down" && g.shows(g.chest()) && (cut[1].Open || g.view().Position.Y() < 5)
		},
	},
	{
		name: "side-on", profile: "side_on", needsParts: true,
		start: func(g *game) { g.walk(1, 0, 1) },
		works: func(g *game) bool {
			return g.mode() == "camera.side_on" && g.shows(g.chest()) && g.view().Position.X() > g.feet().X()
		},
	},
	{
		name: "fixed zone", profile: "agile", needsParts: true,
		level: "[[zone]]\nat = [0, 0, -6]\nsize = [8, 9, 8]\neye = [5, 4, -6]",
		start: func(g *game) { g.walk(0, -1, 1); g.play("wait 0.6") },
		works: func(g *game) bool { return g.view().Position.Sub(vec{5, 4, -6}).Len() < 0.01 },
	},
	{
		name: "profile zone", profile: "agile", needsParts: true,
		level: "[[zone]]\nat = [0, 0, -6]\nsize = [8, 9, 8]\nprofile = 'shoulder'",
		start: func(g *game) { g.walk(0, -1, 1) },
		works: func(g *game) bool {
			return components.Get(g.World(), g.camera(), components.Tracking).Profile == "shoulder"
		},
	},
	{
		name: "sequence", profile: "agile",
		level: `rail = [{ name = "by", points = [[-9, 12, 9], [0, 13, 12], [9, 12, 9]] }]
			shot = [{ name = "pass", rail = "by", look_at = "player", seconds = 1 }, { name = "above", eye = [0, 20, 1], seconds = 9 }]
			sequence = [{ name = "opening", shots = ["pass", "above"] }]`,
		start: func(g *game) { g.play("play opening; wait 0.8") },
		works: func(g *game) bool { return g.mode() == "camera.shot" && g.view().Position.Y() > 11 },
	},
	{
		name: "intro", profile: "agile",
		level: `intro = "above"
			shot = [{ name = "above", eye = [0, 20, 1], seconds = 60 }]`,
		start: func(g *game) { g.must(g.SwitchScene(g.SceneName())); g.play("wait 0.1") },
		works: func(g *game) bool { return g.mode() == "camera.shot" && g.view().Position.Y() > 19 },
	},
	{
		name: "confiner", profile: "agile", needsParts: true,
		level: "[[confiner]]\nat = [0, 0, -8]\nsize = [12, 9, 12]",
		start: func(g *game) { g.walk(0, -1, 1); g.play("wait 1") },
		works: func(g *game) bool { return g.view().Position.Z() < -2 && g.shows(g.chest()) },
	},
	{
		name: "best of", profile: "agile",
		level: `shot = [{ name = "hall", best_of = ["hidden", "open"] }, { name = "hidden", eye = [0, -4, 1] }, { name = "open", eye = [9, 6, 0] }]`,
		start: func(g *game) { g.play("play hall; wait 0.8") },
		works: func(g *game) bool { return g.view().Position.Sub(vec{9, 6, 0}).Len() < 0.01 && g.shows(g.chest()) },
	},
	{
		name: "orthographic", profile: "testdata/orthographic.toml", needsParts: true,
		start: func(g *game) { g.play("set distance_scale 1.5"); g.walk(1, 0, 1) },
		works: func(g *game) bool { return mgl64.Abs(g.view().OrthoHeight-12) < 0.01 && g.shows(g.chest()) },
	},
	{
		name: "second camera", profile: "agile",
		level: "[[dummy]]\nname = 'watched'\nat = [9, 0, -9]",
		setup: func(w donburi.World, _ string) {
			if watched := components.Named(w, "watched"); watched != donburi.Null {
				scenes.SpawnInactiveCamera(w, watched)
			}
		},
		start: func(g *game) { g.walk(0, -1, 0.5) },
		works: func(g *game) bool {
			seen := false
			for _, camera := range relations.Cameras(g.World(), components.Named(g.World(), "watched")) {
				second := components.Get(g.World(), camera, components.Camera)
				at, inFront := second.View.Project(vec{9, 1.5, -9})
				seen = !second.Active && inFront && at.Len() < 0.5
			}
			return seen && g.feet().Z() < -1 && g.shows(g.chest())
		},
	},
	{
		name: "recentre", profile: "agile",
		start: func(g *game) { g.walk(-1, 0, 0.6); g.hold(input.Recentre); g.play("wait 0.6") },
		works: func(g *game) bool { // a later look, as in the saved game, turns it a little
			return g.view().Forward().Dot(relations.WorldPose(g.World(), g.hero()).Forward()) > 0.6
		},
	},
	{
		name: "options page", profile: "agile",
		start: func(g *game) {
			components.Preferences.Of(g.World()).ExtraFOV = 0
			systems.OpenOptions(g.World())
			g.play("tick; down down; tick; up down; down right; tick; up right; tick; down right; tick; up right; down pad_b; tick; up pad_b; tick")
		},
		works: func(g *game) bool { // a narrow view is wider still
			return components.Preferences.Of(g.World()).ExtraFOV == 2 && g.view().FOV >= 62 && !components.Menu.Of(g.World()).IsOpen()
		},
	},
	{
		name: "distance", profile: "agile",
		start: func(g *game) { g.play("set distance_scale 2") },
		works: func(g *game) bool { return g.view().Position.Sub(g.chest()).Len() > 11*min(g.playerHeight/1.8, 1) },
	},
	{
		name: "pickup", profile: "agile",
		level: "pickup = [{ at = [0, 0, -3] }, { at = [30, 0, 0] }]",
		start: func(g *game) { g.walk(0, -1, 1) },
		works: func(g *game) bool {
			left := 0
			components.Each(g.World(), components.Pickup, func(donburi.Entity, *components.PickupData) { left++ })
			return left == 1 && g.saw(components.PickedUp) > 0
		},
	},
	{
		name: "moving platform", profile: "agile",
		level: "[[box]]\nat = [0, 0, -12]\nsize = [60, 0.05, 20]\nmove = { by = [20, 0, 0], seconds = 20 }",
		start: func(g *game) { g.walk(0, -1, 1); g.play("wait 0.3") },
		works: func(g *game) bool { return g.feet().Y() > 0.04 && g.feet().X() > 0.01 && g.shows(g.chest()) },
	},
	{
		name: "water", profile: "guarded", needsParts: true,
		level: "[[box]]\nat = [0, 0, 0]\nsize = [60, 0.3, 60]\ncamera = 'water'",
		start: func(g *game) { g.play("stick right 0 -1"); g.walk(0, -1, 1) },
		works: func(g *game) bool { return g.view().Position.Y() > 0.4 && g.feet().Y() < 0.1 && g.shows(g.chest()) },
	},
	{
		name: "giant", profile: "agile", needsParts: true,
		level: "[[dummy]]\nat = [0, 0, -10]\nheight = 12",
		start: func(g *game) { g.hold(input.LockOn); g.walk(0, -1, 1.5) },
		works: func(g *game) bool {
			return g.mode() == "camera.lock_on" && g.shows(vec{0, 12, -10}) && g.shows(g.feet())
		},
	},
	{
		name: "closing gate", profile: "guarded",
		level: "[[box]]\nat = [0, 30, 5]\nsize = [40, 30, 0.4]\nmove = { by = [0, -30, 0], seconds = 2, pause = 60 }",
		start: func(g *game) { g.play("wait 1.5") },
		works: func(g *game) bool { return g.view().Position.Z() < 5 && g.shows(g.chest()) },
	},
	{
		name: "launch", profile: "agile",
		start: func(g *game) {
			g.character().Config.Gravity = 4
			g.character().Launch(vec{1, 8, 0})
			g.play("wait 0.5")
		},
		works: func(g *game) bool { return g.feet().Y() > 5 && g.feet().X() > 0.9 && g.shows(g.chest()) },
	},
	{
		name: "crouch", profile: "agile",
		start: func(g *game) { g.character().Crouch = true; g.walk(0, -1, 1) },
		works: func(g *game) bool {
			return g.character().Crouched() && g.chest().Y() < 0.45*g.playerHeight && g.shows(g.chest())
		},
	},
	{
		name: "floating", profile: "agile",
		start: func(g *game) { g.character().Floating = true; g.character().Launch(vec{0, 20, 0}); g.walk(0, -1, 1) },
		works: func(g *game) bool { return g.feet().Y() > 2 && g.feet().Z() < -2 && g.shows(g.chest()) },
	},
	{
		name: "turning platform", profile: "agile",
		level: "[[box]]\nname = 'table'\nat = [0, 0, -12]\nsize = [20, 0.05, 20]",
		start: func(g *game) {
			g.walk(0, -1, 1)
			g.play("wait 0.3")
			for range 30 {
				table := components.Get(g.World(), components.Named(g.World(), "table"), components.Transform)
				table.Rotation = qcam.Angles{Yaw: table.Angles().Yaw + 1}.Rotation()
				g.play("tick")
			}
		},
		works: func(g *game) bool {
			return math.Abs(relations.WorldPose(g.World(), g.hero()).Angles().Yaw-30) < 0.1 && g.feet().X() > 3
		},
	},
	{
		name: "sound", profile: "agile",
		start: func(g *game) {
			if !slices.Contains(g.Schedule().Names(), "sound") {
				hum, err := sound.FromWAV(append([]byte("RIFF\x00\x00\x00\x00WAVEfmt \x10\x00\x00\x00\x01\x00\x01\x00\x80\xbb\x00\x00\x00\x77\x01\x00\x02\x00\x10\x00data\x00\x00\x00\x00"), make([]byte, 96000)...))
				g.must(err)
				speakers := &sound.Speakers{Sounds: map[string]*sound.Sound{"hum": hum}}
				g.must(g.Schedule().InsertAfter(systems.Selection, systems.System{Name: "sound", Run: speakers.Run}))
			}
			*components.Ensure(g.World(), g.hero(), components.Sound) = components.SoundData{Name: "hum", Loop: true, Volume: 1, Range: 30}
		},
		works: func(g *game) bool { // a second of silence goes round
			hum := components.Get(g.World(), g.hero(), components.Sound)
			before := hum.Time
			g.play("wait 1.5")
			return math.Abs(math.Remainder(hum.Time-before-0.5, 1)) < 0.01
		},
	},
	{
		name: "riding", profile: "agile", setup: spawnHorse,
		start: func(g *game) {
			g.must(relations.Mount(g.World(), g.hero(), components.Named(g.World(), "horse"), vec{0, 1, 0}))
			g.walk(0, -1, 0.8)
		},
		works: func(g *game) bool { return g.mount()[0] != 0 && g.feet().Z() < -2 && g.shows(g.chest()) },
	},
}

func spawnHorse(w donburi.World, _ string) {
	components.Spawn(w,
		components.With(components.Name, "horse"),
		components.With(components.Transform, qcam.Pose{Position: vec{4, 0, 0}}),
		components.With(components.Character, components.CharacterData{Config: components.DefaultCharacterConfig()}),
		components.With(components.Intent, components.IntentData{}),
		components.With(components.Collider, components.ColliderData{Shape: collide.Capsule(0.4, 1.8), Offset: vec{0, 0.9, 0}, Layers: components.LayerScenery}))
}

func (g *game) character() *components.CharacterData {
	return components.Get(g.World(), g.hero(), components.Character)
}
