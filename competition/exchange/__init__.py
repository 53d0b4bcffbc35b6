"""The files that organizers bring and take away: contest packages and rosters."""
