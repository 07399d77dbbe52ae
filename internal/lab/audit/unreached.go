package audit

import "github.com/go-gl/mathgl/mgl64"

const thickestGap = 3 // cells of wall across which more floor is looked for

// findUnreached spreads through walls, from the sites and from the reached floor, over enclosed floor that walking did not find.
func (e *explorer) findUnreached(sites []mgl64.Vec3) cells {
	found, height := e.reached.empty(), e.reached.cellHeight
	if len(e.built) >= maxCells {
		return found // the flood was stopped, so what it missed may be within reach
	}
	woundWell := e.woundWell()
	known := func(feet mgl64.Vec3) bool { return e.reached.find(feet) >= 0 || found.find(feet) >= 0 }
	consider := func(feet mgl64.Vec3) {
		if !known(feet) && e.bounds.holds(feet) && (!woundWell || !e.behindFaces(feet)) && e.enclosed(feet) {
			found.add(feet)
		}
	}
	spread := func(from mgl64.Vec3) {
		for _, step := range compass {
			for gap := 1; gap <= thickestGap; gap++ {
				goal := found.beside(from, gap*step[0], gap*step[1])
				if known(goal) {
					break
				}
				if e.walker.StandBelow(goal.Add(mgl64.Vec3{0, height, 0}), 2*height) {
					consider(e.walker.Feet)
					break
				}
			}
		}
	}
	for _, site := range sites {
		consider(site)
	}
	for _, cell := range e.built {
		spread(e.reached.feet[cell])
	}
	for cell := 0; cell < len(found.feet) && len(found.feet) < maxCells; cell++ {
		spread(found.feet[cell])
	}
	return found
}
