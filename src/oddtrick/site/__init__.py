"""The pages: templates, the guide, scripts and styles."""
