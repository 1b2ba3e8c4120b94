"""Scripts for contributors. Run each as `python -m tools.NAME`."""
