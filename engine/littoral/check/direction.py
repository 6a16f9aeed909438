"""Finding a table or tree whose class improves as the pressure on a lake worsens."""

from littoral.kinds.common.context import Context
from littoral.kinds.common.rule import Problems
from littoral.problems import choose_from


def wrong_way(own: Context) -> Problems:
    book, rule = own.book, own.value.rule
    read = dict.fromkeys(name for name, _ in rule.references())
    for name, better in own.value.better_when.items():
        pairs = rule.neighbours(own, name)
        if name not in read or not own.value.classes or pairs is None:
            what = f"This rule does not turn '{name}' into a class."
            yield own.value_problem(("better_when", name), what, choose_from(name, read))
            continue
        short = book.short(name) if name in book.entries else name
        classes = book.class_names(own.name)
        for lower, higher in pairs:
            (word, at), (other_word, _) = (lower, higher) if better == "higher" else (higher, lower)
            pressed, eased = book.code(own.name, word), book.code(own.name, other_word)
            if pressed is not None and eased is not None and pressed < eased:
                what = (
                    f"The class improves as the pressure worsens: this is {classes[int(pressed)]}, "
                    f"but with {better} {short} it is {classes[int(eased)]}."
                )
                cure = "Correct one of the two. If this is meant, take out 'better_when'."
                yield own.problem(at, what, cure)
