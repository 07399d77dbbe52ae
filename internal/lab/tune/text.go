package tune

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/quell-go/quell/internal/files/decode"
)

// Text returns the tuned profile, for a file at path.
func (o *Outcome) Text(path string) string {
	base := o.base.Name
	if !o.base.IsBuiltin {
		base = reference(o.base.Path, path)
	}
	quoted, _ := json.Marshal(base) // JSON's escapes are TOML's too
	return fmt.Sprintf("# Written by camlab tune. A key that is left out keeps the base's value.\nversion = %d\nbase = %s\n%s", decode.Version, quoted, o.Changes)
}

// reference returns the name by which one profile's file finds another, and which no built-in profile has.
func reference(base, from string) string {
	base, _ = filepath.Abs(base) // without a working folder, neither file could have been opened
	from, _ = filepath.Abs(from)
	if relative, err := filepath.Rel(filepath.Dir(from), base); err == nil {
		base = relative
	}
	if base = filepath.ToSlash(base); !strings.ContainsAny(base, "./") {
		return "./" + base
	}
	return base
}
