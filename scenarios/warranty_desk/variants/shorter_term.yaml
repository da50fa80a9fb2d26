# yaml-language-server: $schema=../../../schema/variant.schema.json
about: The warranty was extended by half a year, not a whole one, and the limit rose by less
angle: value_moves
facts:
  warranty_days: {value: 548}
  approval_limit: {value: 280}
