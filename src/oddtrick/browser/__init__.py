"""The second home: the application in a browser's worker, beside `site/static/js/browser/`."""
