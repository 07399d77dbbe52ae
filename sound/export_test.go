package sound

// For the tests that use the package from outside.
var (
	WAVOf      = wavOf
	OwnContext = ownContext
)
