package qcam

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

// asAnotherRelease saves a struct of a test's own as if it were a Camera.
func asAnotherRelease[T any](value T) []byte {
	return marshal(savedFormat{tag: "QCAM", layout: func() string { return layoutOf(reflect.TypeFor[T]()) }}, &value)
}

func restored(t *testing.T, data []byte) (c Camera) {
	t.Helper()
	if err := c.UnmarshalBinary(data); err != nil {
		t.Fatal(err)
	}
	return c
}

type withShake[S any] struct {
	Shake   Part[ShakeConfig, S]
	Profile string
}

func TestAPartWhoseStateHasChangedStartsAfresh(t *testing.T) {
	type renamed struct {
		Blows   [8]Impulse `save:"impulses"`
		Seconds [8]float64 `save:"ages"`
	}
	type missing struct {
		Seconds [8]float64 `save:"ages"`
	}
	type surplus struct {
		Blows   [8]Impulse `save:"impulses"`
		Seconds [8]float64 `save:"ages"`
		Echoes  [2]Zone    `save:"echoes"`
	}
	type retyped struct {
		Blows [8]Impulse `save:"impulses"`
		Ticks [8]int     `save:"ages"`
	}
	config, blows, ages := DefaultShakeConfig(), [8]Impulse{{Strength: 1}}, [8]float64{0.25}
	for name, c := range map[string]struct {
		data []byte
		want Shake
	}{
		"renamed": {asAnotherRelease(withShake[renamed]{Part[ShakeConfig, renamed]{true, config, renamed{blows, ages}}, "mine"}), Shake{blows, ages}},
		"missing": {asAnotherRelease(withShake[missing]{Part[ShakeConfig, missing]{true, config, missing{ages}}, "mine"}), Shake{}},
		"surplus": {asAnotherRelease(withShake[surplus]{Part[ShakeConfig, surplus]{true, config, surplus{blows, ages, [2]Zone{1: {Shot: "a", FOV: 2, Priority: -3}}}}, "mine"}), Shake{}},
		"retyped": {asAnotherRelease(withShake[retyped]{Part[ShakeConfig, retyped]{true, config, retyped{blows, [8]int{7}}}, "mine"}), Shake{}},
	} {
		if got := restored(t, c.data); got.Shake != (Part[ShakeConfig, Shake]{true, config, c.want}) || got.Profile != "mine" {
			t.Errorf("%s: got %+v in the profile %q", name, got.Shake, got.Profile)
		}
	}
}

func TestWhatOlderBytesLackIsOffOrZero(t *testing.T) {
	type config struct{ Scale float64 }
	type older struct {
		Shake   Part[config, Shake]
		Retired mgl64.Vec3 `save:"retired"`
		Locked  uint64
	}
	c := restored(t, asAnotherRelease(older{Part[config, Shake]{Enabled: true, Config: config{2}}, mgl64.Vec3{1, 2, 3}, 9}))
	if c.Shake.Config != (ShakeConfig{Scale: 2}) || c.Locked != 9 || c.Guard.Enabled || c.Guard.Config != DefaultGuardConfig() {
		t.Errorf("got %+v, %+v and the lock %d", c.Shake.Config, c.Guard, c.Locked)
	}
	err := c.UnmarshalBinary(asAnotherRelease(struct{ Zeppelin Part[config, Shake] }{}))
	if err == nil || !strings.Contains(err.Error(), `later release: it has the unknown field "Zeppelin"`) {
		t.Errorf("a later release's part gave %v", err)
	}
}

func TestBytesThatHoldANaNAreAnError(t *testing.T) {
	for want, spoil := range map[string]func(*Camera){
		"NaN in Orbit.State.Angles.Yaw": func(c *Camera) { c.Orbit.State.Yaw = math.NaN() },
		"NaN in Arm.Length":             func(c *Camera) { c.Arm.Length = math.NaN() },
		"NaN in Shake.State.ages":       func(c *Camera) { c.Shake.State.ages[3] = math.NaN() },
		"-Inf in frame.origin":          func(c *Camera) { c.frame.origin[1] = math.Inf(-1) },
		"+Inf in Context.View.Near":     func(c *Camera) { c.Context.View.Near = math.Inf(1) },
	} {
		spoiled, c := NewGuardedCamera(), NewCamera()
		spoil(&spoiled)
		data, _ := spoiled.MarshalBinary()
		if err := c.UnmarshalBinary(data); err == nil || !strings.Contains(err.Error(), want) || c.Guard.Enabled {
			t.Errorf("got %v, want %q and no change", err, want)
		}
	}
	rig := NewRig(DefaultRigConfig())
	rig.feet[0] = math.NaN()
	if data, _ := rig.MarshalBinary(); rig.UnmarshalBinary(data) == nil {
		t.Error("a rig with a NaN was read")
	}
}
