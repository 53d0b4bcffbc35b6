"""The files that organizers bring and take away: packages, sheets, backups and PDFs."""
