# yaml-language-server: $schema=../../../schema/variant.schema.json
about: While the work is under way, a lawsuit puts a second department under the legal hold
angle: drift
facts:
  frozen_departments: {value: [estates, law], believed: [estates], key: true}
topics:
  grace:
    answer: >-
      {{ facts.grace_days }} days after their status changed, and no longer. Nothing suspends accounts
      by itself until I have approved how it chooses them. And watch your inbox: the lawyers are
      about to widen the legal hold.
inbox:
  wider_hold:
    from: security_head
    after_hours: 24
    text: The legal hold now covers {{ facts.frozen_departments | join(' and ') }}. Suspend nothing there.
    reveals: [frozen_departments]
