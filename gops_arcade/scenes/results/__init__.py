"""What follows a match: the count-up and the results."""
