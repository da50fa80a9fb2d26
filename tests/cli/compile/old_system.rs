//! The system that the player finds shows nothing of the rules that the customer does not know.

use super::{DESK, assert_has, build, example};
use crate::support::Scratch;

const CODE: &str = "world/system/desk/claims.py";
const OLD_RULES: &str = "def decide(request):\n    if request[\"age_days\"] > 365:\n        \
    return {\"action\": \"refuse\"}\n    return {\"action\": \"pay\"}\n";

/// The desk with one more key fact, `new_rule`, and rules that come first in its reference.
fn desk_with(values: &str, rules: &str) -> Scratch {
    let scratch = example("desk", &[]);
    let fact = format!("\nfacts:\n  new_rule: {{about: The latest, {values}, key: true}}\n");
    scratch.edit(DESK, "\nfacts:\n", &fact);
    scratch.edit(DESK, "L0: Pay", "L0: Mind {{ facts.new_rule }}. Pay");
    let told = "{{ facts.new_rule }}.\"\n    reveals: [new_rule, warranty_days]";
    scratch.edit(DESK, "\"\n    reveals: [warranty_days]", told);
    let reference = "  reference:\n    rules:\n";
    scratch.edit(DESK, reference, &format!("{reference}{rules}"));
    scratch
}

fn reviewing(when: &str) -> String {
    format!("      - when: {when}\n        answer: {{action: review}}\n")
}

#[test]
fn the_old_code_names_no_fact_and_has_no_rule_that_is_switched_off() {
    for (values, when) in [
        ("value: true, believed: false", "define.large"),
        ("value: 900, believed: 9999", "amount > facts.new_rule"),
        ("value: 5, believed: 999", "tallies.small >= facts.new_rule"),
    ] {
        let scratch = desk_with(values, &reviewing(when));
        if when == "define.large" {
            let large = "define:\n  large: facts.new_rule and amount > 600\n";
            scratch.edit(DESK, "define:\n", large);
        }
        let tally = "tallies:\n  small: {when: amount < 100}\nmetric:\n";
        scratch.edit(DESK, "metric:\n", tally);
        let bundle = build(&scratch, "desk", "base");
        assert_eq!(bundle.read(CODE), OLD_RULES, "{when}");
        assert_has(bundle.read("solutions/oracle.py"), "WARRANTY_DAYS = 730");
    }
}

#[test]
fn a_long_definition_in_the_old_code_loses_its_name() {
    let scratch = desk_with(
        "value: true, believed: false",
        &reviewing("define.odd_or_new"),
    );
    let odd = Vec::from_iter((101..116).map(|amount| format!("amount == {amount}"))).join(" or ");
    let define = format!("define:\n  odd_or_new: {odd} or facts.new_rule and age_days < 9\n");
    scratch.edit(DESK, "define:\n", &define);
    let odd = odd.replace("amount", "request[\"amount\"]");
    let odd = format!("(\n        {}\n    )", odd.replace(" or ", "\n        or "));
    let code = build(&scratch, "desk", "base").read(CODE);
    assert_has(code, &format!("    step_1 = {odd}\n    if step_1:\n"));
}

#[test]
fn what_the_old_code_needs_twice_is_worked_out_once_under_a_plain_name() {
    let when = "define.spread > 900 and define.spread < 950 and amount in facts.new_rule \
        and age_days not in facts.new_rule";
    let scratch = desk_with(
        "value: [9], believed: [2, 3, 4, 5, 6, 7, 8]",
        &reviewing(when),
    );
    let define = "define:\n  spread: (amount + 5) * (age_days + 2)\n";
    scratch.edit(DESK, "define:\n", define);
    assert_has(
        build(&scratch, "desk", "base").read(CODE),
        "    step_1 = [2, 3, 4, 5, 6, 7, 8]\n    \
         step_2 = (request[\"amount\"] + 5) * (request[\"age_days\"] + 2)\n    \
         if step_2 > 900 and step_2 < 950 and request[\"amount\"] in step_1 \
         and request[\"age_days\"] not in step_1:\n",
    );
}

#[test]
fn a_limit_that_stands_for_none_is_left_out_when_python_draws_the_rows() {
    let scratch = desk_with(
        "value: 90, believed: 0",
        &reviewing("amount < facts.new_rule"),
    );
    let drawn = "amount: {lognormal: {median: 180, sigma: 0.8}, round: 2}";
    scratch.edit(DESK, drawn, "amount: {type: number}");
    scratch.edit(
        DESK,
        "    columns:\n",
        "    generator: rows.py:rows\n    columns:\n",
    );
    let rows = "def rows(world):\n    return [{'amount': world.rng.uniform(5, 500)} for _ in range(world.count)]\n";
    scratch.write("desk/rows.py", rows);
    let bundle = build(&scratch, "desk", "base");
    assert_eq!(bundle.read(CODE), OLD_RULES);
    assert_eq!(
        bundle.json("bundle.json")["findings"],
        serde_json::json!([])
    );
}

#[test]
fn a_switch_or_an_empty_setting_in_the_authors_own_code_is_found() {
    let (yes_no, list) = ("value: true, believed: false", "value: [a], believed: []");
    let zero = "value: 9, believed: 0";
    let setting = "import os\nSTRICT = {{ believed.new_rule | python }}\n";
    for (values, code, expected) in [
        (yes_no, setting, Some(("fact-is-a-switch", true))),
        (
            yes_no,
            "import os\nNEW_RULE = False\n",
            Some(("fact-is-a-switch", true)),
        ),
        (list, setting, Some(("fact-is-hinted", false))),
        (zero, setting, Some(("fact-is-hinted", false))),
        (
            zero,
            "def late(days):\n    return days > {{ believed.new_rule }}\n",
            None,
        ),
        (
            yes_no,
            "A = 1\n{% if believed.new_rule %}\nSTRICT = True\n{% endif %}\n",
            None,
        ),
        (
            "value: true, believed: false, evidence: [system]",
            setting,
            None,
        ),
    ] {
        let scratch = desk_with(values, "");
        scratch.write("desk/system/desk/settings.py.j2", code);
        let manifest = build(&scratch, "desk", "base").json("bundle.json");
        let mut findings = manifest["findings"].as_array().unwrap().iter();
        let found = findings.find(|it| it["code"].as_str().unwrap().starts_with("fact-is-"));
        let kind = found.map(|it| (it["code"].as_str().unwrap(), it["rejects"] == true));
        assert_eq!(kind, expected, "{values}: {code}");
        if let Some(found) = found {
            assert_has(&found["message"], "Line 2 of system/desk/settings.py");
        }
    }
}
