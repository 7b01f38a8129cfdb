"""What a page is made of: paths and runs of text, in mm from the top left."""
