package main

func Example() {
	main()
	// Output:
	// the arm is easing out at 4 m
	// same bits from the copy: true
	// same bits from the bytes: true
}
