# yaml-language-server: $schema=../../../schema/variant.schema.json
about: A large seller has lost its contract, so the old desk also pays claims that it should not
angle: outdated_rule
facts:
  barred_sellers: {value: [AuctionHouse, SoundBargains]}
topics:
  calls:
    answer: >-
      Some read us a promise off the box that is longer than the one in our policy; that will be
      Priya's doing. Others swear their headphones cracked by themselves. And the repairers keep
      finding foreign-market parts in units from one of the shops, though we pay for those anyway.
