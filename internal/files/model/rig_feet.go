package model

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// readFeet finds the ground's way and speed from the planted foot, which moves with it.
func (r *Rig) readFeet(found *motion, soles [][]mgl64.Vec3, dt float64) {
	var total, xx, xz float64
	slips := r.plantedVelocities(soles, dt)
	for _, v := range slips {
		total += v.Len()
		xx, xz = xx+v[0]*v[0]-v[2]*v[2], xz+2*v[0]*v[2]
	}
	slowest := r.Height() / 10
	if found.still = !(total > slowest*float64(len(slips))); found.still {
		return
	}
	sin, cos := math.Sincos(math.Atan2(xz, xx) / 2) // of the line along which the feet move most
	line := mgl64.Vec3{cos, 0, sin}
	with := slices.DeleteFunc(slices.Clone(slips), func(v mgl64.Vec3) bool { return v.Dot(line) >= 0 })
	against := slices.DeleteFunc(slices.Clone(slips), func(v mgl64.Vec3) bool { return v.Dot(line) <= 0 })
	if len(against) > len(with) {
		line, with, against = line.Mul(-1), against, with
	}
	var along, across []float64
	side := mgl64.Vec3{line[2], 0, -line[0]}
	for _, v := range with {
		along, across = append(along, -v.Dot(line)), append(across, -v.Dot(side))
	}
	sure := len(with) > 2*len(against) // stiff legs swing both ways at one height
	if len(with) > 0 && median(along) > slowest && (sure || r.hasLegs) {
		ground := line.Mul(median(along)).Add(side.Mul(median(across)))
		found.heading, found.speed, found.sure = ground.Normalize(), ground.Len(), sure
		var off []float64
		for _, v := range slips {
			off = append(off, v.Add(ground).Len())
		}
		found.slip = median(off) / found.speed
	}
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// plantedVelocities follows the lowest point of the soles, while that is on the ground.
func (r *Rig) plantedVelocities(soles [][]mgl64.Vec3, dt float64) (velocities []mgl64.Vec3) {
	if len(r.soles) == 0 {
		return nil
	}
	var heights []float64
	var all []mgl64.Vec3
	for i, after := range soles[1:] {
		before, lowest := soles[i], 0
		for k := range after {
			if before[k][1]+after[k][1] < before[lowest][1]+after[lowest][1] {
				lowest = k
			}
		}
		heights = append(heights, (before[lowest][1]+after[lowest][1])/2)
		all = append(all, flat(after[lowest].Sub(before[lowest])).Mul(1/dt))
	}
	ground := slices.Sorted(slices.Values(heights))[len(heights)/8] // not the least, since a toe may dip through it
	ground = max(ground, r.Low[1])
	for i, height := range heights {
		if height <= ground+r.Height()/60 {
			velocities = append(velocities, all[i])
		}
	}
	return velocities
}
