"""What staff do and see while a round runs."""
