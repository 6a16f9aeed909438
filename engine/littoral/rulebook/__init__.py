"""From folders of YAML to frozen, linked models."""
