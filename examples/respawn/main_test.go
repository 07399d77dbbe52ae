package main

func Example() {
	main()
	// Output:
	// despawned: player false, camera false, pivot [0 1.4 0]
	// a second later: player true, camera true, pivot [0 1.4 0]
	// retargeted: player true, camera true, pivot [4 1.4 2]
}
