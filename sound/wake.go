//go:build !js

package sound

import "time"

// latestStart is how long a sound waits for the speakers, which the first one opens.
const latestStart = time.Second

// wakeSpeakers does nothing: a desktop's need no permission.
func wakeSpeakers() {}
