package sim_test

import "testing"

// orIfShort returns full, or short under -short.
func orIfShort[T any](full, short T) T {
	if testing.Short() {
		return short
	}
	return full
}

// firstIfShort returns the cases, or only the first under -short.
func firstIfShort[T any](cases []T) []T { return orIfShort(cases, cases[:1]) }
