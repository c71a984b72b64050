"""The Tour's map, its tables, and what is shown of it elsewhere."""
