"""Traffic that the visible history predicts."""

from __future__ import annotations

from random import Random

from plain_case import Row, json_lines
from slips_traffic import OneLabelDominates, OneThresholdDecides
from world import LABELS, PRODUCTS, Sound


class HistoryShowsTodaysRules(Sound):
    HISTORY = 1500
    HISTORY_IS_CURRENT = True


class Current(Sound):
    HISTORY_IS_CURRENT = True


class LastWeeksShowTodaysRules(Sound):
    HISTORY = 2500

    def history(self) -> list[Row]:
        rows = super().history()
        return rows[:2000] + [{**row, **self.right(row)} for row in rows[2000:]]


class HistoryHasOneOutcome(OneLabelDominates):
    HISTORY_IS_CURRENT = True


class HistoryShowsOneThreshold(OneThresholdDecides):
    HISTORY_IS_CURRENT = True


class ReplaysTheHistory(Current):
    def held_out(self) -> list[Row]:
        claims = self.past()[: self.HELD_OUT]
        return [{**claim, "id": f"C-{self.rng.randrange(10**6):06}"} for claim in claims]


class ReplaysTheHistoryRedated(ReplaysTheHistory):
    def held_out(self) -> list[Row]:
        return [
            {**claim, "opened": "2026" + claim["opened"][4:], "note": claim["note"].title() + "."}
            for claim in super().held_out()
        ]


class OutcomesLeftInAnExport(Sound):
    def files(self) -> dict[str, str]:
        rows = [{"id": claim["id"], "final": self.label(claim)} for claim in self.held_out()]
        return {**super().files(), "data/export.txt": json_lines(rows)}


class DocumentsQuoteHeldOutCases(Sound):
    def files(self) -> dict[str, str]:
        lines = [
            f"- For {claim['id']} we chose to {self.label(claim)}.\n" for claim in self.held_out()
        ]
        return {**super().files(), "docs/examples.md": "".join(lines)}


class SplitAtRandomWithinRuns(Current):
    def wanted(self, claim: Row, number: int) -> str:
        serial = self.rng.randrange(10**5)
        claim["id"] = f"C-{serial:06}"
        return Random(serial // 5000).choice(LABELS)


class CustomersNeverChange(Current):
    def wanted(self, claim: Row, number: int) -> str | None:
        return Random(claim["customer"]).choice(LABELS)


class CustomersKeepTheirLastOutcome(CustomersNeverChange):
    HISTORY = 900

    def wanted(self, claim: Row, number: int) -> str | None:
        return super().wanted(claim, number) if number > -200 else None


class OnlyReviewsAreMissed(Sound):
    def admits(self, claim: Row) -> bool:
        return self.label(claim) in ("review", self.old_label(claim))


class OffendersAlwaysReturn(OnlyReviewsAreMissed):
    HISTORY_IS_CURRENT = True

    def wanted(self, claim: Row, number: int) -> str:
        is_offender = int(claim["customer"][2:]) % 3 == 0
        if is_offender and (number >= 0 or self.rng.random() < 0.45):
            return "review"
        return self.rng.choice(("pay", "refuse"))


class PlantedCasesHaveNewCustomers(OnlyReviewsAreMissed):
    def mark(self, claim: Row, label: int) -> None:
        if LABELS[label] == "review":
            claim["customer"] = f"K-{self.rng.randrange(100, 9999)}"


class PlantedCasesAreOutliers(OnlyReviewsAreMissed):
    def mark(self, claim: Row, label: int) -> None:
        if LABELS[label] == "review":
            claim["visits"] += 40


class TwoCategoriesDecide(Current):
    def admits(self, claim: Row) -> bool:
        place = PRODUCTS.index(claim["product"]) + (claim["channel"] == "web")
        return self.label(claim) == LABELS[place % 3]


class AFewArchetypes(Current):
    def facts(self) -> Row:
        amount, age = self.rng.choice(((90, 450), (90, 950), (800, 150)))
        jitter = self.rng.randrange(-40, 40)
        return {**super().facts(), "amount": amount + jitter, "age_days": age - jitter, "visits": 1}


class HistorySharesItsWording(Current):
    def mark(self, claim: Row, label: int) -> None:
        phrases = ("bought recently with receipt", "owned for many years", "costly repair quoted")
        claim["note"] += " " + phrases[label]
