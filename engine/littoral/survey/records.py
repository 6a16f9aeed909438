"""The tidy tables of a survey, in which a record is one count or one water sample."""

import numpy as np
import pandas as pd

from littoral.arrays import Ints


def lake_codes(table: pd.DataFrame) -> Ints:
    return np.asarray(table["lake"].cat.codes, dtype=np.int64)
