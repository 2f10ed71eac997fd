"""Results, invalidations, the decision log, the catalogue and the cache."""
