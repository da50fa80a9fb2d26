# yaml-language-server: $schema=../../../schema/variant.schema.json
about: Staff at the end of a fixed term stay on as visitors, and retired professors no longer keep accounts
angle: outdated_rule
facts:
  gone_statuses: {value: [left, emeritus]}
data:
  accounts:
    columns:
      status:
        choice: {emeritus: 24, ftc_end: 8}
