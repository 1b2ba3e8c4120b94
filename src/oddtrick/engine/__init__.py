"""Compiled search. It is written for Numba, and shipped as WebAssembly.

Nearly all of it needs NumPy, so import it only at first need.
"""
