"""The parts of utils/benchmark.py; docs/benchmark.md describes the method."""
