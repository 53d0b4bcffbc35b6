"""What one entrant does in a round, apart from editing, and what they are shown."""
