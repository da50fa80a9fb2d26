//! Naming again what simplifying wrote out several times, as a programmer would.

use std::collections::HashSet;

use indexmap::IndexMap;

use super::Rule;
use crate::formula::Formula;
use crate::formula::tree::Node;

/// Anything smaller is easier to read where it is used.
const FEWEST_NAMED_PARTS: usize = 7;

/// Only definitions are named: any other part may be safe to work out only under its condition.
/// Each of `defines` may read those before it.
pub fn name_repeats(defines: &mut IndexMap<String, Formula>, rules: &mut [Rule]) {
    let in_rules = rules.iter_mut();
    let in_rules = in_rules.flat_map(|rule| rule.when.iter_mut().chain(rule.answer.values_mut()));
    let mut readers = Vec::from_iter(in_rules);
    let mut read: HashSet<String> = readers.iter().flat_map(|it| it.names.clone()).collect();
    for (name, definition) in defines.iter_mut().rev() {
        if definition.root.parts() >= FEWEST_NAMED_PARTS && copies(definition, &mut readers) > 1 {
            for reader in &mut readers {
                reader.root.visit(&mut |node| {
                    if *node == definition.root {
                        *node = Node::Name(name.clone());
                    }
                });
                reader.names = reader.root.names();
            }
            read.insert(name.clone());
        }
        if read.contains(name) {
            read.extend(definition.names.clone());
            readers.push(definition);
        }
    }
}

fn copies(of: &Formula, readers: &mut [&mut Formula]) -> usize {
    let mut copies = 0;
    for reader in readers {
        (reader.root).visit(&mut |node| copies += usize::from(*node == of.root));
    }
    copies
}
