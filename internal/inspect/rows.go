//go:build !release

package inspect

import (
	"fmt"
	"math"
	"reflect"
	"strings"

	"github.com/yohamta/donburi"

	"github.com/quell-go/quell/ecs/components"
	"github.com/quell-go/quell/internal/fields"
)

const maxEntitiesShown = 12 // of each of a user's components

// Row is a component's heading, or one number or flag in it.
type Row struct {
	fields.Field        // Key is its label
	Section      string // the heading that it is under
	Heading      bool
	Expanded     bool // of a heading
	Off          bool // a part that is not enabled

	entity    donburi.Entity
	component donburi.IComponentType
}

// rebuild lists the camera's and the player's components, the shared settings,
// and every component that a user has declared.
func (p *Panel) rebuild(w donburi.World) {
	p.Rows = p.Rows[:0]
	camera, _ := components.First(w, components.Tracking)
	player, _ := components.First(w, components.Player)
	free, _ := components.First(w, components.FreeCamera)
	p.add("CameraSettings", reflect.ValueOf(components.CameraSettings.Of(w)).Elem(), Row{})
	if w.Valid(camera) {
		for _, component := range w.Entry(camera).Archetype().ComponentTypes() {
			if ours(component) && component != components.Camera && component != components.Tracking {
				p.addComponent(w, camera, component, component.Name())
			}
		}
	}
	p.addComponent(w, player, components.Character, "Player")
	p.addComponent(w, free, components.FreeCamera, "FreeCamera")
	shown := map[donburi.IComponentType]int{}
	for _, archetype := range w.Archetypes() {
		for _, component := range archetype.ComponentTypes() {
			for _, entity := range archetype.Entities() {
				if ours(component) || shown[component] >= maxEntitiesShown {
					break
				}
				title := component.Name()
				if shown[component]++; shown[component] > 1 {
					title += fmt.Sprint(" ", shown[component])
				}
				p.addComponent(w, entity, component, title)
			}
		}
	}
}

func ours(component donburi.IComponentType) bool {
	path := component.Typ().PkgPath()
	return strings.HasPrefix(path, "github.com/quell-go/quell/") && !strings.HasSuffix(path, "_test")
}

func (p *Panel) addComponent(w donburi.World, entity donburi.Entity, component donburi.IComponentType, title string) {
	if w.Valid(entity) && w.Entry(entity).HasComponent(component) {
		p.add(title, reflect.NewAt(component.Typ(), w.Entry(entity).Component(component)).Elem(), Row{entity: entity, component: component})
	}
}

func (p *Panel) add(title string, value reflect.Value, owner Row) {
	owner.Section = title
	rows := appendRows(nil, fields.Field{Value: value}, owner)
	if len(rows) == 0 {
		return
	}
	owner.Key, owner.Heading, owner.Expanded = title, true, p.expanded[title]
	owner.Off = rows[0].Key == "enabled" && rows[0].IsFlag() && rows[0].Number() == 0
	if p.Rows = append(p.Rows, owner); owner.Expanded {
		p.Rows = append(p.Rows, rows...)
	}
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

// IsFlag reports whether the row is true or false.
func (r *Row) IsFlag() bool { return r.Value.Kind() == reflect.Bool }

// HasSlider reports whether the row has a range.
func (r *Row) HasSlider() bool { return !r.Heading && r.Low < r.High }

// Number returns the value; a flag is 0 or 1.
func (r *Row) Number() float64 {
	switch {
	case !r.IsFlag():
		return r.Value.Convert(reflect.TypeFor[float64]()).Float()
	case r.Value.Bool():
		return 1
	}
	return 0
}

// step is what one key press changes: a round number near a hundredth of the range.
func (r *Row) step() float64 {
	step := 0.1
	if r.HasSlider() {
		step = math.Pow(10, math.Floor(math.Log10((r.High-r.Low)/50)))
	}
	if !r.Value.CanFloat() {
		return max(step, 1)
	}
	return step
}

func (r *Row) set(number float64) {
	if r.IsFlag() {
		r.Value.SetBool(number > 0)
		return
	}
	if step := r.step(); math.IsNaN(number) || math.IsInf(number, 0) {
		number = 0
	} else if step < 1 {
		number = math.Round(number/step) / math.Round(1/step) // dividing gives 0.3 rather than 0.30000000000000004
	} else {
		number = math.Round(number/step) * step
	}
	if r.HasSlider() {
		number = max(r.Low, min(number, r.High))
	}
	if r.Value.CanUint() {
		number = max(number, 0)
	}
	r.Value.Set(reflect.ValueOf(number).Convert(r.Value.Type()))
}
