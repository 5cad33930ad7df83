"""People on foot, and getting in and out of cars."""
