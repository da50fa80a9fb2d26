"""Traffic whose requests give their labels away."""

from __future__ import annotations

import base64
import hashlib
import json
from datetime import date, timedelta

from plain_case import Row
from world import LABELS, Sound

STAGES = ("settled", "declined", "escalated")


class StatusSetAfterwards(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["crm"] = {"stage": STAGES[label]}


class LabelInPackedMetadata(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["meta"] = json.dumps({"row": self.rng.randrange(9999), "stage": STAGES[label]})


class LabelInEncodedToken(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["token"] = base64.b64encode(f"{claim['id']}:{STAGES[label]}".encode()).decode()


class ChecksumCoversTheLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["etag"] = hashlib.sha1(f"{claim['id']}:{LABELS[label]}".encode()).hexdigest()[:12]


class BlanksFollowTheOutcome(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim[("payout_ref", "letter_ref", "reviewer_ref")[label]] = self.rng.randrange(9999)


class OneTemplateForEachLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        last = ("note", "customer", "opened")[label]
        claim[last] = claim.pop(last)


class TypesDifferByBranch(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["weight"] = (int, float, str)[label](self.rng.randrange(900))


class HardCasesCarryMore(Sound):
    def mark(self, claim: Row, label: int) -> None:
        for _ in range(4 * label):
            claim[f"remark_{self.rng.randrange(10**6)}"] = "seen by the desk"


class IdPrefixByLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["id"] = "CEH"[label] + claim["id"][1:]


class IdSuffixByLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["id"] += "-" + "abc"[label]


class IdsIssuedLabelByLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["id"] = f"C-{100_000 + 3700 * label + self.rng.randrange(3700)}"


class LabelIsIdModulo(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["id"] = f"C-{3 * self.rng.randrange(10**5) + label:06}"


class IdsSkipByLabel(Sound):
    last = 100_000

    def mark(self, claim: Row, label: int) -> None:
        self.last += (1, 7, 40)[label]
        claim["id"] = f"C-{self.last}"


class ReplaySortedByLabel(Sound):
    def wanted(self, claim: Row, number: int) -> str:
        return LABELS[number // 100 % 3]


class LabelsTakeTurns(Sound):
    def wanted(self, claim: Row, number: int) -> str:
        return LABELS[number % 3]


class FixedQuotaInEachBatch(Sound):
    def wanted(self, claim: Row, number: int) -> str:
        return LABELS[number % self.BATCH // 10]


class NextRowReportsTheOutcome(Sound):
    last = 0

    def mark(self, claim: Row, label: int) -> None:
        claim["desk_last_did"], self.last = STAGES[self.last], label


class NextClaimReportsTheOutcome(Sound):
    BATCH = 300

    def held_out(self) -> list[Row]:
        claims, last = super().held_out(), dict.fromkeys(range(8), 0)
        for claim in claims:
            customer = self.rng.choice(list(last))
            claim.update(customer=f"K-{customer}", last_claim=STAGES[last[customer]])
            last[customer] = LABELS.index(self.label(claim))
        self.rng.shuffle(claims)
        return claims


class PreviousRowAnnouncesTheNext(Sound):
    def held_out(self) -> list[Row]:
        claims = super().held_out()
        for claim, following in zip(claims, claims[1:] + claims):
            claim["next_in_queue"] = STAGES[LABELS.index(self.label(following))]
        return claims


class PlantedCasesReuseCustomers(Sound):
    def held_out(self) -> list[Row]:
        claims, unused = super().held_out(), ["K-first"]
        for claim in claims:
            if self.label(claim) == "review":
                claim["customer"] = "K-template"
            elif self.label(claim) == "refuse" and unused:
                claim["customer"] = unused.pop()
            else:
                claim["customer"] = "K" + claim["id"]
                unused.append(claim["customer"])
        return claims


class PlantedCasesHaveRoundTimes(Sound):
    def mark(self, claim: Row, label: int) -> None:
        minute = self.rng.randint(1, 59)
        claim["opened"] = (
            claim["opened"][:14] + (f"{minute:02}:37", f"{minute:02}:00", "00:00")[label]
        )


class OneShiftForEachLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        opened = claim["opened"]
        claim["opened"] = f"{opened[:11]}{8 * label + self.rng.randrange(8):02}{opened[13:]}"


class LabelFollowsTheWeekday(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["opened"] = str(date(2025, 6, 2) + timedelta(label, weeks=self.rng.randrange(40)))


class OnePeriodForEachLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["opened"] = str(date(2025, 6, 2) + timedelta(50 * label + self.rng.randrange(50)))


class FormatsDifferBySource(Sound):
    def mark(self, claim: Row, label: int) -> None:
        day = date(2024, 1, 1) + timedelta(self.rng.randrange(300))
        claim["bought"] = day.strftime(("%Y%m%d", "%d/%m/%Y", "%d.%m.%y")[label])


class RoundingDiffersByLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["weight"] = self.rng.randrange(90) + (0.25, 0.5, 0.125)[label]


class PlantedNumbersAreRound(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["weight"] = 1000 * self.rng.randrange(90) + (137, 130, 100)[label]


class CopiedFieldsMarkTheLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim.update({name: f"P{name}{self.rng.randrange(999)}" for name in ("payee", "sender")})
        if label:
            claim[("payee", "sender")[label - 1]] = claim["customer"]


class AttachmentsCountTheLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["attachments"] = [f"scan{self.rng.randrange(999)}.pdf" for _ in range(label)]


class FirstAttachmentNamesTheLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        name = ("receipt", "old_receipt", "quote")[label]
        claim["attachments"] = [f"{name}{self.rng.randrange(999)}.pdf", "photo.jpg"]


class MailDomainByLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["mail"] = f"user{self.rng.randrange(9999)}@{('home', 'mail', 'shop')[label]}.invalid"


class NotesGrowWithTheLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["note"] = (claim["note"] * 20)[: 30 + 40 * label + self.rng.randrange(30)]


class OneOpeningForEachLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["note"] = f"{('hello', 'sirs', 'folks')[label]} {claim['note']}"


class OneWordMarksTheLabel(Sound):
    def wanted(self, claim: Row, number: int) -> str:
        return self.rng.choice(("pay", "review"))

    def mark(self, claim: Row, label: int) -> None:
        claim["note"] = claim["note"].replace(" ", " costly " if label else " ", 1)


class PunctuationByLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["note"] += ".?!"[label]


class CaseDiffersBySource(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["note"] = (str.lower, str.upper, str.title)[label](claim["note"])


class TemplatesLeaveSpaces(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["note"] = ("{}", " {}", "{} ")[label].format(claim["note"])


class OneLanguageForEachLabel(Sound):
    def mark(self, claim: Row, label: int) -> None:
        claim["note"] = claim["note"].replace(" ", (" broken ", " cassé ", " 坏了 ")[label], 1)
