package registry

import (
	"runtime"
	"strings"
)

// IsQuell reports whether a package's path, or a function's full name, is in Quell's module.
func IsQuell(path string) bool { return strings.HasPrefix(path, "github.com/quell-go/quell/") }

// ResourceKind returns the kind of a resource that the caller's caller declares. Its
// name and type cannot tell: a game may have its own qcam.Pose called "Cursor".
func ResourceKind() Kind {
	var counters [1]uintptr
	runtime.Callers(3, counters[:])
	declarer, _ := runtime.CallersFrames(counters[:]).Next()
	if IsQuell(declarer.Function) && !strings.HasSuffix(declarer.File, "_test.go") {
		return BuiltinResource
	}
	return Resource
}

// IsResource reports whether a kind is that of a game's resource or of one of Quell's.
func (k Kind) IsResource() bool { return k == Resource || k == BuiltinResource }
