# yaml-language-server: $schema=../../../schema/variant.schema.json
about: Underwriting needs the papers earlier still
angle: value_moves
facts:
  cutoff_days: {value: 11}
