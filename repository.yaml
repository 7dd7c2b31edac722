# Makes this repository a Home Assistant add-on repository. The add-on is config.yaml, beside this file.
name: Hearth
