"""From verdicts and rulings to scores and standings."""
