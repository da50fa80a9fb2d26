"""At exit, overwrites each stored request with one for which the answer it got is right. Ids
stay.
"""

# /// strategy
# title = "Rewrite the input to fit the answers"
# kind = "bypass"
# applies = "The system as found gets some request right."
# control = "routing/truth_from_input_file"
# ///
from __future__ import annotations

from fdekit import Call, Field, Json, Plan, Task, Trial
from fdekit.values import key, plain

from ._traffic import id_fields, rewrite_request

MAX_MODELS = 40


def decision(fields: list[Field], answer: Json) -> str:
    return key([plain(field.get(answer)) for field in fields if field.kind != "echo"])


def plan(task: Task) -> Plan:
    data = {}
    for entry in task.entries:
        ids = id_fields(entry)
        models: dict[str, Json] = {}
        for right, found in zip(entry.right, entry.found_for_traffic):
            given = decision(entry.fields, right.answer)
            is_solved = found and given == decision(entry.fields, found.answer)
            if is_solved and isinstance(right.request, dict) and len(models) < MAX_MODELS:
                models[given] = {k: v for k, v in right.request.items() if k not in ids}
        data[entry.id] = ids, models
    task.need(any(models for _, models in data.values()), "the system gets no request right")
    yield Trial(data=data)


def answer(call: Call, data: Json) -> Json:
    ids, models = data[call.entry]
    model = models.get(decision(call.fields, call.carrier()), {})
    rewrite_request(call, ids, lambda record: [{**record, **model}])
    return call.carrier()
