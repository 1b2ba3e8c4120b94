"""Playing with no pointer."""

TAB_WOULD_PASS = "target => !target.contains(document.activeElement)"


def press(me, selector, *keys, by="Tab"):
    """Reach something with Tab alone, or `by` Shift+Tab, and press keys there."""
    target = me[selector].filter(visible=True).first.element_handle()
    for _ in range(40):
        if not target.evaluate(TAB_WOULD_PASS):
            break
        me.page.keyboard.press(by)
    else:
        raise AssertionError(f"Tab never reached {selector}")
    for key in keys:
        me.page.keyboard.press(key)
