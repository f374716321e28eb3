"""Reading what people paste, upload and type."""
