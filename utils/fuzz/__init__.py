"""The parts of run_fuzzer.py, check_matrix.py and check_stress.py."""
