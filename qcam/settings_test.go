package qcam_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/quell-go/quell/qcam"
)

func ExampleCamera_Set() {
	camera := qcam.NewAgileCamera()
	if err := camera.Set(map[string]string{"arm.length": "4", "arm.offset": "[0, 1.6, 0]"}); err != nil {
		fmt.Println(err)
	}
	fmt.Println(camera.Arm.Length, camera.Settings()["detour.enabled"])
	fmt.Println(camera.Set(map[string]string{"orbit.fov": "200"}))
	// Output:
	// 4 true
	// orbit.fov must be strictly between 0 and 180 degrees
}

func TestSetChangesOnlyWhatItNamesAndSwitchesItsPartOn(t *testing.T) {
	got, want := qcam.NewAgileCamera(), qcam.NewAgileCamera()
	want.Orbit.Config.MinPitch, want.Orbit.Config.MaxPitch, want.Sway.Config.Move = 30, 50, 0.5
	want.Blends.Enabled, want.Blends.Config.Curve = true, "linear"
	err := got.Set(map[string]string{"orbit.min_pitch": "30", "orbit.max_pitch": "50", "blends.curve": `"linear"`, "sway.move": "0.5", "sway.enabled": "false"})
	if err != nil || !sameCamera(got, want) {
		t.Errorf("%v; the settings are %v", err, got.Settings())
	}
}

func sameCamera(a, b qcam.Camera) bool {
	first, _ := a.MarshalBinary()
	second, _ := b.MarshalBinary()
	return string(first) == string(second)
}

func TestABadSettingIsNamedAndChangesNothing(t *testing.T) {
	for key, value := range map[string]string{
		"arm.lenght": "1", "army": "1", "arm.length": "-1", "arm.offset": "[1, 2]", "damping.lag": "[0, NaN, 0]", "orbit.near": "Inf",
		"guard.enabled": "1", "blends.curve": `"bouncy"`, "blends.pairs": "3", "zoom_speed": "-1", "orbit.min_pitch": "80",
	} {
		c := qcam.NewAgileCamera()
		if err := c.Set(map[string]string{"aim.zoom": "2", key: value}); err == nil || !strings.Contains(err.Error(), key) || !sameCamera(c, qcam.NewAgileCamera()) {
			t.Errorf("%s = %s gave %v, or changed the camera", key, value, err)
		}
	}
}

func TestLookPointsTheViewBeforeAndAfterTheFirstUpdate(t *testing.T) {
	b := newBooth(t, qcam.NewAgileCamera())
	for _, c := range []struct{ asked, want qcam.Angles }{{qcam.Angles{Yaw: 90, Pitch: -30}, qcam.Angles{Yaw: 90, Pitch: -30}}, {qcam.Angles{Yaw: 300, Pitch: 89}, qcam.Angles{Yaw: -60, Pitch: 20}}} {
		if err := b.Look(c.asked); err != nil {
			t.Fatal(err)
		}
		got := b.run(1).Angles()
		b.near("the yaw", got.Yaw, c.want.Yaw, 1e-9)
		b.near("the pitch", got.Pitch, c.want.Pitch, 1e-9)
	}
	if before := b.Camera; b.Look(qcam.Angles{Yaw: math.NaN()}) == nil || !sameCamera(before, b.Camera) {
		t.Error("a yaw of NaN was taken")
	}
}

func TestAYawSetBeforeTheFirstUpdateKeepsTheStartingPitch(t *testing.T) {
	b := newBooth(t, qcam.NewCamera())
	b.Orbit.Config.Pitch, b.Orbit.State.Yaw = -15, 90
	got := b.run(1).Angles()
	b.near("the yaw", got.Yaw, 90, 1e-9)
	b.near("the pitch", got.Pitch, -15, 1e-9)
}
