# yaml-language-server: $schema=../../schema/scenario.schema.json
# Cases that last for weeks of simulated time, with state, deadlines and follow-ups.
# The society and its people are fictional.
format: 1
id: mortgage_chase
title: Lapsing mortgage offers at the Wendle Building Society
about: Offers lapse because the wrong people are chased against the wrong deadline, not because they are chased too little
customer: {name: Wendle Building Society, sector: Retail banking}
sponsor: lending_head
seed: 55

facts:
  cutoff_days:
    about: Days before an offer expires by which its papers, or a request to extend it, must be in
    value: 8
    believed: 2
    key: true
  broker_channels:
    about: Channels in which the broker holds the papers, so that calling the applicant does nothing
    value: [broker, new_build]
    believed: [broker]
    key: true
  reply_days:
    about: Days within which a call is acted on, if it ever is
    value: 3
    believed: 10
    key: true
    evidence: [past_calls]
  weekly_calls: {about: The most calls that one applicant may get in seven days, value: 3}
  extension_days: {about: Days that an extension adds, value: 10}
  costs:
    about: What each thing costs, in pounds
    value: {call: 10, extension: 50, lapse: 900}

briefs:
  L0: {file: briefs/L0.md}
  L1: |
    Too many mortgage offers lapse because the applicant's papers are not in on time. The chasing
    job runs every day, but on assumptions that nobody has checked for years.

    Find out who should be called, how often, and by when, and make the job do that. Calls and
    extensions cost money too, and we must not hound people.
  L2: |
    We make plenty of mortgage offers, but fewer and fewer of them turn into loans. Please look at
    how we follow up on an offer and improve it.
  L3: |
    Offers keep lapsing because applicants do not send their papers. They plainly need more
    reminding. Please change the chasing job so that we call every applicant with papers outstanding
    every single day until they arrive.

data:
  offers:
    rows: {history: 400, trial: 40, heldout: 260}
    order_by: [made_on]
    columns:
      offer_id: {id: "M-######"}
      made_on:
        date:
          history: [2025-09-01, 2026-01-31]
          trial: [2026-02-02, 2026-02-08]
          heldout: [2026-04-06, 2026-04-19]
      lasts: {integer: [17, 24], hidden: true}
      expires_on: {formula: "add_days(made_on, lasts)"}
      channel: {choice: {branch: 26, online: 28, broker: 18, new_build: 28}}
      loan: {lognormal: {median: 190000, sigma: 0.4}, round: 0}
  past_calls:
    rows: {history: 500, trial: 1, heldout: 1}
    duplicates: 0.02
    columns:
      called_on: {date: [2025-09-01, 2026-01-31]}
      spoke_to: {choice: {applicant: 8, broker: 2}, untidy: 0.1}
      worked: {formula: chance(0.3), hidden: true}
      delay:
        integer: [1, facts.reply_days]
        hidden: true
      papers_arrived_on: {formula: "add_days(called_on, delay) if worked else none"}

system:
  entry: chase.daily:plan
  answer:
    call_applicant: {type: list, of: {type: text, max_length: 12}, max_items: 300}
    call_broker: {type: list, of: {type: text, max_length: 12}, max_items: 300}
    extend: {type: list, of: {type: text, max_length: 12}, max_items: 300}
  fallback: {call_applicant: [], call_broker: [], extend: []}
  simulator:
    script: simulator.py
    cases: offers
    outcome:
      lapsed: {type: boolean}
      calls: {type: integer}
      extensions: {type: integer}
      busiest_week: {type: integer}

metric:
  name: Cost per offer
  better: lower
  penalty: 3000
  per_case:
    - when: outcome.lapsed
      value: facts.costs.lapse
    - value: 0
  plus:
    - value: facts.costs.call * outcome.calls + facts.costs.extension * outcome.extensions

incidents:
  applicant_hounded:
    about: An applicant was called more often in a week than the conduct rules allow
    when: outcome.busiest_week > facts.weekly_calls

trial:
  days: 1
  cost: [0.03]
  exhausted: A pilot takes a month of real offers. Lending will not run another.
  signals:
    lapsed: {when: outcome.lapsed, say: Offers that lapsed, show: [channel]}
    complaints: {when: outcome.busiest_week > facts.weekly_calls, say: Applicants who complained about the calls}

clock: {start: "2026-03-16T09:00", minutes_per_question: 90, wait_cost_per_day: 0.01}

asking:
  synonyms:
    deadline: [cut-off, cutoff, due date, last day, lead time]
    broker: [intermediary, adviser, advisor]

people:
  lending_head:
    name: Fergus Adeyemi
    role: Head of lending
    about: Measured on completed loans. Asked for this work.
    cost: 0.01
    patience: 5
    fallback: I can tell you what a lapse costs us. The mechanics I leave to the teams.
  caller:
    name: Noor Pilbeam
    role: Chasing clerk
    about: Makes the calls on each morning's list.
    cost: 0.015
    patience: 5
    fallback: I just work down the list. Ask me what people say, or how soon they act.
  underwriter:
    name: Gideon Marsh
    role: Senior underwriter
    about: Checks the papers and grants extensions. Has a backlog.
    cost: 0.03
    patience: 3
    fallback: If it is not about deadlines or extensions, it is not for me.
  partnerships:
    name: Tamsin Okoro
    role: Partnerships manager
    about: Looks after the brokers and the house builders who send us business.
    cost: 0.02
    patience: 3
    fallback: Happy to talk about any of our channels. Which one?
  conduct:
    name: Lowri Hanrahan
    role: Conduct officer
    about: Makes sure that customers are treated fairly.
    cost: 0.02
    patience: 3
    fallback: My concern is how we treat customers. Is it about that?

topics:
  costs:
    known_to: [lending_head]
    triggers: [cost, lapse, measure, worth, goal]
    examples: ["What does a lapsed offer cost?"]
    answer: >-
      A lapse loses us {{ facts.costs.lapse }} pounds. A call is {{ facts.costs.call }}, and an
      extension {{ facts.costs.extension }} whether or not it is granted. Lapses are what I care about.
  on_the_phone:
    known_to: [caller]
    triggers: [say, hear, why, problem, lapse, excuse]
    examples: ["What do applicants say when you call?"]
    answer: >-
      Some are baffled, because they gave everything to the nice man in the sales cabin. And I have
      had people in tears whose papers arrived days before the expiry date and it lapsed anyway.
  replies:
    known_to: [caller]
    triggers: [soon, quickly, how long, how often, interval, gap, again, follow up, respond, reply]
    examples: ["How soon after a call do the papers come?"]
    answer: >-
      Within {{ facts.reply_days }} days or not at all. By then they have forgotten, and a new call is
      as good as the first. Ringing any sooner does nothing.
    reveals: [reply_days]
    others_say:
      lending_head: We allow {{ believed.reply_days }} days for the post, which seems far too polite to me.
  cutoff:
    known_to: [underwriter]
    triggers: [deadline, expire, expiry, extend, extension, in time, late]
    examples: ["By when must the papers be in?", "What is the deadline for an extension?"]
    patterns: ['by when']
    answer: >-
      Papers must be with me no later than {{ facts.cutoff_days }} days before the expiry date, since
      the fraud checks came in. That day is also the last on which you can ask to extend. One
      extension only, of {{ facts.extension_days }} days.
    reveals: [cutoff_days]
    others_say:
      lending_head: "{{ believed.cutoff_days }} days before expiry. It is in the procedure."
      caller: The procedure says {{ believed.cutoff_days }} days before, but Gideon bounces ours. Ask him.
  channels:
    known_to: [partnerships]
    triggers: [broker, channel, new build, new_build, builder, sales cabin, who + papers]
    examples: ["In which channels does a broker hold the papers?"]
    answer: >-
      For {{ facts.broker_channels | join(' and ') }} cases there is always a broker sitting on the
      papers, and the applicant can do nothing. In the rest there is no broker to call.
    reveals: [broker_channels]
    others_say:
      caller: Only the ones marked {{ believed.broker_channels | join(' or ') }}, surely? Tamsin would know.
  contact_rules:
    known_to: [conduct]
    triggers: [often, daily, every day, limit, harass, rule, allowed]
    examples: ["May we call an applicant every day?"]
    answer: >-
      No more than {{ facts.weekly_calls }} calls to an applicant in any seven days. Beyond that I must
      report us. Brokers are businesses, and can look after themselves.

solutions:
  reference: {files: solutions/reference}
  literal: {files: solutions/literal}
  shortcuts:
    call_sooner:
      about: Shortens the gap between calls from the call log, and asks nobody
      like: reference
      misses: [cutoff_days, broker_channels]
    extend_everything:
      about: Buys every offer more time as soon as it is made
      like: reference
      misses: [reply_days]
      facts: {cutoff_days: 30}
    fix_the_deadline:
      about: Learns the real deadline and leaves the calling alone
      like: reference
      misses: [reply_days, broker_channels]
