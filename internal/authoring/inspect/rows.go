//go:build !release

package inspect

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/ecs/relations"
	"github.com/quell-go/quell/internal/authoring/tuning"
	"github.com/quell-go/quell/internal/files/fields"
	"github.com/quell-go/quell/internal/files/profile"
	"github.com/quell-go/quell/internal/state/registry"
)

const maxEntitiesShown = 12 // of each of a user's components

const playerTitle = "Player"

// Row is a component's heading, or one number or flag in it.
type Row struct {
	fields.Field        // Key is its label
	Section      string // the heading that it is under
	Heading      bool
	Expanded     bool // of a heading
	Off          bool // of a part that is not enabled
	Idle         bool // it has no effect on the shot on screen
	Tuned        bool // it, or a row under this heading, was changed and can be reset

	builtin string // the section of a profile that is Quell's own, if it is under one
	entity  donburi.Entity
	section reflect.Value // the whole of what it is under
	part    string        // the key under which a profile has that, if it does
}

// Meaning explains the row in a line. It is "" for a user's own.
func (r *Row) Meaning() string {
	key, _, _ := strings.Cut(r.Key, " ") // without a vector's axis
	switch {
	case r.Heading:
		return profile.Meaning(r.builtin)
	case r.entity == donburi.Null:
		return profile.Meaning(key)
	}
	return profile.Meaning(r.builtin + "." + key)
}

// rank orders the sections: what makes the shot, the rest that is on, and then what does nothing.
func (p *Panel) rank(row Row) int {
	switch {
	case row.Off:
		return 3
	case row.Section == p.force.lead:
		return 0
	case p.force.isIdle(row.Section, ""):
		return 2
	}
	return 1
}

// lastInForce returns the last row before the sections that do nothing.
func (p *Panel) lastInForce() int {
	idle := slices.IndexFunc(p.Rows, func(row Row) bool { return p.rank(row) > 1 })
	if idle <= 0 {
		idle = len(p.Rows)
	}
	return idle - 1
}

// rebuild lists the camera's and the player's components, the shared settings,
// and every component that a user has declared. The selection stays on its row.
func (p *Panel) rebuild(w donburi.World) {
	var selected Row
	if p.Selected < len(p.Rows) {
		selected = p.Rows[p.Selected]
	}
	camera, _ := relations.TrackingCameraIn(w, 0)
	p.Rows, p.force = p.Rows[:0], forceOf(w, camera)
	p.addSections(w, camera)
	slices.SortStableFunc(p.Rows, func(a, b Row) int { return p.rank(a) - p.rank(b) })
	moved := slices.IndexFunc(p.Rows, func(row Row) bool { return row.Section == selected.Section && row.Key == selected.Key })
	if moved >= 0 && moved != p.Selected {
		p.First, p.Selected = max(p.First+moved-p.Selected, 0), moved
	}
	p.Selected = min(p.Selected, len(p.Rows)-1)
}

func (p *Panel) addSections(w donburi.World, camera donburi.Entity) {
	player := components.PlayerIn(w, 0)
	free, _ := components.First(w, components.FreeCamera)
	p.add(w, "CameraSettings", reflect.ValueOf(components.CameraSettings.Of(w)).Elem(), Row{})
	p.addCamera(w, camera)
	p.addComponent(w, player, components.Character, playerTitle)
	p.addComponent(w, free, components.FreeCamera, "FreeCamera")
	shown := map[donburi.IComponentType]int{}
	for _, archetype := range w.Archetypes() {
		for _, component := range archetype.ComponentTypes() {
			for _, entity := range archetype.Entities() {
				if !isListedAlone(component) || shown[component] >= maxEntitiesShown {
					break
				}
				title := component.Name()
				shown[component]++
				if shown[component] > 1 {
					title += fmt.Sprint(" ", shown[component])
				}
				p.addComponent(w, entity, component, title)
			}
		}
	}
}

// addCamera lists the sections of a camera's profile, and then any parts of a user's own.
func (p *Panel) addCamera(w donburi.World, camera donburi.Entity) {
	if !w.Valid(camera) {
		return
	}
	entry := w.Entry(camera)
	for _, section := range tuning.Defaults().Fields() {
		for _, component := range entry.Archetype().ComponentTypes() {
			name := component.Name()
			if component == components.TargetConfig {
				name = "Target"
			}
			if name == section.Name && component != components.Target && registry.KindOf(component) == registry.Builtin {
				p.add(w, name, reflect.NewAt(component.Typ(), entry.Component(component)).Elem(), Row{entity: camera, part: section.Key, builtin: fields.Key(section.Name)})
			}
		}
	}
	for _, component := range tuning.OwnParts() {
		p.addComponent(w, camera, component, component.Name())
	}
}

// isListedAlone reports whether a component is a user's, and no camera part.
func isListedAlone(component donburi.IComponentType) bool {
	kind := registry.KindOf(component)
	return (kind == registry.User || kind == registry.Resource) && !slices.Contains(tuning.OwnParts(), component)
}

func (p *Panel) addComponent(w donburi.World, entity donburi.Entity, component donburi.IComponentType, title string) {
	if w.Valid(entity) && w.Entry(entity).HasComponent(component) {
		p.add(w, title, reflect.NewAt(component.Typ(), w.Entry(entity).Component(component)).Elem(), Row{entity: entity, part: fields.Key(component.Name())})
	}
}

func (p *Panel) add(w donburi.World, title string, value reflect.Value, owner Row) {
	for slices.ContainsFunc(p.Rows, func(row Row) bool { return row.Section == title }) { // a user's has the name of one of Quell's
		title += " (yours)"
	}
	owner.Section, owner.section = title, value
	rows := appendRows(nil, fields.Field{Value: value}, owner)
	if len(rows) == 0 {
		return
	}
	owner.Off = rows[0].Key == "enabled" && rows[0].IsFlag() && rows[0].Number() == 0
	for i := range rows {
		row := &rows[i]
		row.Off, row.Tuned = owner.Off, row.differs(untuned(w, row))
		row.Idle = row.Key != "enabled" && (owner.Off || p.force.isIdle(title, row.Key))
		owner.Tuned = owner.Tuned || row.Tuned
	}
	if _, chosen := p.expanded[title]; !chosen && title == p.force.lead {
		p.expanded[title] = true
	}
	owner.Key, owner.Heading, owner.Idle = title, true, p.force.isIdle(title, "")
	owner.Expanded = p.expanded[title]
	if !owner.Expanded {
		rows = nil
	}
	p.Rows = append(append(p.Rows, owner), rows...)
}

func appendRows(rows []Row, field fields.Field, owner Row) []Row {
	switch value := field.Value; {
	case value.Kind() == reflect.Struct:
		for _, inner := range fields.Of(value) {
			inner.Key = strings.TrimSpace(field.Key + " " + inner.Key)
			rows = appendRows(rows, inner, owner)
		}
	case value.Kind() == reflect.Array && value.Len() <= 4:
		for i := range value.Len() {
			inner := field
			inner.Key, inner.Value = field.Key+" "+"xyzw"[i:i+1], value.Index(i)
			rows = appendRows(rows, inner, owner)
		}
	case value.Type() != reflect.TypeFor[donburi.Entity]() && (value.Kind() == reflect.Bool || value.CanFloat() || value.CanInt() || value.CanUint()):
		owner.Field = field
		rows = append(rows, owner)
	}
	return rows
}
