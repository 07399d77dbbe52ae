// Package released has no code. Its tests open files that were written for each
// release, which testdata keeps by commit. Never edit those files.
package released
