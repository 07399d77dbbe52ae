package main

func Example() {
	main()
	// Output:
	// the boulder shortens the arm to 2.9 m
}
