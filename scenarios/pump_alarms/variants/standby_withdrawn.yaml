# yaml-language-server: $schema=../../../schema/variant.schema.json
about: A batch of the new pumps has been withdrawn, and three other stations were given spares
angle: outdated_rule
facts:
  standby_sites:
    value: [MIL, QUA, OXB, KIL, TAN, COV]
