"""The kinds of clue that a setter can give."""
