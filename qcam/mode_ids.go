package qcam

// laterID names a mode that was added after callers could choose ids. A caller's
// mode keeps the usual id, and the camera's then goes by the spare one.
type laterID struct{ usual, spare string }

var (
	shotMode        = laterID{"camera.shot", "quell_camera.shot"}
	firstPersonMode = laterID{"camera.first_person", "quell_camera.first_person"}
	topDownMode     = laterID{"camera.top_down", "quell_camera.top_down"}
	sideOnMode      = laterID{"camera.side_on", "quell_camera.side_on"}
)

// idOf returns the id that one of the camera's later modes goes by now.
func (m *Manager) idOf(mode laterID) string {
	if i := m.find(mode.usual); i >= 0 && m.modes[i].callers || m.find(mode.spare) >= 0 {
		return mode.spare
	}
	return mode.usual
}

// isOwn reports whether a mode is one of the camera's own, which a caller has read and is handing back changed.
func (m *Manager) isOwn(mode ModeSpec) bool {
	i := m.find(mode.ID)
	return i >= 0 && !m.modes[i].callers && m.modes[i].Type == mode.Type && m.modes[i].Priority == mode.Priority && m.modes[i].Steady == mode.Steady
}

// giveUpID renames the camera's own mode, if it has an id that a caller may take.
func (m *Manager) giveUpID(id string) {
	for _, mode := range [...]laterID{shotMode, firstPersonMode, topDownMode, sideOnMode} {
		if id != mode.usual {
			continue
		}
		if i := m.find(id); i >= 0 && !m.modes[i].callers {
			for _, name := range [...]*string{&m.modes[i].ID, &m.winner, &m.blend.outgoing} {
				if *name == id {
					*name = mode.spare
				}
			}
		}
	}
}
