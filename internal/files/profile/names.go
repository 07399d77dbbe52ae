package profile

import (
	"slices"
	"strings"
)

// Reserved names were Quell's when programs could first choose their own. Any later one gives way to a program's.
var (
	reservedProfiles = strings.Fields("tracking spring_arm avoidance guarded shoulder")
	reservedKeys     = strings.Fields(`version zoom_speed orbit arm target spring_arm avoidance stick chase orbit_shape damping recentring
		shoulder composition first_person aim lock_on framing zones blends sway shake look_ahead detour slim guard in_frame crossing_fade player_fade`)
)

// IsReserved reports whether a built-in profile's name means that profile even beside a file of the same name.
func IsReserved(name string) bool { return slices.Contains(reservedProfiles, name) }

// HasRoomFor reports whether a user's part may take a key.
func (p *Profile) HasRoomFor(key string) bool {
	_, taken := find(p.own, key)
	return key != "" && !taken && !slices.Contains(reservedKeys, key)
}

// BuiltinKey returns the key under which the profile has one of Quell's own settings or sections.
func (p *Profile) BuiltinKey(key string) string {
	if _, taken := find(p.own, key); taken {
		return p.BuiltinKey("quell_" + key)
	}
	return key
}
