"""MIF v2, the JSON format of shodh and mif-tools. It shares only its name with the other MIF."""
