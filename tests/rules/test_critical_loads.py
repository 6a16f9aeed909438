import subprocess
import sys

import pandas as pd

import littoral
from littoral.files import shipped

RULES = shipped("examples") / "critical-loads"
UNITS = dict.fromkeys(("Ca", "Mg", "Na", "K", "Cl", "SO4", "TOC"), "mg/l") | {"NO3N": "ug/l"}


def test_the_example_is_sound():
    assert littoral.check_rules(RULES).problems == []


def test_evaluate_gives_all_twelve_of_nivas_values(shared, tmp_path):
    table, out = shared / "data" / "icp-waters" / "critical-loads.csv", tmp_path / "loads.csv"
    command = [sys.executable, "-m", "littoral", "evaluate", "--rules", RULES]
    flags = [f"--column={heading}={heading} ({unit})" for heading, unit in UNITS.items()]
    subprocess.run([*command, "--table", table, "--out", out, *flags], check=True)
    ours, theirs = pd.read_csv(out), pd.read_csv(table)
    assert len(ours) == 6
    assert list(ours["critical_load"]) == list(theirs["expected_CLAOAA_Ffac_meq_m2_yr"])
    assert list(ours["nitrate_flux"]) == list(theirs["expected_ENO3_flux_meq_m2_yr"])
