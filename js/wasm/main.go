//go:build wasip1

// Wasm is the npm package's WebAssembly module. tools/npm builds it.
package main

import (
	"unsafe"

	"github.com/quell-go/quell/js/internal/bridge"
)

var profiles string // set by the linker, which spares the module a TOML reader

var host = bridge.Bridge{Profiles: profiles}

func main() {}

//go:wasmexport numbers
func numbers() unsafe.Pointer { return unsafe.Pointer(&host.Numbers) }

//go:wasmexport text
func text() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(host.Text)) }

//go:wasmexport bulk
func bulk() unsafe.Pointer { return unsafe.Pointer(unsafe.SliceData(host.Bulk)) }

//go:wasmexport reserveText
func reserveText(count uint32) bool { return host.ReserveText(count) }

//go:wasmexport reserveBulk
func reserveBulk(count uint32) bool { return host.ReserveBulk(count) }

//go:wasmexport add
func add() int32 { return host.Do((*bridge.Bridge).Add) }

//go:wasmexport move
func move() int32 { return host.Do((*bridge.Bridge).Move) }

//go:wasmexport setRole
func setRole() int32 { return host.Do((*bridge.Bridge).SetRole) }

//go:wasmexport remove
func remove() int32 { return host.Do((*bridge.Bridge).Remove) }

//go:wasmexport newCamera
func newCamera() int32 { return host.Do((*bridge.Bridge).NewCamera) }

//go:wasmexport set
func set() int32 { return host.Do((*bridge.Bridge).Set) }

//go:wasmexport get
func get() int32 { return host.Do((*bridge.Bridge).Get) }

//go:wasmexport update
func update() int32 { return host.Do((*bridge.Bridge).Update) }

//go:wasmexport steer
func steer() int32 { return host.Do((*bridge.Bridge).Steer) }

//go:wasmexport look
func look() int32 { return host.Do((*bridge.Bridge).Look) }

//go:wasmexport shake
func shake() int32 { return host.Do((*bridge.Bridge).Shake) }

//go:wasmexport cut
func cut() int32 { return host.Do((*bridge.Bridge).Cut) }

//go:wasmexport dispose
func dispose() int32 { return host.Do((*bridge.Bridge).Dispose) }
