"""What is drawn over the city: signs, text and arrows."""
