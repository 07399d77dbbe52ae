package profile

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestABrokenProfileNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"[arm]\nlenth = 3":                   `p.toml:2: arm: unknown key "lenth"; did you mean "length"?`,
		"length = 3":                         `p.toml:1: unknown key "length"; it belongs under [arm]`,
		"[arm]\n\nlength = -1":               "p.toml:3: arm.length must be a finite number, 0 or more",
		"[arm]\nlength = '3'":                `p.toml:2: arm.length must be a finite number, not the text "3"`,
		"\n[spring_arm]\nmin_arm_length = 9": "p.toml:3: spring_arm.min_arm_length must not be above max_arm_length",
		"version = 2":                        "p.toml:1: this build reads version = 1",
	} {
		if _, err := Parse("p.toml", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestSavingKeepsCommentsAndReadsBackExactly(t *testing.T) {
	for text, kept := range map[string]string{
		"\uFEFF# mine\r\n[arm]\r\nlength = 4 # close\r\n[avoidance]": "# mine\n[arm]\noffset = [0.1, 1.4, 0]\nlength = 0.30000000000000004 # close\n",
		"arm =\u00a0{ length = 4, clearance = 0.1 }":                 "clearance = 0.1",
	} {
		p, err := Parse("p.toml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		p.Arm.Length, p.Arm.Offset[0], p.ZoomSpeed = 0.30000000000000004, 0.1, 7
		p.SpringArm.Config.MinArmLength, p.SpringArm.Config.MaxArmLength, p.Avoidance.Enabled = 9, 12, !p.Avoidance.Enabled
		path := filepath.Join(t.TempDir(), "p.toml")
		if err := p.Save(path); err != nil {
			t.Fatal(err)
		}
		saved, _ := os.ReadFile(path)
		if read, err := Read(path); err != nil || !slices.Equal(read.Settings(), p.Settings()) || !strings.Contains(string(saved), kept) {
			t.Errorf("%v in:\n%s", err, saved)
		}
		p.Arm.Length = -1
		err = p.Save(path)
		if after, _ := os.ReadFile(path); err == nil || string(after) != string(saved) {
			t.Error("a profile that cannot be read replaced a good file")
		}
	}
}

func FuzzProfile(f *testing.F) {
	f.Add("version = 1\nzoom_speed = 2\n[arm]\noffset = [1, 2, 3]\n[avoidance]\nenabled = false")
	f.Fuzz(func(t *testing.T, text string) {
		p, err := Parse("fuzzed", []byte(text))
		if err != nil && !strings.HasPrefix(err.Error(), "fuzzed") || err == nil && p.Arm.Validate() != nil {
			t.Errorf("got %v", err)
		}
	})
}
