"""Several options for the rules, set beside each other for one result."""

from collections.abc import Sequence

import pandas as pd

from littoral.figures import NOT_CLASSIFIED
from littoral.problems import counted
from littoral.report.closeness import too_close
from littoral.review.comparison import Comparison, returned
from littoral.review.moves import passing, values_behind, with_directions


class SideBySide:
    """Each table here has a row for each lake. Column 0 is the old rules, and the rest options."""

    COUNTS = ("With a class", "Fail", "Newly fail", "Newly pass", "Too close to call")

    def __init__(self, name: str, options: Sequence[Comparison]) -> None:
        runs = [options[0].before, *(option.after for option in options)]
        self.title, self.moves = runs[0].first.book[name].title, [o.returns[name] for o in options]
        self.colours = {word: colour for own in self.moves for word, colour in own.colours.items()}
        classes = pd.DataFrame({i: returned(run, name) for i, run in enumerate(runs)})
        classes = classes.fillna(NOT_CLASSIFIED)
        known, fails, close = classes != NOT_CLASSIFIED, pd.DataFrame(), pd.DataFrame()
        for i, run in enumerate(runs):
            fails[i] = known[i] & ~classes[i].isin(passing(run.first.book, name))
            marks = pd.Series(too_close(run.standings[name]), run.survey.lakes["lake"].tolist())
            close[i] = marks.reindex(classes.index, fill_value=False)
        newly = [(None, None), *((own.ways["FAILS"], own.ways["PASSES"]) for own in self.moves)]
        self.counts = [
            (caption, [known[i].sum(), fails[i].sum(), *newly[i], close[i].sum()])
            for i, caption in enumerate([runs[0].caption, *(option.caption for option in options)])
        ]

        crosses = fails.iloc[:, 1:].any(axis=1) & (known & ~fails).iloc[:, 1:].any(axis=1)
        differs = crosses.copy()
        for i, option in enumerate(options[1:], 2):
            pairs = pd.DataFrame({"old": classes[1], "new": classes[i]})
            differs |= with_directions(pairs, (options[0].new, option.new), name)["way"].notna()
        self.options, self.fails = options, fails[differs].to_dict("index")
        table = classes.assign(crosses=crosses, close=close.iloc[:, 1:].any(axis=1))[differs]
        table = table.assign(behind=values_behind(runs[0].standings[name], table.index.tolist()))
        # The lakes on which the options differ. Those that pass under only some come first.
        self.differing = table.sort_values("crosses", ascending=False, kind="stable")

    @property
    def said(self) -> str:
        table = self.differing
        if table.empty:
            return "The options give every lake the same class."
        crossing = table[table["crosses"]]
        return (
            f"The options differ on {counted(len(table), 'lake')}. Of those, "
            f"{counted(len(crossing), 'passes', 'pass')} under one option and not under another, "
            f"and {counted(int(table['close'].sum()), 'is', 'are')} too close to call."
        )
