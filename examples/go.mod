// The go.work above supplies github.com/quell-go/quell, which is not published.
module example.com/quell-examples

go 1.25.0

require (
	github.com/go-gl/mathgl v1.2.0
	github.com/yohamta/donburi v1.15.7
)
