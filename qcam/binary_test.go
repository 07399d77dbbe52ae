package qcam_test

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
	"strings"
	"testing"

	"github.com/quell-go/quell/qcam"
)

func saved(t testing.TB, c qcam.Camera) []byte {
	data, err := c.MarshalBinary()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestARestoredCameraGoesOnWithTheSameBits(t *testing.T) {
	underEachCamera(t, func(t *testing.T, fresh qcam.Camera) {
		for _, space := range spaces[:2] {
			y := newYard(space, vec{})
			original, restored := y.camera(fresh), y.camera(fresh)
			rig := qcam.NewRig(qcam.DefaultRigConfig())
			restoredRig := rig
			for n := range yardTicks {
				if n%7 == 0 {
					rigBytes, _ := restoredRig.MarshalBinary()
					data := saved(t, restored)
					restored, restoredRig = qcam.Camera{}, qcam.Rig{}
					if err, rigErr := restored.UnmarshalBinary(data), restoredRig.UnmarshalBinary(rigBytes); err != nil || rigErr != nil {
						t.Fatal(err, rigErr)
					}
				}
				in := y.input(n)
				in.Up = y.direction(vec{float64(n) / 5000, 1, 0})
				if got, want := restored.Update(in, y.scenery(), tick), original.Update(in, y.scenery(), tick); got.View != want.View || !slices.Equal(restored.Fades(), original.Fades()) {
					t.Fatalf("tick %d: got %+v, want %+v", n, got, want)
				}
				rigIn := qcam.RigInput{Feet: in.Feet, Look: qcam.Look{Mouse: in.Mouse}, Aspect: 2}
				if restoredRig.Update(rigIn, y.scenery(), tick).View != rig.Update(rigIn, y.scenery(), tick).View || restoredRig != rig {
					t.Fatalf("tick %d: the rigs differ", n)
				}
			}
		}
	})
}

func resealed(data []byte) []byte {
	body := data[:len(data)-4]
	return binary.LittleEndian.AppendUint32(slices.Clone(body), crc32.ChecksumIEEE(body))
}

func TestDamagedBytesAreAnErrorAndChangeNothing(t *testing.T) {
	c := qcam.NewGuardedCamera()
	c.Update(qcam.CameraInput{Aspect: 2}, qcam.Scenery{}, tick)
	good := saved(t, c)
	for i := range good {
		flipped := slices.Clone(good)
		flipped[i] ^= 1 << (i % 8)
		if c.UnmarshalBinary(flipped) == nil || c.UnmarshalBinary(good[:i]) == nil {
			t.Fatalf("damage at byte %d went unnoticed", i)
		}
	}
	for want, data := range map[string][]byte{
		"version 2":        resealed(bytes.Replace(good, []byte("QCAM\x01"), []byte("QCAM\x02"), 1)),
		"a later release":  resealed(bytes.Replace(good, []byte("Damping"), []byte("Dumping"), 1)),
		"damaged":          resealed(bytes.Replace(good, []byte("\x05count\x02"), []byte("\x05count\x7e"), 1)),
		"not a saved qcam": []byte(`{"Arm": {}}`),
	} {
		if err := c.UnmarshalBinary(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if !bytes.Equal(saved(t, c), good) {
		t.Error("a refused load changed the camera")
	}
}

func FuzzCameraBytes(f *testing.F) {
	y := newYard(spaces[1], vec{})
	c := y.camera(qcam.NewAgileCamera())
	for n := range 20 {
		c.Update(y.input(n), y.scenery(), tick)
	}
	f.Add(saved(f, c))
	f.Fuzz(func(t *testing.T, data []byte) {
		var read qcam.Camera
		if len(data) > 4 && read.UnmarshalBinary(resealed(data)) == nil {
			read.Update(y.input(21), y.scenery(), tick)
			// Huge numbers may have overflowed.
			if err := read.UnmarshalBinary(saved(t, read)); err != nil && !strings.Contains(err.Error(), "the saved camera has ") {
				t.Error(err)
			}
		}
	})
}
