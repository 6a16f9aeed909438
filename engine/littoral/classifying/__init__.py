"""The main job, in stages that can be rerun alone: read, resolve, evaluate."""
