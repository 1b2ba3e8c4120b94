interface ReleaseFile {
  integrity: string;
  type: string;
}

/** Written by `release.py`. Paths are from the site's root. */
declare const RELEASE: { folder: string; pages: string; files: Record<string, ReleaseFile> };
