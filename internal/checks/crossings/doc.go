// Package crossings has no code. Its test tries every feature together with
// everything that can interrupt or surround it, since most faults lie where two
// features meet. A new feature adds a row to features_test.go.
package crossings
