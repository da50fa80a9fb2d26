# yaml-language-server: $schema=../../../schema/variant.schema.json
about: The free window starts more than a day ahead
angle: value_moves
facts:
  free_hours: {value: 26}
