"""The numbers round."""
