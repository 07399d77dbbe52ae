package bridge

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/quell-go/quell/qcam"
)

// camera is a camera, and room for its input that each update uses again.
type camera struct {
	qcam.Camera
	input    qcam.CameraInput
	ignored  [1]uint64
	impulses []qcam.Impulse // for the next update
	shakes   uint64         // so far, which seeds the next
}

func (b *Bridge) readCamera() (*camera, error) {
	if c := b.cameras[uint64(b.args.next())]; c != nil {
		return c, nil
	}
	return nil, errors.New("the camera has been disposed of")
}

// NewCamera makes a camera, and gives its number. Text is the name of a profile, or settings for a plain camera.
func (b *Bridge) NewCamera() (_ string, err error) {
	text := string(b.Text)
	if b.args.flag("named") {
		if text, err = b.profile(text); err != nil {
			return "", err
		}
	}
	c := &camera{Camera: qcam.NewCamera()}
	if err := c.Set(settingsIn(text)); err != nil {
		return "", err
	}
	if b.cameras == nil {
		b.cameras = map[uint64]*camera{}
	}
	b.made++
	b.cameras[b.made], b.Numbers[0] = c, float64(b.made)
	return "", nil
}

// profile returns the settings of a built-in profile.
func (b *Bridge) profile(wanted string) (string, error) {
	var names []string
	for profile := range strings.SplitSeq(b.Profiles, "\n\n") {
		name, settings, _ := strings.Cut(profile, "\n")
		if name == wanted {
			return settings, nil
		}
		names = append(names, name)
	}
	return "", errors.New("profile must be an object of settings, or one of " + strings.Join(names, ", "))
}

// settingsIn reads a key, a tab and a value from each line.
func settingsIn(text string) map[string]string {
	settings := map[string]string{}
	for line := range strings.Lines(text) {
		key, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		settings[key] = value
	}
	return settings
}

// Set changes the settings in Text.
func (b *Bridge) Set() (string, error) {
	c, err := b.readCamera()
	if err != nil {
		return "", err
	}
	return "", c.Set(settingsIn(string(b.Text)))
}

// Get answers with every key and its value, in no order, as JSON.
func (b *Bridge) Get() (string, error) {
	c, err := b.readCamera()
	if err != nil {
		return "", err
	}
	var entries []string
	for key, value := range c.Settings() {
		entries = append(entries, `["`+key+`",`+value+"]")
	}
	return "[" + strings.Join(entries, ",") + "]", nil
}

// Look points a camera.
func (b *Bridge) Look() (string, error) {
	c, err := b.readCamera()
	toward := qcam.Angles{Yaw: b.args.number("yaw"), Pitch: b.args.number("pitch")}
	if err = cmp.Or(err, b.args.err); err != nil {
		return "", err
	}
	return "", c.Look(toward)
}

// Shake gives a camera an impulse on its next update.
func (b *Bridge) Shake() (string, error) {
	const most = 8 // a camera keeps no more
	c, err := b.readCamera()
	impulse := qcam.Impulse{Position: b.args.vec3("at"), Strength: b.args.size("strength")}
	if err = cmp.Or(err, b.args.err); err != nil {
		return "", err
	}
	c.shakes++
	impulse.Seed = c.shakes
	if len(c.impulses) == most {
		c.impulses = slices.Delete(c.impulses, 0, 1)
	}
	c.impulses = append(c.impulses, impulse)
	return "", nil
}

// Cut makes a camera's next update start afresh.
func (b *Bridge) Cut() (string, error) {
	c, err := b.readCamera()
	if err == nil {
		c.Cut()
	}
	return "", err
}

// Dispose forgets a camera, if it has not already.
func (b *Bridge) Dispose() (string, error) {
	delete(b.cameras, uint64(b.args.next()))
	return "", nil
}
