"""Each section starts what it needs, measures, and adds to the report."""
