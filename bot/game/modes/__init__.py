"""Each mode has its fields and its rules in one file here, and its words in `render/modes`."""
