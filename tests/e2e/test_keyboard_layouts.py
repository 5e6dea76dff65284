"""`frontend/tests/keyNames.test.ts` has more layouts."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.browser

CTRL = 2


def test_a_russian_keyboard_plays_and_undoes_and_still_types_in_a_field(sit):
    table = sit()
    page, start = table.page, table.position()
    tools = page.context.new_cdp_session(page)

    def press(key, code, modifiers=0):
        event = {"key": key, "code": code, "modifiers": modifiers, "text": "" if modifiers else key}
        for kind in ("keyDown", "keyUp"):
            tools.send("Input.dispatchKeyEvent", event | {"type": kind})

    press("1", "Digit1")
    press("ц", "KeyW")
    assert str(table.position().cells[1]) == "6S"
    press("я", "KeyZ", CTRL)
    assert table.position() == start

    table.press("Menu")
    table.press("Deal by number")
    field = page.get_by_role("textbox")
    field.focus()
    press("ц", "KeyW")
    expect(field).to_have_value("ц")
