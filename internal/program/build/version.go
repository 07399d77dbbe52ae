// Package build says what kind of binary this is.
package build

import "runtime/debug"

// version is set by the release script, through the linker.
var version string

// Version returns the version and the kind of build.
func Version() string {
	name := version
	if info, ok := debug.ReadBuildInfo(); ok && name == "" && info.Main.Version != "(devel)" {
		name = info.Main.Version
	}
	if name == "" {
		name = "v0.0.0"
	}
	if Development {
		return name + " (development build)"
	}
	return name + " (release build)"
}
