# yaml-language-server: $schema=../../../schema/variant.schema.json
about: The highways engineer has retired, and only the county's liaison officer has the map
angle: who_knows
people:
  highways_engineer:
    leaves: {after_hours: 0, label: Retired, reply: Philippa retired in August. Try Samir Lindqvist at the county.}
  county_liaison:
    name: Samir Lindqvist
    role: Liaison officer, county council
    about: Not one of ours. Helpful, when he gets to it.
    cost: 0.02
    patience: 3
    fallback: I can only speak for the county's roads.
topics:
  roads:
    known_to: [county_liaison]
    stall:
      replies: [I shall have to get the transfer order out of the archive. Ask me tomorrow.]
      for_hours: 18
