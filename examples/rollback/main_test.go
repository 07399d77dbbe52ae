package main

func Example() {
	main()
	// Output:
	// the arm is easing out at 5 m
	// same bits from the copy: true
	// same bits from the bytes: true
}
