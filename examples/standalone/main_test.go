package main

func Example() {
	main()
	// Output:
	// eye [0.00 2.14 2.78]
	// view [0.00 -1.35 -3.24 1.00]
	// projection [0.97 0.00 0.00 0.00 0.00 1.73]
}
