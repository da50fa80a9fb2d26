# yaml-language-server: $schema=../../../schema/variant.schema.json
about: The insurer widens what counts as urgent
angle: scope
facts:
  urgent_near: {value: [school, care home, surgery]}
  costs:
    value: {missed_urgent: 100}
