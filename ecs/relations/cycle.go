package relations

import "github.com/yohamta/donburi"

// dependsOn reports whether entity is root, or follows it through any mix of parents, mounts and targets.
func dependsOn(w donburi.World, entity, root donburi.Entity) bool {
	if len(hierarchy.from(w, root))+len(riding.from(w, root))+len(targeting.from(w, root)) == 0 {
		return entity == root // without a walk up from entity, which may be far
	}
	search := ascent{w: w, root: root}
	return search.reaches(entity)
}

// ascent is a search up the links for one entity.
type ascent struct {
	w     donburi.World
	root  donburi.Entity
	forks map[donburi.Entity]bool // passed already: each would double the ways up
}

func (a *ascent) reaches(entity donburi.Entity) bool {
	for entity != a.root {
		var above [3]donburi.Entity
		count := 0
		for _, r := range [...]relation{hierarchy, riding, targeting} {
			if next, ok := r.to(a.w, entity); ok {
				above[count] = next
				count++
			}
		}
		if count == 0 || count > 1 && !a.firstVisit(entity) {
			return false
		}
		for _, other := range above[1:count] {
			if a.reaches(other) {
				return true
			}
		}
		entity = above[0]
	}
	return true
}

func (a *ascent) firstVisit(fork donburi.Entity) bool {
	if a.forks == nil {
		a.forks = map[donburi.Entity]bool{}
	}
	seen := a.forks[fork]
	a.forks[fork] = true
	return !seen
}
