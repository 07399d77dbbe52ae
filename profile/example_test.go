package profile_test

import (
	"fmt"
	"log"
	"slices"

	"github.com/quell-go/quell/profile"
	"github.com/quell-go/quell/qcam"
)

func ExampleLoad() {
	camera, err := profile.Load("shoulder") // or the path of a file
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(camera.Profile, camera.Guard.Enabled)
	// Output: shoulder true
}

func ExampleParse() {
	camera, _ := profile.Parse("close.toml", []byte("[arm]\nlength = 3\n[guard]\n"))
	fmt.Println(camera.Arm.Length, camera.Guard.Enabled)

	_, err := profile.Parse("typo.toml", []byte("[arm]\nlenth = 3\n"))
	fmt.Println(err)
	// Output:
	// 3 true
	// typo.toml:2: arm: unknown key "lenth"; did you mean "length"? (known: length, probe_radius, clearance, offset, blend_time)
}

type liftConfig struct{ Height float64 }

func (c liftConfig) Validate() qcam.Issues {
	if c.Height < 0 {
		return qcam.Issues{{Code: qcam.InvalidConfig, Field: "height", Problem: "must be 0 or more"}}
	}
	return nil
}

func ExampleOwn() {
	file := []byte("[lift]\nheight = 2\n")

	var lift qcam.Part[liftConfig, struct{}]
	camera, err := profile.Parse("high.toml", file, profile.Own("lift", &lift))
	if err != nil {
		log.Fatal(err)
	}
	stages := qcam.Stages()
	guard := slices.IndexFunc(stages, func(s qcam.Stage) bool { return s.Name == "guard" })
	stages = slices.Insert(stages, guard, qcam.Stage{Name: "lift", Run: func(c *qcam.Camera) {
		if c.Context.Ready && qcam.Active(c, "lift", &lift) {
			c.Context.Shot.Position[1] += lift.Config.Height
		}
	}})
	view := camera.UpdateWith(stages, qcam.CameraInput{Aspect: 2}, qcam.Scenery{}, 1.0/60)

	plain := camera.Update(qcam.CameraInput{Aspect: 2}, qcam.Scenery{}, 1.0/60)
	fmt.Printf("%.1f m higher\n", view.Position.Y()-plain.Position.Y())
	// Output: 2.0 m higher
}
