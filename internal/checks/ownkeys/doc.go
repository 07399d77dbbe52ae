// Package ownkeys tests a game whose own actions are on Quell's keys. Actions are global, so it has a package to itself.
package ownkeys
