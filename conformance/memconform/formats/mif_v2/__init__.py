"""MIF v2, the JSON format of shodh and mif-tools."""
