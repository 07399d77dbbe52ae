// Package docs embeds the page of the manual from which the tools explain a camera's settings.
package docs

import _ "embed"

// Profiles is profiles.md.
//
//go:embed profiles.md
var Profiles string
