package main

func Example() {
	main()
	// Output:
	// same bits: true, with the arm easing out at 5 m
}
