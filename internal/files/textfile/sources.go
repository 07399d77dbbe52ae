package textfile

import (
	"errors"
	"slices"
)

// sourcedError is a failed load, with the files that it read or looked for.
type sourcedError struct {
	error
	files []string
}

func (e *sourcedError) Unwrap() error { return e.error }

// WithSources adds to an error some files in which a change may mend it.
func WithSources(err error, files ...string) error {
	return &sourcedError{err, slices.Concat(Sources(err), files)}
}

// Sources returns every file that [WithSources] added to an error.
func Sources(err error) []string {
	if sourced := (*sourcedError)(nil); errors.As(err, &sourced) {
		return sourced.files
	}
	return nil
}
