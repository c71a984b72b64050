"""Reading what people type, paste and link to."""
