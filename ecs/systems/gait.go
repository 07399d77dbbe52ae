package systems

import (
	"cmp"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/files/model"
	"github.com/quell-go/quell/qcam"
)

const gaitFade = 0.18 // seconds from one of a gait's clips to another

func followGait(a *components.AnimationData, gait *components.GaitData, character *components.CharacterData, look *components.ModelData) {
	const briefestFall, slowest = 0.08, 0.2           // seconds, so that a step down is no fall; m/s
	if a.Once && !a.Finished && a.Clip != gait.Jump { // a system's own clip
		return
	}
	state := &character.State
	speed := math.Hypot(state.Velocity[0], state.Velocity[2])
	rising := !state.Grounded && !character.Floating && state.Velocity[1] > 0
	airborne := rising || !state.Grounded && state.AirTime > briefestFall
	switch {
	case airborne && gait.Jump != "" && (rising || gait.Fall == ""):
		if a.Clip != gait.Jump {
			a.PlayOnce(gait.Jump, gaitFade/2)
		}
	case airborne && gait.Fall != "":
		a.Play(gait.Fall, gaitFade)
	case speed < slowest:
		a.Play(gait.Idle, gaitFade)
	default:
		stride(a, gait, &character.Config, look, speed)
	}
}

// stride walks or runs. It matches the clip's feet to the ground where they have been measured.
func stride(a *components.AnimationData, gait *components.GaitData, config *components.CharacterConfig, look *components.ModelData, speed float64) {
	const margin = 1.08             // so that a speed near the change does not flicker between clips
	var walkSpeed, runSpeed float64 // the clips' own, in m/s
	runsFrom := (config.WalkSpeed + config.RunSpeed) / 2
	if a.InPlace && look != nil && look.Model != nil {
		rig, scale := (*model.Handle)(look.Model).Model().Rig(), cmp.Or(look.Scale, 1)
		walkSpeed, runSpeed = scale*rig.Speed(gait.Walk), scale*rig.Speed(gait.Run)
		if from := scale * rig.RunsFrom(rig.Gait); from > 0 && a.BySpeed && gait.Walk == rig.Gait.Walk && gait.Run == rig.Gait.Run {
			runsFrom = from
			if a.Clip == gait.Run {
				runsFrom /= margin
			}
		}
	}
	clip, own, guess := gait.Walk, walkSpeed, 1.3*speed/config.WalkSpeed
	if gait.Walk == "" || gait.Run != "" && speed > runsFrom {
		clip, own, guess = cmp.Or(gait.Run, gait.Idle), runSpeed, 1.2*speed/config.RunSpeed
	}
	a.Play(clip, gaitFade)
	a.Speed = mgl64.Clamp(guess, 0.4, 2)
	if own > 0 {
		a.Speed = mgl64.Clamp(speed/own, model.SlowestPace, model.FastestPace)
	}
}

// findYaw turns a newly worn model to face the way that it walks. It waits for a tick, so that a program may give a yaw of its own.
func findYaw(look *components.ModelData) {
	m := (*model.Handle)(look.Model).Model()
	if turn := m.Rig().Yaw - m.StatedYaw(); turn != 0 && look.Yaw == 180-m.StatedYaw() {
		look.Yaw = math.Remainder(look.Yaw+turn, 360)
		look.Offset = qcam.Angles{Yaw: turn}.Rotation().Rotate(look.Offset)
	}
}
