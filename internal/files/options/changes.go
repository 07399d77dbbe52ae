package options

import "github.com/quell-go/quell/input"

// Copy gives some preferences the setting of others, bit for bit.
func (s Setting) Copy(to, from *input.Preferences) {
	if s.IsSwitch() {
		*s.flag(to) = *s.flag(from)
	} else {
		*s.number(to) = *s.number(from)
	}
}

// CopyChanges gives some preferences each setting and binding that differs between before and after.
func CopyChanges(to, before, after *input.Preferences) {
	for _, setting := range All {
		if setting.Get(before) != setting.Get(after) {
			setting.Copy(to, after)
		}
	}
	for action := range input.Action(input.MaxActions) {
		if before.Bound(action) != after.Bound(action) {
			to.Bind(action, after.Bound(action))
		}
	}
}
