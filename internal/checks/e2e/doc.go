// Package e2e holds only tests, which build the real programs and drive them
// in a real window under Xvfb. They skip where Xvfb is missing, except in CI.
package e2e
