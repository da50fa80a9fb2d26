# yaml-language-server: $schema=../../../schema/variant.schema.json
about: Risk has taken over the approval limit, and takes a day to confirm it
angle: who_knows
topics:
  limit:
    known_to: [risk_officer]
    stall:
      replies: [The committee's minutes are not signed yet. Ask me again tomorrow.]
      for_hours: 20
      too_soon: Tomorrow, I said.
    others_say:
      risk_officer: null
      finance_lead: Since the audit that belongs to Risk. Aldous has the new figure.
