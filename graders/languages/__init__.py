"""What is particular to each language: from a file to a program, its worker, stub and calls."""
