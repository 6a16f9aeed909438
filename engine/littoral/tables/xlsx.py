"""Mending what the workbook library would get wrong in an xlsx file, before it reads one.

It gives memory to every cell up to the furthest, even if that holds only a space. It reads a
formula that was never calculated as an empty cell, or as the 0 that a script stored for it. And it
crashes on a huge number in a cell that is formatted as a date.
"""

import io
import re
import zipfile

from littoral.tables.grids import require_size, require_unpacked_size

LIMIT_CELLS = 100_000_000
NOT_CALCULATED = "=formula with no saved value"
# A sheet that spans more cells than this, and is nearly all empty, has a stray cell.
_FAR = 1_000_000
_SPARSE = 1000

_CELL = re.compile(rb"(?s)<(?P<ns>(?:\w+:)?)c\b(?P<keys>[^>]*?)(?:/>|>(?P<inside>.*?)</(?P=ns)c>)")
_PLACE = re.compile(rb"""\br=["']([A-Z]{1,3})([0-9]{1,9})["']""")
_FORMULA = re.compile(rb"[<:]f[ >/]")
_VALUE = re.compile(rb"[<:]v(?: [^>]*)?>([^<]+)<")
_HUGE = re.compile(rb"v>-?(?:[0-9]{9}|[0-9.]+[eE]\+?[0-9])")
_TAG = re.compile(rb"<[^>]*>")


def mended(data: bytes, file: str) -> bytes:
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(copy, "w") as packed:
        require_unpacked_size(archive, file)
        for name in dict.fromkeys(archive.namelist()):
            part = archive.read(name)
            if re.search(r"worksheets/[^/]+\.xml$", name):
                part = _marking_formulas(_unformatting_huge_numbers(part), archive)
                part = _without_strays(part, archive, file)
            packed.writestr(name, part)
    return copy.getvalue()


def _part(archive: zipfile.ZipFile, ending: str) -> bytes:
    return next((archive.read(name) for name in archive.namelist() if name.endswith(ending)), b"")


def _unformatting_huge_numbers(sheet: bytes) -> bytes:
    def plain(cell: re.Match[bytes]) -> bytes:
        return re.sub(rb' s="[0-9]+"', b"", cell[0], count=1) if _HUGE.search(cell[0]) else cell[0]

    return _CELL.sub(plain, sheet) if _HUGE.search(sheet) else sheet


def _marking_formulas(sheet: bytes, archive: zipfile.ZipFile) -> bytes:
    """Put words in each formula's cell that has no result, so that it cannot pass for a blank."""
    if not _FORMULA.search(sheet):
        return sheet
    cells = (cell["inside"] or b"" for cell in _CELL.finditer(sheet))
    results = {value for cell in cells if _FORMULA.search(cell) for value in _VALUE.findall(cell)}
    # Some libraries store 0 for every formula, and ask Excel to work them out on opening.
    asks_excel = re.search(rb'fullCalcOnLoad="(1|true)"', _part(archive, "workbook.xml"))
    placeholders = bool(asks_excel) and results <= {b"0"}

    def marked(cell: re.Match[bytes]) -> bytes:
        inside, place = cell["inside"] or b"", _PLACE.search(cell["keys"])
        # A formula may truly give empty text, as in =IF(A1="", "", A1).
        is_text = b't="str"' in cell["keys"] and re.search(rb"[<:]v[ >/]", inside)
        if not _FORMULA.search(inside) or is_text or (_VALUE.search(inside) and not placeholders):
            return cell[0]
        words = b'<~c %s t="str"><~v>%s</~v></~c>'.replace(b"~", cell["ns"])
        return words % (place[0] if place else b"", NOT_CALCULATED.encode())

    return _CELL.sub(marked, sheet)


def _extent(sheet: bytes) -> tuple[int, int]:
    """Give the last row and column that have a cell. What a sheet declares may be wrong."""
    columns = set(re.findall(rb'c r="([A-Z]{1,3})', sheet))
    last = _PLACE.search(sheet, max(sheet.rfind(b'c r="'), 0))
    letters = max(columns, key=lambda column: (len(column), column), default=b"")
    width = sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
    return int(last[2]) if last else 0, width


def _without_strays(sheet: bytes, archive: zipfile.ZipFile, file: str) -> bytes:
    """Take out the cells that hold nothing but spaces, if the sheet reaches far."""
    rows, columns = _extent(sheet)
    if rows * columns < _FAR or rows * columns < 2 * sheet.count(b'c r="'):
        return sheet
    shared = re.split(rb"<(?:\w+:)?si\b[^>]*>", _part(archive, "sharedStrings.xml"))[1:]
    spaces = {b"%d" % i for i, text in enumerate(shared) if _is_blank(text)}

    def kept(cell: re.Match[bytes]) -> bytes:
        inside = cell["inside"] or b""
        is_space = b't="s"' in cell["keys"] and _TAG.sub(b"", inside) in spaces
        return b"" if is_space or _is_blank(inside) else cell[0]

    sheet = re.sub(rb"<(?:\w+:)?dimension [^>]*/>", b"", _CELL.sub(kept, sheet))
    rows, columns = _extent(sheet)
    most = min(max(sheet.count(b'c r="') * _SPARSE, 5 * _FAR), LIMIT_CELLS)
    require_size(file, rows, columns, most)
    return sheet


def _is_blank(xml: bytes) -> bool:
    return not _TAG.sub(b"", xml).decode(errors="replace").strip()
