package tuning

// Setting names a row of the inspector. Profile is "" for one that is no camera's.
type Setting struct{ Profile, Section, Key string }

// Edit is a setting's value before any tuning, and as it was last tuned.
type Edit struct{ From, To float64 }
