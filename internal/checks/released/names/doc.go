// Package names has no code. Its tests take every name that Quell has added since
// a release, and use it as a program written for that release could. They declare
// actions and parts, which last as long as the process, so they have a package to themselves.
package names
