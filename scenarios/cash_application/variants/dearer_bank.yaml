# yaml-language-server: $schema=../../../schema/variant.schema.json
about: The bank's fee is a different amount
angle: value_moves
facts:
  transfer_fee: {value: 2750}
