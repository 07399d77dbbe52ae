//go:build !release

package build

// Development is false under -tags release.
const Development = true
