package app

import (
	"fmt"
	"image"
	"math"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"
	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/hud"
	"github.com/quell-go/quell/qcam"
)

func TestAnInsetIsDrawnOnlyAsOftenAsItAsks(t *testing.T) {
	for every, want := range map[float64]int{0: 100, 0.1: 10, math.NaN(): 100, math.Inf(1): 1} {
		own, of, drawn := inset{}, subject{size: image.Pt(8, 8)}, 0
		for frame := range int64(100) {
			if own.due(of, every, time.UnixMilli(10*frame)) {
				drawn++
			}
		}
		of.world = donburi.NewWorld()
		if drawn != want || !own.due(of, every, time.UnixMilli(990)) {
			t.Errorf("every %g s, it was drawn %d times in a second, want %d, and again for a new world", every, drawn, want)
		}
	}
}

func TestAnInsetHasItsOwnShapeAndRefusesBadInput(t *testing.T) {
	w, shot, size := donburi.NewWorld(), hud.Map(mgl64.Vec3{5, 0, 5}, 20), mgl64.Vec2{200, 100}
	camera := components.Spawn(w, components.With(components.Camera, components.CameraData{View: qcam.View{Shot: shot, Aspect: 1, Near: 0.1}}))
	for wanted, x := range map[hud.Inset]float64{{Shot: shot, Size: size}: 150, {Camera: camera, Size: size, Mirrored: true}: 50} {
		view, live, err := insetView(w, wanted)
		at, inside := hud.Picture{View: view, Size: size}.Project(mgl64.Vec3{15, 3, 0})
		if !live || err != nil || !inside || at.Sub(mgl64.Vec2{x, 25}).Len() > 1e-6 {
			t.Errorf("a point is at %v, want %g, 25; %v", at, x, err)
		}
	}
	for _, bad := range []hud.Inset{
		{Shot: shot}, {Shot: shot, Size: mgl64.Vec2{1e9, 9}}, {Shot: shot, Size: mgl64.Vec2{math.NaN(), 9}}, {Shot: hud.Map(mgl64.Vec3{}, -1), Size: size},
	} {
		if _, live, err := insetView(w, bad); live || err == nil {
			t.Errorf("%+v is drawn", bad)
		}
	}
	w.Remove(camera)
	if _, live, err := insetView(w, hud.Inset{Camera: camera, Size: size}); live || err != nil {
		t.Errorf("a camera that has gone is live: %v; %v", live, err)
	}
}

func TestInsetsAreLimitedAndForgotten(t *testing.T) {
	var all insets
	start := time.Unix(0, 0)
	for i := range mostInsets + 1 {
		if _, err := all.find(0, fmt.Sprint(i), start); (err != nil) != (i == mostInsets) {
			t.Errorf("inset %d: %v", i, err)
		}
	}
	kept, _ := all.find(0, "3", start.Add(insetKept))
	if all.dropUnused(start.Add(insetKept + time.Second)); len(all.list) != 1 || all.list[0] != kept {
		t.Errorf("%d insets are left", len(all.list))
	}
}
