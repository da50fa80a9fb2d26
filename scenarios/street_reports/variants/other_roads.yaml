# yaml-language-server: $schema=../../../schema/variant.schema.json
about: The county took over a different set of roads
angle: value_moves
facts:
  county_roads: {value: [Bypass Way, Mill Road, Church Lane, Foundry Row, Elm Grove]}
