"""A file for each kind of rule. `common/rule.py` is their interface, and `value.py` lists them."""
