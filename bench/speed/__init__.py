"""The speed benchmark: `python -m bench.speed`. The method is in docs/speed.md."""
