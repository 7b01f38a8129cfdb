"""The journal that follows a whole map: its questions, and room to answer them."""
