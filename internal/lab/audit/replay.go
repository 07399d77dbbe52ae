package audit

import (
	"bytes"
	"image/png"

	"github.com/quell-go/quell/sim"
)

// blamedTicks is how long after the camera met something that can still be the cause, as of an arm that springs back.
const blamedTicks = hz

// replayAll plays the script of each spot and place, to name its blocker and draw its picture.
func (a *auditor) replayAll(r *Report) error {
	var spots []*Spot
	var profiles []string
	for i := range r.MendFirst {
		spots, profiles = append(spots, &r.MendFirst[i].Spot), append(profiles, r.MendFirst[i].Profile)
	}
	for _, result := range r.Profiles {
		for i := range result.Worst {
			spots, profiles = append(spots, &result.Worst[i]), append(profiles, result.Profile)
		}
	}
	return onAllCores(len(spots), func(i int) error { return a.replay(spots[i], profiles[i]) })
}

func (a *auditor) replay(spot *Spot, profile string) error {
	options := sim.Options{Profile: profile}
	if a.Pictures {
		options.Character, options.Clips = a.Character, a.Clips
	}
	game, player, err := a.load(options, spot.Script)
	if err != nil {
		return err
	}
	for tick := 1; player.Step(game); tick++ {
		if tick < max(spot.Tick-blamedTicks, setupTicks) {
			continue
		}
		if hit, found := inTheWay(game.World()); found {
			spot.Blocker, spot.BlockerAt = a.nameOf(game.World(), hit), &hit.Point
		}
	}
	if !a.Pictures {
		return nil
	}
	var file bytes.Buffer
	err = png.Encode(&file, picture(game.World()))
	spot.picture = file.Bytes()
	return err
}
