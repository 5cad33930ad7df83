"""Roads, lights, routes, and the cars that drive themselves."""
