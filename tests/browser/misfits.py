"""Finds whatever overlaps, is cut off or scrolls sideways, on each size of screen."""

from pathlib import Path

MISFITS = Path(__file__).with_suffix(".js").read_text("utf-8")
SCREENS = [(320, 568), (375, 553), (390, 664), (750, 342), (820, 1180), (1280, 720)]


def misfits_by_screen(page, measure, screens=SCREENS):
    """`measure` is the body of a function, which may call `misfits()`."""
    found = {}
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        faults = page.evaluate(f"""async () => {{
          {MISFITS}
          await new Promise(go => requestAnimationFrame(() => setTimeout(go)));
          {measure}
        }}""")
        if faults:
            found[f"{width}x{height}"] = faults[:4]
    return found
