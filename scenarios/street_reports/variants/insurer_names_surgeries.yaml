# yaml-language-server: $schema=../../../schema/variant.schema.json
about: The insurer's condition covers surgeries, and not care homes
angle: scope
facts:
  urgent_near: {value: [school, surgery]}
