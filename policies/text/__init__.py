"""Reading English and Chinese: scripts, sentences, numerals and periods."""
