package qcam

import (
	"cmp"
	"errors"
	"slices"
)

// MaxModes is how many modes a [Manager] holds. It is fixed so that a manager
// is a plain value, which assignment copies whole.
const MaxModes = 16

// The errors of [Manager.Submit].
var (
	ErrTooManyModes = errors.New("the camera manager is full; remove a mode first")
	ErrInvalidMode  = errors.New("an active mode needs an id, a finite pose, a field of view between 0 and 180, and a blend time of 0 or more")
)

// Manager decides one camera's shot from a stack of modes: the active one of
// highest priority wins and, on a tie, the one activated last. A change of
// winner blends. The zero Manager is empty and ready to use.
type Manager struct {
	modes       [MaxModes]stacked `save:"modes"`
	count       int               `save:"count"`
	activations uint64            `save:"activations"`

	winner   string  `save:"winner"` // "" while no mode is active
	shot     Shot    `save:"shot"`   // the last result
	hasShot  bool    `save:"hasShot"`
	restart  bool    `save:"restart"` // the next update begins a blend, whoever wins
	cut      bool    `save:"cut"`     // or ends one
	blending bool    `save:"blending"`
	blend    blend   `save:"blend"`
	cue      cue     `save:"cue"`
	curve    Curve   `save:"curve"`   // for a mode that has none of its own
	freedom  float64 `save:"freedom"` // of the last result, from 0 to 1; see [ModeSpec.freedom]
	agility  float64 `save:"agility"` // likewise
	distant  float64 `save:"distant"` // likewise

	submitted bool `save:"-"` // by a caller, since a Camera's last stage
}

type stacked struct {
	ModeSpec  `save:"ModeSpec"`
	activated uint64 `save:"activated"`
	callers   bool   `save:"callers"` // it is not one of a Camera's own
}

func (m *Manager) find(id string) int {
	for i := range m.count {
		if m.modes[i].ID == id {
			return i
		}
	}
	return -1
}

// Submit adds a mode, or updates the one with its id. A mode whose shot cannot
// be drawn becomes inactive and keeps its last good shot.
func (m *Manager) Submit(mode ModeSpec) error {
	if m.isOwn(mode) {
		return m.put(mode, false)
	}
	m.giveUpID(mode.ID)
	m.submitted = true
	return m.put(mode, true)
}

func (m *Manager) put(mode ModeSpec, callers bool) (err error) {
	i := m.find(mode.ID)
	switch {
	case mode.ID == "":
		return ErrInvalidMode
	case i < 0 && m.count == MaxModes:
		return ErrTooManyModes
	case i < 0:
		i, m.count = m.count, m.count+1
	}
	slot := &m.modes[i]
	if !mode.Valid() || !(mode.BlendTime >= 0 && finite(mode.BlendTime)) {
		if mode.Active {
			err = ErrInvalidMode
		}
		mode.Active, mode.Shot, mode.BlendTime = false, slot.Shot, slot.BlendTime
	}
	if mode.Active && !slot.Active {
		m.activations++
		slot.activated = m.activations
	}
	mode.Rotation = unit(mode.Rotation)
	slot.ModeSpec, slot.callers = mode, callers
	return err
}

// Remove takes a mode off the stack. A blend away from it goes on.
func (m *Manager) Remove(id string) {
	if i := m.find(id); i >= 0 {
		m.count--
		m.modes[i] = m.modes[m.count]
		m.modes[m.count] = stacked{}
	}
}

// Cut makes the next update go straight to its winner, as after a teleport.
func (m *Manager) Cut() { m.cut = true }

// BlendFrom makes the next update begin a blend from a shot, even if the winner
// stays the same. Pass what is on screen when a mode's settings are about to jump.
func (m *Manager) BlendFrom(shown Shot) {
	if shown.Valid() {
		m.shot, m.hasShot, m.restart = shown, true, true
		m.agility = 0 // any detour is already in what is shown
	}
}

// Update lets dt seconds pass and returns the shot. With no active mode the
// last shot is held; before there has been one, it reports false.
func (m *Manager) Update(dt float64) (Shot, bool) {
	next, ok := m.Winner()
	if !ok {
		m.winner, m.blending = "", false
		return m.shot, m.hasShot
	}
	if m.hasShot && (next.ID != m.winner || m.restart) {
		outgoing := m.winner
		if m.blending || m.restart { // go on from the screen, which is no mode's own shot
			outgoing = ""
		}
		m.blend, m.blending = newBlend(outgoing, m.shot, next, m.cue.round), true
		m.blend.freedom, m.blend.agility, m.blend.distant = m.freedom, m.agility, m.distant
		m.blend.curve = cmp.Or(next.Curve, m.curve)
		if m.cue.given {
			m.blend.duration, dt = m.cue.seconds, m.cue.ago
		}
	}
	m.cue = cue{}
	m.blend.elapsed += elapsed(dt)
	const rounding = 1e-9 // so that whole ticks end a blend on time
	m.blending = m.blending && !m.cut && m.blend.elapsed < m.blend.duration-rounding
	m.winner, m.shot, m.hasShot, m.restart, m.cut = next.ID, next.Shot, true, false, false
	if !m.blending {
		m.blend, m.freedom, m.agility, m.distant = blend{}, next.freedom(), next.agility(), next.distant()
		return m.shot, true
	}
	if i := m.find(m.blend.outgoing); i >= 0 {
		m.blend.track(m.modes[i].Shot, next.Shot)
	} else {
		m.blend.track(m.blend.carried(next.Shot), next.Shot)
	}
	weight := m.blend.curve.at(m.blend.elapsed / m.blend.duration)
	m.freedom = lerp(m.blend.freedom, next.freedom(), weight)
	m.agility = lerp(m.blend.agility, next.agility(), weight)
	m.distant = lerp(m.blend.distant, next.distant(), weight)
	if mixed := m.blend.at(weight); mixed.Valid() { // or it overflowed
		m.shot = mixed
	}
	return m.shot, true
}

// Winner returns the mode that the next update will show or blend to.
func (m *Manager) Winner() (ModeSpec, bool) {
	var best *stacked
	for i := range m.count {
		if mode := &m.modes[i]; mode.Active && (best == nil || strongerFirst(*mode, *best) < 0) {
			best = mode
		}
	}
	if best == nil {
		return ModeSpec{}, false
	}
	return best.ModeSpec, true
}

// Shown returns the id of the mode that the last update showed or blended toward, or "".
func (m *Manager) Shown() string { return m.winner }

func strongerFirst(a, b stacked) int {
	return cmp.Or(cmp.Compare(b.Priority, a.Priority), cmp.Compare(b.activated, a.activated))
}

// AppendModes appends every mode, active or not, strongest first.
func (m *Manager) AppendModes(list []ModeSpec) []ModeSpec {
	sorted := m.modes
	slices.SortFunc(sorted[:m.count], strongerFirst)
	for _, mode := range sorted[:m.count] {
		list = append(list, mode.ModeSpec)
	}
	return list
}

// Blending reports whether a blend is under way, and what share of its time has passed.
func (m *Manager) Blending() (progress float64, ok bool) {
	if !m.blending {
		return 0, false
	}
	return m.blend.elapsed / m.blend.duration, true
}
