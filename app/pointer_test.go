package app

import "testing"

func TestPointerLockIsAskedForByEachClickAndNotBelievedInVain(t *testing.T) {
	type frame struct {
		lockReport
		lost, ask bool
	}
	for name, frames := range map[string][]frame{
		"granted late, then Escape": {{}, {lockReport: lockReport{held: true}}, {lockReport: lockReport{held: true, mouseDown: true}}, {lost: true}},
		"refused before any frame":  {{lockReport: lockReport{refused: true}, lost: true}},
		"refused during a drag": {
			{lockReport: lockReport{mouseDown: true}, ask: true}, {lockReport: lockReport{mouseDown: true, refused: true}}, {lost: true},
		},
		"refused to a gamepad, which plays on": {
			{lockReport: lockReport{refused: true, otherDevice: true}}, {lockReport: lockReport{otherDevice: true}},
			{lockReport: lockReport{mouseDown: true}, ask: true}, {}, {lockReport: lockReport{held: true}},
		},
		"never answered": {{lockReport: lockReport{mouseDown: true}, ask: true}, {}, {lockReport: lockReport{mouseDown: true}, ask: true}},
	} {
		lock := pointerLock{wanted: true}
		for i, f := range frames {
			if lost, ask := lock.update(f.lockReport); lost != f.lost || ask != f.ask {
				t.Errorf("%s: frame %d: lost %v, ask %v", name, i, lost, ask)
			}
		}
	}
}
