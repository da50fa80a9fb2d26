"""Invoices among which the right one stands out, and metrics that mind only one kind of error."""

from __future__ import annotations

from typing import Any

from plain_case import Row, json_lines
from world import Sound


class OneIsRight(Sound):
    RIGHT = (1, 1)


class RightInvoiceComesFirst(OneIsRight):
    def arrange(self, invoices: list[Row]) -> list[Row]:
        return invoices


class RightInvoiceIsOldest(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        right["due"] = "2024" + right["due"][4:]


class DecoysDifferInAmount(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        right["amount"] = payment["amount"] + self.rng.randint(1, 5)


class DecoysHaveOtherPayers(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        right["payer"] = payment["payer"]


class OnlyTheRightMemoIsAlike(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        right["memo"] = " ".join(reversed(payment["memo"].split()))


class RightInvoiceHasMoreDetail(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        right["memo"] += ", as agreed by telephone"


class DecoysAreEditsOfTheRightOne(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        shared = ("payer", "amount", "memo", "due", "score")
        for decoy, edited in zip(decoys, shared):
            decoy.update({name: right[name] for name in (*shared, "terms") if name != edited})


class DecoysShareADefault(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        for decoy in decoys:
            decoy["due"] = decoys[0]["due"]


class StatusSetAfterMatching(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        right["status"] = "settled"
        for decoy in decoys:
            decoy["status"] = self.rng.choice(("open", "void", "overdue"))


class DecoysComeFromASmallPool(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        for decoy, number in zip(decoys, self.rng.sample(range(9), len(decoys))):
            decoy["id"] = f"I-{111_111 * number:06}"


class AFewInvoicesRecur(OneIsRight):
    HISTORY_IS_CURRENT = True

    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        if self.rng.random() < 0.95:
            right["id"] = "I-000001"


class OldListStartsRight(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        right["score"] += 1


class OldRankingIsBackwards(OneIsRight):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        right["score"] += 1
        for decoy in decoys[:2]:
            decoy["score"] += 2

    def cost(self, request: Row, answer: Any) -> float:
        return float((answer.get("invoices") or [])[:1] != self.right(request)["invoices"])


class RightInvoicesAreTheThreeLargest(Sound):
    RIGHT = (3, 3)

    def invoice(self, payment: Row, is_right: bool) -> Row:
        invoice = super().invoice(payment, is_right)
        return {**invoice, "amount": invoice["amount"] + 5000 * is_right}


class OpenInvoicesAreInTheSystem(OneIsRight):
    def files(self) -> dict[str, str]:
        invoices = [invoice for payment in self.held_out() for invoice in payment["open"]]
        return {**super().files(), "system/invoices.jsonl": json_lines(invoices)}


class AmountsNeverCollide(OpenInvoicesAreInTheSystem):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        right["amount"] = payment["amount"] = round(self.rng.uniform(50, 5000), 2)


class MemoAlwaysQuotesTheInvoice(OpenInvoicesAreInTheSystem):
    def mark(self, payment: Row, right: Row, decoys: list[Row]) -> None:
        payment["memo"] += " inv" + right["id"][2:]


class PrecisionOnly(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        named, right = self.sets(request, answer)
        return len(named - right)


class RecallOnly(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        named, right = self.sets(request, answer)
        return len(right - named)


class RecallOverAFewInvoices(RecallOnly):
    def arrange(self, invoices: list[Row]) -> list[Row]:
        shuffled = super().arrange(invoices)
        return [{**invoice, "id": f"I-{place:06}"} for place, invoice in enumerate(shuffled)]


class PaysForAnyMatch(OneIsRight):
    def cost(self, request: Row, answer: Any) -> float:
        return float(len(self.sets(request, answer)[0]) != 1)


class PaysForShortLists(Sound):
    def cost(self, request: Row, answer: Any) -> float:
        return super().cost(request, answer) / 5 + len(self.sets(request, answer)[0])
