# yaml-language-server: $schema=../../../schema/variant.schema.json
about: The warranty was extended by half a year, not a whole one
angle: value_moves
facts:
  warranty_days: {value: 548}
