# yaml-language-server: $schema=../../../schema/variant.schema.json
# A variant states only what differs from scenario.yaml.
about: Cheaper seals give way sooner
angle: value_moves
facts:
  safe_starts: {value: 65}
