# yaml-language-server: $schema=../../../schema/variant.schema.json
about: Garages are out of the cut-over, though the specification has them in, and Finance keeps less old debt
angle: scope
facts:
  left_behind: {value: [shop, garage], believed: [shop], key: true}
  write_off_before: {value: 2026-01-01}
topics:
  scope:
    reveals: [left_behind]
