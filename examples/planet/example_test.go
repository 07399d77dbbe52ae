package main

func Example() {
	main()
	// Output:
	// after 4 s: feet [ 0.7  1.2 -9.9], the screen's up [ 0.1 -0.1 -1.0]
	// after 8 s: feet [-1.2 -9.0 -4.3], the screen's up [-0.1 -1.0 -0.2]
	// after 12 s: feet [ 0.2 -9.4  3.4], the screen's up [ 0.0 -0.8  0.5]
	// after 16 s: feet [-0.6  2.5  9.7], the screen's up [-0.0  0.5  0.9]
	// after 20 s: feet [ 0.7  9.6 -2.7], the screen's up [ 0.1  0.9 -0.5]
}
