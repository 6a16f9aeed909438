from hypothesis import given
from hypothesis import strategies as st

from littoral.files import decode


@given(st.text("Aa1,;\n −–µòŷ°±€’", min_size=1))
def test_text_is_read_as_it_was_saved(text):
    text = "lake," + text
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        assert decode(text.encode(encoding), "a") == text
    windows = text.replace("−", "-").replace("ŷ", "y").replace("ò", "ò ")
    assert decode(windows.encode("cp1252"), "a") == windows
